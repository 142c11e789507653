import { canMail, changeMe, refreshMe } from "../../core/account.js";
import { call, getAll, ignoreFailure } from "../../core/api.js";
import { nameAmongClubs } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { leaveSeat } from "../../core/seats.js";
import { load, save } from "../../core/storage.js";
import { onChange, store } from "../../core/store.js";
import { variants } from "../../core/variants.js";
import { downloadAnnotated } from "../../ui/annotated.js";
import { button, field, form, hint, linkButton, row, select, submit, toggle } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { variantOptions } from "../../ui/fields.js";
import { setTitle } from "../../ui/frame.js";
import { otherGuestsCard } from "../../ui/guests.js";
import { languageLinks } from "../../ui/language.js";
import { nameField } from "../../ui/name-field.js";
import { download } from "../../ui/share.js";
import { booking } from "./booking.js";
import { calendar, dailyEmail, reminder } from "./deadlines.js";
import { devices, recovery } from "./devices.js";
import { notifications } from "./notifications.js";
import { fetched, section } from "./section.js";
import { vacation } from "./vacation.js";

/** @param {Visit} visit */
export async function show({ root, signal }) {
  setTitle(t("settings.title"));
  if (guest()) await refreshMe().catch(ignoreFailure);
  const { me } = store;

  /** A region that follows the store. @param {(me: Me | null) => Content} content */
  const following = (content) => {
    const region = h("div", { class: "stack" });
    const draw = () => update(region, content(store.me));
    onChange(draw, signal);
    draw();
    return region;
  };
  /** @param {Record<string, string>} values */
  const rename = ({ name }) => changeMe({ name: name.trim() || t("player.unnamed") }).then(() => t("settings.saved"));

  root.className = "narrow stack";
  update(
    root,
    h("h1", {}, t("settings.title")),
    section(
      t("settings.you"),
      me && form("inline", rename, nameField(me.name), submit(t("common.save"), "")),
      h(
        "div",
        { class: "field", role: "group", "aria-label": t("settings.language") },
        h("span", {}, t("settings.language")),
        languageLinks(),
      ),
      toggle(t("settings.confirm_moves"), load("confirm-moves", true), (on) => save("confirm-moves", on)),
      !me && row(linkButton(t("home.signin"), "/signin")),
    ),
    me && [
      section(
        t("seat.title"),
        following((now) => now && recovery(now)),
      ),
      section(t("devices.title"), devices()),
      section(t("notify.title"), notifications(me)),
      section(
        t("deadlines.title"),
        following((now) => now && reminder(now)),
        fetched(async () => (await canMail()) && following((now) => now && dailyEmail(now))),
      ),
      section(
        t("calendar.title"),
        following((now) => now && calendar(now)),
      ),
      section(
        t("vacation.title"),
        following((now) => now && vacation(now)),
      ),
      section(
        t("booking.title"),
        following((now) => now && booking(now)),
      ),
      following((now) => now && blocked(now)),
      fetched(reports),
    ],
    following(() => otherGuestsCard()),
    me && data(),
    hint(t("settings.credit")),
  );
}

/** @param {Me} me */
function blocked(me) {
  const rows = me.blocked.map((person) =>
    h(
      "li",
      { "data-key": person.id },
      nameAmongClubs(person),
      button(t("block.undo"), () => call("DELETE", `/me/blocks/${person.id}`).then(refreshMe), { kind: "small" }),
    ),
  );
  return rows.length > 0 && section(t("block.title"), h("ul", { class: "rows" }, rows));
}

async function reports() {
  const rows = (await getAll("/me/reports")).map(({ game, reason, status, outcome }) =>
    h(
      "li",
      {},
      h("div", {}, h("a", { href: `/g/${game}` }, named("reason", reason)), hint(outcome)),
      named("report_status", status),
    ),
  );
  return rows.length > 0 && section(t("report.mine"), h("ul", { class: "rows" }, rows));
}

function data() {
  const annotated = h("input", { type: "checkbox" });
  /** @param {Record<string, string>} values */
  const records = async ({ variant }) => {
    const take = annotated.checked ? downloadAnnotated : download;
    const format = variants().find(({ key }) => key === variant)?.record_format;
    const saved = await take(`/me/records?variant=${encodeURIComponent(variant)}`, `kingpost-${variant}.${format}`);
    return saved || t("data.no_games");
  };
  const erase = () => leaveSeat(() => call("DELETE", "/me"));
  const choice = select({ name: "variant" }, variantOptions());
  return section(
    t("data.title"),
    form("inline", records, field(t("data.records"), choice), submit(t("data.download"), "")),
    h("label", { class: "toggle" }, annotated, t("data.annotated")),
    row(
      button(t("data.export"), () => download("/me/export", "kingpost-export.json")),
      button(t("data.erase"), () => askFirst(t("data.erase"), t("data.erase_warning"), erase), {
        kind: "text warning",
      }),
    ),
  );
}
