import { h, update } from "../../core/dom.js";
import { hint } from "../../ui/controls.js";
import { messageOf } from "../../ui/notices.js";

/** @param {string} title @param {Content[]} content */
export function section(title, ...content) {
  return h("section", { class: "card stack", "data-key": title }, h("h2", {}, title), content);
}

/** A region filled from the server. `content` is given a function that fills it again.
 * @param {(reload: () => Promise<void>) => Promise<Content>} content */
export function fetched(content) {
  const region = h("div", { class: "stack" });
  /** @returns {Promise<void>} */
  const reload = async () => update(region, await content(reload).catch((error) => hint(messageOf(error))));
  reload();
  return region;
}
