// Booking a vacation ahead, with a warning about the games whose clocks it would not stop in time.

import { refreshMe } from "../../core/account.js";
import { call, refuse } from "../../core/api.js";
import { awayUntil, bookingText, clockOf, ignoresVacation, timeControlText } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { catchUp } from "../../core/live.js";
import { isOpen, myGames, store } from "../../core/store.js";
import { DAY, dateAndTime, duration, now, secondsUntil } from "../../core/time.js";
import { button, field, form, hint, row, submit } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { localDateTime } from "../../ui/fields.js";
import { gameList } from "./game-list.js";

const PATH = "/me/vacation/booking";
const LATEST_START = 365 * DAY;
const LITTLE_TIME = DAY / 2;

/** @param {Me} me */
export function booking(me) {
  const booked = bookingAhead(me);
  const start = new Date(awayUntil(me.vacation.until, me.vacation.booked) ?? now());
  /** @param {number} days */
  const midnight = (days) => new Date(start.getFullYear(), start.getMonth(), start.getDate() + days);
  /** Another device's booking takes the place of what was typed here. @param {string} name @param {Date} time */
  const input = (name, time) =>
    h("input", {
      name,
      type: "datetime-local",
      required: true,
      value: localDateTime(time),
      "data-key": booked && +time,
    });
  return [
    booked
      ? [h("p", { class: "away" }, bookingText(booked)), leftAfter(me, booked), notSaved(booked)]
      : hint(t("booking.help")),
    form(
      "stack",
      askToBook,
      h(
        "div",
        { class: "inline roomy" },
        field(t("booking.from"), input("from", booked ? new Date(booked.starts_at) : midnight(1))),
        field(t("booking.until"), input("until", booked ? new Date(booked.until) : midnight(8))),
      ),
      row(
        submit(booked ? t("booking.change") : t("booking.book"), ""),
        booked && button(t("booking.cancel"), askToCancel),
      ),
    ),
  ];
}

/** @param {Me | null} me */
function bookingAhead(me) {
  const booked = me?.vacation.booked;
  return booked && secondsUntil(booked.starts_at) > 0 ? booked : null;
}

/** @param {Booking} booked */
function lengthOf({ starts_at, until }) {
  return (Date.parse(until) - Date.parse(starts_at)) / 1000;
}

/** The server counts allowances by UTC's years. @param {string | number} time */
function yearOf(time) {
  return new Date(time).getUTCFullYear();
}

/** What a booking that begins in this year may take, in place of the present one. @param {Me} me @param {number} year */
function allowance(me, year) {
  const left = year === yearOf(now()) ? me.vacation.seconds_left : (me.vacation.seconds_left_next_year ?? 0);
  const booked = bookingAhead(me);
  return left + (booked && yearOf(booked.starts_at) === year ? lengthOf(booked) : 0);
}

/** @param {Me} me @param {Booking} booked */
function leftAfter(me, booked) {
  const year = yearOf(booked.starts_at);
  return hint(t("booking.left", { year, left: duration(allowance(me, year) - lengthOf(booked)) }));
}

/** @param {Record<string, string>} values */
async function askToBook(values) {
  const wanted = { starts_at: new Date(values.from).toISOString(), until: new Date(values.until).toISOString() };
  // The warning must not miss a game that was joined, or a vacation that was taken, on another device.
  await Promise.all([catchUp(), refreshMe()]);
  const me = /** @type {Me} */ (store.me);
  const [ahead, year] = [secondsUntil(wanted.starts_at), yearOf(wanted.starts_at)];
  const [most, away] = [allowance(me, year), me.vacation.until];
  if (ahead <= 0 || ahead > LATEST_START) refuse(t("booking.bad_start"));
  if (lengthOf(wanted) <= 0) refuse(t("booking.bad_end"));
  if (away && ahead < secondsUntil(away)) refuse(t("booking.still_away", { time: dateAndTime(away) }));
  if (lengthOf(wanted) > most) refuse(t("booking.too_long", { year, left: duration(most) }));

  const [from, until] = [dateAndTime(wanted.starts_at), dateAndTime(wanted.until)];
  const [unsaved, replaced] = [notSaved(wanted), bookingAhead(me)];
  const open = myGames().filter((game) => mayRunOutBefore(game, wanted)).length;
  const consequences = [
    h("p", {}, t("booking.consequence", { from, until, year, left: duration(most - lengthOf(wanted)) })),
    replaced && h("p", {}, t("booking.replaces")),
    unsaved || h("p", {}, t("booking.all_stop")),
    open > 0 && h("p", {}, t("booking.may_run_out", { count: open })),
    shortAfter(wanted),
    hint(t("booking.seen")),
  ];
  const book = () => call("PUT", PATH, wanted).then(refreshMe);
  askFirst(replaced ? t("booking.change") : t("booking.book"), consequences, book, unsaved ? "danger" : "primary");
}

async function askToCancel() {
  await catchUp();
  const sooner = myGames().filter((game) => game.turn === game.you && game.clock?.booked_vacation);
  const consequences = [
    h("p", {}, t("booking.cancel_warning")),
    gameList(t("booking.sooner"), sooner, (game) =>
      t("clock.deadline", { time: dateAndTime(ownDeadline(game) ?? "") }),
    ),
  ];
  askFirst(t("booking.cancel"), consequences, () => call("DELETE", PATH).then(refreshMe));
}

/** My deadline if nothing were booked; null unless my clock is running. @param {Game} game */
function ownDeadline({ turn, you, deadline, clock }) {
  if (turn !== you || !deadline) return null;
  const booked = clock?.booked_vacation;
  const isAhead = booked && secondsUntil(booked.starts_at) > 0;
  return isAhead ? new Date(Date.parse(deadline) - lengthOf(booked) * 1000).toISOString() : deadline;
}

/** What is on my running clock when the vacation begins. @param {Game} game @param {Booking} booked */
function leftAtStart(game, booked) {
  const deadline = ownDeadline(game);
  return deadline ? (Date.parse(deadline) - Date.parse(booked.starts_at)) / 1000 : Number.POSITIVE_INFINITY;
}

/** The games that allow no vacation, and those in which my time runs out first. @param {Booking} booked */
function notSaved(booked) {
  const games = myGames().filter((game) => isOpen(game) && (ignoresVacation(game) || leftAtStart(game, booked) <= 0));
  return gameList(t("vacation.runs_on", { count: games.length }), games, (game) => {
    const due = ownDeadline(game);
    const limit = due ? t("clock.deadline", { time: dateAndTime(due) }) : timeControlText(game.time_control);
    return `${ignoresVacation(game) ? t("terms.no_vacation") : t("booking.runs_out_first")}. ${limit}`;
  });
}

/** My clock is not running, but would run out first if the opponent moved now. @param {Game} game @param {Booking} booked */
function mayRunOutBefore(game, booked) {
  if (!game.you || !isOpen(game) || !game.allow_vacation || ownDeadline(game)) return false;
  const away = clockOf(game, game.you)?.away;
  const seconds = game.clock?.[game.you].seconds;
  return seconds != null && seconds + (away ? secondsUntil(away) : 0) <= secondsUntil(booked.starts_at);
}

/** The games that I would come back to with little time. @param {Booking} booked */
function shortAfter(booked) {
  /** @param {Game} game */
  const left = (game) => leftAtStart(game, booked);
  const games = myGames().filter((game) => game.allow_vacation && left(game) > 0 && left(game) < LITTLE_TIME);
  return gameList(t("booking.short_after"), games, (game) => t("vacation.left", { time: duration(left(game)) }));
}
