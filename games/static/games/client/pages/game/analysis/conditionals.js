// Turning a branch into conditional moves, or playing it. The player first sees every line that would be played.

import { written } from "../../../board/words.js";
import { isMistake } from "../../../core/analysis/glyphs.js";
import { pathOf } from "../../../core/analysis/tree.js";
import { isMyTurn } from "../../../core/describe.js";
import { h, update } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { onChange } from "../../../core/store.js";
import { button, field, hint, row, select } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { toast } from "../../../ui/notices.js";
import { lineText } from "../conditional-card.js";
import { fitsLimits, linesOf, mainReply } from "./branch.js";

/** @typedef {import("../../../core/analysis/tree.js").Tree} Tree */
/** @typedef {import("./study.js").Study} Study */

/** On my opponent's turn: how the branch on the board stands, and the button that saves it.
 * @param {import("./analysis.js").Analysis} analysis */
export function savingBranch({ study, ahead }) {
  if (!ahead) return { state: t("lines.elsewhere") };
  if (study.isOutdated) return { state: t("analysis.not_loaded") };
  const { plans } = study.table;
  const lines = linesOf(study.present, ahead).map(pathOf);
  const isSaved = lines.length > 0 && lines.every((line) => plans.has(line));
  const needsReply = ahead.length % 2 === 1 && lines.every((line) => line.length < ahead.length);
  const replaces = plans.replacedBy(lines).length > 0;
  const isOnBoard = lines.length === 1 && lines[0].length === ahead.length;
  const save = () => (isOnBoard && !replaces ? plans.add(lines, []) : askToSave(study, ahead));
  const state = () => {
    const mistake = ahead.findIndex((move, index) => index % 2 === 1 && isMistake(move));
    if (mistake >= 0)
      return plans.has(pathOf(ahead.slice(0, mistake + 1))) ? t("lines.still_saved") : t("lines.mistake");
    if (needsReply) return t("lines.add_reply");
    if (isSaved) return t("lines.is_saved");
    if (replaces) return t("lines.replaces");
    if (lines.some((line) => plans.has(line.slice(0, 2)))) return t("lines.partly_saved");
    return lines.length ? t("lines.not_saved") : t("lines.how");
  };
  return {
    state: state(),
    button: button(t("lines.save"), save, { kind: "small primary", off: isSaved || needsReply || !lines.length }),
  };
}

/** @param {Study} study @param {Tree[]} chosen */
function askToSave({ table, present }, chosen) {
  const { plans } = table;
  linesDialog(table, t("lines.title"), present, chosen, (lines, close) => {
    const replaced = plans.replacedBy(lines);
    const save = () => plans.add(lines, replaced.map(pathOf)).then(close);
    return [
      replaced.length > 0 && [h("p", { class: "unsaved" }, t("lines.replaced")), linesList(replaced, "replaced")],
      row(button(t("common.cancel"), close), button(t("common.save"), save, { kind: "primary" })),
    ];
  });
}

/** On my turn: a button for the move that is on the analysis board, or else for the one that I have prepared.
 * @param {Study} study */
export function plannedMove({ table, present, isCurrent, isOutdated }) {
  const ahead = table.analysis ? table.analysis.ahead : [];
  if (!ahead || !isCurrent || isOutdated || !isMyTurn(table.game)) return null;
  const [first = mainReply(present), ...rest] = ahead;
  if (!first) return null;
  const move = written(first.notation);
  const play = () => {
    if (!linesOf(first, rest).length) return table.entry.stage(first.move);
    linesDialog(table, t("lines.after", { move }), first, rest, (lines, close) => {
      /** @param {string[][]} riding */
      const stage = (riding) => () => {
        close();
        return table.entry.stage(first.move, riding);
      };
      return row(
        button(t("lines.move_alone", { move }), stage([])),
        button(t("lines.move_with", { move }), stage(lines), { kind: "primary", off: !fitsLimits(lines) }),
      );
    });
  };
  return button(t("lines.play_planned", { move }), play, { kind: "small" });
}

/** @param {import("../conditional-lines.js").Line[]} lines @param {string} kind */
function linesList(lines, kind) {
  return h(
    "ul",
    { class: `rows branch-lines ${kind}`, "data-key": kind },
    lines.map((line) => h("li", {}, lineText(line))),
  );
}

/** It is withdrawn if the game moves on, since its lines would then start from another position.
 * @param {import("../table.js").Table} table @param {string} title @param {Tree} start @param {Tree[]} chosen
 * @param {(lines: string[][], close: () => void) => Content} ending */
function linesDialog(table, title, start, chosen, ending) {
  const { turn_id: turn } = table.game;
  const longest = Math.max(...linesOf(start, chosen).map(({ length }) => length / 2));
  let most = longest;
  while (most > 1 && !fitsLimits(linesOf(start, chosen, most))) most--;
  const depths = Array.from({ length: most }, (_, index) => [String(index + 1), String(index + 1)]);
  const depth = select({ onchange: () => draw() }, depths, String(most));
  const body = h("div", { class: "stack" });
  const dialog = openDialog(title, () => [
    hint(t("lines.which"), most < longest && ` ${t("lines.cut")}`),
    most > 1 && field(t("lines.depth"), depth),
    body,
  ]);
  const draw = () => {
    const lines = linesOf(start, chosen, Number(depth.value));
    update(
      body,
      linesList(lines, "new"),
      ending(lines.map(pathOf), () => dialog.close()),
    );
  };
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  onChange(() => {
    if (table.game.turn_id === turn && table.game.status === "active") return draw();
    if (!dialog.open) return;
    dialog.close();
    toast(t("game.moved_on"), "bad");
  }, open.signal);
  draw();
}
