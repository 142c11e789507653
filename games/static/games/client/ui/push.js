import { get, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { own } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { hasServiceWorker } from "../core/install.js";
import { load, save } from "../core/storage.js";
import { changed } from "../core/store.js";
import { button } from "./controls.js";
import { toast } from "./notices.js";

/** Why this browser cannot take push messages, if it cannot. */
export function pushObstacle() {
  if (!isSecureContext) return t("notify.needs_https");
  if (!hasServiceWorker || !("PushManager" in window)) return t("notify.unsupported");
  return Notification.permission === "denied" ? t("notify.denied") : "";
}

/** A slow game needs notifications, so a player who is waiting is offered them until they have them. */
export function pushOffer() {
  if (pushObstacle() || pushChannelId() || load("push-declined", false)) return null;
  const decline = () => {
    save("push-declined", true);
    changed();
  };
  return h(
    "div",
    { class: "push-offer" },
    button(t("notify.on_move"), () => enablePush().then(changed), { kind: "small text", icon: "bell" }),
    button(t("notify.no_thanks"), decline, { kind: "small bare", icon: "close" }),
  );
}

/** The channel that this browser made, if any. */
export function pushChannelId() {
  return load(own("push"), "");
}

export async function enablePush() {
  // Safari asks only as the direct result of a tap, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") return toast(t("notify.denied"), "bad");
  const { vapid_public_key: applicationServerKey } = await get("/channels");
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  // A subscription made under another server key stands in the way of a new one.
  const afresh = async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return subscribe();
  };
  const subscription = await subscribe()
    .catch(afresh)
    .catch(() => null);
  if (!subscription) return toast(t("notify.failed"), "bad");
  const { endpoint, keys } = subscription.toJSON();
  save(own("push"), (await post("/me/channels", { kind: "webpush", endpoint, keys })).id);
  toast(t("notify.enabled"));
}

export function disablePush() {
  // The browser's subscription stays, since another player on this browser may be using it.
  save(own("push"), "");
}
