import { pieceName, pieceUrl, written } from "../../board/words.js";
import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";

const STRONGEST_FIRST = ["queen", "rook", "bishop", "knight"];

/** @param {Move} move */
function becomes({ steps }) {
  return steps.at(-1)?.becomes ?? "";
}

/** @param {Move} move */
function rank(move) {
  const index = STRONGEST_FIRST.findIndex((kind) => becomes(move).endsWith(kind));
  return index < 0 ? STRONGEST_FIRST.length : index;
}

/** Ask which of several moves is meant: by its new piece where that tells them apart, else by its notation.
 * @param {Variant} variant @param {Move[]} moves @param {(move: Move) => unknown} onChosen */
export function chooseMove(variant, moves, onChosen) {
  const isPromotion = new Set(moves.map(becomes).filter(Boolean)).size === moves.length;
  openDialog(isPromotion ? t("board.promote") : t("move.which"), (close) => {
    /** @param {Move} move @param {number} index */
    const choice = (move, index) => {
      const choose = () => {
        close();
        return onChosen(move);
      };
      const label = isPromotion ? pieceName(variant, becomes(move)) : written(move.notation);
      const element = button(label, choose, { attributes: { autofocus: index === 0 } });
      if (isPromotion) element.prepend(h("img", { src: pieceUrl(variant, becomes(move)), alt: "" }));
      return element;
    };
    return h(
      "div",
      { class: isPromotion ? "promotions" : "menu" },
      [...moves].sort((a, b) => rank(a) - rank(b)).map(choice),
    );
  });
}
