// Safari clears a site's storage after a week without a visit. So the server keeps a copy of each token in a cookie,
// which no script can read, and gives it back to this page alone.

import { ApiError, ignoreFailure, noAnswer } from "./api.js";
import { addGuest, allGuests, becomeGuest, forgetGuest, guest, leave, otherGuests, switchGuest } from "./guests.js";
import { clearTab, load, save } from "./storage.js";
import { changed } from "./store.js";

const PATIENCE_SECONDS = 10;

/** @param {string} method @param {Pick<import("./guests.js").Guest, "id" | "token">} [seat] */
async function ask(method, seat) {
  const response = await fetch(seat ? `/seats/${seat.id}` : "/seats", {
    method,
    headers: seat ? { Authorization: `Bearer ${seat.token}` } : {},
    // Under the page's own policy, some browsers send "null" for the origin, which the server checks.
    referrerPolicy: "strict-origin",
    signal: AbortSignal.timeout(PATIENCE_SECONDS * 1000),
  }).catch(noAnswer);
  if (!response.ok) throw new ApiError(response.status, {});
  return response;
}

/** Bring back the players that storage has lost. It is tried at each launch until it has worked and there is one. */
export async function restoreSeats() {
  if (load("seats-restored", false) && allGuests().length) return;
  try {
    /** @type {{results: SignedIn[]}} */
    const { results } = await (await ask("POST")).json().catch(noAnswer);
    const lost = results.filter(({ player }) => !allGuests().some(({ id }) => id === player.id));
    lost.forEach(addGuest);
    // Another tab may have restored them first. A browser that was signed out stays signed out.
    const first = allGuests().find(({ id }) => id === load("guest", results[0]?.player.id));
    if (first && !guest()) becomeGuest(first);
    save("seats-restored", true);
  } catch (error) {
    ignoreFailure(error);
  }
}

/** Make or renew each cookie. The current player's comes last, and so is the one to be restored as current. */
export async function keepSeats() {
  for (const seat of [...otherGuests(), guest()]) {
    if (seat) await ask("PUT", seat).catch((error) => onRefusal(seat, error));
  }
}

/** Nothing of a player who was erased, on whatever device, stays here.
 * @param {import("./guests.js").Guest} seat @param {unknown} error */
function onRefusal(seat, error) {
  if (!(error instanceof ApiError && error.status === 410)) return ignoreFailure(error);
  forgetGuest(seat.id);
  clearTab();
  save("erased-elsewhere", true);
  if (seat.id === guest()?.id) switchGuest("");
  else changed();
}

/** It fails when offline, since a cookie left behind would bring the player back for whoever sits here next.
 * @param {import("./guests.js").Guest} seat */
export async function forgetSeat(seat) {
  await ask("DELETE", seat);
  forgetGuest(seat.id);
}

/** Give up the current player for good, by a request that ends their token. @param {() => Promise<unknown>} request */
export function leaveSeat(request) {
  const seat = guest();
  return leave(async () => {
    await request();
    // If this fails, what stays behind holds a dead token.
    if (seat) await ask("DELETE", seat).catch(ignoreFailure);
  });
}
