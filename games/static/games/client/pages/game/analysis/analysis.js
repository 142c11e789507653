// The analysis board: a place in the tree, and the position there, of which the server is the judge.

import { differences, placementOf } from "../../../board/fen.js";
import { afterSteps } from "../../../board/geometry.js";
import { along, changeAt, childOf, leaf, mainLine, pathOf } from "../../../core/analysis/tree.js";
import { ApiError } from "../../../core/api.js";
import { t } from "../../../core/i18n.js";
import { legalMoves, store } from "../../../core/store.js";
import { messageOf } from "../../../ui/notices.js";

/** @typedef {import("../../../core/analysis/tree.js").Tree} Tree */

export class Analysis {
  failure = "";
  /** Whether the player has done anything here, or only opened it. */
  isUsed = false;
  /** While a comment is being typed, the board stays on its move. */
  isHeld = false;
  /** The forks that the player has opened or closed. @type {Map<string, boolean>} */
  folds = new Map();
  /** @type {Map<string, Position>} */
  #seen = new Map();
  /** @type {Promise<void> | null} */
  #loading = null;
  #known;

  /** @param {import("./study.js").Study} study @param {string[]} path The moves from the initial position. */
  constructor(study, path) {
    this.study = study;
    this.table = study.table;
    this.path = path;
    /** The game as it stood when the analysis began. */
    this.began = this.table.game;
    this.#known = { present: String(pathOf(study.spine)), online: store.online };
  }

  /** It was opened at the present position, where nothing is prepared, and nothing has been done since. */
  get isIdle() {
    return !this.isUsed && this.node === this.study.present && !this.node.children.length;
  }

  /** The moves that lead to the board's position. */
  get line() {
    return along(this.study.tree, this.path);
  }

  get node() {
    return this.line.at(-1) ?? this.study.tree;
  }

  /** The ply at which the line leaves the game. */
  get base() {
    const { spine } = this.study;
    const ply = this.path.findIndex((move, index) => move !== spine[index]?.move);
    return ply < 0 ? this.path.length : ply;
  }

  /** The moves of the line since then. */
  get played() {
    return this.path.slice(this.base);
  }

  /** The moves on the board that lie beyond the game's, or null if they do not pass its present position. */
  get ahead() {
    const { spine, isCurrent } = this.study;
    return isCurrent && this.base === spine.length ? this.line.slice(spine.length) : null;
  }

  /** Stepping forward through the game halts first at its present position. */
  get place() {
    const [at, present] = [this.path.length, this.study.spine.length];
    return { at, end: this.base === at && at < present ? present : at + mainLine(this.node).length };
  }

  /** Null while the server's answer is awaited. @returns {Position | null} */
  get position() {
    const { game } = this.table;
    const stored = this.ahead?.length === 0 && legalMoves(game);
    return stored ? { ...game, legal_move_details: stored } : (this.#seen.get(String(this.path)) ?? null);
  }

  /** The board after these moves of the line, as far as it can be told with no network. @param {number} length */
  boardAt(length) {
    const { history, variant } = this.table;
    const start = Math.min(this.base, length, history.moves.length);
    const line = this.line.slice(start, length);
    const last = line.map(({ fen }) => Boolean(fen)).lastIndexOf(true);
    const board = (last >= 0 && placementOf(variant, line[last].fen ?? "")) || history.boardAt(start);
    return line.slice(last + 1).reduce((before, { steps = [] }) => afterSteps(before, steps), board);
  }

  /** @returns {{board: Placement, steps?: Pick<Step, "from" | "to">[], inCheck: Side | false}} */
  get shown() {
    const { position, path } = this;
    if (position)
      return { board: position.board, steps: position.last_move?.steps, inCheck: position.check && position.turn };
    const board = this.boardAt(path.length);
    const changed = differences(this.boardAt(Math.max(0, path.length - 1)), board);
    return { board, steps: this.node.steps ?? changed.map((square) => ({ from: square, to: square })), inCheck: false };
  }

  /** @param {Move} move */
  play(move) {
    const { node, line } = this;
    const after = afterSteps(this.shown.board, move.steps);
    /** A capture may have several routes. @param {Tree} child */
    const isSame = ({ fen }) => {
      const board = fen && placementOf(this.table.variant, fen);
      return board && !differences(board, after).length;
    };
    const known = childOf(node, move.move) ?? node.children.find(isSame);
    this.enter(line, [known ?? move]);
  }

  /** Go to the end of these moves, which are added to the tree if it lacks them. @param {Tree[]} line @param {import("../conditional-lines.js").Line} more */
  enter(line, more) {
    const { study } = this;
    const whole = [...line, ...more.map(leaf)];
    if (along(study.tree, pathOf(whole)).length < whole.length) study.write(changeAt(study.mine, whole, () => ({})));
    this.select(pathOf(whole));
  }

  /** @param {number} length */
  goTo(length) {
    this.select([...this.path, ...pathOf(mainLine(this.node))].slice(0, length));
  }

  /** Go to the next or the previous alternative at the nearest fork. False if there is no fork. @param {number} step */
  goAside(step) {
    const nodes = [this.study.tree, ...this.line];
    // What the game has left behind is not stepped into from the lines that lie ahead.
    const earliest = this.ahead?.length ? this.study.spine.length : 0;
    for (let ply = this.path.length - 1; ply >= earliest; ply--) {
      const moves = pathOf(nodes[ply].children);
      if (moves.length > 1) {
        const index = (moves.indexOf(this.path[ply]) + step + moves.length) % moves.length;
        this.select([...this.path.slice(0, ply), moves[index]]);
        return true;
      }
      if (ply < this.base) break;
    }
    return false;
  }

  /** @param {string[]} path */
  select(path) {
    Object.assign(this, { path, failure: "", isUsed: true });
    this.follow();
    this.table.draw();
  }

  /** Keep up with the game, and with a tree that may have lost the line that is on the board. */
  follow() {
    const { study, path } = this;
    const present = pathOf(study.spine);
    const follows = String(path) === this.#known.present && !this.isHeld;
    this.path = follows ? present : pathOf(this.line);
    if (store.online !== this.#known.online || String(path) !== String(this.path)) this.failure = "";
    this.#known = { present: String(present), online: store.online };
    if (!this.#isWanting || this.#loading) return;
    this.#loading = this.#load().finally(() => {
      this.#loading = null;
      this.follow();
      this.table.draw();
    });
    this.table.ready = this.#loading;
  }

  get #isWanting() {
    return !this.position && !this.failure && this.study.isCurrent;
  }

  /** One request at a time, so that a key held down does not ask for every position that it passes. */
  async #load() {
    while (this.#isWanting) {
      const [key, version] = [String(this.path), this.table.game.history_version];
      try {
        const position = await this.table.ask(this.base, this.played);
        if (version === this.table.game.history_version) this.#seen.set(key, position);
      } catch (error) {
        if (key !== String(this.path) || version !== this.table.game.history_version) continue;
        this.failure = error instanceof ApiError && !error.status ? t("analysis.needs_network") : messageOf(error);
      }
    }
  }
}
