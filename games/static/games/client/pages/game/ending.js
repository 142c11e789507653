import { get, ignoreFailure } from "../../core/api.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { isOpen, store } from "../../core/store.js";
import { timeZone } from "../../core/time.js";
import { button, hint } from "../../ui/controls.js";
import { moveText } from "./moves.js";

/** Why a game ended, by the server's evidence. @param {import("./table.js").Table} table */
export function endingCard(table) {
  /** @type {Evidence | undefined} */
  let evidence;
  let askedFor = "";

  /** @param {Game} game */
  const fetchEvidence = async (game) => {
    const ending = `${game.turn_id} ${game.termination} ${game.ruling?.at} ${store.online}`;
    if (askedFor === ending) return;
    askedFor = ending;
    evidence = undefined;
    const path = `/games/${game.id}/evidence`;
    // The server may not know this device's zone.
    const answer = await get(`${path}?time_zone=${encodeURIComponent(timeZone)}`)
      .catch((error) => (error.isTemporary ? Promise.reject(error) : get(path)))
      .catch(ignoreFailure);
    if (askedFor === ending) evidence = answer;
    table.draw();
  };

  /** @param {number} ply */
  const proof = (ply) => button(moveText(table, ply), () => table.showPly(ply), { kind: "small" });

  return () => {
    const { game } = table;
    if (isOpen(game)) return null;
    if (game.you || game.imported) fetchEvidence(game);
    return (
      evidence &&
      h(
        "section",
        { class: "card stack ending" },
        h("p", { class: "evidence" }, evidence.explanation),
        evidence.plies.length > 0 && h("div", { class: "proof row" }, hint(t("game.proof")), evidence.plies.map(proof)),
      )
    );
  };
}
