// Messages and news that I have not read. Reading counts here at once, and on my other devices once the server knows.

import { ApiError, call } from "./api.js";
import { mayClaimTime } from "./describe.js";
import { own } from "./guests.js";
import { load, save } from "./storage.js";
import { apply, changed, myGames, store } from "./store.js";

const IDS_PER_REQUEST = 200;
const OUT_OF_TIME = "out_of_time";

/** The last message from my opponent, if I have not read it. @param {string} id The game's. */
export function unreadMessage(id) {
  const last = store.heard[id]?.at(-1);
  return last && last.at > load(own(`read:${id}`), "") ? last : undefined;
}

/** @param {string} id */
export function markChatRead(id) {
  const last = unreadMessage(id);
  if (!last) return;
  save(own(`read:${id}`), last.at);
  changed();
  reportReading();
}

/** The ids of news that I have read, until the server has taken them away. */
function readHere() {
  return load(own("news-read"), /** @type {string[]} */ ([]));
}

/** Nothing changes on the server when time runs out under "claim", so this news is made here. @returns {NewsItem[]} */
function opponentsOutOfTime() {
  const late = myGames().filter((game) => mayClaimTime(game) && load(own(`late:${game.id}`), "") !== game.deadline);
  return late.map(({ id, deadline }) => ({ id: `late ${id}`, kind: OUT_OF_TIME, game: id, at: deadline ?? "" }));
}

/** Newest first. */
export function unreadNews() {
  const read = new Set(readHere());
  const items = [...store.news.values(), ...opponentsOutOfTime()].filter(({ id }) => !read.has(id));
  return items.sort((a, b) => Date.parse(b.at) - Date.parse(a.at));
}

/** @param {NewsItem[]} items */
export function markNewsRead(items) {
  if (!items.length) return;
  const read = new Set(readHere());
  for (const { id, kind, game, at } of items) kind === OUT_OF_TIME ? save(own(`late:${game}`), at) : read.add(id);
  save(own("news-read"), [...read]);
  changed();
  reportReading();
}

let reporting = Promise.resolve();

/** What cannot be told now is told when the connection is back. */
export function reportReading() {
  reporting = reporting.then(report).catch((error) => void (error instanceof ApiError || reportError(error)));
}

async function report() {
  while (readHere().length) await reportNews(readHere().slice(0, IDS_PER_REQUEST));
  for (const [game, messages] of Object.entries(store.heard)) {
    if (unreadMessage(game)) continue;
    const { id, at } = messages[messages.length - 1];
    // A refusal, as for a message that has been hidden, would be the same next time.
    await call("PUT", `/games/${game}/messages/read`, { message: id }).catch((error) => {
      if (error.isTemporary) throw error;
    });
    apply({ private: [{ game, read_at: at }] });
  }
}

/** @param {string[]} ids */
async function reportNews(ids) {
  await call("POST", "/me/news/read", { ids });
  apply({ removed: ids.map((id) => ({ type: "news", id })) });
  save(
    own("news-read"),
    readHere().filter((id) => !ids.includes(id)),
  );
}
