// All that a player agrees to by taking a seat. Invitations, challenges and rematches show the same list.

import { boardPicture } from "../board/picture.js";
import { isOnVacation, timeControlText } from "../core/describe.js";
import { h } from "../core/dom.js";
import { named, t } from "../core/i18n.js";
import { store } from "../core/store.js";
import { variantOf } from "../core/variants.js";

/** @param {Terms} terms @param {Side | null} side The reader's. */
export function termsList(terms, side) {
  const timed = terms.time_control.kind !== "none";
  const club = store.clubs.get(terms.club ?? "")?.name ?? "";
  const noVacationAhead = store.me?.vacation.booked ? t("terms.no_vacation_booked") : t("terms.no_vacation");
  const noVacation = isOnVacation(store.me) ? t("terms.no_vacation_now") : noVacationAhead;
  const isShared = terms.visibility === "private" && "tournament" in terms && terms.tournament;
  const watchers = isShared ? t("terms.tournament_watches") : terms.visibility && named("visibility", terms.visibility);
  /** What a player would not assume stands out. @param {string | false | null} text */
  const term = (text, unusual = false) => text && h("li", {}, unusual ? h("strong", {}, text) : text);
  return h(
    "ul",
    { class: "terms" },
    term(side && named("invite.color", side)),
    term(terms.rated && (club ? t("terms.rated_in", { club }) : t("terms.rated")), true),
    term(!terms.rated && club && t("terms.unrated_in", { club })),
    term(terms.set_position && t("terms.set_position"), true),
    term(timeControlText(terms.time_control)),
    term(timed && named("on_timeout", terms.on_timeout), terms.on_timeout === "lose"),
    term(timed && (terms.allow_vacation ? t("new.vacation") : noVacation), !terms.allow_vacation),
    term(named("draw_rules", terms.draw_rules)),
    term(watchers, terms.visibility !== "private"),
    term(terms.may_take_back === false && t("terms.no_takebacks"), true),
    term(terms.may_abort === false && t("terms.no_aborting"), true),
    term(terms.no_show_loses && t("terms.no_show_loses"), true),
  );
}

/** With the position that play starts from. @param {Terms} terms @param {Side | null} side */
export function termsAndStart(terms, side) {
  const picture = boardPicture(variantOf(terms.variant), terms.board, { bottom: side ?? "white" });
  const caption = terms.set_position && h("figcaption", { class: "hint" }, named("turn", terms.turn));
  return h("div", { class: "terms-and-start" }, termsList(terms, side), h("figure", {}, picture, caption));
}

/** "Chess · Rules". @param {string} key */
export function variantAndRules(key) {
  return h("p", {}, h("strong", {}, variantOf(key).name), " · ", h("a", { href: `/rules/${key}` }, t("menu.rules")));
}
