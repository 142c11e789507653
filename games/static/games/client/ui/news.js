// What happened while I was away, in words.

import { written } from "../board/words.js";
import { causeText, computerOf, nameOf, opponentOf, outcomeText, resultText } from "../core/describe.js";
import { h } from "../core/dom.js";
import { named, t } from "../core/i18n.js";
import { dateAndTime, duration } from "../core/time.js";

/** What an arbiter or a tournament's organiser did. @param {Happening} ruling */
export function rulingText({ action = "", winner, side, seconds, by_organiser }) {
  if (action === "adjudicate" && winner !== undefined) {
    const result = resultText({ winner });
    return by_organiser ? t("ruling.organiser_result", { result }) : t("ruling.result", { result });
  }
  if (action === "add_time" && side && seconds) {
    const gift = { side: named("side", side), time: duration(seconds) };
    return by_organiser ? t("ruling.organiser_time", gift) : t("ruling.time", gift);
  }
  return by_organiser ? named("organiser.did", action) : named("ruled", action);
}

/** @param {NewsItem} item @param {string} name My opponent's. */
function calledOffText({ reason, rematch }, name) {
  if (reason === "declined")
    return rematch ? t("news.rematch_declined", { name }) : t("news.challenge_declined", { name });
  if (reason === "player") return t("news.called_off", { name });
  return `${t("result.aborted")}: ${named("abort", reason ?? "").toLowerCase()}`;
}

/** @param {NewsItem} item */
function tournamentText({ kind, round = 0, stage = 0, bye, corrected, cancel_reason }) {
  /** @type {Record<string, string>} */
  const events = {
    tournament_started: t("news.tournament_started"),
    tournament_round: t("news.tournament_round", { round }),
    tournament_stage: t("news.tournament_stage", { stage }),
    tournament_out: t("news.tournament_out"),
    tournament_sits_out: t("news.tournament_sits_out"),
    tournament_withdrawn: t("news.tournament_withdrawn"),
    tournament_cancelled: t("news.tournament_cancelled"),
    tournament_finished: t("news.tournament_finished"),
    tournament_won: t("news.tournament_won"),
    tournament_handed_over: t("news.tournament_handed_over"),
  };
  const remarks = [
    bye && t("news.tournament_bye"),
    corrected && t("news.tournament_corrected"),
    cancel_reason === "too_few_players" && t("news.tournament_too_few_players"),
    cancel_reason === "no_organiser" && t("news.tournament_no_organiser"),
  ];
  return kind in events ? [events[kind], ...remarks.filter(Boolean)].join(" ") : "";
}

/** Empty for a kind that this client does not know. @param {NewsItem} item @param {Game | undefined} game */
export function newsText(item, game) {
  if (item.tournament) return tournamentText(item);
  // The computer allows a takeback while I watch.
  if (item.kind === "takeback_accepted" && game && computerOf(game)) return "";
  const name = nameOf(game && (opponentOf(game) ?? game.challenged), game?.club);
  const ending = () => (game ? `${outcomeText(game)} · ${causeText(game)}` : "");
  /** @type {Record<string, () => string>} */
  const texts = {
    finished: () => (game?.status === "finished" ? ending() : t("news.finished")),
    aborted: () => calledOffText(item, name),
    opponent_gone: () => `${t("news.opponent_gone")} ${ending()}`,
    out_of_time: () => t("news.out_of_time", { name }),
    draw_declined: () => t("news.draw_declined"),
    takeback_declined: () => t("news.takeback_declined"),
    takeback_lapsed: () => t("news.takeback_lapsed"),
    takeback_accepted: () => t("news.takeback_accepted", { moves: (item.withdrawn ?? []).map(written).join(", ") }),
    time_given: () => t("news.time_given", { name, time: duration(item.seconds ?? 0) }),
    club_removed: () => t("news.club_removed", { club: item.club?.name ?? "" }),
    club_made_organiser: () => t("news.club_made_organiser", { club: item.club?.name ?? "" }),
    club_made_member: () => t("news.club_made_member", { club: item.club?.name ?? "" }),
    ruling: () => rulingText(item),
    report_answered: () => t("news.report_answered", { status: named("report_status", item.status ?? "") }),
  };
  return texts[item.kind]?.() ?? "";
}

/** What happened and when, with the arbiter's words about it, if any.
 * @param {string} deed @param {Happening & {outcome?: string}} item */
export function datedNews(deed, { kind, reason, outcome, at }) {
  const words = kind === "ruling" || kind?.startsWith("tournament_") ? reason : outcome;
  return h(
    "div",
    { class: "told" },
    h("p", {}, deed, " ", h("time", { class: "hint", datetime: at }, dateAndTime(at))),
    words && h("p", {}, h("q", { dir: "auto" }, words)),
  );
}
