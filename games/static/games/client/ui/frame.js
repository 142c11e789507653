// What surrounds every page: the header, the title, and the notices about the network and the seat.

import { refreshMe } from "../core/account.js";
import { call } from "../core/api.js";
import { callToAct } from "../core/describe.js";
import { byId, h, update } from "../core/dom.js";
import { own } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { changed, myGames, onChange, store } from "../core/store.js";
import { secondsUntil } from "../core/time.js";
import { button, linkButton, row } from "./controls.js";
import { icon } from "./icons.js";

let pageTitle = "";

/** @param {string} title */
export function setTitle(title) {
  pageTitle = title;
  draw();
}

export function startFrame() {
  onChange(draw);
  draw();
}

function draw() {
  const waiting = myGames().filter(callToAct).length;
  document.title = `${waiting ? `(${waiting}) ` : ""}${pageTitle ? `${pageTitle} · ` : ""}Kingpost`;
  navigator.setAppBadge?.(waiting).catch(() => {});
  update(
    byId("nav"),
    h(
      "a",
      { href: "/" },
      t("nav.games"),
      waiting > 0 &&
        h("span", { class: "badge", role: "img", "aria-label": t("nav.waiting", { count: waiting }) }, String(waiting)),
    ),
    h("a", { href: "/settings", "aria-label": t("settings.title"), title: t("settings.title") }, icon("settings")),
  );
  update(byId("network"), !store.online && h("p", { class: "banner offline" }, t("nav.offline")));
  update(byId("seat"), store.me && staffNotice(store.me), seatAtRisk() && seatReminder());
}

/** What the host's staff have done about me. The host may be my opponent, so a recovery link of theirs is always announced.
 * @param {Me} me */
function staffNotice({ staff_recovery: link, suspended, suspension }) {
  /** @param {string} text @param {Content[]} controls */
  const alarm = (text, ...controls) =>
    h("div", { class: "banner alarm", "data-key": text }, h("p", {}, text), row(controls));
  const cancel = () => call("DELETE", "/me/staff-recovery").then(refreshMe);
  const acknowledge = () => {
    save(own("staff-link-seen"), link?.used_at);
    changed();
  };
  return [
    suspended &&
      alarm(
        t("staff.suspended"),
        button(t("staff.why"), () => explainSuspension(suspension), { kind: "small" }),
      ),
    link &&
      !link.used_at &&
      secondsUntil(link.expires_at) > 0 &&
      alarm(t("staff.link_made"), button(t("staff.cancel"), cancel, { kind: "small danger" })),
    link?.used_at &&
      link.used_at !== load(own("staff-link-seen"), "") &&
      alarm(
        t("staff.link_used"),
        linkButton(t("devices.title"), "/settings", "small"),
        button(t("common.ok"), acknowledge, { kind: "small text" }),
      ),
  ];
}

/** @param {Me["suspension"]} suspension */
async function explainSuspension(suspension) {
  (await import("./suspension.js")).explainSuspension(suspension);
}

function seatAtRisk() {
  const { me } = store;
  const hasSomething = myGames().length + store.clubs.size + store.tournaments.size > 0;
  if (!me || me.has_email || !hasSomething) return false;
  return !me.has_recovery_code || load(own("link-unsaved"), false);
}

function seatReminder() {
  const keep = async () => (await import("./seat.js")).keepSeat();
  if (load(own("seat-later"), false)) {
    return h(
      "div",
      { class: "banner reminder quiet" },
      button(t("seat.reminder"), keep, { kind: "text", icon: "key" }),
    );
  }
  const later = () => {
    save(own("seat-later"), true);
    changed();
  };
  const devices = store.me?.device_count ?? 1;
  const alone = myGames().length ? t("seat.offer") : t("seat.offer_organiser");
  const risk = devices > 1 ? t("seat.offer_devices", { count: devices }) : alone;
  return h(
    "div",
    { class: "banner reminder offer" },
    h("p", {}, store.me?.has_recovery_code || load(own("link-unsaved"), false) ? t("seat.offer_unsaved") : risk),
    row(
      button(t("seat.title"), keep, { kind: "small primary" }),
      button(t("seat.later"), later, { kind: "small text" }),
    ),
  );
}
