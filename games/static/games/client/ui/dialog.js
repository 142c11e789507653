import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, row } from "./controls.js";

/** @param {string} title @param {(close: () => void) => Content} content */
export function openDialog(title, content) {
  const close = () => dialog.close();
  /** @type {HTMLDialogElement} */
  const dialog = h(
    "dialog",
    { "aria-label": title, onclose: () => dialog.remove() },
    h(
      "div",
      { class: "dialog-head" },
      h("h2", {}, title),
      button(t("common.close"), close, { kind: "bare", icon: "close" }),
    ),
    h("div", { class: "stack" }, content(close)),
    h("div", { class: "toasts", role: "status" }),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Do something that cannot be undone, after asking.
 * @param {string} action @param {string} consequence @param {() => unknown} task */
export function askFirst(action, consequence, task) {
  openDialog(action, (close) => [
    h("p", {}, consequence),
    row(
      button(t("common.cancel"), close),
      button(
        action,
        async () => {
          await task();
          close();
        },
        { kind: "danger" },
      ),
    ),
  ]);
}
