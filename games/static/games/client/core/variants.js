import { get, ignoreFailure } from "./api.js";
import { language } from "./i18n.js";
import { load, save } from "./storage.js";

const KEY = `cache:variants:${language}`;

let known = load(KEY, /** @type {Variant[]} */ ([]));

/** Waits for the server only when no copy is stored. @param {() => void} onFresh */
export async function loadVariants(onFresh) {
  const fetching = get("/variants", { anonymous: true }).then((listing) => {
    known = listing.results;
    save(KEY, known);
    onFresh();
  }, ignoreFailure);
  if (!known.length) await fetching;
}

export function variants() {
  return known;
}

/** A variant that the stored list lacks still gets a name and a board. @param {string} key @returns {Variant} */
export function variantOf(key) {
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
