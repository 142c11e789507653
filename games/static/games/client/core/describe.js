// A game's facts in the player's words.

import { locale, named, t } from "./i18n.js";
import { queuedMove, settledMove } from "./outbox.js";
import { store } from "./store.js";
import { DAY, dateAndTime, dayText, duration, secondsUntil } from "./time.js";

/** @param {Side} side @returns {Side} */
export function other(side) {
  return side === "white" ? "black" : "white";
}

/** In a club, with their number if another member has their name.
 * @param {Person | null | undefined} person @param {string | null} [club] */
export function nameOf(person, club) {
  if (person?.computer) return t("computer.name", person.computer);
  const number = store.clubs.get(club ?? "")?.namesakes[person?.id ?? ""];
  if (number && person?.name) return `${person.name} #${number}`;
  return person?.name || (isErased(person) ? t("player.erased") : t("player.unnamed"));
}

/** For a list of people from anywhere. @param {Person} person */
export function nameAmongClubs(person) {
  return nameOf(person, [...store.clubs.values()].find(({ namesakes }) => namesakes[person.id ?? ""])?.id);
}

/** @param {Person | null | undefined} person */
export function isErased(person) {
  return Boolean(person?.id && !person.name);
}

/** @param {Game} game */
export function opponentOf(game) {
  return game.you && game[other(game.you)];
}

/** @param {Game} game */
export function computerOf({ white, black }) {
  return white?.computer ?? black?.computer;
}

/** Whoever has the seat, or is awaited in it. @param {Game} game @param {Side} side */
export function seatName(game, side) {
  const person = game[side] ?? game.challenged;
  return person ? nameOf(person, game.club) : t("player.empty_seat");
}

/** @param {Game} game */
export function gameTitle(game) {
  return game.you ? seatName(game, other(game.you)) : `${seatName(game, "white")} – ${seatName(game, "black")}`;
}

/** "Winter cup · Round 3", from its tournament or an import's tags. @param {Game} game */
export function eventText({ tournament, tags }) {
  if (!tournament) {
    const [event, site, round] = [tags?.Event, tags?.Site, tags?.Round].map((tag) =>
      /^[?\-\s]*$/.test(tag ?? "") ? "" : tag,
    );
    return [event || site, round && t("tournament.round", { round })].filter(Boolean).join(" · ");
  }
  const { name, stage, round } = tournament;
  return [name, stage > 1 && t("tournament.stage", { stage }), t("tournament.round", { round })]
    .filter(Boolean)
    .join(" · ");
}

/** When it ended or, until then, began. An import has only as much of a date as its tags give. @param {Game} game */
export function dateText({ imported, tags, ended_at, started_at, created_at }) {
  if (!imported) return dayText(ended_at ?? started_at ?? created_at);
  const written = ["Date", "UTCDate", "EndDate", "EventDate"].map((name) => tags?.[name] ?? "");
  const known = written.find((text) => /^\d{4}\.(\d\d|\?\?)\.(\d\d|\?\?)$/.test(text) && !text.startsWith("0000"));
  if (!known) return "";
  const [year, month, day] = known.split(".");
  const date = new Date(`${year}-${month}-${day === "??" ? "01" : day}T00:00Z`);
  if (date.getUTCMonth() + 1 !== Number(month)) return year;
  const parts = day === "??" ? { year: "numeric", month: "short" } : { dateStyle: "medium" };
  return date.toLocaleDateString(locale, /** @type {Intl.DateTimeFormatOptions} */ ({ ...parts, timeZone: "UTC" }));
}

/** @param {TimeControl} control */
export function timeControlText({ kind, seconds = 0, increment = 0, moves = 0, cap }) {
  const time = duration(seconds);
  if (kind === "per_move") return t("control.per_move", { time });
  if (kind === "bank") {
    const bank = increment
      ? t("control.bank_plus", { time, increment: duration(increment) })
      : t("control.bank", { time });
    return cap ? t("control.capped", { bank, cap: duration(cap) }) : bank;
  }
  if (kind === "periods") return t("control.periods", { time, count: moves });
  return named("control", kind);
}

/** @param {{winner: Side | null}} position */
export function resultText({ winner }) {
  return winner ? named("result", winner) : t("result.draw");
}

/** How a closed game ended, for its reader. @param {Game} game */
export function outcomeText(game) {
  if (game.imported && game.result === "*") return t("result.unfinished");
  if (game.status === "aborted") return t("result.aborted");
  if (game.you && game.winner) return game.winner === game.you ? t("result.won") : t("result.lost");
  return resultText(game);
}

/** @param {Game} game */
export function causeText({ termination, abort_reason, ruling }) {
  if (termination === "adjudication" && ruling?.by_organiser) return t("ruling.organiser_decision");
  return termination ? named("termination", termination) : abort_reason ? named("abort", abort_reason) : "";
}

/** @param {Game} game */
export function isChallengeToMe(game) {
  return game.status === "waiting" && Boolean(game.challenged && game.you && game.you !== game.created_by);
}

/** @param {Game} game */
export function isMyTurn(game) {
  return game.status === "active" && !game.damaged && game.turn === game.you && !queuedMove(game);
}

/** What the game wants of me, if anything. A game with the computer never counts as waiting for me.
 * @param {Game} game */
export function callToAct(game) {
  if (!game.you || game.damaged || computerOf(game)) return "";
  const settled = settledMove(game);
  if (settled?.played) return t("home.played");
  if (settled?.refusal) return t("home.refused");
  if (isChallengeToMe(game)) return t("home.challenge");
  if (game.status !== "active") return "";
  if (game.takeback_offered_by === other(game.you)) return t("home.takeback");
  if (game.draw.offered_by === other(game.you)) return t("home.draw");
  return isMyTurn(game) ? t("turn.yours") : "";
}

/** A side's clock, or null where there is none to show. @param {Game} game @param {Side} side */
export function clockOf(game, side) {
  const clock = game.status === "active" && !game.damaged && !game[side]?.computer ? game.clock?.[side] : null;
  const running = game.turn === side;
  const seconds = running && game.deadline ? secondsUntil(game.deadline) : clock?.seconds;
  if (!clock || seconds == null) return null;
  const booked = running ? game.clock?.booked_vacation : null;
  const away = awayUntil(clock.vacation_until, booked);
  // The deadline includes the rest of a vacation and a booked one, during which the clock stands still.
  const paused = secondsAhead(clock.vacation_until) + secondsAhead(booked?.until) - secondsAhead(booked?.starts_at);
  const left = running ? seconds - paused : seconds;
  const late = running && seconds <= 0;
  return {
    text: late ? t("clock.late") : duration(left + (running ? 1 : 0)),
    late,
    low: running && !away && left < DAY / 2,
    away,
    booked: booked && secondsAhead(booked.starts_at) > 0 ? booked : null,
  };
}

/** @param {string | null | undefined} time */
function secondsAhead(time) {
  return time ? Math.max(0, secondsUntil(time)) : 0;
}

/** A booked vacation begins on time, whether or not the server has said so yet.
 * @param {string | null | undefined} until @param {Booking | null | undefined} booked */
export function awayUntil(until, booked) {
  const end = booked && secondsAhead(booked.starts_at) === 0 ? booked.until : until;
  return end && secondsAhead(end) > 0 ? end : null;
}

/** @param {Booking} booking */
export function bookingText({ starts_at, until }) {
  return t("booking.booked", { from: dateAndTime(starts_at), until: dateAndTime(until) });
}

/** My opponent's time has run out, and the game goes on until I end it. @param {Game} game */
export function mayClaimTime(game) {
  return Boolean(game.you && game.on_timeout === "claim" && clockOf(game, other(game.you))?.late);
}

/** @param {Game} game */
export function ignoresVacation(game) {
  return game.time_control.kind !== "none" && !game.allow_vacation;
}

/** @param {Me | null} me */
export function isOnVacation(me) {
  return Boolean(awayUntil(me?.vacation.until, me?.vacation.booked));
}

/** Soonest first; a game with no clock comes last. @param {Game} one @param {Game} two */
export function byDeadline(one, two) {
  const due = (/** @type {Game} */ game) => (game.deadline ? Date.parse(game.deadline) : Number.MAX_SAFE_INTEGER);
  return due(one) - due(two);
}
