// All that only a game that is over needs. The page fetches it then.

import { computerOf } from "../../core/describe.js";
import { t } from "../../core/i18n.js";
import { linkButton } from "../../ui/controls.js";
import { endingCard } from "./ending.js";
import { computerRematch, rematchButton } from "./rematch.js";
import { ReviewRequest } from "./review/request.js";

/** @param {import("./table.js").Table} table @param {AbortSignal} signal */
export function afterTheGame(table, signal) {
  const review = new ReviewRequest(table, signal);
  /** @param {Game} game */
  const onward = (game) => {
    if (game.tournament) return linkButton(t("table.title"), `/t/${game.tournament.id}`, "small primary");
    return game.you && computerOf(game) ? computerRematch(game) : rematchButton(game);
  };
  return { review, ending: endingCard(table), nextSteps: () => [review.button(), onward(table.game)] };
}
