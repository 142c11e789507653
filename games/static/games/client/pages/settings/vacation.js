import { refreshMe } from "../../core/account.js";
import { call, refuse } from "../../core/api.js";
import { awayUntil, clockOf, ignoresVacation, timeControlText } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { catchUp } from "../../core/live.js";
import { isOpen, myGames } from "../../core/store.js";
import { DAY, dateAndTime, duration, now, secondsUntil } from "../../core/time.js";
import { button, field, form, hint, row, submit } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { gameList } from "./game-list.js";

// Our clock may differ a little from the server's, which would then refuse a request for the whole allowance.
const MARGIN_SECONDS = 10;

/** @param {Me} me */
export function vacation(me) {
  const { booked, seconds_left: left } = me.vacation;
  const until = awayUntil(me.vacation.until, booked);
  const end = () => call("DELETE", "/me/vacation").then(refreshMe);
  const most = Math.ceil(left / DAY);
  const days = h("input", {
    name: "days",
    type: "number",
    required: true,
    min: 1,
    max: most,
    value: Math.min(7, most),
  });
  /** @param {Record<string, string>} values */
  const ask = (values) => {
    const seconds = Math.min(Number(values.days) * DAY, left - MARGIN_SECONDS);
    if (booked && seconds > secondsUntil(booked.starts_at)) refuse(t("booking.in_the_way"));
    return askToBook(seconds, left);
  };
  return [
    hint(t("vacation.help"), " ", t("vacation.left", { time: duration(left) })),
    until
      ? [
          h("p", { class: "away" }, t("clock.vacation_until", { time: dateAndTime(until) })),
          runningClocks(),
          row(button(t("vacation.end"), end)),
        ]
      : left > MARGIN_SECONDS && form("inline", ask, field(t("vacation.days"), days), submit(t("vacation.start"), "")),
  ];
}

/** @param {number} seconds @param {number} left */
async function askToBook(seconds, left) {
  // The warning must not miss a game that was joined on another device.
  await catchUp();
  const until = new Date(now() + seconds * 1000).toISOString();
  const book = () => call("PUT", "/me/vacation", { until }).then(refreshMe);
  const clocks = runningClocks();
  const spent = t("vacation.until", { time: dateAndTime(until), left: duration(left - seconds) });
  const consequences = [h("p", {}, spent), clocks || h("p", {}, t("vacation.all_stop"))];
  askFirst(t("vacation.start"), consequences, book, clocks ? "danger" : "primary");
}

/** @param {Game} game */
function isLate(game) {
  return Boolean(game.you && clockOf(game, game.you)?.late);
}

/** The games in which no vacation saves me: they allow none, or my time has run out already. */
function runningClocks() {
  const games = myGames().filter((game) => isOpen(game) && (ignoresVacation(game) || isLate(game)));
  return gameList(t("vacation.runs_on", { count: games.length }), games, (game) => {
    const due = game.turn === game.you && game.deadline;
    const limit = due ? t("clock.deadline", { time: dateAndTime(due) }) : timeControlText(game.time_control);
    return isLate(game) ? t("offer.i_am_late") : `${t("terms.no_vacation")}. ${limit}`;
  });
}
