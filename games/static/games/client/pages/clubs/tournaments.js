import { h, update } from "../../core/dom.js";
import { named, t } from "../../core/i18n.js";
import { variantOf } from "../../core/variants.js";
import { hint, linkButton } from "../../ui/controls.js";
import { PagedList } from "./paged-list.js";
import { card } from "./parts.js";

/** @param {() => Club} club */
export function tournamentsCard(club) {
  const element = h("div");
  /** @type {PagedList<Tournament>} */
  const list = new PagedList(5, draw);

  function draw() {
    const { id, role } = club();
    const make = role === "organiser" && linkButton(t("tournament.new"), `/tournaments/new?club=${id}`, "small");
    const rows = (/** @type {Tournament[]} */ all) => h("ul", { class: "rows" }, all.map(tournamentRow));
    update(element, card(t("club.tournaments"), make, list.show(rows, t("club.no_tournaments"))));
  }

  draw();
  return { element, refresh: () => list.read(`/tournaments?club=${club().id}`) };
}

/** @param {Tournament} tournament */
function tournamentRow({ id, name, variant, status }) {
  const facts = hint(`${variantOf(variant).name} · ${named("tournament.status", status)}`);
  return h("li", { "data-key": id }, h("div", {}, h("a", { href: `/t/${id}` }, name), facts));
}
