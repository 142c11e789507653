// One row of the table as a list, which needs no scrolling sideways.

import { h } from "../../core/dom.js";
import { named, t } from "../../core/i18n.js";
import { hint, row } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { withdrawOther } from "./organising.js";
import { pointsText, scoreText } from "./words.js";

/** @param {import("./view.js").TournamentView} view @param {StandingsRow} standing */
export function showPlayer(view, standing) {
  const { player, games } = standing;
  const entrants = new Map(view.entrants.map((each) => [each.player.id, each]));
  const facts = [
    `${t("table.points")}: ${pointsText(standing.points)}`,
    `${t("table.played")}: ${standing.played}`,
    `${named("tie_break", "wins")}: ${standing.wins}`,
    !standing.team && `${named("tie_break", "sonneborn_berger")}: ${view.figure(standing.sonneborn_berger)}`,
  ];
  /** @param {Cell} cell */
  const line = (cell) => {
    const opponent = view.name(entrants.get(cell.opponent)?.player ?? { id: cell.opponent, name: "" });
    return h(
      "li",
      {},
      h(
        "div",
        {},
        cell.game ? h("a", { href: `/g/${cell.game}`, dir: "auto" }, opponent) : opponent,
        hint(t("tournament.round", { round: cell.round }), " · ", named("side", cell.color)),
      ),
      h("span", { class: "outcome" }, scoreText(cell)),
    );
  };
  const entrant = entrants.get(player.id);
  openDialog(view.name(player), (close) => [
    hint(facts.filter(Boolean).join(" · ")),
    standing.withdrawn && h("p", {}, t("tournament.has_withdrawn")),
    h("ul", { class: "rows" }, [...games].sort((one, two) => one.round - two.round).map(line)),
    row(entrant && withdrawOther(view, entrant, close)),
  ]);
}
