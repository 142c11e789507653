import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { myGames } from "../core/store.js";
import { button, hint, row } from "./controls.js";
import { openDialog } from "./dialog.js";
import { datedNews } from "./news.js";
import { report } from "./report.js";

/** Why, since when, what it means, and how to appeal. @param {Me["suspension"]} suspension */
export function explainSuspension(suspension) {
  const [game] = myGames();
  openDialog(t("staff.suspension"), (close) => {
    const appeal = () => {
      close();
      report(game, { appeal: true });
    };
    return [
      suspension && datedNews(t("staff.suspended"), { kind: "ruling", ...suspension }),
      h("p", {}, t("staff.suspended_means")),
      game ? row(button(t("report.appeal"), appeal, { kind: "primary" })) : hint(t("staff.write_to_host")),
    ];
  });
}
