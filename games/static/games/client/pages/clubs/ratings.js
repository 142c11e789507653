import { nameOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { variantOf } from "../../core/variants.js";
import { hint, select } from "../../ui/controls.js";
import { openMember } from "./member.js";
import { PagedList } from "./paged-list.js";
import { card, nameButton, ratingText } from "./parts.js";

/** @param {() => Club} club */
export function ratingsCard(club) {
  const element = h("div");
  /** @type {PagedList<Rating>} */
  const list = new PagedList(10, draw);
  let variant = "";

  function refresh() {
    const { id, rated_variants: rated } = club();
    if (!rated.includes(variant)) variant = rated[0] ?? "";
    return variant ? list.read(`/clubs/${id}/ratings?variant=${variant}`) : draw();
  }

  function draw() {
    const body = variant ? list.show(table, t("club.no_ratings")) : hint(t("club.no_ratings"));
    update(element, card(t("club.ratings"), chooser(), body));
  }

  function chooser() {
    const choices = club().rated_variants.map((key) => [key, variantOf(key).name]);
    /** @param {{currentTarget: HTMLSelectElement}} event */
    const onchange = ({ currentTarget }) => {
      variant = currentTarget.value;
      list.rows = null;
      draw();
      refresh();
    };
    if (choices.length < 2) return choices.length > 0 && hint(choices[0][1]);
    return select({ "aria-label": t("club.variant"), onchange }, choices, variant);
  }

  /** @param {Rating[]} rows */
  function table(rows) {
    const titles = ["#", t("club.player"), t("club.rating"), t("club.games")];
    const head = titles.map((title) => h("th", { scope: "col" }, title));
    return [
      h("table", { class: "ratings" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(ratingRow))),
      rows.some(({ provisional }) => provisional) && hint(t("club.provisional_help")),
    ];
  }

  /** @param {Rating} rating */
  function ratingRow(rating) {
    const { player, rank, games } = rating;
    const name = nameButton(nameOf(player, club().id), () => openMember(club(), player, variant));
    const cells = [String(rank), name, h("strong", {}, ratingText(rating)), String(games)];
    return h(
      "tr",
      { "data-key": player.id, class: player.id === guest()?.id && "mine" },
      cells.map((cell) => h("td", {}, cell)),
    );
  }

  draw();
  return { element, refresh };
}
