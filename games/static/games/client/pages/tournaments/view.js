// What a tournament's page knows, kept current.

import { ApiError, call, get, getAll, ignoreFailure, nextPath, post } from "../../core/api.js";
import { nameOf } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { locale } from "../../core/i18n.js";
import { apply, onChange, store } from "../../core/store.js";
import { every } from "../../core/time.js";
import { canStall } from "./words.js";

// The feed tells only of what matters to me, and a visitor has no feed.
const LOOK_SECONDS = 5;
// The largest table is several megabytes, so the larger it is, the less often it is read again.
const REST_MS_PER_CELL = 2;

export class TournamentView {
  /** @type {Standings | null} */
  standings = null;
  /** @type {Entrant[]} */
  entrants = [];
  /** @type {TournamentRuling[]} */
  rulings = [];
  /** The first few of the games that nothing will end. @type {Game[]} */
  stalled = [];
  /** The groups that the reader has opened or closed. @type {Map<string, boolean>} */
  unfolded = new Map();
  /** The version that the lists above were read for. */
  #listed = 0;
  /** @type {Map<string | null, number | null>} */
  #namesakes = new Map();
  #reading = Promise.resolve();
  #waiting = false;
  #restUntil = 0;
  #numbers = new Intl.NumberFormat(locale);

  /** @param {Tournament} tournament @param {() => void} draw
   * @param {() => void} onGone Called when I may no longer see it. */
  constructor(tournament, draw, onGone) {
    this.onGone = onGone;
    this.id = tournament.id;
    this.path = `/tournaments/${tournament.id}`;
    this.tournament = tournament;
    this.draw = draw;
  }

  /** With their number, if another entrant has their name. @param {Person} person */
  name(person) {
    const number = this.#namesakes.get(person.id);
    return number ? `${nameOf(person)} #${number}` : nameOf(person);
  }

  /** A name that may be cut short, but never loses its number. @param {Person} person */
  label(person) {
    const number = this.name(person).slice(nameOf(person).length);
    return [h("span", { class: "name" }, nameOf(person)), number && h("span", { class: "number" }, number)];
  }

  /** @param {number} value */
  figure(value) {
    return this.#numbers.format(value);
  }

  /** @param {AbortSignal} signal */
  follow(signal) {
    const look = () => document.hidden || Date.now() < this.#restUntil || this.#catchUp();
    every(LOOK_SECONDS, look, signal);
    document.addEventListener("visibilitychange", look, { signal });
    onChange(() => {
      if ((store.tournaments.get(this.id)?.version ?? 0) > this.tournament.version) look();
      this.draw();
    }, signal);
  }

  #catchUp() {
    return this.refresh().catch((error) =>
      error instanceof ApiError && error.status === 404 ? this.onGone() : ignoreFailure(error),
    );
  }

  /** One reading at a time, so that an old answer never follows a newer one, and at most one waits its turn. */
  refresh() {
    if (this.#waiting) return this.#reading;
    this.#waiting = true;
    const read = () => {
      this.#waiting = false;
      return this.#read();
    };
    this.#reading = this.#reading.then(read, read);
    return this.#reading;
  }

  async #read() {
    /** @type {Tournament} */
    const tournament = await get(this.path);
    if (tournament.version !== this.#listed) {
      [this.entrants, this.standings, this.rulings, this.stalled] = await Promise.all([
        getAll(`${this.path}/players?limit=1000`),
        tournament.stage ? this.#readStandings() : null,
        getAll(`${this.path}/rulings?limit=200`),
        tournament.status === "running" && canStall(tournament) ? this.#readStalled() : [],
      ]);
      this.#namesakes = new Map(this.entrants.map(({ player, namesake }) => [player.id, namesake]));
      const cells = this.standings?.results.reduce((sum, { games }) => sum + games.length, 0) ?? 0;
      this.#restUntil = Date.now() + cells * REST_MS_PER_CELL;
      this.#listed = tournament.version;
    }
    this.tournament = tournament;
    this.draw();
  }

  async #readStandings() {
    /** @type {Standings} */
    const first = await get(`${this.path}/standings`);
    const next = nextPath(first);
    return next ? { ...first, results: [...first.results, ...(await getAll(next))] } : first;
  }

  /** @returns {Promise<Game[]>} */
  async #readStalled() {
    return (await get(`${this.path}/games?stalled=true&limit=10`)).results;
  }

  /** @param {string} action @param {object} [body] */
  async act(action, body) {
    await this.#take(await post(`${this.path}/${action}`, body));
  }

  /** @param {object} changes */
  async correct(changes) {
    await this.#take(await call("PATCH", this.path, changes));
  }

  /** @param {Tournament} tournament */
  async #take(tournament) {
    this.tournament = tournament;
    if (store.tournaments.has(this.id)) apply({ tournaments: [this.tournament] });
    await this.#catchUp();
  }
}
