// Every stage's tables, the latest first, and how to read them.

import { h } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { hint } from "../../ui/controls.js";
import { crosstable, matchTable } from "./crosstable.js";
import { groupTitle, listText } from "./words.js";

/** @typedef {import("./view.js").TournamentView} TournamentView */

// With more players than this in a stage, only my own group is drawn until others are asked for.
const ROWS_UNFOLDED = 40;

/** @template T @param {T[]} items @param {(item: T) => number} keyOf */
function split(items, keyOf) {
  return [...new Set(items.map(keyOf))].map((key) => items.filter((item) => keyOf(item) === key));
}

/** @param {TournamentView} view @param {Standings} standings */
export function tables(view, standings) {
  const { tournament, entrants } = view;
  const resting = entrants.filter((each) => each.sits_out).map(({ player }) => view.name(player));
  const stages = split(standings.results, ({ stage }) => stage);
  return h(
    "section",
    { class: "stack", "data-key": "tables" },
    h("h2", {}, t("table.title")),
    tournament.teams ? matchTable(view, standings) : stages.map((rows) => stageTables(view, standings, rows)),
    resting.length > 0 && hint(t("tournament.sitting_out", { names: listText(resting) })),
    hint(tournament.you?.is_organiser && tournament.status !== "cancelled" ? t("table.how_to_rule") : t("table.how")),
    key(tournament),
  );
}

/** @param {TournamentView} view @param {Standings} standings @param {StandingsRow[]} rows */
function stageTables(view, { stages }, rows) {
  const [{ stage }] = rows;
  const groups = split(rows, ({ group }) => group);
  const stands = stages.find((each) => each.stage === stage)?.stands_despite_correction;
  const drawn = groups.map((members, index) => {
    const title = groupTitle(members[0], stages.length > 1, groups.length > 1);
    if (!title) return crosstable(view, members, title);
    const isMine = members.some(({ player }) => player.id === guest()?.id);
    const isLatest = stage === view.tournament.stage;
    const name = `${stage} ${index}`;
    const open =
      view.unfolded.get(name) ?? (isLatest && (isMine || groups.length === 1 || rows.length <= ROWS_UNFOLDED));
    const toggle = () => {
      view.unfolded.set(name, !open);
      view.draw();
    };
    const leaders = members.filter(({ rank, played }) => rank === 1 && played).map(({ player }) => view.name(player));
    return h(
      "div",
      { class: "group", "data-key": name },
      h(
        "h3",
        {},
        h(
          "button",
          { type: "button", "aria-expanded": String(open), onclick: toggle },
          h("strong", {}, title),
          !open && h("span", { class: "hint name" }, leaders.join(", ")),
        ),
      ),
      open && crosstable(view, members, title),
    );
  });
  return [
    stands && h("p", { class: "card offer", "data-key": `stands ${stage}` }, t("table.stands", { stage })),
    drawn,
  ];
}

/** @param {Tournament} tournament */
function key({ teams, tie_breaks: tieBreaks }) {
  const signs = [t("table.key_scores"), t("table.key_forfeit"), t("table.key_running"), t("table.key_withdrawn")];
  return h(
    "details",
    { "data-key": "key" },
    h("summary", {}, teams ? t("table.key_match") : t("table.key")),
    h(
      "div",
      { class: "stack explained" },
      h(
        "ul",
        {},
        [teams && t("table.key_sides"), ...signs].map((text) => text && h("li", {}, text)),
      ),
      !teams && [
        tieBreaks.length > 0 && h("p", {}, t("table.ties")),
        tieBreaks.length > 0 &&
          h(
            "ol",
            {},
            tieBreaks.map((each) =>
              h("li", {}, h("strong", {}, named("tie_break", each)), ": ", named("tie_break_help", each)),
            ),
          ),
        h("p", {}, t("table.shared")),
      ],
    ),
  );
}
