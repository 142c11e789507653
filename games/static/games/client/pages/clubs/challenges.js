// A club's open challenges: taking one, and making one.

import { post } from "../../core/api.js";
import { nameOf, other, timeControlText } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { remember } from "../../core/store.js";
import { variantOf } from "../../core/variants.js";
import { button, field, form, hint, linkButton, select, submit } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { checkbox, variantOptions } from "../../ui/fields.js";
import { termsAndStart, variantAndRules } from "../../ui/terms.js";
import { createGame, termsOptions } from "../new-game.js";
import { PagedList } from "./paged-list.js";
import { card } from "./parts.js";

/** @param {() => Club} club */
export function challengesCard(club) {
  const element = h("div");
  /** @type {PagedList<Game>} */
  const list = new PagedList(5, draw);
  const refresh = () => list.read(`/clubs/${club().id}/challenges`);

  function draw() {
    const rows = (/** @type {Game[]} */ games) => h("ul", { class: "rows" }, games.map(challengeRow));
    const make = button(t("club.post_challenge"), () => challenge(club()), { kind: "small primary" });
    update(element, card(t("club.challenges"), make, list.show(rows, t("club.no_challenges"))));
  }

  /** @param {Game} game */
  function challengeRow(game) {
    const name = nameOf(game.white ?? game.black, game.club);
    const facts = [variantOf(game.variant).name, timeControlText(game.time_control), game.rated && t("game.rated")];
    return h(
      "li",
      { "data-key": game.id },
      h("div", {}, h("strong", {}, name), hint(facts.filter(Boolean).join(" · "))),
      game.you
        ? linkButton(t("club.my_challenge"), `/g/${game.id}`, "small")
        : button(t("club.play"), () => offer(game, name, refresh), { kind: "small" }),
    );
  }

  draw();
  return { element, refresh };
}

/** @param {Game} game @param {string} name @param {() => unknown} refresh */
function offer(game, name, refresh) {
  const take = async () => navigate(`/g/${remember(await post(`/games/${game.id}/accept`).finally(refresh)).id}`);
  openDialog(t("invite.title", { name }), () =>
    form(
      "stack",
      take,
      variantAndRules(game.variant),
      termsAndStart(game, other(game.created_by ?? "white")),
      submit(t("offer.accept"), "primary wide"),
    ),
  );
}

/** With no opponent, any member may take it. @param {Club} club @param {Person} [opponent] */
export function challenge(club, opponent) {
  /** @param {Record<string, string>} values */
  const create = ({ rated, ...values }) =>
    createGame(values, { club: club.id, opponent: opponent?.id, rated: Boolean(rated) }, fenDraft);
  const fenDraft = `fen:${club.id}`;
  const title = opponent ? t("club.challenge_to", { name: nameOf(opponent, club.id) }) : t("club.open_challenge");
  const choices = variantOptions();
  openDialog(title, () =>
    form(
      "stack",
      create,
      !opponent && hint(t("club.open_challenge_help")),
      field(t("club.variant"), select({ name: "variant" }, choices, club.rated_variants[0])),
      checkbox("rated", t("club.rated"), true),
      termsOptions(fenDraft),
      submit(opponent ? t("new.challenge") : t("club.post_challenge"), "primary wide"),
    ),
  );
}
