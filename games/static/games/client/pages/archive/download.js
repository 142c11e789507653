// Saving the games that the filters show.

import { t } from "../../core/i18n.js";
import { variantOf, variants } from "../../core/variants.js";
import { downloadAnnotated } from "../../ui/annotated.js";
import { button, hint, row } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { toast } from "../../ui/notices.js";
import { download } from "../../ui/share.js";

/** Chess and draughts cannot share a file, so each format that the list may hold has its own buttons.
 * @param {import("./found-games.js").FoundGames} found @param {string} [variant] */
export function offerDownload({ games, next, query }, variant) {
  const keys = variant ? [variant] : next ? variants().map(({ key }) => key) : games?.map((game) => game.variant);
  const formats = [...new Set(keys?.map((key) => variantOf(key).record_format))];
  /** @param {string} format */
  const buttons = (format) => {
    const path = `/me/records?${query}${variant ? "" : `&record_format=${format}`}`;
    const saveBy = (/** @type {typeof download} */ take) => async () =>
      (await take(path, `kingpost-${variant ?? "games"}.${format}`)) || toast(t("archive.no_match"));
    const name = { format: format.toUpperCase() };
    return row(
      button(t("menu.download", name), saveBy(download)),
      button(t("menu.download_annotated", name), saveBy(downloadAnnotated)),
    );
  };
  openDialog(t("data.download"), () => [hint(t("archive.download_help")), formats.map(buttons)]);
}
