import { nameOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { button, hint } from "../../ui/controls.js";
import { challenge } from "./challenges.js";
import { openMember } from "./member.js";
import { PagedList } from "./paged-list.js";
import { card, nameButton } from "./parts.js";

const SHOWN = 15;
const TYPING_MILLISECONDS = 250;

/** @param {() => Club} club */
export function membersCard(club) {
  const element = h("div");
  /** @type {PagedList<Member>} */
  const list = new PagedList(SHOWN, draw);
  let wanted = "";
  let typing = 0;
  const refresh = () => list.read(`/clubs/${club().id}/members?q=${encodeURIComponent(wanted)}`);

  /** @param {{currentTarget: HTMLInputElement}} event */
  function oninput({ currentTarget }) {
    wanted = currentTarget.value.trim();
    clearTimeout(typing);
    typing = setTimeout(refresh, TYPING_MILLISECONDS);
  }

  function draw() {
    const label = t("club.find_member");
    const search = h("input", { type: "search", maxlength: 60, "aria-label": label, placeholder: label, oninput });
    const rows = (/** @type {Member[]} */ members) => h("ul", { class: "rows" }, members.map(memberRow));
    const isLong = club().member_count > SHOWN || wanted;
    update(element, card(t("club.members"), null, isLong && search, list.show(rows, t("club.nobody_found"))));
  }

  /** @param {Member} member */
  function memberRow({ player, role }) {
    const name = nameOf(player, club().id);
    const attributes = { "aria-label": t("club.challenge_to", { name }) };
    return h(
      "li",
      { "data-key": player.id },
      h(
        "div",
        {},
        nameButton(name, () => openMember(club(), player)),
        role === "organiser" && hint(t("club.organiser")),
      ),
      player.id === guest()?.id
        ? h("span", { class: "hint" }, t("player.you"))
        : button(t("club.challenge"), () => challenge(club(), player), { kind: "small", attributes }),
    );
  }

  draw();
  return { element, refresh };
}
