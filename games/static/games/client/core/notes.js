// My notes. What I type is a draft in this browser until the server has it, and it never overwrites another device's.

import { ApiError, call, get } from "./api.js";
import { own } from "./guests.js";
import { t } from "./i18n.js";
import { keys, load, onSavedByAnotherTab, remove, save } from "./storage.js";
import { apply, changed, privateOf } from "./store.js";

const QUIET_MS = 700;
const RETRY_MS = 10_000;

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {number} revision That of the saved note which it builds on.
 * @property {string} [sent] An earlier text that the server may have saved, though no answer came.
 * @property {string} [failure]
 */

/** @param {string} id */
function draftKey(id) {
  return own(`note:${id}`);
}

/** @param {string} id @returns {Draft | null} */
export function draftOf(id) {
  const draft = load(draftKey(id), /** @type {Draft | string | null} */ (null));
  // The first release stored the text alone.
  return typeof draft === "string" ? { text: draft, revision: 0 } : draft;
}

/** @param {string} id @param {Partial<Draft>} fields */
function amend(id, fields) {
  const draft = draftOf(id);
  if (draft) save(draftKey(id), { ...draft, ...fields });
}

/** The games whose notes this browser alone holds. */
export function unsavedNotes() {
  return keys().flatMap((key) => (key.endsWith(own("")) && key.match(/^note:([^:]+):/)?.[1]) || []);
}

/** @param {string} id */
export async function fetchNote(id) {
  apply({ private: [{ game: id, note: await get(`/games/${id}/note`) }] });
}

let timer = 0;

/** @param {number} milliseconds */
function sendIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(sendNotes, milliseconds);
}

/** @param {string} id @param {string} text */
export function writeNote(id, text) {
  save(draftKey(id), { revision: privateOf(id).note?.revision ?? 0, ...draftOf(id), text });
  sendIn(QUIET_MS);
}

let sending = Promise.resolve();

export function sendNotes() {
  for (const id of unsavedNotes()) sending = sending.then(() => send(id)).catch(reportError);
}

/** @param {string} id */
async function send(id) {
  for (let draft = draftOf(id); draft; draft = draftOf(id)) {
    // A text in doubt is settled first, or it would come back as another device's.
    const text = draft.sent ?? draft.text;
    try {
      if (navigator.onLine) amend(id, { sent: text });
      /** @type {Note} */
      const note = await call("PUT", `/games/${id}/note`, { text, revision: draft.revision });
      if (draftOf(id)?.text === text) remove(draftKey(id));
      amend(id, { revision: note.revision, sent: undefined, failure: undefined });
      apply({ private: [{ game: id, note }] });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.isTemporary) amend(id, { sent: undefined });
      if (error.code === "stale_revision") keepBoth(id, error.current);
      else if (error.isTemporary || draftOf(id)?.text === text) {
        amend(id, { failure: error.isTemporary ? t("note.later") : error.message });
        // A busy server may refuse this while the stream stays open, and then no reconnection sends it again.
        if (error.isTemporary) sendIn(RETRY_MS);
        return changed();
      }
    }
  }
}

/** The saved note stays whole. Mine goes under it, less the lines with which both begin and end.
 * @param {string} id @param {Note} note */
function keepBoth(id, note) {
  const [theirs, mine] = [note.text, draftOf(id)?.text ?? ""].map((text) => text.split("\n"));
  while (mine.length && mine[0] === theirs[0]) for (const lines of [mine, theirs]) lines.shift();
  while (mine.length && mine.at(-1) === theirs.at(-1)) for (const lines of [mine, theirs]) lines.pop();
  const texts = [note.text, mine.join("\n").trim()].filter(Boolean);
  amend(id, { text: texts.join(`\n\n${t("note.other_version")}\n`), revision: note.revision });
  apply({ private: [{ game: id, note }] });
}

onSavedByAnotherTab((key) => key.startsWith("note:") && changed());
