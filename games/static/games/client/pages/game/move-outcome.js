import { written } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { discardMove, settledMove } from "../../core/outbox.js";
import { button } from "../../ui/controls.js";

/** What became of a move that did not go as the player wished. @param {Game} game */
export function moveOutcome(game) {
  const settled = settledMove(game);
  if (!settled) return null;
  const [text, more] = inWords(settled);
  return h(
    "div",
    { class: "card notice bad", "data-key": "fate" },
    h("p", { role: "status" }, h("strong", {}, text), " ", more),
    button(t("common.ok"), () => discardMove(game), { kind: "small" }),
  );
}

/** @param {import("../../core/outbox.js").Queued} settled */
function inWords({ notation, played, absent, refusal, left }) {
  const move = written(notation);
  if (played) return [t("move.played", { move }), t("move.played_help")];
  if (absent) return [t("move.absent", { move }), t("move.absent_help")];
  // An earlier try may have been played, and then taken back.
  return [left === false ? t("move.refused", { move }) : t("move.not_in_game", { move }), refusal];
}
