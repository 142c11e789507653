// What an organiser does, and leaving.

import { call, get, post, remove } from "../../core/api.js";
import { nameOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { apply } from "../../core/store.js";
import { dayText } from "../../core/time.js";
import { button, field, form, hint, row, submit } from "../../ui/controls.js";
import { askFirst, openDialog } from "../../ui/dialog.js";
import { dropDraft, withDraft } from "../../ui/drafts.js";
import { linkBox, publicLink, qrCode } from "../../ui/share.js";
import { PagedList } from "./paged-list.js";
import { clubNameInput, keepClub } from "./parts.js";

/** @param {Club} club */
function sharing({ invite: link, name }) {
  const address = publicLink(`/c/${link?.code}`);
  return [
    h("p", {}, t("club.invite_help")),
    linkBox(t("club.link"), address, { text: t("club.preview_title", { name }) }),
    h("div", { class: "scan" }, qrCode(address), hint(t("waiting.scan"))),
  ];
}

/** All that a new club needs is its link. @param {Club} club */
export function inviteCard(club) {
  return h("section", { class: "card stack" }, h("h2", {}, t("club.invite")), sharing(club));
}

/** @param {Club} club */
export function invite(club) {
  openDialog(t("club.invite"), () => sharing(club));
}

/** @param {Club} club */
export function manageRow(club) {
  const look = { kind: "small" };
  return row(
    club.role === "organiser" && [
      button(t("club.rename"), () => rename(club), look),
      button(t("club.replace_link"), () => replaceLink(club), look),
      button(t("club.removed"), () => showRemoved(club), look),
    ],
    button(t("club.leave"), () => leave(club), { kind: "small warning" }),
  );
}

/** @param {Club} club */
function rename({ id, name }) {
  openDialog(t("club.rename"), (close) => {
    /** @param {Record<string, string>} values */
    const save = async (values) => {
      keepClub(await call("PATCH", `/clubs/${id}`, { name: values.club }));
      dropDraft(`club:${id}`);
      close();
    };
    const input = withDraft(`club:${id}`, clubNameInput(name));
    return form("stack", save, field(t("club.name"), input), submit(t("common.save")));
  });
}

/** @param {Club} club */
function replaceLink({ id }) {
  askFirst(t("club.replace_link"), t("club.replace_warning"), async () => {
    const club = keepClub(await post(`/clubs/${id}/invite`));
    if (club.member_count > 1) invite(club);
  });
}

/** @param {Club} club */
function leave({ id, role, member_count: count }) {
  const heir = role === "organiser" && h("p", {}, t("club.leave_heir"));
  askFirst(
    t("club.leave"),
    count > 1 ? [h("p", {}, t("club.leave_warning")), heir] : t("club.leave_last"),
    async () => {
      await remove(`/clubs/${id}/members/${guest()?.id}`);
      navigate("/clubs", { replace: true });
      apply({ removed: [{ type: "club", id }] });
    },
  );
}

/** @param {Club} club @param {Member} member @param {() => void} close Closes the member's dialog. */
export function memberControls(club, { player, role }, close) {
  if (club.role !== "organiser") return null;
  const [name, path] = [nameOf(player, club.id), `/clubs/${club.id}/members/${player.id}`];
  /** @param {string} action @param {string} warning @param {() => Promise<unknown>} task @param {string} [kind] */
  const asking = (action, warning, task, kind) => {
    const act = async () => {
      await task();
      keepClub(await get(`/clubs/${club.id}`));
    };
    const ask = () => {
      close();
      askFirst(action, warning, act, kind);
    };
    return button(action, ask, { kind: "small" });
  };
  /** @param {string} given */
  const give = (given) => () => call("PATCH", path, { role: given });
  return row(
    role === "organiser"
      ? asking(t("club.make_member"), t("club.make_member_warning", { name }), give("member"))
      : asking(t("club.make_organiser"), t("club.make_organiser_warning", { name }), give("organiser"), "primary"),
    player.id !== guest()?.id && asking(t("club.remove"), t("club.remove_warning", { name }), () => remove(path)),
  );
}

/** @param {Club} club */
function showRemoved({ id }) {
  const body = h("div", { class: "stack" });
  /** @type {PagedList<{player: Person, number: number, removed_at: string}>} */
  const list = new PagedList(20, () => {
    const rows = list.show((all) => h("ul", { class: "rows" }, all.map(removedRow)), t("club.nobody_removed"));
    update(body, rows);
  });
  /** @param {{player: Person, number: number, removed_at: string}} removed */
  const removedRow = ({ player, number, removed_at: at }) => {
    const allow = () => remove(`/clubs/${id}/removed/${player.id}`).then(() => list.read());
    return h(
      "li",
      { "data-key": player.id },
      h("div", {}, `${nameOf(player)} #${number}`, hint(dayText(at))),
      button(t("club.allow_back"), allow, { kind: "small" }),
    );
  };
  openDialog(t("club.removed"), () => [hint(t("club.removed_help")), body]);
  list.read(`/clubs/${id}/removed`);
}
