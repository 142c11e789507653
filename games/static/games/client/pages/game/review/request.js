// Asking for a game's review, and waiting for it. What shows a review is fetched only once there is one.

import { ApiError, call, get } from "../../../core/api.js";
import { loadStyles } from "../../../core/dom.js";
import { t } from "../../../core/i18n.js";
import { isOpen, store } from "../../../core/store.js";
import { pause } from "../../../core/time.js";
import { button } from "../../../ui/controls.js";
import { announce } from "../../../ui/notices.js";

const QUICK_POLLS = 40;
const SLOW_SECONDS = 5;

/** @param {Game} game */
function canBeReviewed(game) {
  const isMine = game.imported || (game.you && game.status === "finished");
  return Boolean(isMine && !isOpen(game) && !game.damaged && game.ply > game.first_ply);
}

export class ReviewRequest {
  /** @type {import("./view.js").ReviewView | null} */
  view = null;
  #ending = "";
  #wasOnline = store.online;
  #watching = new AbortController();

  /** @param {import("../table.js").Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    this.visit = signal;
    this.path = `/games/${table.game.id}/review`;
    signal.addEventListener("abort", () => this.#watching.abort());
  }

  /** A review belongs to one ending: an arbiter may reopen the game, and it may then end in another way. */
  follow() {
    const { game } = this.table;
    const ending = canBeReviewed(game) ? `${game.turn_id} ${game.ruling?.at}` : "";
    const isBack = store.online && !this.#wasOnline;
    this.#wasOnline = store.online;
    if (ending === this.#ending && !isBack) return;
    if (ending !== this.#ending) this.view = null;
    this.#ending = ending;
    if (ending) this.#watch();
    else this.#watching.abort();
  }

  button() {
    const { view, table } = this;
    if (view && view.review.status !== "failed") return view.button();
    const isOffered = this.#ending && table.variant.computer_levels?.length;
    return isOffered ? button(t("review.ask"), () => this.#ask(), { kind: "small study" }) : null;
  }

  async #ask() {
    const ending = this.#ending;
    const review = await call("POST", this.path, {}).catch((error) => {
      if (error.inDoubt && ending === this.#ending) this.#watch();
      throw error;
    });
    if (ending !== this.#ending) return;
    await this.#show(review, this.#restart());
    if (review.status !== "done" && ending === this.#ending) this.#watch();
  }

  /** Answers to earlier requests no longer count. */
  #restart() {
    this.#watching.abort();
    this.#watching = new AbortController();
    return this.visit.aborted ? this.visit : this.#watching.signal;
  }

  /** Read the review until there is nothing more to wait for. */
  async #watch() {
    const signal = this.#restart();
    for (let polls = 0; !signal.aborted; polls++) {
      try {
        /** @type {Review} */
        const review = await get(this.path);
        await this.#show(review, signal);
        if (review.status === "done" || review.status === "failed") return;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (!error.isTemporary) return this.#show(null, signal);
      }
      await pause(polls < QUICK_POLLS ? 1 : SLOW_SECONDS, signal);
      while (document.hidden && !signal.aborted) await pause(1, signal);
    }
  }

  /** @param {Review | null} review @param {AbortSignal} signal */
  async #show(review, signal) {
    const [views] = review ? await Promise.all([import("./view.js"), loadStyles("review")]) : [];
    if (signal.aborted) return;
    if (review?.status === "done" && this.view && this.view.review.status !== "done") announce(t("review.ready"));
    this.view = review && views ? new views.ReviewView(this.table, review, () => this.#ask()) : null;
    this.table.draw();
  }
}
