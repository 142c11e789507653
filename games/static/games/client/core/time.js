import { language, locale } from "./i18n.js";

export const HOUR = 3600;
export const DAY = 24 * HOUR;
const UNITS = /** @type {const} */ ([
  ["day", DAY],
  ["hour", HOUR],
  ["minute", 60],
]);

export const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

let skew = 0;

/** Deadlines are the server's, and a phone's clock may be wrong. @param {string | null} header */
export function noteServerDate(header) {
  const difference = Date.parse(header ?? "") - Date.now();
  if (!Number.isNaN(difference)) skew = Math.abs(difference) > 5000 ? difference : 0;
}

export function now() {
  return Date.now() + skew;
}

/** @param {string} time */
export function secondsUntil(time) {
  return (Date.parse(time) - now()) / 1000;
}

/** "2 days 5 hours": the two largest units, rounded down. @param {number} seconds */
export function duration(seconds) {
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return amount(Math.max(0, Math.floor(seconds)), "second");
  let rest = seconds;
  const parts = UNITS.slice(first, first + 2).map(([unit, size]) => {
    const count = Math.floor(rest / size);
    rest -= count * size;
    return count ? amount(count, unit) : "";
  });
  return parts.join(" ").trim();
}

/** @param {number} count @param {string} unit */
function amount(count, unit) {
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay: "long" }).format(count);
}

/** @param {string} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} time */
export function dayText(time) {
  return new Date(time).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** Wait, but no longer than until `signal` aborts. @param {number} seconds @param {AbortSignal} [signal] */
export function pause(seconds, signal) {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve(undefined);
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : seconds * 1000);
    signal?.addEventListener("abort", finish);
  });
}

/** @param {number} seconds @param {() => unknown} task @param {AbortSignal} signal */
export function every(seconds, task, signal) {
  if (signal.aborted) return;
  const timer = setInterval(task, seconds * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
