import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { field } from "./controls.js";

/** @param {string} [value] */
export function nameField(value) {
  return field(
    t("player.name"),
    h("input", { name: "name", value, maxlength: 60, autocomplete: "nickname", placeholder: t("player.unnamed") }),
  );
}
