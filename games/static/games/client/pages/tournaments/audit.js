// What the organiser and arbiters have done in a tournament.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { datedNews, rulingText } from "../../ui/news.js";

const UNFOLDED = 3;
/** @type {Record<string, Side | null>} */
const WINNERS = { "1-0": "white", "0-1": "black", "1/2-1/2": null };

/** @param {TournamentRuling} ruling */
function deedText(ruling) {
  const byOrganiser = ruling.by === "organiser";
  return rulingText({ ...ruling, kind: "ruling", winner: WINNERS[ruling.result ?? ""], by_organiser: byOrganiser });
}

/** @param {import("./view.js").TournamentView} view */
export function auditTrail(view) {
  /** @param {TournamentRuling} ruling */
  const entry = (ruling) => {
    const { game, white, black, player } = ruling;
    const subject =
      game && white && black
        ? h("a", { href: `/g/${game}` }, `${view.name(white)} – ${view.name(black)}`)
        : player && h("strong", {}, view.name(player));
    return h("li", {}, h("div", {}, subject, datedNews(deedText(ruling), { ...ruling, kind: "ruling" })));
  };
  return (
    view.rulings.length > 0 &&
    h(
      "section",
      { class: "card audit", "data-key": "audit" },
      h("h2", {}, t("ruling.title")),
      h("ul", { class: "rows" }, view.rulings.slice(0, UNFOLDED).map(entry)),
      view.rulings.length > UNFOLDED &&
        h(
          "details",
          {},
          h("summary", {}, t("tournament.earlier_rulings")),
          h("ul", { class: "rows" }, view.rulings.slice(UNFOLDED).map(entry)),
        ),
    )
  );
}
