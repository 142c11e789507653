import { boardPicture } from "../../board/picture.js";
import { computerOf, dateText, eventText, gameTitle, outcomeText } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { onChange, onGamesRemoved, store } from "../../core/store.js";
import { variantOf } from "../../core/variants.js";
import { button, hint, linkButton, row } from "../../ui/controls.js";
import { setTitle } from "../../ui/frame.js";
import { stateText } from "../../ui/game-card.js";
import { icon } from "../../ui/icons.js";
import { selectAllButton, selectionBar } from "./deleting.js";
import { offerDownload } from "./download.js";
import { addressOf, filterForm, queryOf, usable } from "./filters.js";
import { FoundGames } from "./found-games.js";

/** @typedef {import("./filters.js").Filters} Filters */

/** @param {Visit} visit */
export async function show({ root, signal }) {
  setTitle(t("archive.title"));
  root.className = "archive stack";
  const heading = h("h1", {}, t("archive.title"));
  if (!guest()) return root.append(heading, hint(t("archive.empty")), row(linkButton(t("import.title"), "/import")));

  let filters = usable(Object.fromEntries(new URLSearchParams(location.search)));
  const found = FoundGames.here();
  const [tabs, list] = [h("nav", { class: "row" }), h("div", { class: "stack" })];

  function draw() {
    if (signal.aborted) return;
    update(tabs, kinds(filters));
    list.setAttribute("aria-busy", String(found.isReading));
    update(list, results(found, filters, { draw, read: () => whileDrawn(found.read()), whileDrawn }));
    // A box that has been clicked no longer follows its attribute.
    for (const box of list.querySelectorAll("input")) box.checked = found.selected.has(box.value);
  }

  /** @param {Promise<void>} reading */
  function whileDrawn(reading) {
    draw();
    return reading.then(draw);
  }

  /** @param {Filters} wanted */
  function ask(wanted) {
    filters = wanted;
    history.replaceState(history.state, "", addressOf(filters));
    return whileDrawn(found.read(String(queryOf(filters))));
  }

  const form = filterForm(filters, ask, signal);
  const statistics = h("a", { href: "/statistics" }, t("statistics.title"));
  root.append(h("div", { class: "heading" }, heading, statistics), tabs, form.element, list);
  onGamesRemoved((ids) => found.drop(ids), signal);
  // Another device may delete thousands of games, each with an event of its own.
  let frame = 0;
  const drawAll = () => [form.draw(), draw()];
  onChange(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(drawAll);
  }, signal);

  const reading = ask(filters);
  if (!found.games) await reading;
  if (!signal.aborted) keepPlace(found, signal);
}

/** Go back to where the player was in the list, and from then on note where they are.
 * @param {FoundGames} found @param {AbortSignal} signal */
function keepPlace(found, signal) {
  const { place } = found;
  if (place.top) scrollTo(0, place.top);
  const note = () => Object.assign(place, { top: scrollY });
  addEventListener("scroll", note, { signal, passive: true });
  addEventListener("click", note, { signal, capture: true });
  addEventListener("pagehide", () => found.savePlace(), { signal });
  signal.addEventListener("abort", () => found.savePlace());
}

/** Each kind has its own list, so that a large import never buries the games that I played. @param {Filters} filters */
function kinds(filters) {
  return [
    ["", t("archive.played")],
    ["true", t("archive.imported")],
  ].map(([imported, label]) =>
    button(label, () => navigate(addressOf({ ...filters, imported }), { replace: true }), {
      kind: "choice",
      attributes: { "aria-pressed": String(imported === (filters.imported ?? "")) },
    }),
  );
}

/** @param {FoundGames} found @param {Filters} filters
 * @param {{draw: () => void, read: () => Promise<void>, whileDrawn: (reading: Promise<void>) => Promise<void>}} page */
function results(found, filters, { draw, read, whileDrawn }) {
  const games = found.games?.map((game) => {
    const known = store.games.get(game.id);
    return known && known.version > game.version ? known : game;
  });
  /** @param {string} id @param {boolean} isOn */
  const select = (id, isOn) => {
    found.selected[isOn ? "add" : "delete"](id);
    draw();
  };
  const hasAny = Boolean(games?.length || found.next);
  return [
    hasAny &&
      row(
        filters.imported && selectAllButton(found, draw),
        button(t("data.download"), () => offerDownload(found, filters.variant), { kind: "small" }),
      ),
    games?.length
      ? h(
          "ul",
          { class: "found rows card" },
          games.map((game) => gameRow(game, select)),
        )
      : games && !hasAny && nothing(filters),
    !games && !found.failure && h("p", { class: "hint", "data-key": "reading" }, t("archive.reading")),
    h(
      "div",
      { class: "row", "data-key": "below" },
      found.failure
        ? [hint(found.failure), button(t("common.retry"), read)]
        : found.next && button(t("archive.more"), () => whileDrawn(found.readMore())),
      filters.imported && linkButton(t("import.title"), "/import"),
    ),
    selectionBar(found, draw, read),
  ];
}

/** @param {Filters} filters */
function nothing({ imported, ...narrowing }) {
  const isNarrowed = Object.keys(narrowing).length > 0;
  const otherKind = addressOf({ ...narrowing, imported: imported ? "" : "true" });
  return h(
    "p",
    { role: "status" },
    isNarrowed ? t("archive.no_match") : t("archive.empty"),
    " ",
    h("a", { href: otherKind }, imported ? t("archive.try_played") : t("archive.try_imported")),
  );
}

/** @param {Game} game @param {(id: string, isOn: boolean) => void} select */
function gameRow(game, select) {
  const variant = variantOf(game.variant);
  const [title, event] = [gameTitle(game), eventText(game)];
  const facts = [dateText(game), variant.name, game.you && named("side", game.you)].filter(Boolean);
  const outcome = game.you && game.winner && (game.winner === game.you ? "won" : "lost");
  const box = {
    type: "checkbox",
    value: game.id,
    "aria-label": t("archive.select", { game: title }),
    onchange: (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget }) =>
      select(game.id, currentTarget.checked),
  };
  return h(
    "li",
    { "data-key": game.id },
    game.imported && h("label", { class: "toggle" }, h("input", box)),
    h(
      "a",
      { href: `/g/${game.id}` },
      boardPicture(variant, game.board, { bottom: game.you ?? "white" }),
      h(
        "span",
        { class: "facts" },
        h("strong", { class: "name" }, computerOf(game) && icon("computer"), title),
        h("span", { class: "hint" }, facts.join(" · ")),
        event && h("span", { class: "hint event" }, event),
      ),
      h(
        "span",
        { class: "state", "data-outcome": outcome },
        game.imported && !game.damaged ? outcomeText(game) : stateText(game),
      ),
    ),
  );
}
