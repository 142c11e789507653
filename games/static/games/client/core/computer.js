// Starting a game with the computer.

import { post } from "./api.js";
import { computerOf } from "./describe.js";
import { navigate } from "./router.js";
import { load, save } from "./storage.js";
import { isOpen, myGames, remember } from "./store.js";

/** The level and colour that were last played with. A first game is at the easiest level. */
export function lastChoice() {
  return load("computer", { level: 1, color: "white" });
}

/** @param {Partial<ReturnType<typeof lastChoice>>} choice */
export function keepChoice(choice) {
  save("computer", { ...lastChoice(), ...choice });
}

/** @param {number} level @param {object} terms */
export async function playComputer(level, terms) {
  // If the answer is lost, the new game still arrives by sync. A second press must open that game and not make another,
  // so the occasion changes only once I have played in it.
  const played = myGames().filter((game) => computerOf(game) && (!isOpen(game) || game.ply - game.first_ply > 1));
  const game = await post("/games", { ...terms, computer: { level } }, { occasion: played.length });
  navigate(`/g/${remember(game).id}`);
}
