import { ApiError, ignoreFailure, post } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { fetchGame } from "../../core/live.js";
import { onChange, remember, store } from "../../core/store.js";
import { askFirst } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";

/** A game action, tied to the turn that the player was looking at. @param {Game} game @param {string} action */
export async function act(game, action) {
  try {
    return remember(await post(`/games/${game.id}/${action}`, { turn_id: game.turn_id }, { occasion: game.version }));
  } catch (error) {
    // The page was behind, and would offer the same thing again.
    if (error instanceof ApiError && error.status === 409) await fetchGame(game.id).catch(ignoreFailure);
    throw error;
  }
}

/** If any of this changes, an open question about the game is out of date. @param {Game} game */
function grounds({ turn_id, status, draw, takeback_offered_by }) {
  return `${turn_id} ${status} ${draw.offered_by} ${takeback_offered_by}`;
}

/** Ask before an action. If the game moves on meanwhile, the question is withdrawn, and the player sees the game.
 * @param {Game} game @param {string} action @param {string} label @param {string | Content[]} consequence */
export function askAndAct(game, action, label, consequence) {
  const open = new AbortController();
  let state = /** @type {"asking" | "sending" | "in doubt"} */ ("asking");
  const withdrawIfStale = () => {
    if (state === "sending" || grounds(store.games.get(game.id) ?? game) === grounds(game)) return false;
    open.abort();
    dialog.close();
    // The change may be my own action, whose answer was lost.
    if (state === "asking") toast(t("game.moved_on"), "bad");
    return true;
  };
  const dialog = askFirst(label, consequence, async () => {
    state = "sending";
    await act(game, action).catch((error) => {
      state = error.inDoubt ? "in doubt" : "asking";
      if (!withdrawIfStale()) throw error;
    });
  });
  dialog.addEventListener("close", () => open.abort());
  onChange(withdrawIfStale, open.signal);
  withdrawIfStale();
}
