// Turns squares, chosen one after another, into one of the server's legal moves.

import { afterSteps, journeys, victims } from "./geometry.js";

/** @typedef {{move: Move, taps: string[]}} Way */

/** The squares to choose for each move. @param {Placement} board @param {Move[]} moves @returns {Way[]} */
function waysToPlay(board, moves) {
  const routes = moves.map((move) => ({ move, moved: journeys(board, move.steps).map(({ route }) => route) }));
  const plain = routes.filter(({ moved }) => moved.length === 1).map(({ move, moved }) => ({ move, taps: moved[0] }));
  // Two pieces move, as in castling: choose one, then the other. The first one's landing square will do as well,
  // unless that is its own square or an ordinary move.
  const paired = routes
    .filter(({ moved }) => moved.length > 1)
    .flatMap(({ move, moved: [[from, to], [partner]] }) => {
      const free = !board[to] && !plain.some(({ taps }) => taps[0] === from && taps[1] === to);
      return (free ? [partner, to] : [partner]).map((square) => ({ move, taps: [from, square] }));
    });
  return [...plain, ...paired];
}

export class Picker {
  /** @type {string[]} */
  taps = [];

  /** @param {Placement} board @param {Move[]} moves */
  constructor(board, moves) {
    this.board = board;
    this.ways = waysToPlay(board, moves);
  }

  get #open() {
    return this.ways.filter((way) => this.taps.every((square, index) => way.taps[index] === square));
  }

  /** The squares that may be chosen next. */
  get targets() {
    return this.taps.length ? this.#open.flatMap(({ taps }) => taps[this.taps.length] ?? []) : [];
  }

  get selected() {
    return this.taps.at(-1);
  }

  /** Some jumps are made, and the move is not over. */
  get midMove() {
    return this.taps.length > 1 && this.targets.length > 0;
  }

  /** The moves that the chosen squares complete: several when a promotion is left to choose. */
  get finished() {
    return this.#open.filter(({ taps }) => taps.length === this.taps.length).map(({ move }) => move);
  }

  /** The pieces that can move, where every legal move captures. */
  get mustCapture() {
    return this.ways.every(({ move }) => victims(move.steps).length) ? this.ways.map(({ taps }) => taps[0]) : [];
  }

  /** The board as the jumps so far leave it, and the pieces that they have passed over. */
  get progress() {
    const steps = this.midMove ? this.#open[0].move.steps.slice(0, this.taps.length - 1) : [];
    return { board: afterSteps(this.board, steps, { midMove: true }), taken: victims(steps) };
  }
}
