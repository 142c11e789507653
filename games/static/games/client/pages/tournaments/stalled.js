// The games that hold a tournament up, when no clock will end them.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { hint } from "../../ui/controls.js";

/** @param {import("./view.js").TournamentView} view */
export function stalledCard(view) {
  /** @param {Game} game */
  const entry = ({ id, white, black }) =>
    white &&
    black &&
    h("li", { "data-key": id }, h("a", { href: `/g/${id}` }, `${view.name(white)} – ${view.name(black)}`));
  return (
    view.stalled.length > 0 &&
    h(
      "section",
      { class: "card stalled", "data-key": "stalled" },
      h("h2", {}, t("tournament.stalled")),
      hint(view.tournament.you?.is_organiser ? t("organiser.stalled_help") : t("tournament.stalled_help")),
      h("ul", { class: "rows" }, view.stalled.map(entry)),
    )
  );
}
