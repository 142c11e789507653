import { svg } from "../core/dom.js";
import { gridOf, isDark } from "./geometry.js";
import { pieceUrl } from "./words.js";

/** A small board that only decorates: the text beside it must say what matters.
 * @param {Variant} variant @param {Placement} board
 * @param {{bottom?: Side, steps?: Step[], corner?: number}} [options] `corner` crops to that many squares a side. */
export function boardPicture(variant, board, { bottom = "white", steps = [], corner } = {}) {
  const { files, ranks, place } = gridOf(variant, bottom);
  const [width, height] = corner ? [corner, corner] : [files.length, ranks.length];
  const [left, top] = [files.length - width, ranks.length - height];
  /** @param {string[]} squares */
  const outline = (squares) =>
    squares
      .map(place)
      .map(({ x, y }) => `M${x} ${y}h1v1h-1z`)
      .join("");
  const dark = files.flatMap((file) => ranks.map((rank) => file + rank)).filter(isDark);
  const touched = new Set(steps.flatMap(({ from, to }) => [from, to]));
  return svg(
    "svg",
    { class: "picture", viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" },
    svg("path", { class: "dark-squares", d: outline(dark) }),
    svg("path", { class: "moved-squares", d: outline([...touched]) }),
    Object.entries(board).map(([square, piece]) => {
      const { x, y } = place(square);
      return (
        x >= left &&
        y >= top &&
        svg("image", { "data-key": square, href: pieceUrl(variant, piece), x, y, width: 1, height: 1 })
      );
    }),
  );
}
