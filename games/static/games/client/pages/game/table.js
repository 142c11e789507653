// The state of a game's page: the ply in view, the analysis, and the move being made.

import { afterSteps } from "../../board/geometry.js";
import { ApiError, call, ignoreFailure } from "../../core/api.js";
import { isMyTurn, other } from "../../core/describe.js";
import { loadStyles } from "../../core/dom.js";
import { MoveHistory } from "../../core/history.js";
import { language, t } from "../../core/i18n.js";
import { fetchGame } from "../../core/live.js";
import { queuedMove } from "../../core/outbox.js";
import { legalMoves } from "../../core/store.js";
import { variantOf } from "../../core/variants.js";
import { ConditionalLines } from "./conditional-lines.js";
import { MoveEntry } from "./move-entry.js";

export class Table {
  flipped = false;
  /** An earlier ply that the player is looking at. @type {number | null} */
  past = null;
  /** The ply after `past`, while a review shows what was better than it. @type {number | null} */
  lesson = null;
  /** Fetched for a game against the computer. @type {typeof import("./computer.js") | null} */
  computer = null;
  /** Fetched once the game is over. @type {ReturnType<typeof import("./after-game.js").afterTheGame> | null} */
  after = null;
  /** Fetched after the first view, or for a spectator when it is wanted. @type {import("./analysis/study.js").Study | null} */
  study = null;
  /** @type {import("./analysis/analysis.js").Analysis | null} */
  analysis = null;
  /** Settles when the legal moves of the position in view have come, or cannot. @type {Promise<unknown>} */
  ready = Promise.resolve();
  /** @type {Promise<void> | null} */
  #loadingHistory = null;

  /** @param {Game} game @param {() => void} draw @param {AbortSignal} signal */
  constructor(game, draw, signal) {
    this.signal = signal;
    this.game = game;
    this.draw = draw;
    this.history = new MoveHistory(game);
    this.entry = new MoveEntry(this);
    this.plans = new ConditionalLines(this);
  }

  get variant() {
    return variantOf(this.game.variant);
  }

  get review() {
    return this.after?.review.view;
  }

  /** @returns {Side} */
  get bottom() {
    const mine = this.game.you ?? "white";
    return this.flipped ? other(mine) : mine;
  }

  /** @param {Game} game */
  follow(game) {
    if (game.turn_id !== this.game.turn_id) {
      this.past = null;
      // With nothing tried, the analysis board would only hide the move that has come.
      if (this.analysis?.isIdle) this.analysis = null;
    }
    this.game = game;
    this.history.follow(game);
    if (!this.history.covers(game)) {
      this.past = null;
      if (!game.damaged) this.#loadHistory().catch(ignoreFailure);
    }
    this.plans.refresh();
    this.study?.follow();
    this.after?.review.follow();
    if (this.past === null || !this.review) this.lesson = null;
    if (isMyTurn(game) && !legalMoves(game) && !this.analysis) this.ready = fetchGame(game.id).catch(ignoreFailure);
    this.draw();
  }

  #loadHistory() {
    const { game } = this;
    this.#loadingHistory ??= this.history
      .fetchMissing(game)
      .finally(() => {
        this.#loadingHistory = null;
      })
      .then(() => {
        if (game !== this.game) return this.follow(this.game);
        this.study?.follow();
        this.draw();
      });
    return this.#loadingHistory;
  }

  async loadStudy() {
    const [{ Study }] = await Promise.all([import("./analysis/study.js"), loadStyles("analysis")]).catch(() => {
      // A browser remembers that a module failed, until the page is loaded again.
      throw new ApiError(0, { detail: navigator.onLine ? t("error.unexpected") : "" });
    });
    this.study ??= new Study(this);
    this.draw();
    return this.study;
  }

  /** The server's word on the position after these moves, from this ply of the game.
   * @param {number} ply @param {string[]} moves @returns {Promise<Position>} */
  ask(ply, moves) {
    const { id, variant } = this.game;
    return call("POST", "/positions?expand=legal_moves", { variant, game: id, ply, moves, language });
  }

  /** The position in which the player may move now, if any. `key` changes when it does. */
  get situation() {
    const { game, analysis } = this;
    if (analysis) {
      const { position, base, played } = analysis;
      if (position?.status !== "active") return null;
      const moves = position.legal_move_details ?? [];
      return { key: `${base} ${played}`, board: position.board, turn: position.turn, moves, base, played };
    }
    const moves = this.past === null && isMyTurn(game) && legalMoves(game);
    return moves ? { key: game.turn_id, board: game.board, turn: game.turn, moves, base: game.ply, played: [] } : null;
  }

  /** Where the buttons that step through the moves stand, and how far they go. */
  get place() {
    if (this.analysis) return this.analysis.place;
    return { at: this.past ?? this.game.ply, end: this.game.ply };
  }

  /** @param {number} step */
  goTo(step) {
    const to = Math.max(0, Math.min(this.place.end, step));
    if (this.analysis) this.analysis.goTo(to);
    else this.showPly(to);
  }

  /** @param {number} ply @param {number | null} [lesson] */
  showPly(ply, lesson = null) {
    this.lesson = lesson;
    this.analysis = null;
    this.past = ply < this.game.ply && this.history.covers(this.game) ? ply : null;
    this.follow(this.game);
  }

  /** @param {import("./conditional-lines.js").Line} [line] Moves to go to, from the game's present position. */
  async analyse(line) {
    const study = this.study ?? (await this.loadStudy());
    if (!study.isCurrent && !this.game.damaged) await this.#loadHistory();
    if (!study.isCurrent) throw new ApiError(409, { detail: t("moves.loading") });
    const ply = line ? this.game.ply : (this.past ?? this.game.ply);
    this.past = this.lesson = null;
    this.analysis = study.open(ply);
    if (line) this.analysis.enter(study.spine, line);
    else this.analysis.follow();
    this.draw();
  }

  /** @param {number} ply */
  #shownAt(ply) {
    const { game, history } = this;
    if (ply === game.ply) return { board: game.board, steps: game.last_move?.steps, inCheck: game.check && game.turn };
    const move = history.moves[ply - 1];
    return {
      board: history.boardAt(ply),
      steps: move?.steps,
      inCheck: move?.notation.endsWith("+") && other(move.color),
    };
  }

  /** @returns {import("../../board/board.js").Scene} */
  get scene() {
    const { game, analysis, entry, past } = this;
    const pending = !analysis && past === null && (entry.staged ?? queuedMove(game));
    const { board, steps, inCheck } = pending
      ? { board: afterSteps(game.board, pending.steps), steps: pending.steps, inCheck: false }
      : (analysis?.shown ?? this.#shownAt(past ?? game.ply));
    return {
      variant: this.variant,
      bottom: this.bottom,
      board,
      moved: (steps ?? []).flatMap(({ from, to }) => [from, to]),
      checked: inCheck ? `${inCheck}_king` : undefined,
      mood: pending ? "pending" : analysis ? "analysis" : past === null ? "" : "past",
      ...entry.marks,
    };
  }
}
