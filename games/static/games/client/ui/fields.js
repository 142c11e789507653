// Fields that several forms have.

import { h } from "../core/dom.js";
import { named } from "../core/i18n.js";
import { variants } from "../core/variants.js";
import { select } from "./controls.js";

/** @param {string} name @param {string} label */
export function checkbox(name, label, checked = false) {
  return h("label", { class: "toggle" }, h("input", { type: "checkbox", name, checked }), label);
}

/** The first value is the default.
 * @param {string} name @param {string[]} values @param {string} [group] Where the locales have their labels. */
export function namedSelect(name, values, group = name) {
  return select(
    { name },
    values.map((value) => [value, named(group, value)]),
  );
}

export function variantOptions() {
  return variants().map(({ key, name }) => [key, name]);
}

export function fenInput() {
  return h("input", { name: "fen", autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
}

/** As a `datetime-local` field holds it: in this device's zone. @param {Date} time */
export function localDateTime(time) {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
