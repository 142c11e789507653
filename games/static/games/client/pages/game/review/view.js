// A review on the game's page: its progress, and then its graph, its marks and the lesson of each mistake.

import { h } from "../../../core/dom.js";
import { named, t } from "../../../core/i18n.js";
import { button } from "../../../ui/controls.js";
import { reveal } from "../fit-board.js";
import { moveText } from "../moves.js";
import { arrows } from "./arrows.js";
import { graph } from "./graph.js";
import { chancesText, GLYPHS, lessonText, verdictText } from "./words.js";

export class ReviewView {
  /** @param {import("../table.js").Table} table @param {Review} review @param {() => unknown} askAgain */
  constructor(table, review, askAgain) {
    const { plies, start_chance: start } = review;
    this.table = table;
    this.review = review;
    this.askAgain = askAgain;
    /** White's chance after each ply, from the position before the first that was reviewed. @type {Map<number, number>} */
    this.chances = new Map(plies.length ? [[plies[0].ply - 1, start ?? 0.5]] : []);
    for (const { ply, white_chance } of plies) this.chances.set(ply, white_chance);
    this.faults = plies.filter(({ judgement }) => judgement);
  }

  /** Its words need the game's moves, which may come later than it does. */
  get #isReady() {
    return this.review.status === "done" && this.table.history.covers(this.table.game);
  }

  /** The ply that is being spoken of. */
  get at() {
    return this.table.lesson ?? this.table.place.at;
  }

  /** In an imported game, both sides' mistakes are mine to learn from. */
  get #myFaults() {
    const { game, history } = this.table;
    return this.faults.filter(({ ply }) => !game.you || history.moves[ply - 1].color === game.you);
  }

  /** @param {number} ply */
  #faultAt(ply) {
    return this.#isReady && !this.table.analysis ? this.faults.find((fault) => fault.ply === ply) : undefined;
  }

  /** A mistake is shown in the position before it, where the better move could be played. @param {number} ply */
  goTo(ply) {
    if (this.#faultAt(ply)) this.table.showPly(ply - 1, ply);
    else this.table.showPly(ply);
  }

  /** A heading and a sentence. @param {number} ply */
  describe(ply) {
    const { table, chances } = this;
    const fault = this.faults.find((each) => each.ply === ply);
    if (fault) return [verdictText(table, fault), lessonText(table, fault, chances.get(ply - 1) ?? 0.5)];
    const chance = chances.get(ply);
    return [moveText(table, ply), chance === undefined ? t("review.left_out") : chancesText(table.game, chance)];
  }

  /** The next step beside the result. */
  button() {
    const faults = this.#isReady ? this.#myFaults : [];
    if (!faults.length) return null;
    const number = faults.length;
    const label = this.table.game.you ? t("review.my_mistakes", { number }) : t("review.mistakes", { number });
    return button(label, () => this.goTo(faults[0].ply), { kind: "small study" });
  }

  /** The prompt in an earlier position. @returns {import("../prompt.js").Said} */
  get said() {
    if (!this.#isReady) return null;
    const { table, at } = this;
    const [text, more] = this.describe(at);
    const previous = this.#myFaults.filter(({ ply }) => ply < at).at(-1);
    const next = this.#myFaults.find(({ ply }) => ply > at);
    // One element through both of its labels, so that a keyboard keeps its place.
    const onward = { kind: "small study", attributes: { "data-key": "onward" } };
    const buttons = [
      this.#faultAt(at) && !table.lesson && button(t("review.show_better"), () => this.goTo(at), { kind: "small" }),
      (previous || this.#myFaults.length > 1) &&
        button(t("review.previous"), () => previous && this.goTo(previous.ply), {
          kind: "small bare",
          icon: "back",
          off: !previous,
        }),
      next
        ? button(t("review.next"), () => this.goTo(next.ply), onward)
        : button(t("review.to_result"), () => table.showPly(table.game.ply), onward),
    ];
    return { text, more, tone: "reviewing", buttons };
  }

  /** What stands under the prompt, on the first screen. */
  figure() {
    const { review, table } = this;
    if (review.status === "failed")
      return h("p", { class: "card notice bad", "data-key": "failed", role: "status" }, t("review.failed"));
    if (review.status !== "done") return this.#progress();
    if (!this.#isReady || table.analysis || !review.plies.length) return null;
    const engine = review.built_in ? t("review.built_in") : t("review.engine", { engine: review.engine ?? "" });
    const isClean =
      this.chances.has(table.game.ply) &&
      !this.#myFaults.length &&
      (table.game.you ? t("review.none_of_mine") : t("review.none"));
    return h(
      "figure",
      { class: "review-figure", "data-key": `review ${table.game.turn_id}` },
      graph(this),
      h("figcaption", { class: "hint" }, isClean && h("strong", {}, isClean, " "), engine),
    );
  }

  #progress() {
    const { status, progress } = this.review;
    const waits = this.table.variant.computer_levels?.length === 0 ? t("computer.off") : t("review.queued");
    return h(
      "div",
      { class: "card review-progress", "data-key": "progress" },
      h("p", { role: "status" }, status === "running" ? t("review.running") : waits),
      h("progress", { value: progress, "aria-label": t("review.running") }),
    );
  }

  /** The graph in words: every mistake of both sides, and how far the review goes. */
  card() {
    const { table, faults, review } = this;
    if (!this.#isReady || table.analysis) return null;
    const last = review.plies.at(-1)?.ply ?? table.game.first_ply;
    /** @param {ReviewedPly} fault */
    const faultRow = ({ ply }) => {
      const [verdict, lesson] = this.describe(ply);
      const onclick = () => this.#choose(ply);
      return h("li", {}, h("button", { type: "button", onclick }, h("strong", {}, verdict), " ", lesson));
    };
    return [
      last < table.game.ply &&
        h(
          "div",
          { class: "card notice", "data-key": "stops" },
          h("p", {}, t("review.stops", { move: moveText(table, last) })),
          this.review.cut_short && button(t("common.retry"), this.askAgain, { kind: "small" }),
        ),
      faults.length > 0 &&
        h(
          "details",
          { class: "card folded review-list", "data-key": "review" },
          h("summary", {}, t("review.all", { number: faults.length })),
          h("ul", { class: "rows" }, faults.map(faultRow)),
        ),
    ];
  }

  /** From a list, which on a phone is far below the board. @param {number} ply */
  #choose(ply) {
    this.goTo(ply);
    const figure = document.querySelector(".review-figure");
    if (figure instanceof HTMLElement) reveal(figure);
  }

  /** For a move in the list, if it was a mistake: its sign, and what a click on it does. @param {number} ply */
  mark(ply) {
    const judgement = this.#faultAt(ply)?.judgement;
    if (!judgement) return null;
    const word = named("judgement", judgement);
    const attributes = { class: `glyph ${judgement}`, role: "img", "aria-label": word, title: word };
    return { sign: [" ", h("span", attributes, GLYPHS[judgement] ?? "?")], onclick: () => this.#choose(ply) };
  }

  /** What lies over the board. */
  overlay() {
    const { lesson, history, scene } = this.table;
    const fault = this.#faultAt(lesson ?? 0);
    return fault && arrows(scene, history.moves[fault.ply - 1].steps, fault.best_steps ?? []);
  }
}
