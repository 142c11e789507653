import { load } from "./storage.js";

/** Each language in its own words. @type {Record<string, string>} */
export const LANGUAGES = { en: "English", pl: "Polski", uk: "Українська" };

export const language =
  [load("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])].find((code) => code in LANGUAGES) ??
  "en";

/** With the browser's region, if it has one for this language: dates differ between them. */
export const locale =
  navigator.languages.find((tag) => /^\w\w-[A-Z]{2}$/.test(tag) && tag.startsWith(language)) ?? language;

const plurals = new Intl.PluralRules(language);

/** @type {Record<string, string | Record<string, string>>} */
let strings = {};

export async function loadStrings() {
  strings = await (await fetch(new URL(`../locales/${language}.json`, import.meta.url))).json();
  document.documentElement.lang = language;
}

/** A string in the player's language. `count` picks the plural form.
 * @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  const entry = strings[key] ?? key;
  const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/** The words for a value that the server chose. One that this client has never heard of is shown as it came.
 * @param {string} group @param {string} value */
export function named(group, value) {
  return `${group}.${value}` in strings ? t(`${group}.${value}`) : value.replaceAll("_", " ");
}
