// A guest's games live only as long as the browser remembers its token. These are the ways back in.

import { canMail, refreshMe } from "../core/account.js";
import { post } from "../core/api.js";
import { h } from "../core/dom.js";
import { own } from "../core/guests.js";
import { t } from "../core/i18n.js";
import { save } from "../core/storage.js";
import { changed, store } from "../core/store.js";
import { button, field, form, hint, submit } from "./controls.js";
import { askFirst, openDialog } from "./dialog.js";
import { toast } from "./notices.js";
import { linkBox, publicLink, saveFile } from "./share.js";

export async function keepSeat() {
  navigator.storage?.persist?.();
  if (!(await canMail())) return showRecoveryLink();
  openDialog(t("seat.title"), (close) => [
    h("p", {}, t("seat.why")),
    button(t("seat.get_link"), () => showRecoveryLink().then(close), { kind: "primary", icon: "key" }),
    hint(t("seat.or_email")),
    emailForm(close),
  ]);
}

/** @param {() => unknown} onAdded */
export function emailForm(onAdded) {
  /** @param {Record<string, string>} values @param {HTMLFormElement} element */
  const add = async ({ address }, element) => {
    await post("/me/channels", { kind: "email", address });
    element.reset();
    await onAdded();
    toast(t("seat.email_sent", { address }));
  };
  const input = h("input", { name: "address", type: "email", required: true, autocomplete: "email", maxlength: 254 });
  return form("inline", add, field(t("seat.email"), input), submit(t("seat.add_email"), ""));
}

export function replaceRecoveryLink() {
  if (!store.me?.has_recovery_code) return showRecoveryLink();
  return askFirst(t("seat.new_link"), t("seat.replaces"), showRecoveryLink);
}

async function showRecoveryLink() {
  // The server counts a code as soon as it is made; the reminder stays until the player has put it somewhere.
  save(own("link-unsaved"), true);
  const { code } = await post("/me/recovery-code");
  const link = publicLink(`/signin#${code}`);
  const onPassed = () => {
    save(own("link-unsaved"), false);
    changed();
  };
  const asFile = () => {
    saveFile(new Blob([`${t("seat.file_text")}\n${link}\n`], { type: "text/plain" }), "kingpost-recovery.txt");
    onPassed();
  };
  openDialog(t("seat.link"), (close) => [
    h("p", {}, t("seat.link_help")),
    linkBox(t("seat.link"), link, { onPassed, also: button(t("seat.save_file"), asFile) }),
    button(
      t("seat.saved"),
      () => {
        onPassed();
        close();
      },
      { icon: "tick" },
    ),
  ]);
  await refreshMe();
}
