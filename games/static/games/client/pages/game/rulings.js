import { getAll, ignoreFailure } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { store } from "../../core/store.js";
import { button, row } from "../../ui/controls.js";
import { datedNews, rulingText } from "../../ui/news.js";

/** All that arbiters have done to a game, newest first. A spectator is told only of the last, and not why.
 * @param {import("./table.js").Table} table */
export function rulingsCard(table) {
  /** @type {Happening[]} */
  let listed = [];
  let askedFor = "";

  /** @param {Game} game */
  const refresh = async (game) => {
    // A hidden message changes the game's version, but not its `ruling`.
    const occasion = `${game.version - game.ply} ${store.online}`;
    if (askedFor === occasion) return;
    askedFor = occasion;
    listed = (await getAll(`/games/${game.id}/timeline?kind=ruling`).catch(ignoreFailure))?.reverse() ?? listed;
    table.draw();
  };

  const appeal = async () => (await import("../../ui/report.js")).report(table.game, { appeal: true });

  return () => {
    const { game } = table;
    if (game.you && !game.damaged) refresh(game);
    const last = game.ruling && { kind: "ruling", ...game.ruling };
    const rulings =
      last && !listed.some(({ at }) => Date.parse(at) === Date.parse(last.at)) ? [last, ...listed] : listed;
    return (
      rulings.length > 0 &&
      h(
        "section",
        { class: "card stack rulings" },
        h("h2", {}, t("ruling.title")),
        rulings.map((ruling) => datedNews(rulingText(ruling), ruling)),
        game.you && row(button(t("report.appeal"), appeal, { kind: "small" })),
      )
    );
  };
}
