import { refreshMe } from "../../core/account.js";
import { call } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { DAY, dateAndTime, duration, now, secondsUntil } from "../../core/time.js";
import { button, field, form, hint, row, submit } from "../../ui/controls.js";

// Spares a request for the whole allowance from a small difference between our clock and the server's.
const MARGIN_SECONDS = 10;

/** @param {Me} me */
export function vacation({ vacation: { until, seconds_left: left } }) {
  /** @param {Record<string, string>} values */
  const start = async ({ days }) => {
    const seconds = Math.min(Number(days) * DAY, left - MARGIN_SECONDS);
    await call("PUT", "/me/vacation", { until: new Date(now() + seconds * 1000).toISOString() });
    await refreshMe();
  };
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
  return [
    hint(t("vacation.help"), " ", t("vacation.left", { time: duration(left) })),
    until && secondsUntil(until) > 0
      ? [
          h("p", { class: "away" }, t("clock.vacation_until", { time: dateAndTime(until) })),
          row(button(t("vacation.end"), end)),
        ]
      : left > MARGIN_SECONDS &&
        form("inline", start, field(t("vacation.days"), days), submit(t("vacation.start"), "")),
  ];
}
