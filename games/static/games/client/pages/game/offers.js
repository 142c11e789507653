// What stands open in a running game: offers, claims, and draws that are coming near.

import { clockOf, other, seatName } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { named, t } from "../../core/i18n.js";
import { button, hint, row } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { act } from "./act.js";
import { giveTime } from "./menu.js";

/** @param {string} key @param {string} text @param {Content[]} buttons */
function offer(key, text, ...buttons) {
  return h("div", { class: "card offer", "data-key": key }, h("p", {}, text), row(buttons));
}

/** @param {Game} game */
export function offers(game) {
  const { you, draw } = game;
  if (game.status !== "active" || !you) return null;
  const them = other(you);
  const name = seatName(game, them);
  const agree = () => askFirst(t("offer.accept_draw"), t("offer.draw_ends"), () => act(game, "draw/accept"));
  const claimTime = () => askFirst(t("offer.claim_time"), t("offer.claim_time_ends"), () => act(game, "clock/claim"));
  return [
    draw.offered_by === them &&
      offer(
        "draw",
        t("offer.draw", { name }),
        button(t("offer.accept"), agree, { kind: "primary" }),
        button(t("offer.decline"), () => act(game, "draw/decline")),
      ),
    game.takeback_offered_by === them &&
      offer(
        "takeback",
        t("offer.takeback", { name }),
        button(t("offer.accept"), () => act(game, "takeback/accept"), { kind: "primary" }),
        button(t("offer.decline"), () => act(game, "takeback/decline")),
      ),
    game.turn === you &&
      draw.claimable.length > 0 &&
      offer(
        "claim",
        t("offer.claimable", { reason: named("termination", draw.claimable[0]) }),
        button(t("offer.claim"), () => askFirst(t("offer.claim"), t("offer.draw_ends"), () => act(game, "draw/claim"))),
      ),
    game.on_timeout === "claim" &&
      clockOf(game, them)?.late &&
      offer(
        "late",
        t("offer.late", { name }),
        button(t("menu.give_time"), () => giveTime(game), { kind: "primary" }),
        button(t("offer.claim_time"), claimTime),
      ),
    game.on_timeout === "claim" && clockOf(game, you)?.late && hint(t("offer.i_am_late")),
    draw.offered_by === you && hint(t("offer.my_draw")),
    game.takeback_offered_by === you && hint(t("offer.my_takeback")),
  ];
}

/** A count matters from half way, or from its start if it is a short one. Every position has occurred once.
 * @param {DrawCounter} counter */
function matters({ rule, count, limit }) {
  return count * 2 >= limit || (count > 0 && limit - count < 15 && !rule.includes("repetition"));
}

/** @param {Position | null} position */
export function drawCounters(position) {
  const near = position?.status === "active" ? position.draw.counters.filter(matters) : [];
  const rows = near.map(({ rule, count, limit }) =>
    h(
      "li",
      { "data-key": rule },
      h("span", {}, named("termination", rule)),
      h("span", { class: "count" }, t("draw.count", { done: count, limit })),
      h("progress", { value: count, max: limit, "aria-hidden": "true" }),
    ),
  );
  return rows.length > 0 && h("div", { class: "card counters" }, hint(t("draw.near")), h("ul", {}, rows));
}
