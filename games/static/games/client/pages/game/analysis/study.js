// My analysis of the game on the page: its tree, with the game's own moves in it, and the changes made to it.
// The page fetches this module, and all that it leads to, after its first view.

import { differences, placementOf } from "../../../board/fen.js";
import { merge } from "../../../core/analysis/merge.js";
import { fetchAnalysis, isBehind, writeAnalysis } from "../../../core/analysis/saving.js";
import { analysisOf, draftOf, savedAnalysis } from "../../../core/analysis/stored.js";
import { changeAt, EMPTY, leaf, mainLine, pathOf, withGame } from "../../../core/analysis/tree.js";
import { ignoreFailure } from "../../../core/api.js";
import { own } from "../../../core/guests.js";
import { t } from "../../../core/i18n.js";
import { load, remove } from "../../../core/storage.js";
import { privateOf, store } from "../../../core/store.js";
import { pause } from "../../../core/time.js";
import { Analysis } from "./analysis.js";
import { studyViews } from "./views.js";

/** @typedef {import("../../../core/analysis/tree.js").Tree} Tree */

const RETRY_SECONDS = 5;
const UNDONE_AT_MOST = 50;

export class Study {
  /** A spectator's tree, which lasts as long as the page. */
  #unsaved = EMPTY;
  /** @type {{before: Tree, after: Tree, path: string[]}[]} */
  #undoable = [];
  /** The game's moves, as they were when all of them were last known. @type {PlayedMove[]} */
  #played = [];
  #made = { from: EMPTY, played: this.#played, tree: EMPTY, spine: /** @type {Tree[]} */ ([]) };
  #askedFor = "";

  /** @param {import("../table.js").Table} table */
  constructor(table) {
    this.table = table;
    this.signal = table.signal;
    this.id = table.game.id;
    this.isKept = Boolean(table.game.you || table.game.imported);
    this.views = studyViews(this);
    this.follow();
  }

  /** Only what I have made. */
  get mine() {
    return this.isKept ? analysisOf(this.id) : this.#unsaved;
  }

  get #merged() {
    const { mine } = this;
    const played = this.#played;
    if (this.#made.from !== mine || this.#made.played !== played) {
      const tree = withGame(mine, played, (node, ply) => this.#leadsTo(node, ply));
      this.#made = { from: mine, played, tree, spine: mainLine(tree).slice(0, played.length) };
    }
    return this.#made;
  }

  /** @param {Tree} node @param {number} ply */
  #leadsTo({ fen }, ply) {
    const { variant, history } = this.table;
    const board = fen && ply <= history.moves.length && placementOf(variant, fen);
    return Boolean(board && !differences(board, history.boardAt(ply)).length);
  }

  /** What I have made, with the game as its main line. */
  get tree() {
    return this.#merged.tree;
  }

  /** The game's own moves in that tree. */
  get spine() {
    return this.#merged.spine;
  }

  /** The game's present position, under which is what I have prepared. */
  get present() {
    return this.spine.at(-1) ?? this.tree;
  }

  /** False while the game's moves are being fetched, as after a takeback. */
  get isCurrent() {
    return this.table.history.covers(this.table.game);
  }

  /** Another device has changed the tree, and may have refuted a plan that this one still shows. */
  get isOutdated() {
    const held = this.isKept && !draftOf(this.id) && savedAnalysis(this.id);
    return Boolean(held && held.revision < (privateOf(this.id).analysis_revision ?? 0));
  }

  follow() {
    const { history, analysis } = this.table;
    const [before, { moves }] = [this.#played, history];
    if (this.isCurrent && (moves.length !== before.length || moves.at(-1) !== before.at(-1))) this.#played = [...moves];
    analysis?.follow();
    if (!this.isKept) return;
    if (this.isCurrent) this.#adoptOldLine();
    this.#fetchIfBehind();
  }

  /** An earlier release kept the last line that was tried, in this browser alone. */
  #adoptOldLine() {
    const key = own(`line:${this.id}`);
    const old = load(key, /** @type {{base: number, version: number, moves: Move[]} | null} */ (null));
    if (!old) return;
    const line = [...this.spine.slice(0, old.base), ...old.moves.map(leaf)];
    if (old.version === this.table.game.history_version)
      writeAnalysis(
        this.id,
        changeAt(this.mine, line, () => ({})),
      );
    remove(key);
  }

  async #fetchIfBehind() {
    const occasion = `${privateOf(this.id).analysis_revision} ${store.online}`;
    const isWanted = isBehind(this.id);
    // A resync drops what was fetched, and says nothing of an import, so the same occasion can come again.
    if (!isWanted) this.#askedFor = "";
    // Saving a draft brings the other device's changes with it.
    if (!isWanted || this.#askedFor === occasion || draftOf(this.id)) return;
    this.#askedFor = occasion;
    await fetchAnalysis(this.id).catch(async (error) => {
      ignoreFailure(error);
      if (!error.isTemporary) return;
      await pause(RETRY_SECONDS, this.signal);
      this.#askedFor = "";
      if (!this.signal.aborted) this.follow();
    });
  }

  /** An analysis board at a ply of the game. @param {number} ply */
  open(ply) {
    return new Analysis(this, pathOf(this.spine.slice(0, ply)));
  }

  /** @param {Tree} tree */
  write(tree) {
    if (this.isKept) writeAnalysis(this.id, tree);
    else this.#unsaved = tree;
    this.table.analysis?.follow();
    this.table.draw();
  }

  /** @param {Tree} tree */
  writeUndoably(tree) {
    const change = { before: this.mine, after: tree, path: this.table.analysis?.path ?? [] };
    this.#undoable = [...this.#undoable, change].slice(-UNDONE_AT_MOST);
    this.write(tree);
  }

  get canUndo() {
    return this.#undoable.length > 0;
  }

  /** Take back one change, and keep all that has been done since, here or on another device. */
  undo() {
    const change = this.#undoable.pop();
    if (!change) return;
    this.write(merge(change.after, change.before, this.mine, t("note.other_version")));
    this.table.analysis?.select(change.path);
  }
}
