// Tells the player what has changed in the game: on the screen, and in words that a screen reader can use.

import { spoken, written } from "../../board/words.js";
import { causeText, other, outcomeText, seatName } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { isOpen } from "../../core/store.js";
import { markNewsRead, unreadNews } from "../../core/unread.js";
import { button } from "../../ui/controls.js";
import { datedNews, newsText } from "../../ui/news.js";
import { announce, toast } from "../../ui/notices.js";

const SEEN_PX = 30;
// The prompt and the offers say these.
const SAID_ELSEWHERE = ["finished", "out_of_time"];

/** The game's unread news. Once it has been on the screen it counts as read, and stays until it is dismissed or I move.
 * @param {import("./table.js").Table} table @param {HTMLElement} region Where it is drawn. */
export function newsCard(table, region) {
  /** @type {Map<string, NewsItem>} */
  const shown = new Map();
  let turn = table.game.turn_id;
  const sight = new IntersectionObserver(
    (sightings) => {
      const seen = sightings.filter(
        ({ intersectionRect, target }) => intersectionRect.height >= Math.min(SEEN_PX, target.clientHeight - 1),
      );
      const ids = seen.map(({ target }) => target.getAttribute("data-key"));
      if (!document.hidden) markNewsRead(unreadNews().filter(({ id }) => ids.includes(id)));
    },
    { threshold: [0, 0.05, 0.25, 0.5, 0.75, 1] },
  );
  /** @param {NewsItem[]} fresh */
  const watch = (fresh) => {
    sight.disconnect();
    for (const element of region.querySelectorAll(".told-list > *")) sight.observe(element);
    markNewsRead(fresh.filter(({ id }) => !shown.has(id)));
  };
  const dismiss = () => {
    markNewsRead([...shown.values()]);
    shown.clear();
    table.draw();
  };
  return () => {
    const { game } = table;
    if (game.turn_id !== turn && game.last_move?.color === game.you && !game.last_move.conditional) shown.clear();
    turn = game.turn_id;
    const fresh = unreadNews().filter((item) => item.game === game.id);
    for (const item of fresh) if (!SAID_ELSEWHERE.includes(item.kind) && newsText(item, game)) shown.set(item.id, item);
    if (fresh.length && !document.hidden) queueMicrotask(() => watch(fresh));
    const items = [...shown.values()].sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
    return (
      items.length > 0 &&
      h(
        "div",
        { class: "card notice", "data-key": "news", role: "status" },
        h(
          "div",
          { class: "told-list", tabindex: 0 },
          items.map((item) => h("div", { "data-key": item.id }, datedNews(newsText(item, game), item))),
        ),
        button(t("common.ok"), dismiss, { kind: "small" }),
      )
    );
  };
}

/** @param {import("./table.js").Table} table @param {Game} before */
export function announceChange({ game, variant, history }, before) {
  const { you, last_move: move } = game;
  if (move && game.ply > before.ply && move.color !== you) {
    const known = game.ply === before.ply + 1 ? before.board : history.covers(game) && history.boardAt(game.ply - 1);
    announce(`${seatName(game, move.color)}: ${known ? spoken(variant, known, move) : written(move.notation)}`);
  }
  if (isOpen(before) && !isOpen(game)) announce(`${outcomeText(game)}. ${causeText(game)}`);
  if (before.status === "waiting" && game.status === "active") toast(t("news.started"));
  if (game.history_version !== before.history_version) (you ? announce : toast)(t("news.taken_back"));
  if (!you || game.status !== "active") return;

  const name = seatName(game, other(you));
  if (game.draw.offered_by === other(you) && !before.draw.offered_by) announce(t("offer.draw", { name }));
  if (game.takeback_offered_by === other(you) && !before.takeback_offered_by) announce(t("offer.takeback", { name }));
}
