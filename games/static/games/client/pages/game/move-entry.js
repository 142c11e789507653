// Making a move: from squares or typed text, through confirmation, to the outbox.

import { squareName } from "../../board/geometry.js";
import { Picker } from "../../board/picker.js";
import { spoken, written } from "../../board/words.js";
import { ApiError, ignoreFailure } from "../../core/api.js";
import { isMyTurn } from "../../core/describe.js";
import { t } from "../../core/i18n.js";
import { queueMove } from "../../core/outbox.js";
import { load } from "../../core/storage.js";
import { store } from "../../core/store.js";
import { announce } from "../../ui/notices.js";
import { chooseMove } from "./choose-move.js";

/** @typedef {{key: string, picker: Picker, staged?: Move, lines?: string[][], claimable?: boolean, refusal?: string}} Attempt */

/** @param {unknown} error */
function whyNot(error) {
  if (!(error instanceof ApiError) || error.status !== 422) return t("board.not_checked");
  return error.code === "unreadable_move" ? t("board.not_legal") : error.message;
}

export class MoveEntry {
  /** @type {Attempt | null} */
  #attempt = null;

  /** @param {import("./table.js").Table} table */
  constructor(table) {
    this.table = table;
  }

  /** The move that the player is putting together. It is dropped when the position in view changes. */
  get attempt() {
    const { situation } = this.table;
    if (situation?.key !== this.#attempt?.key) {
      this.#attempt = situation && { key: situation.key, picker: new Picker(situation.board, situation.moves) };
    }
    return this.#attempt;
  }

  /** The move that awaits confirmation. */
  get staged() {
    return this.attempt?.staged;
  }

  /** @returns {Partial<import("../../board/board.js").Scene>} */
  get marks() {
    const { attempt } = this;
    if (!attempt || attempt.staged) return {};
    const { picker } = attempt;
    return {
      ...picker.progress,
      selected: picker.selected,
      targets: picker.targets,
      urged: picker.selected ? [] : picker.mustCapture,
      movable: picker.midMove
        ? picker.taps.slice(-1)
        : Object.keys(picker.board).filter((square) => this.#isMine(square)),
    };
  }

  /** @param {string} square */
  #isMine(square) {
    return this.#attempt?.picker.board[square]?.startsWith(this.table.situation?.turn ?? "-");
  }

  cancel() {
    this.#attempt = null;
    this.table.draw();
  }

  /** @param {string} square @param {"tap" | "lift" | "drop"} how */
  async choose(square, how) {
    if (!this.attempt) await this.table.ready;
    const { attempt } = this;
    if (!attempt) return;
    if (attempt.staged) {
      if (!attempt.staged.steps.some(({ to }) => to === square)) this.cancel();
      return;
    }
    const { picker } = attempt;
    const { selected } = picker;
    attempt.refusal = "";
    if (how !== "lift" && picker.targets.includes(square)) picker.taps.push(square);
    else if (square === selected && how === "lift") return;
    else if (picker.midMove) attempt.refusal = square === selected ? "" : t("move.wrong_jump");
    else if (square !== selected && how !== "drop" && this.#isMine(square)) picker.taps = [square];
    else {
      picker.taps = [];
      if (selected && !this.#isMine(square)) this.#explain(attempt, selected + square);
    }

    const { finished } = picker;
    if (finished.length > 1) this.#askWhich(attempt, finished);
    else if (finished.length) return this.#propose(attempt, finished[0]);
    else if (picker.selected) {
      const names = [...new Set(picker.targets)].map((target) => squareName(this.table.variant, target));
      announce(names.length ? t("board.targets", { squares: names.join(", ") }) : t("board.no_targets"));
    }
    this.table.draw();
  }

  /** Only the server knows why a move is not legal. It may also find a long capture with those two ends.
   * @param {Attempt} attempt @param {string} text */
  async #explain(attempt, text) {
    try {
      const move = await this.#read(text);
      if (!attempt.picker.selected && !attempt.staged) await this.#propose(attempt, move, { alwaysAsk: true });
    } catch (error) {
      if (!attempt.picker.selected) attempt.refusal = whyNot(error);
      this.table.draw();
    }
  }

  /** Throws if the text is no move. @param {string} text */
  async type(text) {
    const { table } = this;
    // It may have been meant for the position that was shown, so it is never played unasked.
    const alwaysAsk = table.past !== null;
    if (alwaysAsk) table.showPly(table.game.ply);
    await table.ready;
    const { attempt } = this;
    if (!attempt) throw new ApiError(409, { detail: store.online ? t("move.not_now") : t("error.offline") });
    try {
      await this.#propose(attempt, await this.#read(text), { alwaysAsk });
    } catch (error) {
      const meant = error instanceof ApiError ? error.candidates : [];
      const readings = table.situation?.moves.filter(({ move }) => meant.includes(move)) ?? [];
      if (!readings.length) throw error;
      this.#askWhich(attempt, readings);
    }
  }

  /** Put up for confirmation a move that was planned earlier.
   * @param {string} planned @param {string[][]} lines The conditional lines that are to go with it. */
  async stage(planned, lines = []) {
    const { table } = this;
    table.showPly(table.game.ply);
    await table.ready;
    const { attempt } = this;
    const move = table.situation?.moves.find(({ move }) => move === planned);
    if (!attempt || !move)
      throw new ApiError(409, { detail: store.online ? t("game.moved_on") : t("move.needs_network") });
    await this.#propose(attempt, move, { alwaysAsk: true, lines });
  }

  /** @param {string} text @returns {Promise<Move>} */
  async #read(text) {
    const { moves = [], base = 0, played = [] } = this.table.situation ?? {};
    try {
      return /** @type {Move} */ ((await this.table.ask(base, [...played, text])).last_move);
    } catch (error) {
      // With no network, a move written just as this page would write it can still be found.
      const bare = (/** @type {string} */ form) => form.trim().replace(/[+#]$/, "");
      const same = moves.filter(({ move, notation }) => [move, written(notation)].map(bare).includes(bare(text)));
      if (error instanceof ApiError && error.isTemporary && same.length === 1) return same[0];
      throw error;
    }
  }

  /** @param {Attempt} attempt @param {Move[]} moves */
  #askWhich(attempt, moves) {
    attempt.picker.taps = [];
    chooseMove(this.table.variant, moves, (move) => this.#propose(attempt, move));
  }

  /** @param {Attempt} attempt @param {Move} move */
  async #propose(attempt, move, { alwaysAsk = false, lines = /** @type {string[][]} */ ([]) } = {}) {
    const { table } = this;
    if (attempt !== this.attempt) return;
    attempt.picker.taps = [];
    announce(spoken(table.variant, attempt.picker.board, move));
    if (table.analysis) return table.analysis.play(move);

    const mayClaim = table.game.draw_rules === "official";
    // Against the computer, a slip can be taken back.
    const asks = alwaysAsk || (!table.computer && load("confirm-moves", true));
    Object.assign(attempt, { staged: move, lines, claimable: false, refusal: "" });
    if (!asks && !mayClaim) return this.confirm();
    table.draw();
    if (!mayClaim) return;
    const after = await table.ask(table.game.ply, [move.move]).catch(ignoreFailure);
    if (this.staged !== move) return;
    attempt.claimable = Boolean(after?.draw.claimable.length);
    if (asks || attempt.claimable) table.draw();
    else this.confirm();
  }

  confirm({ claimDraw = false } = {}) {
    const { staged, table } = this;
    if (staged && isMyTurn(table.game)) queueMove(table.game, staged, claimDraw, this.attempt?.lines);
  }
}
