// Starting, cancelling, withdrawing and ruling. None can be undone, so each asks first.

import { post } from "../../core/api.js";
import { seatName } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { guest, own } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { remember } from "../../core/store.js";
import { DAY, duration, HOUR } from "../../core/time.js";
import { button, field, form, select, submit } from "../../ui/controls.js";
import { askFirst, openDialog } from "../../ui/dialog.js";
import { dropDraft, withDraft } from "../../ui/drafts.js";
import { toast } from "../../ui/notices.js";
import { isLive } from "./words.js";

/** @typedef {import("./view.js").TournamentView} TournamentView */

/** @param {string} title @param {string} subject What the reason's draft is kept under.
 * @param {Content} content @param {(values: Record<string, string>) => Promise<unknown>} task */
function askWithReason(title, subject, content, task) {
  const draft = own(`reason:${subject}`);
  const reason = withDraft(draft, h("textarea", { name: "reason", required: true, maxlength: 1000, rows: 2 }));
  openDialog(title, (close) => {
    /** @param {Record<string, string>} values */
    const agree = async (values) => {
      await task(values);
      dropDraft(draft);
      close();
    };
    return form("stack", agree, content, field(t("organiser.reason"), reason), submit(title, "danger wide"));
  });
}

/** @param {TournamentView} view */
export function startButton(view) {
  const start = () => {
    const count = view.tournament.player_count;
    askFirst(t("organiser.start"), t("organiser.start_warning", { count }), () => view.act("start"), "primary");
  };
  return button(t("organiser.start"), start, { kind: "primary", off: view.tournament.player_count < 2 });
}

/** @param {TournamentView} view */
export function cancelButton(view) {
  const warning = h("p", {}, t("organiser.cancel_warning"));
  return button(t("organiser.cancel"), () =>
    askWithReason(t("organiser.cancel"), view.id, warning, (values) => view.act("cancel", values)),
  );
}

/** @param {TournamentView} view */
export function withdrawMyself(view) {
  const warning = () => (view.tournament.status === "open" ? t("tournament.leave_open") : t("tournament.withdrawal"));
  return button(t("tournament.withdraw"), () =>
    askFirst(t("tournament.withdraw"), warning(), () => view.act("withdraw")),
  );
}

/** @param {TournamentView} view @param {Entrant} entrant @param {() => void} [onAsked] */
export function withdrawOther(view, { player, withdrawn }, onAsked) {
  const { tournament } = view;
  if (!tournament.you?.is_organiser || !isLive(tournament) || withdrawn || player.id === guest()?.id) return null;
  const ask = () => {
    onAsked?.();
    const warning = [
      h("p", {}, h("strong", { dir: "auto" }, view.name(player))),
      h("p", {}, view.tournament.status === "open" ? t("organiser.remove_open") : t("tournament.withdrawal")),
    ];
    askWithReason(t("organiser.withdraw"), `${view.id}:${player.id}`, warning, ({ reason }) =>
      view.act("withdraw", { player: player.id, reason }),
    );
  };
  return button(t("organiser.withdraw"), ask, { kind: "small" });
}

/** @param {Game} game @param {object} ruling */
async function rule(game, ruling) {
  remember(await post(`/tournaments/${game.tournament?.id}/games/${game.id}/ruling`, ruling));
  // After the dialog has closed.
  setTimeout(() => toast(t("organiser.ruled")));
}

/** @param {Game} game @param {Side} side */
function sideText(game, side) {
  return `${seatName(game, side)} (${named("side", side)})`;
}

/** @param {Game} game */
export function setResult(game) {
  const results = [
    ["", t("organiser.choose")],
    ["1-0", t("organiser.wins", { name: sideText(game, "white") })],
    ["1/2-1/2", t("result.draw")],
    ["0-1", t("organiser.wins", { name: sideText(game, "black") })],
  ];
  const content = [
    h("p", {}, t("organiser.result_help")),
    field(t("organiser.result"), select({ name: "result", required: true }, results)),
  ];
  askWithReason(t("organiser.set_result"), game.id, content, (values) => rule(game, values));
}

/** @param {Game} game */
export function giveTime(game) {
  const sides = /** @type {Side[]} */ (["white", "black"]).map((side) => [side, sideText(game, side)]);
  const amounts = [6 * HOUR, DAY, 3 * DAY, 7 * DAY, 14 * DAY].map((seconds) => [String(seconds), duration(seconds)]);
  const content = [
    field(t("table.player"), select({ name: "side" }, sides, game.turn)),
    field(t("new.control"), select({ name: "seconds" }, amounts, String(DAY))),
  ];
  askWithReason(t("menu.give_time"), game.id, content, (values) =>
    rule(game, { ...values, seconds: Number(values.seconds) }),
  );
}
