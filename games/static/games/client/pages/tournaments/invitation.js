// Where a tournament's link leads.

import { get, ignoreFailure } from "../../core/api.js";
import { nameOf } from "../../core/describe.js";
import { h, update } from "../../core/dom.js";
import { guest } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { learnVariant } from "../../core/variants.js";
import { hint, linkButton, row } from "../../ui/controls.js";
import { setTitle } from "../../ui/frame.js";
import { otherGuestsCard } from "../../ui/guests.js";
import { languageLinks } from "../../ui/language.js";
import { variantAndRules } from "../../ui/terms.js";
import { entryForm } from "./entering.js";

/** @param {Visit} visit */
export async function show({ root, argument: code, signal }) {
  /** @type {TournamentTerms} */
  const preview = await get(`/tournament-invites/${code}`, { anonymous: true });
  await learnVariant(preview.variant);
  /** @type {Tournament | undefined} */
  const seen = guest() ? await get(`/tournaments/${preview.id}`).catch(ignoreFailure) : undefined;
  if (signal.aborted) return;
  const open = () => signal.aborted || navigate(`/t/${preview.id}`, { replace: true });
  // People come back to a tournament by the link in their chat.
  if (seen?.you?.entered || seen?.you?.is_organiser) return open();

  const heading = h("h1", { dir: "auto" }, preview.name);
  setTitle(preview.name);
  if (preview.status !== "open") {
    const hasTable = seen || preview.visibility === "link";
    root.className = "narrow stack";
    return update(
      root,
      heading,
      h("p", {}, preview.status === "cancelled" ? t("tournament.was_cancelled") : t("tournament.too_late")),
      row(
        hasTable && linkButton(t("tournament.see_table"), `/t/${preview.id}`, "primary"),
        linkButton(t("signin.title"), "/signin"),
      ),
      otherGuestsCard(location.pathname),
    );
  }
  root.className = "invitation";
  update(
    root,
    heading,
    variantAndRules(preview.variant),
    hint(
      t("tournament.organised_by", { name: nameOf(preview.organiser) }),
      " · ",
      t("tournament.players", { count: preview.player_count }),
    ),
    preview.player_count < preview.capacity
      ? entryForm(preview, `/tournament-invites/${code}/accept`, open)
      : h("p", {}, t("tournament.full")),
    hint(!guest() && `${t("invite.no_account")} `, h("a", { href: "/signin" }, t("home.signin"))),
    !guest() && languageLinks(),
  );
}
