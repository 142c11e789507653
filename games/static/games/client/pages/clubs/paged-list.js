// A list that is read a page at a time, and keeps its length when it is read again.

import { get, nextPath } from "../../core/api.js";
import { t } from "../../core/i18n.js";
import { button, hint, row } from "../../ui/controls.js";
import { messageOf } from "../../ui/notices.js";

const MOST_AT_ONCE = 100;

/** @template Row */
export class PagedList {
  /** Null until the first answer. @type {Row[] | null} */
  rows = null;
  hasMore = false;
  #path = "";
  #wanted = 0;
  #round = 0;
  #failure = "";

  /** @param {number} size The rows that it shows at first. @param {() => void} draw */
  constructor(size, draw) {
    this.size = size;
    this.draw = draw;
  }

  /** It never rejects: a failure is shown in the list's place. @param {string} [path] */
  async read(path = this.#path) {
    if (path !== this.#path) [this.#path, this.#wanted] = [path, this.size];
    const round = ++this.#round;
    try {
      const [rows, hasMore] = await this.#fetch();
      // A slow answer must not replace a later one.
      if (round !== this.#round) return;
      [this.rows, this.hasMore, this.#failure] = [rows, hasMore, ""];
    } catch (error) {
      if (round === this.#round) this.#failure = messageOf(error);
    }
    this.draw();
  }

  /** @returns {Promise<[Row[], boolean]>} */
  async #fetch() {
    const rows = [];
    /** @type {string | null} */
    let path = `${this.#path}${this.#path.includes("?") ? "&" : "?"}limit=${Math.min(this.#wanted, MOST_AT_ONCE)}`;
    while (path && rows.length < this.#wanted) {
      const listing = await get(path);
      rows.push(...listing.results);
      path = nextPath(listing);
    }
    return [rows, Boolean(path)];
  }

  /** @param {(rows: Row[]) => Content} filled @param {string} empty */
  show(filled, empty) {
    const more = () => {
      this.#wanted = this.#wanted < MOST_AT_ONCE / 2 ? MOST_AT_ONCE / 2 : this.#wanted + MOST_AT_ONCE;
      return this.read();
    };
    const retry = button(t("common.retry"), () => this.read(), { kind: "small" });
    return [
      this.rows && (this.rows.length ? filled(this.rows) : empty && hint(empty)),
      this.#failure
        ? row(hint(this.#failure), retry)
        : this.hasMore && row(button(t("archive.more"), more, { kind: "small" })),
    ];
  }
}
