import { ApiError, get, post } from "../core/api.js";
import { nameOf } from "../core/describe.js";
import { h, update } from "../core/dom.js";
import { guest } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { navigate } from "../core/router.js";
import { gameOfInvitation, onChange, remember, store } from "../core/store.js";
import { learnVariant } from "../core/variants.js";
import { form, hint, linkButton, row, submit } from "../ui/controls.js";
import { setTitle } from "../ui/frame.js";
import { otherGuestsCard } from "../ui/guests.js";
import { languageLinks } from "../ui/language.js";
import { askName, takeName } from "../ui/name-field.js";
import { termsAndStart, variantAndRules } from "../ui/terms.js";

/** @param {Visit} visit */
export async function show({ root, argument: code, signal }) {
  /** @param {string} id */
  const enter = (id) => signal.aborted || navigate(`/g/${id}`, { replace: true });
  const accept = async () => enter(remember(await post(`/invites/${code}/accept`)).id);
  const enterIfMine = () => {
    const mine = gameOfInvitation(code);
    if (mine) enter(mine);
  };
  onChange(enterIfMine, signal);
  enterIfMine();

  /** @type {Invitation} */
  const invitation = await get(`/invites/${code}`, { anonymous: true });
  await learnVariant(invitation.variant);
  if (signal.aborted) return;
  const name = nameOf(invitation.inviter);
  setTitle(t("invite.title", { name }));

  if (invitation.status !== "waiting") {
    // People come back to a game by the link in their chat. No seat is free, so accepting can only find mine.
    if (guest())
      await accept().catch(
        (error) => error instanceof ApiError && error.code === "own_invite" && navigate("/", { replace: true }),
      );
    root.className = "narrow stack";
    const taken = invitation.status !== "aborted";
    return update(
      root,
      h("h1", {}, taken ? t("invite.taken") : t("invite.closed")),
      h("p", {}, taken ? t("invite.taken_help") : t("invite.closed_help")),
      row(taken && linkButton(t("signin.title"), "/signin", "primary"), linkButton(t("nav.games"), "/")),
      otherGuestsCard(location.pathname),
    );
  }

  /** @param {Record<string, string>} values */
  const join = async (values) => {
    await takeName(values.name);
    await accept();
  };
  root.className = "invitation";
  update(
    root,
    form(
      "stack",
      join,
      h("h1", {}, t("invite.title", { name })),
      variantAndRules(invitation.variant),
      termsAndStart(invitation, invitation.color),
      askName() || hint(t("invite.as", { name: nameOf(store.me ?? guest()) })),
      submit(t("invite.join"), "primary wide"),
    ),
    hint(!guest() && `${t("invite.no_account")} `, h("a", { href: "/signin" }, t("home.signin"))),
    !guest() && languageLinks(),
  );
}
