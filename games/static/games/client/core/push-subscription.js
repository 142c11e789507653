// Making and renewing the push subscription and its channels. Only a browser that uses push fetches this.

import { ApiError, call, get, ignoreFailure } from "./api.js";
import { guest } from "./guests.js";
import { listeners, pushChannelId, renewPush } from "./push.js";
import { load, save } from "./storage.js";
import { changed } from "./store.js";

/** @typedef {import("./guests.js").Guest} Guest */

/** Whether the browser's push service took the subscription. */
export async function startPush() {
  const player = guest();
  // The channel may have been dropped for a dead subscription that the browser still holds.
  const subscription = await subscribe(load(`push-endpoint:${player?.id}`, ""));
  if (!player || !subscription) return false;
  await register(player, subscription);
  await renewPush();
  return true;
}

export async function renewSubscription() {
  if (!listeners().length) return;
  if (Notification.permission !== "granted") return giveUp(listeners());
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = (await pushManager.getSubscription())?.endpoint;
  /** @type {Guest[]} */
  const dropped = [];
  for (const player of listeners()) if (await wasDropped(player)) dropped.push(player);

  // The server drops a channel when the service calls it gone, and the browser may not have heard.
  const isDead = dropped.some(({ id }) => load(`push-endpoint:${id}`, held) === held);
  const subscription = await subscribe(isDead ? held : "");
  if (!subscription) return giveUp(dropped);
  for (const player of listeners()) {
    const hasMoved = load(`push-endpoint:${player.id}`, "") !== subscription.endpoint;
    if (hasMoved || dropped.some(({ id }) => id === player.id))
      await register(player, subscription).catch(ignoreFailure);
  }
}

/** The player is then offered notifications again, and is not left believing that they are on.
 * @param {Guest[]} players */
function giveUp(players) {
  for (const { id } of players) save(`push:${id}`, "");
  changed();
}

/** @param {Guest} player */
function signedAs({ token }) {
  return { anonymous: true, headers: { Authorization: `Bearer ${token}` } };
}

/** @param {Guest} player */
async function wasDropped(player) {
  try {
    /** @type {Listing<Channel>} */
    const { results } = await get("/me/channels?limit=200", signedAs(player));
    return !results.some(({ id }) => id === pushChannelId(player));
  } catch (error) {
    // One player who has been signed out must not cost the others their notifications.
    if (error instanceof ApiError && error.status === 401) return false;
    throw error;
  }
}

/** The browser's subscription, made anew if it is at the `dead` endpoint. @param {string | undefined} dead */
async function subscribe(dead) {
  const { vapid_public_key: applicationServerKey } = await get("/channels", { anonymous: true });
  if (!applicationServerKey) return null;
  const { pushManager } = await navigator.serviceWorker.ready;
  const make = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const afresh = async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return make();
  };
  return make()
    .then(
      (subscription) => (dead && subscription.endpoint === dead ? afresh() : subscription),
      // A subscription made under another server key stands in the way of a new one.
      (error) => (error.name === "InvalidStateError" ? afresh() : null),
    )
    .catch(() => null);
}

/** @param {Guest} player @param {PushSubscription} subscription */
async function register(player, subscription) {
  const { endpoint, keys } = subscription.toJSON();
  const earlier = pushChannelId(player);
  const { id } = await call("POST", "/me/channels", { kind: "webpush", endpoint, keys }, signedAs(player));
  save(`push:${player.id}`, id);
  save(`push-endpoint:${player.id}`, endpoint);
  if (earlier && earlier !== id) {
    await call("DELETE", `/me/channels/${earlier}`, undefined, signedAs(player)).catch(ignoreFailure);
  }
}
