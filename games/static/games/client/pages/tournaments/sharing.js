// A tournament's links and files.

import { h } from "../../core/dom.js";
import { language, locale, t } from "../../core/i18n.js";
import { variantOf } from "../../core/variants.js";
import { button, hint, row } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { copyText, download, linkBox, publicLink, qrCode } from "../../ui/share.js";

/** @param {Tournament} tournament @param {string} code */
export function inviteCard({ name }, code) {
  const link = publicLink(`/ti/${code}`);
  return h(
    "section",
    { class: "card stack" },
    h("h2", {}, t("tournament.invite")),
    linkBox(t("tournament.entry_link"), link, { text: name }),
    h("div", { class: "scan" }, qrCode(link), hint(t("tournament.invite_help"))),
  );
}

/** @param {Tournament} tournament */
export function shareButtons(tournament) {
  const { id, variant, visibility, stage } = tournament;
  const format = variantOf(variant).record_format;
  /** @param {string} part @param {string} ending */
  const save = async (part, ending) =>
    (await download(`/tournaments/${id}/${part}`, `${fileName(tournament)}.${ending}`)) || toast(t("archive.empty"));
  return [
    visibility === "link" && [
      button(t("tournament.public_link"), () => showPublicLink(tournament)),
      button(t("tournament.embed"), () => showSnippet(tournament)),
    ],
    stage !== null && [
      button(t("tournament.download_games", { format: format.toUpperCase() }), () => save("record", format)),
      button(t("tournament.download_table"), () => save(`standings.csv?separator=${separator()}`, "csv")),
    ],
  ];
}

/** Where a half is written 0,5, spreadsheets expect semicolons. */
function separator() {
  return (0.5).toLocaleString(locale).includes(",") ? "semicolon" : "comma";
}

/** @param {Tournament} tournament */
function fileName({ name }) {
  return name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "kingpost";
}

/** @param {Tournament} tournament */
function showPublicLink({ id, name }) {
  openDialog(t("tournament.public_link"), () => [
    h("p", {}, t("tournament.public_link_help")),
    linkBox(t("tournament.public_link"), publicLink(`/t/${id}`), { text: name }),
  ]);
}

/** @param {Tournament} tournament */
function showSnippet({ id, name, player_count: count }) {
  // The browser writes the markup, so that the name is escaped.
  const { outerHTML } = h("iframe", {
    src: publicLink(`/t/${id}/embed?language=${language}`),
    title: name.replaceAll(/[<>]/g, ""),
    width: "100%",
    height: Math.min(260 + 37 * Math.max(count, 4), 900),
    loading: "lazy",
  });
  const snippet = h("textarea", { readonly: true, rows: 5, "aria-label": t("tournament.embed") }, outerHTML);
  openDialog(t("tournament.embed"), () => [
    h("p", {}, t("tournament.embed_help")),
    snippet,
    row(button(t("tournament.copy"), () => copyText(snippet), { kind: "primary", icon: "copy" })),
  ]);
}
