import { get, ignoreFailure } from "./api.js";
import { language } from "./i18n.js";
import { load, save } from "./storage.js";
import { changed } from "./store.js";

const KEY = `cache:variants:${language}`;

let known = load(KEY, /** @type {Variant[]} */ ([]));

/** The keys that were missing from the list, each with the request that it caused. @type {Map<string, Promise<void>>} */
const missed = new Map();

addEventListener("online", () => missed.clear());

function fetchVariants() {
  return get("/variants", { anonymous: true }).then((listing) => {
    known = listing.results;
    save(KEY, known);
    changed();
  }, ignoreFailure);
}

/** Waits for the server only when no copy is stored. */
export async function loadVariants() {
  const fetching = fetchVariants();
  if (!known.length) await fetching;
}

/** The server may have gained a variant since the list was read. A page that is drawn only once waits for this.
 * @param {string} key */
export async function learnVariant(key) {
  if (known.some((variant) => variant.key === key)) return;
  if (!missed.has(key)) missed.set(key, fetchVariants());
  await missed.get(key);
}

export function variants() {
  return known;
}

/** A variant that the stored list lacks gets a name and a board until the server has told of it.
 * @param {string} key @returns {Variant} */
export function variantOf(key) {
  learnVariant(key);
  return (
    known.find((variant) => variant.key === key) ?? {
      key,
      name: key,
      family: "",
      initial_fen: "",
      board: {},
      squares: [..."abcdefgh"].flatMap((file) => [..."12345678"].map((rank) => file + rank)),
      record_format: "txt",
      rules: [],
    }
  );
}
