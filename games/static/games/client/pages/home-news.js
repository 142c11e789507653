// What happened while I was away. An item goes when I dismiss it or open its game, on any device.

import { gameTitle } from "../core/describe.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { store } from "../core/store.js";
import { markNewsRead, unreadNews } from "../core/unread.js";
import { variantOf } from "../core/variants.js";
import { button, hint } from "../ui/controls.js";
import { datedNews, newsText } from "../ui/news.js";

// Games that wait for me come after the news, and must not be pushed far down.
const SHOWN = 5;

export function newsCard() {
  const items = unreadNews().filter((item) => newsText(item, gameOf(item)));
  const shown = items.slice(0, SHOWN);
  if (!shown.length) return null;
  return h(
    "section",
    { class: "card news", "data-key": "news" },
    h(
      "div",
      { class: "title-row" },
      h("h2", {}, t("news.title")),
      shown.length > 1 && button(t("news.dismiss_these"), () => markNewsRead(shown), { kind: "small text" }),
    ),
    h("ul", { class: "rows" }, shown.map(newsRow)),
    items.length > SHOWN && hint(t("news.more", { number: items.length - SHOWN })),
  );
}

/** @param {NewsItem} item */
function gameOf(item) {
  return store.games.get(item.game ?? "");
}

/** @param {NewsItem} item */
function newsRow(item) {
  const game = gameOf(item);
  const link = game && h("a", { href: `/g/${game.id}` }, `${gameTitle(game)} · ${variantOf(game.variant).name}`);
  return h(
    "li",
    { "data-key": item.id },
    h(
      "div",
      {},
      link,
      item.tournament && h("a", { href: `/t/${item.tournament.id}` }, item.tournament.name),
      datedNews(newsText(item, game), item),
    ),
    button(t("news.dismiss"), () => markNewsRead([item]), { kind: "bare", icon: "close" }),
  );
}
