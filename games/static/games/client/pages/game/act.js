import { post } from "../../core/api.js";
import { remember } from "../../core/store.js";

/** A game action, tied to the turn that the player was looking at.
 * @param {Game} game @param {string} action @param {object} [body] */
export async function act(game, action, body = {}) {
  return remember(await post(`/games/${game.id}/${action}`, { turn_id: game.turn_id, ...body }));
}
