// Sends my drafts of analysis, and fetches what my other devices have saved. Neither ever overwrites the other.

import { ApiError, call, get, randomKey } from "../api.js";
import { t } from "../i18n.js";
import { changed, privateOf } from "../store.js";
import { merge } from "./merge.js";
import { keepDraft, keepSaved, readDraft, savedAnalysis, writeDraft } from "./stored.js";
import { EMPTY, flatten, unflatten } from "./tree.js";
import { unsavedAnalyses } from "./upkeep.js";

/** @typedef {import("./stored.js").Draft} Draft */

const QUIET_SECONDS = 0.7;
const FIRST_RETRY_SECONDS = 2;
const LONGEST_RETRY_SECONDS = 60;

/** @type {Map<string, Promise<unknown>>} */
const queues = new Map();
let timer = 0;
let failures = 0;

/** One request at a time for a game, so that the last answer is also the newest.
 * @param {string} id @param {() => Promise<void>} task */
function inTurn(id, task) {
  const done = (queues.get(id) ?? Promise.resolve()).then(task, task);
  queues.set(id, done);
  return done;
}

/** @param {number} seconds */
function sendIn(seconds) {
  clearTimeout(timer);
  timer = setTimeout(sendAnalyses, seconds * 1000);
}

/** @param {string} id @param {import("./tree.js").Tree} tree */
export function writeAnalysis(id, tree) {
  writeDraft(id, tree);
  sendIn(QUIET_SECONDS);
}

/** Whether sync has told of another revision than the one that this browser holds. @param {string} id */
export function isBehind(id) {
  const held = savedAnalysis(id);
  return !held || held.revision !== privateOf(id).analysis_revision;
}

/** @param {string} id */
export function fetchAnalysis(id) {
  return inTurn(id, async () => {
    if (isBehind(id)) keepSaved(id, await get(`/games/${id}/analysis`));
  });
}

export function sendAnalyses() {
  return Promise.all(unsavedAnalyses().map((id) => inTurn(id, () => send(id)).catch(reportError)));
}

/** The stamps of drafts that were refused. They are sent again once they change, or the page is opened anew. */
const refusedStamps = new Set();

/** @param {string} id */
async function send(id) {
  const draft = readDraft(id);
  if (!draft || refusedStamps.has(draft.stamp)) return;
  // A tree in doubt is settled first, or it would come back as another device's.
  const sent = draft.sent ?? { tree: flatten(unflatten(draft.tree), { bare: true }), stamp: draft.stamp };
  /** @type {SavedTree | ApiError} */
  let outcome = new ApiError(0, {});
  if (navigator.onLine) {
    keepDraft(id, { ...draft, sent });
    outcome = await call("PUT", `/games/${id}/analysis`, { ...sent.tree, revision: draft.revision }).catch((error) =>
      error instanceof ApiError ? error : Promise.reject(error),
    );
  }
  const latest = readDraft(id);
  // Another tab has had its answer first.
  if (latest?.revision !== draft.revision) return changed();

  if (outcome instanceof ApiError && outcome.code !== "stale_revision") {
    keepDraft(id, afterFailure(latest, draft, sent.stamp, outcome));
    return changed();
  }
  failures = 0;
  const current = outcome instanceof ApiError ? outcome.current : outcome;
  const tree = outcome instanceof ApiError ? merged(latest, sent.tree, current) : latest.tree;
  const isSaved = current === outcome && latest.stamp === sent.stamp;
  const base = flatten(unflatten(current), { bare: true });
  const stamp = tree === latest.tree ? latest.stamp : randomKey();
  // In this order, so that another tab never sees the old tree without the draft.
  keepSaved(id, current);
  keepDraft(id, isSaved ? null : { tree, stamp, base, revision: current.revision });
  if (!isSaved) sendIn(QUIET_SECONDS);
  changed();
}

/** The server's tree may or may not include the one that was sent. So that one is merged in first, which is right in
 * both cases, and then what I have changed since sending it.
 * @param {Draft} draft @param {FlatTree} sent @param {SavedTree} current */
function merged({ base, revision, tree }, sent, current) {
  const divider = t("note.other_version");
  // A lower revision means a restore from a backup. What the server lacks then was not deleted, and must be kept.
  const shared = current.revision < revision ? EMPTY : unflatten(base);
  const withSent = merge(shared, unflatten(sent), unflatten(current), divider);
  return flatten(merge(unflatten(sent), unflatten(tree), withSent, divider));
}

/** @param {Draft} draft @param {Draft} before As it was before this try. @param {string} stamp That of the tree sent.
 * @param {ApiError} error @returns {Draft | null} */
function afterFailure(draft, before, stamp, error) {
  // The game is gone, as when its import was deleted.
  if (error.code === "not_found") return null;
  if (error.isTemporary) {
    sendIn(Math.min(FIRST_RETRY_SECONDS * 2 ** failures++, LONGEST_RETRY_SECONDS));
    const isTurnedAway = error.status === 429;
    const sent = isTurnedAway ? before.sent : draft.sent;
    return { ...draft, sent, refused: false, failure: isTurnedAway ? error.message : t("analysis.later") };
  }
  refusedStamps.add(stamp);
  if (draft.stamp !== stamp) sendIn(QUIET_SECONDS);
  return { ...draft, sent: undefined, refused: true, failure: error.message };
}

addEventListener("online", sendAnalyses);
// A phone may never come back to a page that it has hidden.
document.addEventListener("visibilitychange", sendAnalyses);
