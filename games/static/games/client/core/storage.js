// JSON in localStorage. Where the browser refuses to store, values last as long as the page does.

const PREFIX = "kingpost:";
const CACHE = "cache:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} fallback @returns {T} */
export function load(key, fallback) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Keys that begin with `cache:` hold what can be fetched again, and give way when space runs out.
 * @param {string} key @param {unknown} value */
export function save(key, value) {
  const text = JSON.stringify(value);
  if (write(key, text)) return;
  drop((other) => other.startsWith(CACHE));
  if (!write(key, text)) unsaved.set(key, text);
}

/** @param {string} key @param {string} text */
function write(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {(key: string) => boolean} unwanted */
export function drop(unwanted) {
  for (const key of [...unsaved.keys()].filter(unwanted)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(PREFIX) && unwanted(key.slice(PREFIX.length))) localStorage.removeItem(key);
    }
  } catch {
    // Storage is switched off, so it holds nothing.
  }
}

/** @param {(key: string) => void} listener */
export function onSavedByAnotherTab(listener) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}
