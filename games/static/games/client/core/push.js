// The browser has one push subscription, and each of its players who wants notifications has a channel to it.
// A push service may end a subscription at any time, so it is checked at every launch.

import { ignoreFailure, noAnswer } from "./api.js";
import { allGuests, guest } from "./guests.js";
import { hasServiceWorker } from "./install.js";
import { load, save } from "./storage.js";

/** @typedef {import("./guests.js").Guest} Guest */

export const hasPush = hasServiceWorker && "PushManager" in window;

/** The channel that this browser made for a player, if any. @param {Guest | null} [player] */
export function pushChannelId(player = guest()) {
  return load(`push:${player?.id}`, "");
}

/** The browser's subscription stays, since another player on this browser may be using it. */
export function stopPush() {
  save(`push:${guest()?.id}`, "");
  save(`push-endpoint:${guest()?.id}`, "");
  return shareTokens();
}

export async function renewPush() {
  if (!hasPush) return;
  // Two tabs that each replaced the subscription would end each other's.
  if (listeners().length) await navigator.locks.request("push", () => renew().catch(ignoreFailure));
  await shareTokens();
}

async function renew() {
  await (await import("./push-subscription.js").catch(noAnswer)).renewSubscription();
}

/** The players of this browser who want notifications. */
export function listeners() {
  return allGuests().filter((player) => pushChannelId(player) && !player.signedOut);
}

/** The service worker cannot read localStorage, and may have to register a new subscription with no page open. */
export async function shareTokens() {
  if (!hasPush) return;
  const tokens = listeners().map(({ token }) => token);
  const store = async () => (await caches.open("push")).put("/tokens", new Response(JSON.stringify(tokens)));
  await (tokens.length ? store() : caches.delete("push")).catch(() => {});
}
