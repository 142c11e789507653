import { post } from "../../core/api.js";
import { h, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { onChange, store } from "../../core/store.js";
import { field, form, hint, submit } from "../../ui/controls.js";
import { dropDraft, withDraft } from "../../ui/drafts.js";
import { setTitle } from "../../ui/frame.js";
import { askName, takeName } from "../../ui/name-field.js";
import { PagedList } from "./paged-list.js";
import { card, clubNameInput, keepClub } from "./parts.js";

/** @param {Visit} visit */
export function show({ root, signal }) {
  const lists = h("div", { class: "stack" });
  /** @type {PagedList<Club>} */
  const known = new PagedList(100, draw);

  function draw() {
    const mine = [...store.clubs.values()].sort((one, other) => one.name.localeCompare(other.name));
    const listed = (known.rows ?? []).filter((club) => !store.clubs.has(club.id));
    update(
      lists,
      mine.length > 0 && card(t("clubs.mine"), null, clubRows(mine)),
      listed.length > 0 &&
        card(
          t("clubs.listed"),
          null,
          known.show(() => clubRows(listed), ""),
        ),
    );
  }

  setTitle(t("clubs.title"));
  root.className = "narrow stack";
  root.append(h("h1", {}, t("clubs.title")), lists, card(t("clubs.make"), null, hint(t("clubs.pitch")), newClub()));
  onChange(draw, signal);
  draw();
  known.read("/listed-clubs");
}

/** @param {Club[]} clubs */
function clubRows(clubs) {
  /** @param {Club} club */
  const clubRow = ({ id, name, role, member_count: count }) =>
    h(
      "li",
      { "data-key": id },
      h(
        "div",
        {},
        h("a", { href: `/clubs/${id}` }, name),
        hint(t("club.member_count", { count }), role === "organiser" && ` · ${t("club.you_organise")}`),
      ),
    );
  return h("ul", { class: "rows" }, clubs.map(clubRow));
}

function newClub() {
  /** @param {Record<string, string>} values */
  const create = async ({ name, club }) => {
    await takeName(name);
    const made = keepClub(await post("/clubs", { name: club }));
    dropDraft("club");
    navigate(`/clubs/${made.id}`);
  };
  return form(
    "stack",
    create,
    field(t("club.name"), withDraft("club", clubNameInput())),
    askName(),
    submit(t("clubs.create")),
  );
}
