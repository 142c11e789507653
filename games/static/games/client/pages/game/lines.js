// Conditional moves. The list shows only what the server has said that it holds.

import { written } from "../../board/words.js";
import { call, get, ignoreFailure } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { store } from "../../core/store.js";
import { button, hint, row } from "../../ui/controls.js";

/** The index at which two lines part. @param {string[]} one @param {string[]} two */
function fork(one, two) {
  const index = one.findIndex((move, at) => move !== two[at]);
  return index < 0 ? one.length : index;
}

/** Two lines give different replies to the same move. @param {string[]} one @param {string[]} two */
function clash(one, two) {
  return fork(one, two) % 2 === 1;
}

/** @param {string[]} line @param {string[]} start */
function beginsWith(line, start) {
  return fork(start, line) === start.length;
}

/** @param {import("./table.js").Table} table */
export function linesCard(table) {
  const path = `/games/${table.game.id}/conditionals`;
  /** @type {Conditionals | undefined} */
  let saved;
  let askedFor = "";

  /** @param {Game} game */
  const refresh = async (game) => {
    const occasion = `${game.turn_id} ${store.online} ${Boolean(table.analysis)}`;
    if (askedFor === occasion) return;
    askedFor = occasion;
    const before = saved;
    const answer = await get(path).catch(ignoreFailure);
    if (askedFor === occasion && saved === before) saved = answer ?? saved;
    table.draw();
  };

  /** The change is made to the lines as they are now, since another device may have added some.
   * @param {Game} game @param {(lines: string[][]) => string[][]} change */
  const save = async (game, change) => {
    saved = await call("PUT", path, { turn_id: game.turn_id, lines: change((await get(path)).lines) });
    table.draw();
  };

  /** @param {Game} game @param {string[][]} lines */
  const saveButton = (game, lines) => {
    const line = table.analysis?.beyondGame;
    if (!line) return hint(t("lines.elsewhere"));
    const known = line.length > 0 && lines.some((kept) => beginsWith(kept, line));
    const complete = line.length > 0 && line.length % 2 === 0;
    const add = () =>
      save(game, (kept) => [...kept.filter((each) => !clash(each, line) && !beginsWith(line, each)), line]);
    const state = known
      ? t("lines.is_saved")
      : complete
        ? t("lines.not_saved")
        : line.length
          ? t("lines.add_reply")
          : t("lines.how");
    return [
      h("p", { class: complete && !known ? "line-state unsaved" : "line-state", role: "status" }, state),
      complete && !known && lines.some((kept) => clash(kept, line)) && hint(t("lines.replaces")),
      row(button(t("lines.save"), add, { kind: "primary", off: known || !complete })),
    ];
  };

  /** @param {Game} game @param {string[]} line @param {string[]} notations */
  const savedRow = (game, line, notations) => {
    const pairs = notations.flatMap((theirs, index) =>
      index % 2 ? [] : t("lines.pair", { theirs: written(theirs), mine: written(notations[index + 1]) }),
    );
    const open = () => table.analyse(line.map((move, index) => ({ move, notation: notations[index] })));
    const remove = () => save(game, (kept) => kept.filter((each) => each.join() !== line.join()));
    return h(
      "li",
      { "data-key": line.join() },
      button(pairs.join("; "), open, { kind: "text line", icon: "tick" }),
      button(t("lines.remove"), remove, { kind: "bare", icon: "close" }),
    );
  };

  return () => {
    const { game, analysis } = table;
    if (game.status !== "active" || !game.you) return null;
    refresh(game);
    const current = saved?.turn_id === game.turn_id ? saved : undefined;
    if (game.turn === game.you) {
      const reply = current?.stopped_notation[0]?.[0];
      return reply ? h("p", { class: "card offer" }, t("lines.stopped", { move: written(reply) })) : null;
    }
    const lines = current?.lines ?? [];
    if (!analysis && !lines.length) return null;
    return h(
      "section",
      { class: "card stack lines" },
      h("h2", {}, t("lines.title")),
      analysis && saveButton(game, lines),
      current && hint(lines.length ? t("lines.count", { count: lines.length }) : t("lines.none")),
      lines.length > 0 &&
        h(
          "ul",
          { class: "rows" },
          lines.map((line, index) => savedRow(game, line, current?.notation[index] ?? line)),
        ),
    );
  };
}
