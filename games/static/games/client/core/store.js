// What this browser knows of my games. It is stored, so that they open with no network.

import { guest, noteAboutGuest, own } from "./guests.js";
import { drop, load, save } from "./storage.js";

const CLOSED_GAMES_KEPT = 24;

const stored = load(own("cache:feed"), {
  cursor: "",
  me: /** @type {Me | null} */ (null),
  games: /** @type {Game[]} */ ([]),
  lastHeard: /** @type {Record<string, string>} */ ({}),
});

export const store = {
  ...stored,
  games: new Map(stored.games.map((game) => [game.id, game])),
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

/** @param {Partial<Changes>} changes */
export function apply({ games = [], messages = [], removed = [], me, cursor, reset }) {
  // After a restore the server's versions may be lower than ours, and its word stands.
  if (reset) store.games.clear();
  games.forEach(keep);
  for (const { type, id } of removed) if (type === "game") store.games.delete(id);
  for (const { author, game, created_at } of messages) {
    if (created_at < (store.lastHeard[game] ?? "")) continue;
    // What I have answered, on any device, I have read.
    if (author.id === guest()?.id) delete store.lastHeard[game];
    else store.lastHeard[game] = created_at;
  }
  store.me = me ?? store.me;
  store.cursor = cursor ?? store.cursor;
  persist();
  changed();
  const chats = removed.length ? [...store.games.keys()] : messages.map(({ game }) => game);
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
  const mine = myGames();
  const games = [...mine.filter(isOpen), ...mine.filter((game) => !isOpen(game)).slice(0, CLOSED_GAMES_KEPT)];
  save(own("cache:feed"), { cursor: store.cursor, me: store.me, games, lastHeard: store.lastHeard });
  if (store.me) noteAboutGuest({ name: store.me.name, games: mine.length, signedOut: false });
}

/** Drop what is stored about games that the feed no longer keeps. */
export function tidy() {
  drop((key) => {
    const id = key.match(/^cache:(?:legal|history):([^:]+):/)?.[1];
    return Boolean(id && key.endsWith(own("")) && !store.games.has(id));
  });
}

/** @param {string} id */
export function hasUnread(id) {
  return (store.lastHeard[id] ?? "") > load(own(`read:${id}`), "");
}

/** @param {string} id */
export function markRead(id) {
  if (!hasUnread(id)) return;
  save(own(`read:${id}`), store.lastHeard[id]);
  changed();
}
