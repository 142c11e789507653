import { getAll, ignoreFailure, post } from "../core/api.js";
import { isErased, nameAmongClubs, opponentOf, timeControlText } from "../core/describe.js";
import { h, update } from "../core/dom.js";
import { guest } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { myGames, remember } from "../core/store.js";
import { DAY } from "../core/time.js";
import { field, form, hint, select, submit } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { dropDraft, withDraft } from "../ui/drafts.js";
import { checkbox, fenInput, namedSelect } from "../ui/fields.js";
import { askName, takeName } from "../ui/name-field.js";
import { offerComputer } from "./new-computer-game.js";

/** @type {TimeControl[]} */
export const CONTROLS = [
  ...[1, 2, 3, 5, 7, 14].map((days) => ({ kind: "per_move", seconds: days * DAY })),
  { kind: "bank", seconds: 10 * DAY, increment: DAY },
  { kind: "periods", seconds: 50 * DAY, moves: 10 },
  { kind: "none" },
];
export const USUAL_CONTROL = 2;

/** @param {Variant} variant
 * @param {{from_game: string, from_ply: number} | {initial_fen: string}} [origin] A game or position to go on from. */
export function newGame(variant, origin) {
  /** @param {Record<string, string>} values */
  const create = async ({ name = "", opponent, ...values }) => {
    await takeName(name);
    await createGame(values, { variant: variant.key, ...origin, ...(opponent && { opponent }) }, fenDraft);
  };
  const fenDraft = origin ? "" : `fen:${variant.key}`;
  const opponents = h("div");
  const start = submit(t("new.create"), "primary wide");
  start.autofocus = true;
  const dialog = openDialog(variant.name, () =>
    form(
      "stack",
      create,
      origin
        ? hint(t("new.from_game"))
        : h(
            "p",
            { class: "about" },
            // Its first sentence.
            h("span", {}, variant.rules[0]?.match(/^.*?[.!](?= \p{Lu}|$)/u)?.[0] ?? ""),
            h("a", { href: `/rules/${variant.key}` }, t("menu.rules")),
          ),
      askName(),
      opponents,
      termsOptions(fenDraft),
      start,
    ),
  );
  offerComputer(/** @type {HTMLFormElement} */ (dialog.querySelector("form")), variant, origin, fenDraft);
  // Those in my stored games are offered at once, so that the button does not move under a finger.
  offerOpponents(opponents, start, recentOpponents());
  if (guest()) getAll("/me/opponents").then((people) => offerOpponents(opponents, start, people), ignoreFailure);
}

/** The terms that few players change, folded away.
 * @param {string} fenDraft Where a typed position is kept. Empty if none may be typed. */
export function termsOptions(fenDraft) {
  const summary = h("span", { class: "hint" }, timeControlText(CONTROLS[USUAL_CONTROL]));
  const control = select(
    { name: "control" },
    CONTROLS.map((each, index) => [String(index), timeControlText(each)]),
    String(USUAL_CONTROL),
  );
  control.onchange = () => update(summary, timeControlText(CONTROLS[Number(control.value)]));
  const fen = withDraft(fenDraft, fenInput());
  const options = h(
    "div",
    { class: "stack" },
    field(t("new.control"), control),
    field(t("new.color"), namedSelect("color", ["random", "white", "black"])),
    field(t("new.on_timeout"), namedSelect("on_timeout", ["claim", "lose"])),
    field(t("new.draw_rules"), namedSelect("draw_rules", ["simple", "official"])),
    field(t("new.visibility"), namedSelect("visibility", ["private", "link"])),
    fenDraft && field(t("new.fen"), fen),
    checkbox("vacation", t("new.vacation"), true),
  );
  return h("details", { open: Boolean(fen.value) }, h("summary", {}, t("new.options"), summary), options);
}

/** @param {Record<string, string>} values Of a form with `termsOptions`. @param {object} more @param {string} fenDraft */
export async function createGame({ control, vacation, fen, ...choices }, more, fenDraft) {
  const body = {
    time_control: CONTROLS[Number(control)],
    allow_vacation: Boolean(vacation),
    ...choices,
    ...more,
    ...(fen?.trim() && { initial_fen: fen.trim() }),
  };
  // Once an invitation whose answer was lost has been taken or withdrawn, the same terms mean another game.
  const game = await post("/games", body, { occasion: myGames().filter(({ status }) => status !== "waiting").length });
  dropDraft(fenDraft);
  navigate(`/g/${remember(game).id}`);
}

function recentOpponents() {
  const played = myGames().filter(({ status }) => status === "active" || status === "finished");
  const people = played
    .flatMap((game) => opponentOf(game) ?? [])
    .filter((person) => !isErased(person) && !person.computer);
  return [...new Map(people.map((person) => [person.id, person])).values()];
}

/** @param {HTMLElement} region @param {HTMLElement} start @param {Person[]} people */
function offerOpponents(region, start, people) {
  const chosen = region.querySelector("select")?.value;
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = ({ currentTarget }) => update(start, currentTarget.value ? t("new.challenge") : t("new.create"));
  const choices = [["", t("new.by_link")], ...people.map((person) => [person.id ?? "", nameAmongClubs(person)])];
  // A list that is in use must not change its order.
  if (!chosen)
    update(region, people.length > 0 && field(t("new.opponent"), select({ name: "opponent", onchange }, choices)));
}
