// The tables of a tournament's groups, and the boards of a match. The server has ranked them.

import { classes, h } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { showPlayer } from "./player.js";
import { pointsText, scoreSign, scoreText } from "./words.js";

/** @typedef {import("./view.js").TournamentView} TournamentView */

// A table with more rows scrolls down by itself too, so that its columns keep their names.
const LONG = 16;

/** A table that may be larger than the screen. Its headings stay in view while it scrolls.
 * @param {string} label @param {string} kind @param {Content[]} head @param {Content[]} rows */
function scrolling(label, kind, head, rows) {
  return h(
    "div",
    { class: classes("scrolling", rows.length > LONG && "long"), role: "region", tabindex: 0, "aria-label": label },
    h("table", { class: kind }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows)),
  );
}

/** @param {string} short @param {string} full */
function abbreviated(short, full) {
  return h("abbr", { title: full }, short);
}

/** @param {TournamentView} view @param {StandingsRow} row */
function playerButton(view, row) {
  const attributes = {
    type: "button",
    dir: "auto",
    title: view.name(row.player),
    onclick: () => showPlayer(view, row),
  };
  return h("button", { class: classes("player", row.withdrawn && "gone"), ...attributes }, view.label(row.player));
}

/** A player's games against one opponent. @param {TournamentView} view @param {StandingsRow} row @param {Person} opponent */
function scores(view, row, opponent) {
  const pair = `${view.name(row.player)} – ${view.name(opponent)}`;
  const cells = row.games.filter((cell) => cell.opponent === opponent.id && (cell.game || cell.score !== null));
  return cells.map((cell) => {
    const label = `${pair}, ${t("tournament.round", { round: cell.round })}: ${scoreSign(cell)} (${scoreText(cell)})`;
    const tone = cell.score === 1 ? "won" : cell.score === 0 && "lost";
    const look = { class: classes("score", tone, cell.score !== null && !cell.counts && "void"), title: label };
    return cell.game
      ? h("a", { ...look, href: `/g/${cell.game}`, "aria-label": label }, scoreSign(cell))
      : h("span", { ...look, role: "img", "aria-label": label }, scoreSign(cell));
  });
}

/** @param {TournamentView} view @param {StandingsRow[]} rows @param {string} title */
export function crosstable(view, rows, title) {
  const { tie_breaks: tieBreaks, games_per_pair: perPair } = view.tournament;
  const figures = tieBreaks.filter((each) => each === "wins" || each === "sonneborn_berger");
  const head = [
    h("th", { scope: "col", class: "entrant" }, t("table.player")),
    h("th", { scope: "col", class: "points" }, abbreviated(t("table.points_short"), t("table.points"))),
    rows.map(({ player }) =>
      h("th", { scope: "col", class: "against" }, h("span", { title: view.name(player) }, view.label(player))),
    ),
    figures.map((each) =>
      h("th", { scope: "col", class: "figure" }, abbreviated(named("tie_break_short", each), named("tie_break", each))),
    ),
  ];
  const body = rows.map((row) =>
    h(
      "tr",
      { "data-key": row.player.id, class: row.player.id === guest()?.id && "me" },
      h(
        "th",
        { scope: "row", class: "entrant" },
        h("div", {}, h("span", { class: "rank" }, String(row.rank)), playerButton(view, row)),
      ),
      h("td", { class: "points" }, pointsText(row.points)),
      rows.map((other) =>
        other === row ? h("td", { class: "cell self" }) : h("td", { class: "cell" }, scores(view, row, other.player)),
      ),
      figures.map((each) => h("td", { class: "figure" }, view.figure(row[each]))),
    ),
  );
  return scrolling(title || t("table.title"), classes("crosstable", perPair > 1 && "double"), head, body);
}

/** The score of a match, then each board from the first team's side. @param {TournamentView} view @param {Standings} standings */
export function matchTable(view, { results, teams }) {
  const [first, second] = view.tournament.teams ?? [];
  const rowOf = new Map(results.map((row) => [row.player.id, row]));
  const boards = results
    .filter((row) => row.team === first && row.games.length)
    .sort((one, two) => one.games[0].board - two.games[0].board);
  /** @param {string} team */
  const heading = (team) => h("th", { scope: "col", dir: "auto" }, team);
  const total = [first, second].map((team) => pointsText(teams?.find(({ name }) => name === team)?.points ?? 0));
  const head = [
    h("th", { scope: "col", class: "rank" }, abbreviated("#", t("table.board"))),
    heading(first),
    h("th", { scope: "col", class: "total" }, total.join(" : ")),
    heading(second),
  ];
  const body = boards.map((row) => {
    const [{ board, opponent }] = row.games;
    const other = /** @type {StandingsRow} */ (rowOf.get(opponent));
    return h(
      "tr",
      { "data-key": board, class: [row.player.id, opponent].includes(guest()?.id ?? "") && "me" },
      h("th", { scope: "row", class: "rank" }, String(board)),
      h("td", {}, playerButton(view, row)),
      h("td", { class: "cell" }, scores(view, row, other.player)),
      h("td", {}, playerButton(view, other)),
    );
  });
  return scrolling(t("table.title"), "boards", head, body);
}
