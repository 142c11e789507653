import { classes, h } from "../core/dom.js";
import { icon } from "./icons.js";
import { messageOf, sayIn, toast } from "./notices.js";

/** Run an element's task once at a time, and tell the player if it fails.
 * @param {Element} element @param {() => unknown} task @param {typeof toast} [tell] */
export async function run(element, task, tell = toast) {
  if (element.hasAttribute("aria-busy") || element.getAttribute("aria-disabled") === "true") return;
  try {
    const work = task();
    if (!(work instanceof Promise)) return;
    element.setAttribute("aria-busy", "true");
    await work;
  } catch (error) {
    tell(messageOf(error), "bad");
  } finally {
    element.removeAttribute("aria-busy");
  }
}

/** @typedef {{kind?: string, icon?: Parameters<typeof icon>[0], off?: boolean, attributes?: import("../core/dom.js").Attributes}} Look */

/** `off` leaves the button in the tab order, so that the focus is not lost when it happens.
 * @param {string} label @param {() => unknown} task @param {Look} [look] */
export function button(label, task, look = {}) {
  const bare = look.kind?.includes("bare");
  return h(
    "button",
    {
      type: "button",
      class: classes("button", look.kind),
      // A button never turns into another under the player's finger or focus.
      "data-key": label,
      "aria-label": bare && label,
      title: bare && label,
      "aria-disabled": look.off && "true",
      onclick: (event) => run(event.currentTarget, task),
      ...look.attributes,
    },
    look.icon && icon(look.icon),
    !bare && label,
  );
}

/** @param {string} label @param {string} href @param {string} [kind] */
export function linkButton(label, href, kind) {
  return h("a", { class: classes("button", kind), href, "data-key": label }, label);
}

/** @param {string} label @param {string} [kind] */
export function submit(label, kind = "primary") {
  return h("button", { type: "submit", class: classes("button", kind) }, label);
}

/** If the task returns a string or fails, the form shows that at its foot.
 * @param {string} kind
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} task @param {Content[]} content */
export function form(kind, task, ...content) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const element = event.currentTarget;
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)));
    const work = async () => {
      sayIn(element, "");
      const said = await task(values, element);
      if (typeof said === "string") sayIn(element, said);
    };
    run(element, work, (text, tone) => sayIn(element, text, tone));
  };
  return h("form", { class: kind, onsubmit }, content);
}

/** @param {string} label @param {Node} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** @param {import("../core/dom.js").Attributes} attributes @param {string[][]} options Values and their labels.
 * @param {string} [chosen] */
export function select(attributes, options, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} task */
export function toggle(label, checked, task) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  const onchange = async ({ currentTarget: box }) => {
    try {
      await task(box.checked);
    } catch (error) {
      box.checked = !box.checked;
      toast(messageOf(error), "bad");
    }
  };
  return h("label", { class: "toggle", "data-key": label }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {Content[]} content */
export function row(...content) {
  return h("div", { class: "row" }, content);
}

/** @param {Content[]} content */
export function hint(...content) {
  return h("p", { class: "hint" }, content);
}
