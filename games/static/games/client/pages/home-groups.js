// My clubs and tournaments, and the way to make them.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { store } from "../core/store.js";
import { linkButton, row } from "../ui/controls.js";
import { tournamentRows } from "./tournaments/list.js";

export function clubsAndTournaments() {
  const clubs = [...store.clubs.values()].sort((one, two) => one.name.localeCompare(two.name));
  const tournaments = [...store.tournaments.values()];
  /** @param {Club} club */
  const clubRow = ({ id, name }) => h("li", { "data-key": id }, h("a", { href: `/clubs/${id}`, dir: "auto" }, name));
  return [
    tournaments.length > 0 &&
      h("div", { class: "card folded", "data-key": "tournaments" }, tournamentRows(tournaments)),
    clubs.length > 0 && h("ul", { class: "card folded rows" }, clubs.map(clubRow)),
    row(linkButton(t("tournament.new"), "/tournaments/new"), linkButton(t("clubs.title"), "/clubs")),
  ];
}
