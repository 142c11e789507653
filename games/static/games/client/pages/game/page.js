import { Board } from "../../board/board.js";
import { spoken } from "../../board/words.js";
import { ignoreFailure, noAnswer, send } from "../../core/api.js";
import { computerOf, gameTitle, other } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { findGame } from "../../core/live.js";
import { isOpen, onChange, remember, store } from "../../core/store.js";
import { every } from "../../core/time.js";
import { markChatRead, unreadMessage } from "../../core/unread.js";
import { setTitle } from "../../ui/frame.js";
import { announce, messageOf, toast } from "../../ui/notices.js";
import { pushOffer } from "../../ui/push.js";
import { makeTabs, onDemand } from "../../ui/tabs.js";
import { linesCard } from "./conditional-card.js";
import { fitBoard, reveal } from "./fit-board.js";
import { scoreLine } from "./head-to-head.js";
import { moveOutcome } from "./move-outcome.js";
import { moveList, revealCurrentMove, stepButtons, typedMove } from "./moves.js";
import { announceChange, newsCard } from "./news.js";
import { notePanel } from "./note.js";
import { drawCounters, offers } from "./offers.js";
import { prompt } from "./prompt.js";
import { rulingsCard } from "./rulings.js";
import { eventLink, seat, variantText } from "./seats.js";
import { Table } from "./table.js";

const CLOCK_SECONDS = 5;
const WATCH_SECONDS = 5;

/** @param {Visit} visit */
export async function show({ root, argument: id, signal }) {
  const found = await findGame(id);
  const invitation = found.status === "waiting" ? await import("./waiting.js") : null;
  const organiser = found.tournament && !found.you ? await import("./organiser.js") : null;
  const computer = found.you && computerOf(found) ? await import("./computer.js") : null;
  const over = isOpen(store.games.get(id) ?? found) ? null : await import("./after-game.js");
  if (signal.aborted) return;
  const first = store.games.get(id) ?? found;
  const table = new Table(first, () => signal.aborted || draw(), signal);
  table.computer = computer;
  table.after = over?.afterTheGame(table, signal) ?? null;
  const board = new Board((square, how) => table.entry.choose(square, how));

  const region = (name = "") => h("div", { class: name });
  const heading = h("h1");
  const [waiting, top, bottom, state, cards] = ["waiting", "seat", "seat", "stack said-of-game", "stack"].map(region);
  const [rulings, news] = [rulingsCard(table), newsCard(table, state)];
  const [steps, moves, tools, typed, more, under] = ["steps", "move-list", "", "", "stack", "stack"].map(region);
  /** @type {typeof import("./menu.js").menu | undefined} */
  let menu;
  const menuPanel = onDemand(async () => {
    ({ menu } = await import("./menu.js"));
    return { element: more, onShow: table.draw };
  });
  const chat = {
    name: "chat",
    label: t("tab.chat"),
    ...onDemand(async () => (await import("./chat.js")).chatPanel(table, signal)),
  };
  const note = { name: "note", label: t("tab.note"), ...notePanel(id, signal) };
  const forPlayers = computer ? [note] : [chat, note];
  const tabs = makeTabs(
    [
      {
        name: "moves",
        label: t("tab.moves"),
        element: h("div", { class: "stack" }, moves, tools, typed),
      },
      ...(first.you ? forPlayers : []),
      { name: "more", label: t("tab.more"), ...menuPanel },
    ],
    table.draw,
  );
  root.className = "game";
  root.append(
    h("div", { class: "lead" }, heading, waiting),
    h(
      "div",
      { class: "table" },
      top,
      board.element,
      bottom,
      h("p", { id: "board-help", hidden: true }, t("board.help")),
    ),
    h("div", { class: "panel" }, state, steps, cards, tabs.element, under, scoreLine(first, signal)),
  );

  /** What was last drawn, for the parts that must change only when it does. */
  let drawn = {
    waiting: "",
    place: "",
    tree: "",
    status: first.status,
    staged: /** @type {Move | undefined} */ (undefined),
  };

  function draw() {
    const { game, analysis, entry, variant, review, study } = table;
    const hadFocus = root.contains(document.activeElement);
    const waitsForThem = game.status === "active" && game.you === other(game.turn) && !analysis && !computer;
    const next = {
      waiting: game.status === "waiting" ? `${game.version} ${variant.name}` : "",
      place: `${table.lesson ?? table.place.at} ${table.history.moves.length} ${analysis?.path}`,
      tree: analysis ? String(study?.spine.length) : "",
      staged: entry.staged,
      status: game.status,
    };
    root.dataset.status = game.status;
    root.classList.toggle("studying", Boolean(analysis));
    setTitle(`${gameTitle(game)} · ${variant.name}`);
    update(heading, variantText(game));
    if (next.waiting !== drawn.waiting) waiting.replaceChildren(invitation?.waitingCard(game) ?? "");
    board.draw(table.scene);
    board.overlay(review?.overlay());
    update(top, seat(game, other(table.bottom), h("span", { class: "variant hint" }, variantText(game))));
    update(bottom, seat(game, table.bottom, eventLink(game)));
    update(
      state,
      prompt(table),
      review?.figure(),
      moveOutcome(game),
      study?.views.trouble(),
      drawCounters(analysis ? analysis.position : game),
      offers(table),
      news(),
    );
    update(steps, stepButtons(table));
    // In analysis, the tree comes straight after the buttons that step through it.
    update(analysis ? cards : under);
    update(
      analysis ? under : cards,
      organiser?.organiserCard(game),
      study?.views.summary(),
      review?.card(),
      table.after?.ending(),
      linesCard(table),
      rulings(),
      waitsForThem && pushOffer(),
    );
    if (analysis) study?.views.draw(analysis, moves, tools);
    else {
      // The analysis keeps its own elements, which must not be reused for others.
      if (drawn.tree) for (const part of [moves, tools]) part.replaceChildren();
      update(moves, moveList(table));
    }
    update(typed, typedMove(table));
    update(more, menu?.(table));
    tabs.flag("chat", unreadMessage(id) ? t("chat.unread") : "");
    if (next.place !== drawn.place) revealCurrentMove(moves, Boolean(next.tree) && next.tree === drawn.tree);
    const isTyping = typed.contains(document.activeElement);
    const isNewlyStaged = next.staged && next.staged !== drawn.staged;
    if ((isNewlyStaged && !isTyping) || next.status !== drawn.status) reveal(state);
    if (isNewlyStaged && !isTyping) document.getElementById("confirm")?.focus({ preventScroll: true });
    else if (hadFocus && document.activeElement === document.body) {
      const inTree = analysis && moves.querySelector("[aria-current]");
      if (inTree instanceof HTMLElement && inTree.offsetParent) inTree.focus({ preventScroll: true });
      else board.focus();
    }
    drawn = next;
    if (tabs.current() === "chat" && !document.hidden) markChatRead(id);
  }

  async function fetchEnding() {
    const { afterTheGame } = await import("./after-game.js");
    if (signal.aborted || table.after) return;
    table.after = afterTheGame(table, signal);
    table.follow(table.game);
  }

  onChange(() => {
    const before = table.game;
    const game = store.games.get(id) ?? before;
    table.follow(game);
    if (!isOpen(game) && !table.after) fetchEnding().catch((error) => toast(messageOf(error), "bad"));
    if (game.version === before.version) return;
    announceChange(table, before);
    const { last_move: move } = game;
    if (move && game.ply === before.ply + 1 && move.color !== game.you && !table.analysis)
      board.animate(before.board, move.steps);
  }, signal);
  table.follow(first);
  fitBoard(root, state, signal);
  document.addEventListener("visibilitychange", table.draw, { signal });
  new ResizeObserver(() => revealCurrentMove(moves, Boolean(table.analysis))).observe(moves);
  every(CLOCK_SECONDS, table.draw, signal);
  addEventListener("keydown", (event) => onKey(event, table), { signal });
  if (!first.you && !first.imported) watch(id, signal);
  else table.loadStudy().catch(ignoreFailure);
}

/** @param {KeyboardEvent} event @param {Table} table */
function onKey(event, table) {
  // A key held down on the last square must not go on to confirm the move.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const target = /** @type {Element} */ (event.target);
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || target.closest("dialog")) return;
  if (event.key === "Escape") return table.entry.cancel();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || table.analysis || target.closest("input, textarea, select")) return;
  table.goTo(table.place.at + step);
  const { history, place, game, variant } = table;
  if (!history.covers(game)) return;
  announce(place.at ? spoken(variant, history.boardAt(place.at - 1), history.moves[place.at - 1]) : t("moves.start"));
}

/** A spectator has no feed, and asks again and again whether the game has changed.
 * @param {string} id @param {AbortSignal} signal */
function watch(id, signal) {
  let tag = "";
  const look = async () => {
    const response = await send("GET", `/games/${id}`, undefined, { headers: tag ? { "If-None-Match": tag } : {} });
    if (response.status === 304) return;
    remember(await response.json().catch(noAnswer));
    tag = response.headers.get("ETag") ?? "";
  };
  every(WATCH_SECONDS, () => document.hidden || look().catch(ignoreFailure), signal);
}
