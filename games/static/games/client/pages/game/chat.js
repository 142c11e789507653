import { forgetUnanswered, getAll, post } from "../../core/api.js";
import { isErased, nameOf, opponentOf, seatName } from "../../core/describe.js";
import { classes, h, update } from "../../core/dom.js";
import { guest, own } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { onChange, onChat, store } from "../../core/store.js";
import { dateAndTime, duration } from "../../core/time.js";
import { form, hint, submit } from "../../ui/controls.js";
import { clearSent, withDraft } from "../../ui/drafts.js";
import { datedNews, rulingText } from "../../ui/news.js";
import { messageOf } from "../../ui/notices.js";

// The rest of the timeline shows elsewhere on the page.
const TOLD = [
  "draw_offered",
  "draw_declined",
  "takeback_offered",
  "takeback_accepted",
  "takeback_declined",
  "time_given",
  "vacation_started",
  "vacation_ended",
  "takeback_lapsed",
  "outage_credited",
];

/** The players' messages, with the offers and gifts of time that came between them.
 * @param {import("./table.js").Table} table @param {AbortSignal} signal */
export function chatPanel(table, signal) {
  const { id } = table.game;
  const path = `/games/${id}/messages`;
  const log = h("div", { class: "chat", role: "log", tabindex: 0, "aria-label": t("tab.chat") });
  let latest = 0;

  /** @param {Message} message */
  const bubble = ({ id: key, author, text, created_at }) =>
    h(
      "div",
      { class: classes("message", author.id === guest()?.id && "mine"), "data-key": key },
      h("span", { class: "hint" }, `${nameOf(author, table.game.club)} · ${dateAndTime(created_at)}`),
      h("p", { dir: "auto" }, text),
    );

  /** @param {Happening} happening */
  const remark = ({ kind, by, side, seconds, at, by_organiser }) => {
    const official = by_organiser ? t("player.organiser") : t("player.arbiter");
    const name = by === "white" || by === "black" ? seatName(table.game, by) : official;
    const text = t(`event.${kind}`, { name, side: named("side", side ?? ""), time: duration(seconds ?? 0) });
    return h("p", { class: "happening hint", "data-key": kind + at, title: dateAndTime(at) }, text);
  };

  const refresh = async () => {
    const ticket = ++latest;
    try {
      /** @type {[Message[], Happening[]]} */
      const [messages, timeline] = await Promise.all([getAll(path), getAll(`/games/${id}/timeline`)]);
      if (ticket !== latest) return;
      const entries = [
        ...messages.map((message) => ({ at: message.created_at, node: bubble(message) })),
        ...timeline
          .filter(({ kind, action }) => TOLD.includes(kind) || action === "hide_message")
          .map((each) => ({ at: each.at, node: each.action ? datedNews(rulingText(each), each) : remark(each) })),
      ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
      update(
        log,
        !messages.length && hint(t("chat.empty")),
        entries.map(({ node }) => node),
      );
      log.scrollTop = log.scrollHeight;
    } catch (error) {
      if (!log.querySelector(".message")) update(log, hint(messageOf(error)));
    }
  };

  /** @param {Record<string, string>} values */
  const say = async ({ text }) => {
    await post(path, { text });
    clearSent(input, text);
    refresh();
  };

  const label = t("chat.message");
  /** @type {HTMLInputElement} */
  const input = h("input", {
    name: "text",
    required: true,
    autocomplete: "off",
    "aria-label": label,
    placeholder: label,
    oninput: () => input.value || forgetUnanswered(path),
  });
  const writing = form("inline", say, withDraft(own(`chat:${id}`), input), submit(t("chat.send"), ""));
  const closed = hint();
  const draw = () => {
    const game = store.games.get(id) ?? table.game;
    const why = isErased(opponentOf(game)) ? t("chat.opponent_gone") : !game.started_at && t("chat.never_began");
    writing.hidden = Boolean(why);
    update(closed, why);
  };
  const element = h("div", { class: "stack" }, log, writing, closed);
  onChange(draw, signal);
  draw();
  onChat((changed) => changed === id && element.offsetParent && refresh(), signal);
  return { element, onShow: refresh };
}
