// All that a player agrees to by entering.

import { h } from "../../core/dom.js";
import { named, t } from "../../core/i18n.js";
import { store } from "../../core/store.js";
import { termsAndStart, termsList } from "../../ui/terms.js";
import { canStall, formatText, startText } from "./words.js";

/** @param {TournamentTerms} terms */
export function tournamentTerms(terms) {
  const { club_name: club, tie_breaks: tieBreaks } = terms;
  const order = tieBreaks.map((each) => named("tie_break", each)).join(", ");
  const plain = [
    formatText(terms),
    named("tournament.games_per_pair", String(terms.games_per_pair)),
    named("tournament.pace", terms.pace),
    terms.status === "open" && startText(terms),
    !terms.teams && (order ? t("tournament.tie_breaks_are", { order }) : t("tournament.no_tie_breaks")),
    terms.initial_fen === null && t("tournament.start_drawn"),
    t("tournament.organiser_rules"),
    club && t("tournament.club_sees", { club }),
  ];
  const unusual = [
    club && !store.clubs.has(terms.club ?? "") && t("tournament.joins_club", { club }),
    terms.rated && t("tournament.is_rated"),
    terms.visibility === "link" && t("tournament.is_public"),
    canStall(terms) && t("tournament.can_stall"),
  ];
  // Who may watch, and whether it is rated, is said of the whole tournament.
  const ofGames = { ...terms, visibility: "", club: null, rated: false };
  return [
    h(
      "ul",
      { class: "terms" },
      unusual.map((text) => text && h("li", {}, h("strong", {}, text))),
      plain.map((text) => text && h("li", {}, text)),
    ),
    h("h2", { class: "minor" }, t("tournament.each_game")),
    terms.initial_fen === null ? termsList(ofGames, null) : termsAndStart(ofGames, null),
  ];
}
