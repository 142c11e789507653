import { guest, markSignedOut } from "./guests.js";
import { language, t } from "./i18n.js";
import { loadInTab, saveInTab } from "./storage.js";
import { noteServerDate, pause } from "./time.js";

const BASE = "/api/v1";
const PATIENCE_SECONDS = 20;
const RETRY_WITHIN_SECONDS = 3600;
// These are POSTs, and store nothing.
const ONLY_ASKS = /^\/positions|\/analysis\/read$/;

/** @typedef {{code?: string, detail?: string, errors?: {detail: string}[], candidates?: string[], current?: any}} Problem */

/** A request that failed, with a message for the player. A status of 0 means that no answer came. */
export class ApiError extends Error {
  /** The request would change something and has left this device, so the server may have carried it out. */
  inDoubt = false;

  /** @param {number} status @param {Problem} problem */
  constructor(status, problem) {
    // `detail` names a field as the API does, and each of `errors` is a sentence for people.
    const causes = new Set((problem.errors ?? []).slice(0, 3).map(({ detail }) => detail));
    super([...causes].join(" ") || problem.detail || (status ? t("error.server") : t("error.offline")));
    this.status = status;
    this.code = problem.code ?? "";
    this.candidates = problem.candidates ?? [];
    this.current = problem.current;
  }

  /** The same request may yet succeed, or may have done so already. */
  get isTemporary() {
    return !this.code || this.status >= 500 || this.status === 429 || this.code === "request_in_progress";
  }
}

/**
 * @typedef {object} Options
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal] Takes the place of the usual time limit.
 * @property {boolean} [anonymous] Send no token.
 */

/** @param {string} method @param {string} path @param {unknown} [body] @param {Options} [options] */
export async function send(method, path, body, { headers, signal, anonymous } = {}) {
  const token = anonymous ? null : guest()?.token;
  const isFile = body instanceof Blob;
  const response = await fetch(BASE + path, {
    method,
    headers: {
      "Accept-Language": language,
      ...(body !== undefined && { "Content-Type": isFile ? "application/octet-stream" : "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: isFile ? body : JSON.stringify(body),
    cache: "no-store",
    credentials: "omit",
    signal: signal ?? AbortSignal.timeout(PATIENCE_SECONDS * 1000),
  }).catch(noAnswer);
  noteServerDate(response.headers.get("Date"));
  if (response.ok || response.status === 304) return response;
  const error = new ApiError(response.status, await response.json().catch(() => ({})));
  if (token && error.code === "unauthenticated") markSignedOut();
  throw error;
}

/** Refuse what the server would refuse, before the player is asked to agree to it. @param {string} detail @returns {never} */
export function refuse(detail) {
  throw new ApiError(400, { code: "invalid_request", detail });
}

/** @returns {never} */
export function noAnswer() {
  throw new ApiError(0, {});
}

/** @param {string} method @param {string} path @param {unknown} [body] @param {Options} [options] @returns {Promise<any>} */
export async function call(method, path, body, options) {
  const mayChange = navigator.onLine && method !== "GET" && !ONLY_ASKS.test(path);
  try {
    const response = await send(method, path, body, options);
    // What is cut short, or is a Wi-Fi sign-in page, is no answer.
    return await response
      .text()
      .then((text) => (text ? JSON.parse(text) : null))
      .catch(noAnswer);
  } catch (error) {
    if (mayChange && error instanceof ApiError && error.isTemporary && error.status !== 429) putInDoubt(error);
    throw error;
  }
}

/** @param {ApiError} error */
function putInDoubt(error) {
  return Object.assign(error, { inDoubt: true, message: t("error.unanswered") });
}

/** @param {string} path @param {Options} [options] */
export function get(path, options) {
  return call("GET", path, undefined, options);
}

/** What is gone already, as after a lost answer, counts as removed. @param {string} path */
export function remove(path) {
  return call("DELETE", path).catch((error) => (error.code === "not_found" ? null : Promise.reject(error)));
}

/** The idempotency keys of requests that got no answer. They outlast a reload, but not by long: the same words, said again
 * next day, are a new message. */
function unanswered() {
  const all = Object.entries(loadInTab("unanswered", /** @type {Record<string, {key: string, at: number}>} */ ({})));
  return Object.fromEntries(all.filter(([, { at }]) => at > Date.now() - RETRY_WITHIN_SECONDS * 1000));
}

/** The player has given up on what they sent there, so the same words are new from now on. @param {string} path */
export function forgetUnanswered(path) {
  const others = Object.entries(unanswered()).filter(([request]) => !request.startsWith(`${path} `));
  saveInTab("unanswered", Object.fromEntries(others));
}

/** A POST that takes effect once, even if its answer is lost and the player presses the button again.
 * A second press counts as a retry only while `occasion`, such as the game's version, is the same.
 * `afresh` never counts it so. It is for making a secret, since the stored answer may hold one that has been replaced.
 * @param {string} path @param {object} [body] @param {Options & {afresh?: boolean, occasion?: number}} [options] */
export async function post(path, body = {}, { afresh, occasion, ...options } = {}) {
  const request = `${path} ${occasion} ${JSON.stringify(body)}`;
  const key = (!afresh && unanswered()[request]?.key) || randomKey();
  /** @param {boolean} open */
  const note = (open) =>
    saveInTab("unanswered", { ...unanswered(), [request]: open ? { key, at: Date.now() } : undefined });
  const attempt = () => call("POST", path, body, { ...options, headers: { "Idempotency-Key": key } });
  note(true);
  try {
    const answer = await attempt().catch(async (error) => {
      if (!error.inDoubt || !navigator.onLine) throw error;
      await pause(1);
      return attempt().catch((second) => Promise.reject(second.isTemporary ? putInDoubt(second) : second));
    });
    note(false);
    return answer;
  } catch (error) {
    if (error instanceof ApiError && !error.isTemporary) note(false);
    throw error;
  }
}

// crypto.randomUUID is missing on plain HTTP, which is what a home network serves.
export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The path of a list's next page. The server may know itself by another address than this page's.
 * @param {Listing<unknown>} listing */
export function nextPath({ next }) {
  return next ? next.slice(next.indexOf(BASE) + BASE.length) : null;
}

/** Every row of a list. @param {string} first @returns {Promise<any[]>} */
export async function getAll(first) {
  const rows = [];
  for (let path = /** @type {string | null} */ (first); path; ) {
    const listing = await get(path);
    rows.push(...listing.results);
    path = nextPath(listing);
  }
  return rows;
}

/** For work that is tried again by itself, and whose failure the player need not hear of. @param {unknown} error */
export function ignoreFailure(error) {
  if (!(error instanceof ApiError)) throw error;
}
