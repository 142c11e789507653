import { ApiError } from "../core/api.js";
import { byId, h } from "../core/dom.js";
import { t } from "../core/i18n.js";

const TOAST_SECONDS = 6;

/** Say something to a screen reader only. @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  log.append(h("p", {}, text));
  while (log.children.length > 5) log.firstElementChild?.remove();
}

/** @param {string} text @param {"good" | "bad"} [tone] */
export function toast(text, tone = "good") {
  const note = h("p", { class: `toast ${tone}` }, text);
  // An open dialog covers the page, and hides it from screen readers.
  const place = document.querySelector("dialog[open] .toasts") ?? byId("toasts");
  place.replaceChildren(note);
  setTimeout(() => note.remove(), TOAST_SECONDS * 1000 * (tone === "bad" ? 2 : 1));
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof ApiError) return error.message;
  reportError(error);
  return navigator.onLine ? t("error.unexpected") : t("error.offline");
}
