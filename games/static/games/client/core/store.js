// What this browser knows of my games. It is stored, so that they open with no network.

import { guest, noteAboutGuest, own } from "./guests.js";
import { drop, load, save } from "./storage.js";

const CLOSED_GAMES_KEPT = 24;
const UNREAD_KEPT = 20;
// Raise this when the store begins to keep more of the feed. A browser with an older format reads it from the start.
const FORMAT = 3;

const empty = {
  format: 0,
  cursor: "",
  me: /** @type {Me | null} */ (null),
  games: /** @type {Game[]} */ ([]),
  news: /** @type {NewsItem[]} */ ([]),
  clubs: /** @type {Club[]} */ ([]),
  tournaments: /** @type {Tournament[]} */ ([]),
  /** Each game's latest messages from my opponent, since I last wrote or read there. */
  heard: /** @type {Record<string, {id: string, at: string}[]>} */ ({}),
};
const stored = { ...empty, ...load(own("cache:feed"), empty) };

export const store = {
  cursor: stored.format === FORMAT ? stored.cursor : "",
  me: stored.me,
  games: new Map(stored.games.map((game) => [game.id, game])),
  news: new Map(stored.news.map((item) => [item.id, item])),
  clubs: new Map(stored.clubs.map((club) => [club.id, club])),
  tournaments: new Map(stored.tournaments.map((tournament) => [tournament.id, tournament])),
  heard: stored.heard,
  online: navigator.onLine,
};

const bus = new EventTarget();

/** @param {() => void} listener @param {AbortSignal} [signal] */
export function onChange(listener, signal) {
  bus.addEventListener("change", listener, { signal });
}

export function changed() {
  bus.dispatchEvent(new Event("change"));
}

/** Called with a game's id when its chat has changed. @param {(id: string) => void} listener @param {AbortSignal} signal */
export function onChat(listener, signal) {
  bus.addEventListener("chat", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** For a page with games that the store does not hold.
 * @param {(ids: string[]) => void} listener @param {AbortSignal} signal */
export function onGamesRemoved(listener, signal) {
  bus.addEventListener("removed", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });
}

/** @param {Game} game */
export function isOpen(game) {
  return game.status === "active" || game.status === "waiting";
}

/** Held here as well as stored, since storage may drop them at any time. @type {Map<string, {turn: string, moves: Move[]}>} */
const legal = new Map();

/** The legal moves of the game's present turn, if they have been fetched. @param {Game} game */
export function legalMoves(game) {
  const known = legal.get(game.id) ?? load(own(`cache:legal:${game.id}`), { turn: "", moves: [] });
  return game.status === "active" && known.turn === game.turn_id ? known.moves : null;
}

/** @param {Game} answer */
function keep({ legal_move_details: details, ...game }) {
  // Answers and events overtake one another.
  if (game.version < (store.games.get(game.id)?.version ?? 0)) return;
  store.games.set(game.id, game);
  if (game.invite) save(own(`cache:invite:${game.invite.code}`), game.id);
  if (details?.length) {
    const moves = details.map(({ move, notation, steps }) => ({ move, notation, steps }));
    legal.set(game.id, { turn: game.turn_id, moves });
    save(own(`cache:legal:${game.id}`), legal.get(game.id));
  }
}

/** @type {Map<string, Private>} */
const privates = new Map();

/** My note, my conditional lines and my analysis's revision in a game, as far as the server has told of them. @param {string} id */
export function privateOf(id) {
  return privates.get(id) ?? load(own(`cache:private:${id}`), /** @type {Private} */ ({ game: id }));
}

/** @template {{revision: number}} T @param {T | null | undefined} known @param {T | null | undefined} told */
function newer(known, told) {
  return told && told.revision >= (known?.revision ?? 0) ? told : known;
}

/** @param {Private} told */
function keepPrivate({ game, note, conditionals, analysis_revision: revision, read_at: readAt }) {
  const known = privateOf(game);
  privates.set(game, {
    game,
    note: newer(known.note, note),
    conditionals: newer(known.conditionals, conditionals),
    analysis_revision: revision == null ? known.analysis_revision : Math.max(revision, known.analysis_revision ?? 0),
  });
  save(own(`cache:private:${game}`), privates.get(game));
  if (readAt) keepHeard(game, ({ at }) => Date.parse(at) > Date.parse(readAt));
}

/** @param {string} game @param {(message: {id: string, at: string}) => boolean} wanted */
function keepHeard(game, wanted) {
  store.heard[game] = (store.heard[game] ?? []).filter(wanted).slice(-UNREAD_KEPT);
  if (!store.heard[game].length) delete store.heard[game];
}

/** @param {Message} message */
function hear({ id, author, game, created_at: at }) {
  // What I have answered, on any device, I have read.
  if (author.id === guest()?.id) return keepHeard(game, (earlier) => Date.parse(earlier.at) > Date.parse(at));
  keepHeard(game, (earlier) => earlier.id !== id);
  store.heard[game] = [...(store.heard[game] ?? []), { id, at }];
}

/** @template {{id: string, version: number}} T @param {Map<string, T>} known @param {T[]} [told] */
function keepLatest(known, told = []) {
  for (const each of told) if (each.version >= (known.get(each.id)?.version ?? 0)) known.set(each.id, each);
}

/** @param {Removal} removal */
function forget({ type, id }) {
  if (type === "game") store.games.delete(id);
  if (type === "news") store.news.delete(id);
  if (type === "club") store.clubs.delete(id);
  if (type === "tournament") store.tournaments.delete(id);
  if (type === "message") for (const game of Object.keys(store.heard)) keepHeard(game, (each) => each.id !== id);
}

/** After a restore from a backup, the server's versions may be lower than ours and must still replace them. */
function startAfresh() {
  for (const known of [store.games, store.news, store.clubs, store.tournaments, privates]) known.clear();
  store.heard = {};
  drop((key) => /^cache:(private|analysis|analysed):/.test(key) && key.endsWith(own("")));
}

/** @param {Partial<Changes>} changes */
export function apply(changes) {
  const { games = [], messages = [], private: mine = [], news = [], removed = [], me, cursor, reset } = changes;
  if (reset) startAfresh();
  games.forEach(keep);
  messages.forEach(hear);
  mine.forEach(keepPrivate);
  for (const item of news) store.news.set(item.id, item);
  keepLatest(store.clubs, changes.clubs);
  keepLatest(store.tournaments, changes.tournaments);
  removed.forEach(forget);
  const gone = removed.filter(({ type }) => type === "game").map(({ id }) => id);
  if (gone.length) bus.dispatchEvent(new CustomEvent("removed", { detail: gone }));
  store.me = me ?? store.me;
  store.cursor = cursor ?? store.cursor;
  persist();
  changed();
  const isHidden = removed.some(({ type }) => type === "message");
  const chats = isHidden ? [...store.games.keys()] : messages.map(({ game }) => game);
  for (const id of new Set(chats)) bus.dispatchEvent(new CustomEvent("chat", { detail: id }));
}

/** @param {Game} game */
export function remember(game) {
  apply({ games: [game] });
  return game;
}

/** The id of the game that I made this invitation for, if this browser saw it wait. @param {string} code */
export function gameOfInvitation(code) {
  return load(own(`cache:invite:${code}`), "");
}

/** Games that I play in, last changed first. */
export function myGames() {
  return [...store.games.values()].filter((game) => game.you).sort((a, b) => b.updated_at.localeCompare(a.updated_at));
}

function persist() {
  if (!guest()) return;
  const { cursor, me, heard } = store;
  const [mine, news] = [myGames(), [...store.news.values()]];
  const recent = mine.filter((game) => !isOpen(game)).slice(0, CLOSED_GAMES_KEPT);
  const inTheNews = new Set(news.map(({ game }) => game));
  const games = mine.filter((game) => isOpen(game) || recent.includes(game) || inTheNews.has(game.id));
  const [clubs, tournaments] = [[...store.clubs.values()], [...store.tournaments.values()]];
  save(own("cache:feed"), { format: FORMAT, cursor, me, games, news, clubs, tournaments, heard });
  if (me) noteAboutGuest({ name: me.name, games: mine.length, signedOut: false });
}

/** Drop what is stored about games that the feed no longer keeps. */
export function tidy() {
  drop((key) => {
    const id = key.match(/^cache:(?:legal|history|private|analysis):([^:]+):/)?.[1];
    return Boolean(id && key.endsWith(own("")) && !store.games.has(id));
  });
}
