// Making a tournament. Only its name is needed: all else has a default.

import { get, post } from "../../core/api.js";
import { timeControlText } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { named, t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { apply, store } from "../../core/store.js";
import { field, form, hint, select, submit } from "../../ui/controls.js";
import { dropDraft, withFormDraft } from "../../ui/drafts.js";
import { checkbox, fenInput, namedSelect, variantOptions } from "../../ui/fields.js";
import { setTitle } from "../../ui/frame.js";
import { askName, takeName } from "../../ui/name-field.js";
import { CONTROLS, USUAL_CONTROL } from "../new-game.js";

const TIE_BREAKS = ["wins", "sonneborn_berger", "direct_encounter"];
// With no clock, one absent player would hold up everybody for ever.
const CLOCKS = CONTROLS.filter(({ kind }) => kind !== "none");

/** @param {Visit} visit */
export async function show({ root, signal }) {
  const asked = new URLSearchParams(location.search).get("club") ?? "";
  if (asked && guest() && !store.clubs.has(asked)) {
    /** @type {Club} */
    const club = await get(`/clubs/${encodeURIComponent(asked)}`);
    // Anyone may read a listed club, and the store holds only mine.
    if (club.role) apply({ clubs: [club] });
  }
  if (signal.aborted) return;
  const draft = `tournament:${asked}`;

  /** @param {Record<string, string>} values */
  const create = async (values) => {
    await takeName(values.name);
    const tournament = await post("/tournaments", request(values));
    dropDraft(draft);
    apply({ tournaments: [tournament] });
    navigate(`/t/${tournament.id}`, { replace: true });
  };
  const summary = h("span", { class: "hint" });
  const element = form(
    "stack",
    create,
    field(t("tournament.name"), h("input", { name: "title", required: true, maxlength: 80, autocomplete: "off" })),
    field(t("tournament.game"), select({ name: "variant" }, variantOptions())),
    askName(),
    clubFields(asked),
    checkbox("public", t("tournament.make_public")),
    h("details", {}, h("summary", {}, t("new.options"), summary), options()),
    hint(t("tournament.terms_fixed")),
    submit(t("tournament.create"), "primary wide"),
  );
  const follow = () => {
    const { format, control, club, rated, on_timeout: onTimeout } = element;
    const wanted = [format.value, onTimeout.value, club?.value && "club", !(club?.value && rated.checked) && "unrated"];
    // A part that is switched off is neither checked nor sent.
    for (const part of element.querySelectorAll("fieldset")) {
      part.hidden = part.disabled = !(part.dataset.when ?? "").split(" ").some((each) => wanted.includes(each));
    }
    update(summary, `${named("tournament.format", format.value)} · ${timeControlText(CLOCKS[control.value])}`);
  };
  withFormDraft(draft, element).addEventListener("change", follow);
  // The browser cannot point at a wrong field that is folded away.
  element.addEventListener("invalid", ({ target }) => unfold(/** @type {Element} */ (target)), true);
  follow();
  setTitle(t("tournament.new"));
  root.className = "narrow stack";
  update(root, h("h1", {}, t("tournament.new")), element);
}

/** @param {Element} control */
function unfold(control) {
  control.closest("details")?.setAttribute("open", "");
}

/** @param {Record<string, string>} values */
function request(values) {
  /** @param {string} name */
  const number = (name) => (values[name] ? Number(values[name]) : undefined);
  const isMatch = values.format === "team_match";
  const tieBreaks = TIE_BREAKS.map((_, index) => values[`tie_break_${index}`]).filter(Boolean);
  return {
    name: values.title,
    variant: values.variant,
    club: values.club || undefined,
    rated: Boolean(values.rated),
    visibility: values.public ? "link" : "private",
    format: isMatch ? "team_match" : "round_robin",
    ...(isMatch ? { teams: [values.first_team, values.second_team] } : { tie_breaks: [...new Set(tieBreaks)] }),
    group_size: number("group_size"),
    advance: number("advance"),
    games_per_pair: number("games_per_pair"),
    pace: values.pace,
    starts_at: values.starts_at ? new Date(values.starts_at).toISOString() : undefined,
    max_players: number("max_players"),
    time_control: CLOCKS[Number(values.control)],
    on_timeout: values.on_timeout,
    draw_rules: values.draw_rules,
    allow_vacation: Boolean(values.vacation),
    initial_fen: values.fen?.trim() || undefined,
  };
}

/** Fields that apply only to some tournaments. @param {string} when @param {Content[]} content */
function only(when, ...content) {
  return h("fieldset", { class: "stack", "data-when": when }, content);
}

/** @param {Content[]} fields */
function sideBySide(...fields) {
  return h("div", { class: "inline" }, fields);
}

/** @param {string} chosen */
function clubFields(chosen) {
  const clubs = [...store.clubs.values()].filter(({ role }) => role === "organiser");
  const choices = [["", t("tournament.no_club")], ...clubs.map(({ id, name }) => [id, name])];
  return (
    clubs.length > 0 && [
      field(t("tournament.club"), select({ name: "club" }, choices, chosen)),
      only("club", hint(t("tournament.club_help")), checkbox("rated", t("tournament.make_rated"), true)),
    ]
  );
}

function options() {
  /** @param {string} name @param {import("../../core/dom.js").Attributes} attributes */
  const number = (name, attributes) => h("input", { name, type: "number", inputmode: "numeric", ...attributes });
  /** @param {string} name */
  const team = (name) => h("input", { name, required: true, maxlength: 60, autocomplete: "off" });
  const clocks = CLOCKS.map((each, index) => [String(index), timeControlText(each)]);
  const tieBreaks = [...TIE_BREAKS.map((each) => [each, named("tie_break", each)]), ["", t("tournament.none")]];
  return h(
    "div",
    { class: "stack" },
    field(t("tournament.format"), namedSelect("format", ["round_robin", "groups", "team_match"], "tournament.format")),
    only(
      "groups",
      sideBySide(
        field(t("tournament.group_size"), number("group_size", { required: true, value: 6, min: 3, max: 40 })),
        field(t("tournament.advance"), number("advance", { required: true, value: 1, min: 1, max: 39 })),
      ),
    ),
    only(
      "team_match",
      sideBySide(
        field(t("tournament.first_team"), team("first_team")),
        field(t("tournament.second_team"), team("second_team")),
      ),
    ),
    field(t("new.control"), select({ name: "control" }, clocks, String(USUAL_CONTROL))),
    field(t("tournament.games"), namedSelect("games_per_pair", ["1", "2"], "tournament.games_per_pair")),
    field(t("tournament.pace"), namedSelect("pace", ["at_once", "by_round"], "tournament.pace")),
    field(t("tournament.starts_on"), h("input", { name: "starts_at", type: "datetime-local" })),
    field(t("tournament.max_players"), number("max_players", { min: 2, max: 500 })),
    only(
      "round_robin groups",
      TIE_BREAKS.map((usual, index) =>
        field(
          t("tournament.tie_break", { number: index + 1 }),
          select({ name: `tie_break_${index}` }, tieBreaks, usual),
        ),
      ),
    ),
    field(t("new.on_timeout"), namedSelect("on_timeout", ["lose", "claim"])),
    only("claim", hint(t("tournament.can_stall"))),
    field(t("new.draw_rules"), namedSelect("draw_rules", ["simple", "official"])),
    only("unrated", field(t("new.fen"), fenInput())),
    checkbox("vacation", t("new.vacation"), true),
  );
}
