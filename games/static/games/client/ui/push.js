import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { hasPush, pushChannelId } from "../core/push.js";
import { load, save } from "../core/storage.js";
import { changed } from "../core/store.js";
import { button, hint } from "./controls.js";
import { toast } from "./notices.js";

/** Why this browser cannot take push messages, if it cannot. */
export function pushObstacle() {
  if (!isSecureContext) return t("notify.needs_https");
  if (!hasPush) return t("notify.unsupported");
  return Notification.permission === "denied" ? t("notify.denied") : "";
}

/** A slow game needs notifications, so a player who is waiting is offered them until they have them. */
export function pushOffer(label = t("notify.on_move")) {
  // Safari on an iPhone has push only once the site is on the Home Screen. Only Safari has `standalone`.
  const mustInstall = isSecureContext && !hasPush && Reflect.get(navigator, "standalone") === false;
  if ((pushObstacle() && !mustInstall) || pushChannelId() || load("push-declined", false)) return null;
  const decline = () => {
    save("push-declined", true);
    changed();
  };
  return h(
    "div",
    { class: "push-offer" },
    mustInstall
      ? hint(t("notify.install"))
      : button(label, () => enablePush().then(changed), { kind: "small text", icon: "bell" }),
    button(t("notify.no_thanks"), decline, { kind: "small bare", icon: "close" }),
  );
}

export async function enablePush() {
  // Safari asks only as the direct result of a tap, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") return toast(t("notify.denied"), "bad");
  const { startPush } = await import("../core/push-subscription.js");
  if (await startPush()) toast(t("notify.enabled"));
  else toast(t("notify.failed"), "bad");
}
