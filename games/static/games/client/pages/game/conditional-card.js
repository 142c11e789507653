// The list of conditional moves. It calls saved only what the server has said that it holds.

import { written } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { store } from "../../core/store.js";
import { button, hint } from "../../ui/controls.js";

/** @param {import("./table.js").Table} table */
export function linesCard(table) {
  const { game, analysis, plans } = table;
  if (game.status !== "active" || !game.you || game.turn === game.you) return null;
  const { lines } = plans;
  if (!analysis && !lines.length) return null;

  /** @param {import("./conditional-lines.js").Line} line */
  const lineRow = (line) =>
    h(
      "li",
      { "data-key": line.map(({ move }) => move).join() },
      button(lineText(line), () => table.analyse(line), { kind: "text line", icon: "tick" }),
      button(t("lines.remove"), () => plans.remove(line), { kind: "bare", icon: "close" }),
    );
  return h(
    "section",
    { class: "card stack lines" },
    h("h2", {}, t("lines.title")),
    plans.saved && hint(savedText(lines.length)),
    lines.length > 0 && h("ul", { class: "rows" }, lines.map(lineRow)),
  );
}

/** @param {number} count */
function savedText(count) {
  if (!count) return t("lines.none");
  if (store.me?.suspended) return t("lines.suspended");
  return store.online ? t("lines.count", { count }) : t("lines.last_known");
}

/** @param {import("./conditional-lines.js").Line} line */
export function lineText(line) {
  const moves = line.map(({ notation }) => written(notation));
  const pairs = moves.flatMap((theirs, index) =>
    index % 2 ? [] : t("lines.pair", { theirs, mine: moves[index + 1] ?? "…" }),
  );
  return pairs.join("; ");
}
