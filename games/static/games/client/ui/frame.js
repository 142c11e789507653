// What surrounds every page: the header, the title, and the notices about the network and the seat.

import { callToAct } from "../core/describe.js";
import { byId, h, update } from "../core/dom.js";
import { own } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { load, save } from "../core/storage.js";
import { changed, myGames, onChange, store } from "../core/store.js";
import { button, row } from "./controls.js";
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
  update(byId("seat"), seatAtRisk() && seatReminder());
}

function seatAtRisk() {
  const { me } = store;
  if (!me || me.has_email || !myGames().length) return false;
  return !me.has_recovery_code || load(own("link-unsaved"), false);
}

function seatReminder() {
  const keep = async () => (await import("./seat.js")).keepSeat();
  if (load(own("seat-later"), false)) {
    return h("div", { class: "banner quiet" }, button(t("seat.reminder"), keep, { kind: "text", icon: "key" }));
  }
  const later = () => {
    save(own("seat-later"), true);
    changed();
  };
  return h(
    "div",
    { class: "banner offer" },
    h("p", {}, t("seat.offer")),
    row(
      button(t("seat.title"), keep, { kind: "small primary" }),
      button(t("seat.later"), later, { kind: "small text" }),
    ),
  );
}
