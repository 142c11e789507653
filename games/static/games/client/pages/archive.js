import { get, nextPath } from "../core/api.js";
import { h, update } from "../core/dom.js";
import { guest } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { button, hint, linkButton, row } from "../ui/controls.js";
import { setTitle } from "../ui/frame.js";
import { gameCards } from "../ui/game-card.js";

/** @param {Visit} visit */
export async function show({ root }) {
  /** @type {Game[]} */
  const games = [];
  let path = guest() && "/games?limit=24";
  const more = async () => {
    if (path) {
      const listing = await get(path);
      games.push(...listing.results);
      path = nextPath(listing);
    }
    update(
      root,
      h("h1", {}, t("archive.title")),
      games.length ? gameCards(games) : hint(t("archive.empty")),
      row(path && button(t("archive.more"), more), linkButton(t("import.title"), "/import")),
    );
  };
  setTitle(t("archive.title"));
  root.className = "home";
  await more();
}
