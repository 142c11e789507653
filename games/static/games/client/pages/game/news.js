// Tells the player what has just changed in the game, in words that a screen reader can use.

import { spoken } from "../../board/words.js";
import { causeText, other, outcomeText, seatName } from "../../core/describe.js";
import { t } from "../../core/i18n.js";
import { isOpen } from "../../core/store.js";
import { announce, toast } from "../../ui/notices.js";

/** @param {import("./table.js").Table} table @param {Game} before */
export function tellNews({ game, variant, history }, before) {
  const { you, last_move: move } = game;
  if (move && game.ply > before.ply && move.color !== you) {
    const known = game.ply === before.ply + 1 ? before.board : history.covers(game) && history.boardAt(game.ply - 1);
    announce(`${seatName(game, move.color)}: ${known ? spoken(variant, known, move) : move.notation}`);
  }
  if (isOpen(before) && !isOpen(game)) announce(`${outcomeText(game)}. ${causeText(game)}`);
  if (before.status === "waiting" && game.status === "active") toast(t("news.started"));
  if (game.history_version !== before.history_version) toast(t("news.taken_back"));
  if (!you || game.status !== "active") return;

  const name = seatName(game, other(you));
  const sameTurn = game.turn_id === before.turn_id;
  if (game.draw.offered_by === other(you) && !before.draw.offered_by) announce(t("offer.draw", { name }));
  if (game.takeback_offered_by === other(you) && !before.takeback_offered_by) announce(t("offer.takeback", { name }));
  if (sameTurn && before.draw.offered_by === you && !game.draw.offered_by) toast(t("news.draw_declined"));
  if (sameTurn && before.takeback_offered_by === you && !game.takeback_offered_by) toast(t("news.takeback_declined"));
}
