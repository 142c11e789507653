import { changeMe } from "../core/account.js";
import { ignoreFailure } from "../core/api.js";
import { h } from "../core/dom.js";
import { guest } from "../core/guests.js";
import { LANGUAGES, language } from "../core/i18n.js";
import { save } from "../core/storage.js";
import { button } from "./controls.js";

/** @param {string} code */
async function speak(code) {
  save("language", code);
  // Notifications are written in the language that the server has for me.
  if (guest()) await changeMe({ language: code }).catch(ignoreFailure);
  location.reload();
}

export function languageLinks() {
  const choices = Object.entries(LANGUAGES).map(([code, name]) =>
    button(name, () => speak(code), {
      kind: "small choice",
      attributes: { lang: code, "aria-pressed": String(code === language) },
    }),
  );
  return h("div", { class: "languages row" }, choices);
}
