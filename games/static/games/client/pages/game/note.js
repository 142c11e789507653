import { call, get } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { own } from "../../core/guests.js";
import { t } from "../../core/i18n.js";
import { drop, load, save } from "../../core/storage.js";
import { field } from "../../ui/controls.js";
import { messageOf } from "../../ui/notices.js";

const QUIET_MS = 700;

/** A private note that saves itself. Until the server has it, a draft stays in this browser.
 * @param {string} id @param {AbortSignal} signal */
export function notePanel(id, signal) {
  const path = `/games/${id}/note`;
  const draftKey = own(`note:${id}`);
  const draft = () => load(draftKey, /** @type {string | null} */ (null));
  const status = h("p", { class: "hint", role: "status" });
  let timer = 0;
  let saving = Promise.resolve();

  const send = async () => {
    const text = draft();
    if (text === null) return;
    try {
      await call("PUT", path, { text });
      if (draft() !== text) return;
      drop((key) => key === draftKey);
      status.textContent = t("note.saved");
    } catch (error) {
      status.textContent = `${t("note.unsaved")} ${messageOf(error)}`;
    }
  };
  const sendInTurn = () => {
    saving = saving.then(send);
  };

  const oninput = () => {
    save(draftKey, area.value);
    status.textContent = t("note.saving");
    clearTimeout(timer);
    timer = setTimeout(sendInTurn, QUIET_MS);
  };
  // It stays shut until the stored note has come, which typing would otherwise overwrite.
  const area = h("textarea", { rows: 7, disabled: true, oninput });

  const onShow = async () => {
    if (!area.disabled) return;
    try {
      area.value = draft() ?? (await get(path)).text;
      area.disabled = false;
      status.textContent = "";
    } catch (error) {
      status.textContent = messageOf(error);
    }
  };

  addEventListener("online", sendInTurn, { signal });
  sendInTurn();
  return { element: h("div", { class: "stack" }, field(t("note.label"), area), status), onShow };
}
