import { boardPicture } from "../board/picture.js";
import { ApiError } from "../core/api.js";
import { h, update } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { learnVariant, variants } from "../core/variants.js";
import { button, row } from "../ui/controls.js";
import { setTitle } from "../ui/frame.js";
import { newGame } from "./new-game.js";

/** @param {Visit} visit */
export async function show({ root, argument, signal }) {
  await learnVariant(argument);
  if (signal.aborted) return;
  const variant = variants().find(({ key }) => key === argument);
  if (!variant) throw new ApiError(variants().length ? 404 : 0, {});
  /** @param {Variant} each */
  const link = (each) =>
    h(
      "a",
      { class: "button small choice", href: `/rules/${each.key}`, "aria-current": each === variant && "page" },
      each.name,
    );
  setTitle(`${variant.name} · ${t("menu.rules")}`);
  root.className = "narrow stack rules";
  update(
    root,
    h("nav", { class: "row", "aria-label": t("menu.rules") }, variants().map(link)),
    h("h1", {}, variant.name),
    boardPicture(variant, variant.board, { numbered: true }),
    variant.rules.map((paragraph) => h("p", {}, paragraph)),
    h("p", {}, t("rules.time")),
    row(button(t("home.new"), () => newGame(variant), { kind: "primary", icon: "plus" })),
  );
}
