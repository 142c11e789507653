// Choosing imports, and deleting them.

import { call, getAll } from "../../core/api.js";
import { h, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { apply } from "../../core/store.js";
import { button } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";

const AT_ONCE = 500;

/** @typedef {import("./found-games.js").FoundGames} FoundGames */

/** All that pass the filters, shown or not. They are fixed now, so what is imported later is never deleted with them.
 * @param {FoundGames} found @param {() => void} draw */
export function selectAllButton(found, draw) {
  const selectAll = async () => {
    const { query } = found;
    const all = await getAll(`/imports/ids?${query}&limit=1000`);
    if (query === found.query) found.selected = new Set(all.map(({ id }) => id));
    draw();
  };
  return button(t("archive.select_all"), selectAll, { kind: "small" });
}

/** @param {FoundGames} found @param {() => void} draw @param {() => unknown} readAgain */
export function selectionBar(found, draw, readAgain) {
  const selectNone = () => {
    found.selected.clear();
    draw();
  };
  return (
    found.selected.size > 0 &&
    h(
      "div",
      { class: "selection card" },
      h("strong", { role: "status" }, t("archive.selected", { number: found.selected.size })),
      button(t("archive.select_none"), selectNone, { kind: "bare", icon: "close" }),
      button(t("archive.delete"), () => askToDelete([...found.selected], readAgain), { kind: "small danger" }),
    )
  );
}

/** Closing the dialog stops it. After a failure, the same button carries on.
 * @param {string[]} ids @param {() => unknown} readAgain */
function askToDelete(ids, readAgain) {
  let left = ids;
  const progress = h("p", { class: "hint", role: "status" });
  const warning = h("p", {}, t("archive.delete_warning", { count: ids.length }));
  const dialog = askFirst(t("archive.delete"), [warning, progress], async () => {
    try {
      while (left.length && dialog.open) {
        const batch = left.slice(0, AT_ONCE);
        const answer = await call("POST", "/imports/delete", { ids: batch });
        left = [...answer.left, ...left.slice(AT_ONCE)];
        apply({ removed: batch.filter((id) => !answer.left.includes(id)).map((id) => ({ type: "game", id })) });
        update(progress, t("archive.deleted", { count: ids.length - left.length }));
      }
      dialog.close();
      toast(t("archive.deleted", { count: ids.length - left.length }));
    } finally {
      readAgain();
    }
  });
}
