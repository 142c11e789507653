// Correcting an open tournament's name and date, and replacing its link.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button, field, form, submit } from "../../ui/controls.js";
import { askFirst, openDialog } from "../../ui/dialog.js";
import { localDateTime } from "../../ui/fields.js";

/** @param {import("./view.js").TournamentView} view */
export function correctButton(view) {
  /** @param {() => void} close */
  const fields = (close) => {
    const { name, starts_at: startsAt } = view.tournament;
    const shown = startsAt ? localDateTime(new Date(startsAt)) : "";
    /** @param {Record<string, string>} values */
    const save = async ({ title, starts_at: typed }) => {
      const date = typed ? { starts_at: new Date(typed).toISOString() } : { clear_starts_at: true };
      // Only what was edited, so that a correction from another device is not undone.
      await view.correct({ ...(title !== name && { name: title }), ...(typed !== shown && date) });
      close();
    };
    const title = h("input", { name: "title", value: name, required: true, maxlength: 80, autocomplete: "off" });
    return form(
      "stack",
      save,
      field(t("tournament.name"), title),
      field(t("tournament.starts_on"), h("input", { name: "starts_at", type: "datetime-local", value: shown })),
      submit(t("common.save")),
    );
  };
  return button(t("organiser.correct"), () => openDialog(t("organiser.correct"), fields));
}

/** @param {import("./view.js").TournamentView} view */
export function replaceLinkButton(view) {
  return button(t("club.replace_link"), () =>
    askFirst(t("club.replace_link"), t("organiser.replace_warning"), () => view.act("invite")),
  );
}
