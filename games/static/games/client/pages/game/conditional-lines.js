// My conditional lines as the server holds them.

import { ApiError, call, get, ignoreFailure } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { fetchGame } from "../../core/live.js";
import { apply, privateOf, store } from "../../core/store.js";

/** @typedef {{move: string, notation: string}[]} Line */

/** The index at which two lines part. @param {string[]} one @param {string[]} two */
function fork(one, two) {
  const index = one.findIndex((move, at) => move !== two[at]);
  return index < 0 ? one.length : index;
}

/** Two lines give different replies to the same move. @param {string[]} one @param {string[]} two */
function clash(one, two) {
  return fork(one, two) % 2 === 1 && !beginsWith(two, one);
}

/** @param {string[]} line @param {string[]} start */
function beginsWith(line, start) {
  return fork(start, line) === start.length;
}

/** @param {Line} line */
function movesOf(line) {
  return line.map(({ move }) => move);
}

export class ConditionalLines {
  #askedFor = "";

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.path = `/games/${table.game.id}/conditionals`;
  }

  /** The lines for the present turn, if they are known. */
  get saved() {
    const { game } = this.table;
    const known = privateOf(game.id).conditionals;
    const isEmpty = known && !known.lines.length && !known.stopped_notation.length;
    return known && (known.turn_id === game.turn_id || isEmpty) ? known : undefined;
  }

  /** Sync tells only of lines that were ever saved, and storage may have dropped what it told. */
  refresh() {
    const { game } = this.table;
    const occasion = `${game.turn_id} ${store.online}`;
    if (!game.you || game.damaged || game.status !== "active") return;
    if (this.saved || this.#askedFor === occasion) return;
    this.#askedFor = occasion;
    get(this.path).then((answer) => this.#keep(answer), ignoreFailure);
  }

  /** @param {Conditionals} conditionals */
  #keep(conditionals) {
    apply({ private: [{ game: this.table.game.id, conditionals }] });
  }

  /** @param {string[]} line */
  has(line) {
    return line.length > 0 && Boolean(this.saved?.lines.some((kept) => beginsWith(kept, line)));
  }

  /** The saved lines with their notation. @returns {Line[]} */
  get lines() {
    const { lines = [], notation = [] } = this.saved ?? {};
    return lines.map((moves, index) => moves.map((move, ply) => ({ move, notation: notation[index][ply] })));
  }

  /** The saved lines that these would replace. @param {string[][]} added */
  replacedBy(added) {
    return this.lines.filter((kept) => added.some((line) => clash(movesOf(kept), line)));
  }

  /** A line that another device has saved is replaced only once the player has been shown it.
   * @param {string[][]} added @param {string[][]} shown */
  add(added, shown) {
    return this.#change((lines) => {
      const replaced = lines.filter((kept) => added.some((line) => clash(kept, line)));
      if (replaced.some((kept) => !shown.map(String).includes(String(kept))))
        throw new ApiError(409, { code: "stale_revision", detail: t("lines.changed_elsewhere") });
      const fresh = added.filter((line) => !lines.some((kept) => beginsWith(kept, line)));
      const staying = lines.filter((kept) => !replaced.includes(kept) && !fresh.some((line) => beginsWith(line, kept)));
      return [...staying, ...fresh];
    });
  }

  /** @param {Line} line */
  remove(line) {
    return this.#change((lines) => lines.filter((kept) => String(kept) !== String(movesOf(line))));
  }

  /** @param {(lines: string[][]) => string[][]} change */
  async #change(change) {
    const { id, turn_id } = this.table.game;
    /** @param {Conditionals} base */
    const put = async ({ lines, revision }) =>
      this.#keep(await call("PUT", this.path, { turn_id, revision, lines: change(lines) }));
    await put(this.saved ?? (await get(this.path))).catch(async (error) => {
      if (error.current) {
        this.#keep(error.current);
        return put(error.current);
      }
      if (error.status === 409) await fetchGame(id).catch(ignoreFailure);
      throw error;
    });
  }
}
