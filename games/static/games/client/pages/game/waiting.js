import { isChallengeToMe, other, seatName } from "../../core/describe.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { navigate } from "../../core/router.js";
import { dateAndTime } from "../../core/time.js";
import { variantOf } from "../../core/variants.js";
import { button, hint, linkButton, row } from "../../ui/controls.js";
import { askFirst } from "../../ui/dialog.js";
import { linkBox, publicLink, qrCode } from "../../ui/share.js";
import { termsAndStart, variantAndRules } from "../../ui/terms.js";
import { act } from "./act.js";

/** The invitation or challenge of a game that has not begun. @param {Game} game */
export function waitingCard(game) {
  if (game.status !== "waiting") return null;
  const variant = variantOf(game.variant).name;
  const terms = [variantAndRules(game.variant), termsAndStart(game, game.you)];
  /** @param {string} title @param {Content[]} content */
  const card = (title, ...content) => h("section", { class: "card stack" }, h("h2", {}, title), content);
  if (!game.you) return card(t("waiting.spectator"), terms);

  const name = seatName(game, other(game.you));
  /** @param {string} action */
  const leave = (action) => act(game, action).then(() => navigate("/"));
  if (isChallengeToMe(game)) {
    const accept = button(t("offer.accept"), () => act(game, "accept"), { kind: "primary" });
    return card(
      t("waiting.challenged", { name }),
      terms,
      row(
        accept,
        button(t("offer.decline"), () => leave("decline")),
      ),
    );
  }
  const cancel = button(
    t("waiting.cancel"),
    () => askFirst(t("waiting.cancel"), t("menu.abort_warning"), () => leave("abort")),
    { kind: "text" },
  );
  if (game.open_challenge) {
    const back = linkButton(t("waiting.to_club"), `/clubs/${game.club}`);
    return card(t("waiting.open"), h("p", {}, t("waiting.open_help")), terms, row(back, cancel));
  }
  if (!game.invite || game.challenged) return card(t("waiting.for", { name }), terms, row(cancel));

  const link = publicLink(new URL(game.invite.url).pathname);
  return card(
    t("waiting.title"),
    h("p", {}, t("waiting.help")),
    linkBox(t("waiting.link"), link, { text: t("waiting.share_text", { variant }) }),
    h(
      "div",
      { class: "scan" },
      qrCode(link),
      h(
        "div",
        { class: "stack" },
        hint(t("waiting.scan")),
        hint(t("waiting.expires", { time: dateAndTime(game.invite.expires_at) })),
      ),
    ),
    terms,
    row(cancel),
  );
}
