// The games that pass the filters, and how far down them the player has gone.

import { ApiError, get, nextPath, randomKey } from "../../core/api.js";
import { own } from "../../core/guests.js";
import { loadInTab, saveInTab } from "../../core/storage.js";

const PAGE = 30;
const LARGEST_PAGE = 200;
const VISITS_KEPT = 5;

/** @typedef {{visit: string, count: number, top: number}} Place */

/** The lists of the last few visits, so that Back shows one at once, even with no network. @type {FoundGames[]} */
let recent = [];

export class FoundGames {
  /** Null until the first answer. @type {Game[] | null} */
  games = null;
  /** @type {string | null} */
  next = null;
  failure = "";
  isReading = false;
  /** @type {Set<string>} */
  selected = new Set();
  query = "";
  #round = 0;

  /** @param {Place} place */
  constructor(place) {
    this.place = place;
  }

  /** The list of this entry in the browser's history. */
  static here() {
    const visit = history.state?.visit ?? randomKey();
    history.replaceState({ visit }, "");
    const place = places().find((each) => each.visit === visit) ?? { visit, count: PAGE, top: 0 };
    const found = recent.find((each) => each.place.visit === visit) ?? new FoundGames(place);
    recent = [found, ...recent.filter((each) => each !== found)].slice(0, VISITS_KEPT);
    return found;
  }

  /** So that it outlasts a reload too. */
  savePlace() {
    const others = places().filter(({ visit }) => visit !== this.place.visit);
    saveInTab(own("archive-places"), [this.place, ...others].slice(0, VISITS_KEPT));
  }

  /** From the top: one page for new filters, and otherwise as far as before. @param {string} [query] */
  read(query = this.query) {
    if (this.query && query !== this.query) {
      [this.games, this.next, this.place.count] = [null, null, PAGE];
      this.selected.clear();
    }
    this.query = query;
    return this.#fill([], `/games?${query}`);
  }

  readMore() {
    const games = this.games ?? [];
    this.place.count = games.length + PAGE;
    return this.#fill(games, this.next);
  }

  /** @param {string[]} ids */
  drop(ids) {
    const gone = new Set(ids);
    this.games &&= this.games.filter(({ id }) => !gone.has(id));
    for (const id of ids) this.selected.delete(id);
  }

  /** It never rejects for the network: a failure is shown under the list.
   * @param {Game[]} known @param {string | null} path */
  async #fill(known, path) {
    const [round, games] = [++this.#round, [...known]];
    [this.isReading, this.failure] = [true, ""];
    try {
      while (path && games.length < this.place.count) {
        const query = new URLSearchParams(path.split("?")[1]);
        query.set("limit", String(Math.min(this.place.count - games.length, LARGEST_PAGE)));
        const listing = await get(`/games?${query}`);
        // A slow answer must not replace a later one.
        if (round !== this.#round) return;
        games.push(...listing.results);
        path = nextPath(listing);
      }
      [this.games, this.next] = [games, path];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (round === this.#round) this.failure = error.message;
    } finally {
      if (round === this.#round) this.isReading = false;
    }
  }
}

function places() {
  return loadInTab(own("archive-places"), /** @type {Place[]} */ ([]));
}
