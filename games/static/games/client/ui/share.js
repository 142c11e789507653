// Getting a link or a file out of the browser, with whatever means it has.

import { noAnswer, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, field, hint, row } from "./controls.js";
import { toast } from "./notices.js";

/** A page's address as another device must open it. @param {string} path */
export function publicLink(path) {
  const configured = document.querySelector('meta[name="public-url"]')?.getAttribute("content");
  return (isLocal(location.href) && configured ? configured : location.origin) + path;
}

/** @param {string} link */
function isLocal(link) {
  return ["localhost", "127.0.0.1", "[::1]"].includes(new URL(link).hostname);
}

/** False if the player must copy the selected text by hand. @param {HTMLInputElement | HTMLTextAreaElement} source */
async function copyFrom(source) {
  source.select();
  // The clipboard API is missing on plain HTTP, and may be refused in a chat app's browser.
  const modern = await navigator.clipboard?.writeText(source.value).then(
    () => true,
    () => false,
  );
  return modern || document.execCommand("copy");
}

/** @param {HTMLInputElement | HTMLTextAreaElement} source */
export async function copyText(source) {
  toast((await copyFrom(source)) ? t("share.text_copied") : t("share.copy_text_by_hand"));
}

/** A field to read, with a button that copies it.
 * @param {string} label @param {string} action @param {HTMLInputElement | HTMLTextAreaElement} source */
export function copyField(label, action, source) {
  const copy = button(action, () => copyText(source), { kind: "bare", icon: "copy" });
  return h("div", { class: "inline" }, field(label, source), copy);
}

/** A link with ways to pass it on.
 * @param {string} label @param {string} link @param {{text?: string, onPassed?: () => void, also?: Content}} [options] */
export function linkBox(label, link, { text, onPassed, also } = {}) {
  /** @type {HTMLInputElement} */
  const input = h("input", {
    class: "link",
    readonly: true,
    value: link,
    "aria-label": label,
    onfocus: () => input.select(),
    oncopy: () => input.selectionEnd === link.length && input.selectionStart === 0 && onPassed?.(),
  });
  const copy = async () => {
    if (!(await copyFrom(input))) return toast(t("share.copy_by_hand"));
    toast(t("share.copied"));
    onPassed?.();
  };
  const share = () => navigator.share({ text, url: link }).then(onPassed, () => {});
  const canShare = "share" in navigator;
  return [
    input,
    row(
      canShare && button(t("share.share"), share, { kind: "primary", icon: "share" }),
      button(t("share.copy"), copy, { kind: canShare ? "" : "primary", icon: "copy" }),
      also,
    ),
    isLocal(link) && hint(withOptionsWhole(t("share.local_only"))),
  ];
}

/** A line must not break inside "--host". @param {string} text */
function withOptionsWhole(text) {
  return text.split(/(--\w+)/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** The link goes in the request's body, since it may hold a secret. @param {string} link */
export function qrCode(link) {
  const image = h("img", { class: "qr", alt: t("share.qr"), width: 176, height: 176 });
  fetch("/qr", { method: "POST", body: link })
    .then((response) => (response.ok ? response.text() : noAnswer()))
    .then((drawing) => image.setAttribute("src", `data:image/svg+xml,${encodeURIComponent(drawing)}`))
    .catch(() => image.remove());
  return image;
}

/** @param {Blob} content @param {string} name */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** False if there was nothing to save. @param {string} path @param {string} name */
export async function download(path, name) {
  const response = await send("GET", path, undefined, { signal: AbortSignal.timeout(600_000) });
  const content = await response.blob().catch(noAnswer);
  if (content.size) saveFile(content, name);
  return content.size > 0;
}
