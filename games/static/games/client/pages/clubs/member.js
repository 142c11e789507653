// One member: their ratings, each with its graph, and what I may do about them.

import { get } from "../../core/api.js";
import { nameOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { dayText } from "../../core/time.js";
import { variantOf } from "../../core/variants.js";
import { button, hint, row } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { messageOf } from "../../ui/notices.js";
import { challenge } from "./challenges.js";
import { ratingGraph } from "./graph.js";
import { memberControls } from "./organising.js";
import { ratingText } from "./parts.js";

const GAMES_IN_GRAPH = 200;
const GAMES_LISTED = 10;

/** @param {Club} club @param {Person} player @param {string} [first] The variant to show first. */
export function openMember(club, player, first) {
  const body = h("div", { class: "stack" });
  const dialog = openDialog(nameOf(player, club.id), () => body);
  const close = () => dialog.close();

  const fill = async () => {
    /** @type {Member & {ratings: (Rating & {variant: string})[]}} */
    const member = await get(`/clubs/${club.id}/members/${player.id}`);
    const ratings = member.ratings.sort(
      (one, other) => Number(other.variant === first) - Number(one.variant === first),
    );
    const sections = await Promise.all(ratings.map((rating) => ratingSection(club, rating)));
    const facts = t("club.member_since", { number: member.number, day: dayText(member.joined_at) });
    const ask = () => {
      close();
      challenge(club, player);
    };
    update(
      body,
      hint(member.role === "organiser" && `${t("club.organiser")} · `, facts),
      player.id !== guest()?.id && row(button(t("club.challenge"), ask, { kind: "primary" })),
      sections.length ? sections : hint(t("club.unrated_member")),
      memberControls(club, member, close),
    );
  };
  fill().catch((error) => update(body, h("p", { class: "refusal", role: "alert" }, messageOf(error))));
}

/** @param {Club} club @param {Rating & {variant: string}} rating */
async function ratingSection(club, rating) {
  const { player, variant, games: count, deviation } = rating;
  /** @type {Listing<RatingStep>} */
  const { results: steps } = await get(
    `/clubs/${club.id}/ratings/${player.id}?variant=${variant}&limit=${GAMES_IN_GRAPH}`,
  );
  /** @param {RatingStep} step */
  const stepRow = (step) => {
    const name = nameOf(step.opponent, club.id);
    const texts = { 1: t("club.won", { name }), 0.5: t("club.drew", { name }), 0: t("club.lost", { name }) };
    const text = texts[step.score];
    const what = h(
      "div",
      {},
      step.game ? h("a", { href: `/g/${step.game}` }, text) : text,
      hint(dayText(step.ended_at)),
    );
    return h("li", {}, what, h("span", { class: "reached" }, ratingText(step)));
  };
  return h(
    "section",
    { class: "stack rated", "data-key": variant },
    h("h3", { class: "row apart" }, h("span", {}, variantOf(variant).name), h("span", {}, ratingText(rating))),
    hint(`${t("club.game_count", { count })} · ${t("club.deviation", { points: Math.round(deviation) })}`),
    steps.length > 1 && ratingGraph([...steps].reverse()),
    h(
      "details",
      {},
      h("summary", {}, t("club.latest_games")),
      h("ul", { class: "rows" }, steps.slice(0, GAMES_LISTED).map(stepRow)),
    ),
  );
}
