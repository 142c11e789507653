import { post } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { hint } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { copyField, publicLink } from "../../ui/share.js";

/** Make a login for a chess program, and show what to paste into it. @param {() => unknown} onMade */
export async function connectProgram(onMade) {
  const { url, username, password } = await post("/me/xfcc-logins");
  onMade();
  openDialog(t("xfcc.connect"), () => [
    h("p", {}, t("xfcc.once")),
    toCopy(t("xfcc.username"), t("xfcc.copy_username"), username),
    toCopy(t("xfcc.password"), t("xfcc.copy_password"), password),
    toCopy(t("xfcc.url"), t("xfcc.copy_url"), publicLink(new URL(url).pathname)),
    h(
      "ol",
      { class: "instructions" },
      [t("xfcc.step_open"), t("xfcc.step_paste"), t("xfcc.step_play")].map((step) => h("li", {}, step)),
    ),
    hint(t("xfcc.others")),
  ]);
}

/** @param {string} label @param {string} action @param {string} value */
function toCopy(label, action, value) {
  /** @type {HTMLInputElement} */
  const input = h("input", { class: "link", readonly: true, value, onfocus: () => input.select() });
  return copyField(label, action, input);
}
