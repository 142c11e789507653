// Every move is stored before it is sent, and stays until the server has answered for it.
// Its turn_id makes it safe to send again: it is played once, and never on another position.

import { ApiError, call, get } from "./api.js";
import { guest, own } from "./guests.js";
import { tellServiceWorker, wasSentByServiceWorker } from "./install.js";
import { load, onSavedByAnotherTab, save } from "./storage.js";
import { changed, remember } from "./store.js";

// The server gives back the time of a refused move for five seconds after each try.
const RETRY_SECONDS = 4;

/**
 * @typedef {object} Delivery
 * @property {string} turn_id
 * @property {boolean} claim_draw
 * @property {string[][]} [lines] The conditional lines that follow this move.
 * @property {number} [ply] The game's, before this move.
 * @property {boolean} [delayed] The first try is over.
 * @property {boolean} [left] Whether it has ever left this device. If so, the server may have played it.
 * @property {boolean} [stopped] It has left, and the player wants it sent no more.
 * @property {string} [refusal] Why it was not played.
 * @property {boolean} [played] It was stopped too late.
 * @property {boolean} [absent] It was stopped, and the server has not had it so far.
 * @typedef {Move & Delivery} Queued
 */

function entries() {
  return load(own("outbox"), /** @type {Record<string, Queued>} */ ({}));
}

/** @param {string} id @param {Queued | undefined} entry */
function put(id, entry) {
  save(own("outbox"), { ...entries(), [id]: entry });
  const unsent = Object.entries(entries()).filter(([, each]) => each.delayed && !each.stopped && !isSettled(each));
  tellServiceWorker(
    own("outbox"),
    unsent.map(([game, move]) => ({ path: `/api/v1${pathOf(game)}`, token: guest()?.token, body: bodyOf(move) })),
  );
  changed();
}

/** @param {Queued} entry */
function isSettled({ refusal, played, absent }) {
  return Boolean(refusal || played || absent);
}

/** @param {string} id */
function pathOf(id) {
  return `/games/${id}/moves`;
}

/** @param {Queued} entry */
function bodyOf({ move, turn_id, claim_draw, lines }) {
  return { move, turn_id, ...(claim_draw && { claim_draw }), ...(lines?.length && { conditionals: lines }) };
}

/** The move that is on its way for the game's present turn. @param {Game} game */
export function queuedMove(game) {
  const entry = entries()[game.id];
  return entry && !isSettled(entry) && entry.turn_id === game.turn_id && game.status === "active" ? entry : null;
}

/** A move that did not go as the player wished, until they have seen so. @param {Game} game */
export function settledMove(game) {
  const entry = entries()[game.id];
  if (!entry?.absent || (entry.turn_id === game.turn_id && game.status === "active"))
    return entry && isSettled(entry) ? entry : null;
  const cameLate = game.ply - 1 === entry.ply && game.last_move?.move === entry.move;
  return cameLate ? { ...entry, played: true } : null;
}

export function hasUnsentMoves() {
  return Object.values(entries()).some((entry) => !isSettled(entry));
}

/** @param {Game} game @param {Move} move @param {boolean} claimDraw @param {string[][]} lines */
export function queueMove(game, { move, notation, steps }, claimDraw, lines = []) {
  const { turn_id, ply } = game;
  put(game.id, { move, notation, steps, lines, turn_id, ply, claim_draw: claimDraw, left: false });
  flush();
}

/** @param {Game} game */
export function discardMove(game) {
  put(game.id, undefined);
}

/** Only a move that never left can be withdrawn. For any other, the server is asked whether it was played.
 * @param {Game} game */
export async function stopMove(game) {
  const leftByWorker = await wasSentByServiceWorker(game.turn_id);
  const entry = queuedMove(game);
  if (!entry) return;
  if (entry.left === false && !leftByWorker) return discardMove(game);
  put(game.id, { ...entry, ply: game.ply, left: true, stopped: true });
  flush();
}

/** @type {Set<string>} */
const sending = new Set();
let retry = 0;

export function flush() {
  for (const [id, entry] of Object.entries(entries())) {
    if (!isSettled(entry) && !sending.has(id)) deliver(id, entry);
  }
}

/** @param {string} id @param {Queued} entry */
async function deliver(id, entry) {
  /** Meanwhile the player may have stopped this move, or made the next. @param {Partial<Delivery> | null} outcome */
  const amend = (outcome) => {
    const latest = entries()[id];
    const isSame = latest?.turn_id === entry.turn_id && latest.move === entry.move;
    if (isSame) put(id, outcome ? { ...latest, ...outcome } : undefined);
    return isSame;
  };
  /** @type {Partial<Delivery> | null} */
  let outcome = null;
  sending.add(id);
  try {
    if (!navigator.onLine) throw new ApiError(0, {});
    // Noted first, since the page may be closed before any answer comes.
    amend({ left: true });
    if (entry.stopped) outcome = await inquire(id, entry);
    else {
      const game = await call("POST", pathOf(id), bodyOf(entry));
      if (entries()[id]?.stopped) outcome = { played: true };
      remember(game);
    }
  } catch (error) {
    const refused = error instanceof ApiError && !error.isTemporary && error.status !== 401;
    outcome = refused ? { refusal: error.message, left: entry.left } : { delayed: true };
    if (await wasSentByServiceWorker(entry.turn_id)) outcome.left = true;
    clearTimeout(retry);
    retry = setTimeout(flush, RETRY_SECONDS * 1000);
  } finally {
    sending.delete(id);
  }
  if (!amend(outcome)) flush();
}

/** Learn whether a stopped move had been played, without sending it. @param {string} id @param {Queued} entry */
async function inquire(id, { ply, move }) {
  const { results } = await get(`${pathOf(id)}?after=${ply}&limit=1`);
  remember(await get(`/games/${id}`));
  return results[0]?.move === move ? { played: true } : { absent: true };
}

onSavedByAnotherTab((key) => key === own("outbox") && changed());
