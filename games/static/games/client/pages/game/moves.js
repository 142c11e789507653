import { written } from "../../board/words.js";
import { breakable, h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button, form, hint, submit } from "../../ui/controls.js";
import { clearSent } from "../../ui/drafts.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {Table} table */
export function stepButtons(table) {
  const { at, end } = table.place;
  const flip = () => {
    table.flipped = !table.flipped;
    table.draw();
  };
  const analyse = () => (table.analysis ? table.showPly(table.game.ply) : table.analyse());
  const repeats = { "data-repeats": true };
  return [
    button(t("board.flip"), flip, { kind: "bare", icon: "flip", attributes: repeats }),
    button(t("moves.first"), () => table.goTo(0), { kind: "bare", icon: "first", off: at === 0 }),
    button(t("moves.previous"), () => table.goTo(at - 1), {
      kind: "bare",
      icon: "back",
      off: at === 0,
      attributes: repeats,
    }),
    button(t("moves.next"), () => table.goTo(at + 1), {
      kind: "bare",
      icon: "forward",
      off: at === end,
      attributes: repeats,
    }),
    button(t("moves.last"), () => table.goTo(end), { kind: "bare", icon: "last", off: at === end }),
    button(t("analysis.title"), analyse, {
      kind: "bare",
      icon: "analyse",
      attributes: { "aria-pressed": String(Boolean(table.analysis)) },
    }),
  ];
}

/** "12… Nf6". @param {Table} table @param {number} ply */
export function moveText({ history, game }, ply) {
  if (ply === 0) return t("moves.start");
  const { number, isReply } = history.numbering(ply, game);
  return `${number}${isReply ? "…" : "."} ${written(history.moves[ply - 1]?.notation ?? "")}`;
}

/** @param {Table} table */
export function moveList(table) {
  const { game, history, study } = table;
  const { moves } = history;
  if (!moves.length) return hint(game.ply ? t("moves.loading") : t("moves.none"));
  /** @type {HTMLElement[]} */
  const rows = [];
  moves.forEach(({ notation, conditional }, index) => {
    const { number, isReply } = history.numbering(index + 1, game);
    if (!isReply || !index)
      rows.push(
        h("li", {}, h("span", { class: "number" }, String(number)), isReply && h("span", { class: "gap" }, "…")),
      );
    const at = table.lesson ?? table.place.at;
    const current = at === index + 1;
    const judged = table.review?.mark(index + 1);
    const attributes = {
      type: "button",
      // One stop in the tab order; the arrow keys step from there.
      tabindex: current || (!index && !at) ? 0 : -1,
      "aria-current": current && "step",
      onclick: judged?.onclick ?? (() => table.goTo(index + 1)),
    };
    const mark =
      conditional &&
      h(
        "span",
        { class: "automatic", role: "img", "aria-label": t("moves.conditional"), title: t("moves.conditional") },
        "↳",
      );
    const signs = [study?.views.annotation(index + 1), judged?.sign, mark];
    rows[rows.length - 1].append(h("button", attributes, breakable(written(notation)), signs));
  });
  return h("ol", { class: "moves", "aria-label": t("tab.moves") }, rows);
}

/** Scroll the list, and not the page, to the move in view.
 * @param {HTMLElement} region @param {boolean} [onlyIfHidden] So that a tree does not move under the pointer. */
export function revealCurrentMove(region, onlyIfHidden = false) {
  const list = region.querySelector("ol");
  const current = /** @type {HTMLElement | null} */ (region.querySelector("[aria-current]"));
  if (!list) return;
  const top = current ? current.offsetTop - list.scrollTop : -1;
  const isHidden = top < 0 || top + (current?.offsetHeight ?? 0) > list.clientHeight;
  // In a tree, what follows a move matters more than what led to it.
  const above = list.clientHeight / (list.matches(".tree") ? 8 : 2);
  if (isHidden || !onlyIfHidden) list.scrollTop = current ? current.offsetTop - above : 0;
  if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
}

/** @param {Table} table */
export function typedMove(table) {
  const { game, analysis } = table;
  if (!analysis && !(game.you && game.status === "active")) return null;
  const { staged } = table.entry;
  /** Enter, pressed again with nothing typed, confirms. @param {Record<string, string>} values @param {HTMLFormElement} element */
  const read = async ({ move }, element) => {
    element.move.focus({ preventScroll: true });
    if (!move.trim()) return table.entry.confirm();
    await table.entry.type(move);
    clearSent(element.move, move);
  };
  const input = h("input", {
    name: "move",
    required: !staged,
    maxlength: 80,
    readonly: !analysis && game.turn !== game.you,
    "aria-label": t("move.type"),
    placeholder: staged ? t("move.enter_again", { move: written(staged.notation) }) : t("move.type"),
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  });
  return form("inline", read, input, submit(t("move.enter"), ""));
}
