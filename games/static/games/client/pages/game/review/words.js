// A review's findings in the player's words.

import { written } from "../../../board/words.js";
import { named, t } from "../../../core/i18n.js";
import { moveText } from "../moves.js";

/** @typedef {import("../table.js").Table} Table */

/** As annotators write them. @type {Record<string, string>} */
export const GLYPHS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

/** "12… Nf6?? Blunder". @param {Table} table @param {ReviewedPly} fault */
export function verdictText(table, { ply, judgement }) {
  return `${moveText(table, ply)}${GLYPHS[judgement ?? ""] ?? ""} ${named("judgement", judgement ?? "")}`;
}

/** @param {Side} side @param {number} whiteChance */
function percent(side, whiteChance) {
  return Math.round(100 * (side === "white" ? whiteChance : 1 - whiteChance));
}

/** Mine, or White's in a game that I did not play. @param {Game} game @param {number} whiteChance */
export function chancesText({ you }, whiteChance) {
  const chance = percent(you ?? "white", whiteChance);
  return you ? t("review.my_chances", { chance }) : t("review.white_chances", { chance });
}

/** What was better, and what the move cost. @param {Table} table @param {ReviewedPly} fault
 * @param {number} before White's chance before the move. */
export function lessonText({ game, history }, { ply, white_chance, best_notation }, before) {
  const { color } = history.moves[ply - 1];
  const facts = { best: written(best_notation ?? ""), from: percent(color, before), to: percent(color, white_chance) };
  if (color === game.you) return t("review.cost_me", facts);
  return color === "white" ? t("review.cost_white", facts) : t("review.cost_black", facts);
}
