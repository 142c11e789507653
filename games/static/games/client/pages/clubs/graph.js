// A player's rating after each game, in a band that shows how uncertain it was.

import { svg } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { dayText } from "../../core/time.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [320, 150, 38, 314, 8, 126];
const GRID_STEPS = [25, 50, 100, 200, 250, 500, 1000];
const MOST_LINES = 5;
const MOST_DOTS = 30;

/** Games are evenly spaced, since many may end in one day. @param {RatingStep[]} steps Two or more, oldest first. */
export function ratingGraph(steps) {
  const low = Math.min(...steps.map(({ rating, deviation }) => rating - deviation));
  const high = Math.max(...steps.map(({ rating, deviation }) => rating + deviation));
  const x = (/** @type {number} */ index) => LEFT + ((RIGHT - LEFT) * index) / (steps.length - 1);
  const y = (/** @type {number} */ rating) => BOTTOM - ((BOTTOM - TOP) * (rating - low)) / (high - low);
  /** @param {number} deviations */
  const points = (deviations) =>
    steps.map((step, index) => `${x(index)},${y(step.rating + deviations * step.deviation)}`);

  const gap = GRID_STEPS.find((each) => (high - low) / each < MOST_LINES) ?? high - low;
  const marks = Array.from({ length: MOST_LINES }, (_, index) => (Math.ceil(low / gap) + index) * gap);
  const grid = marks
    .filter((mark) => mark <= high)
    .map((mark) => [
      svg("line", { x1: LEFT, x2: RIGHT, y1: y(mark), y2: y(mark) }),
      svg("text", { x: LEFT - 6, y: y(mark) + 4, "text-anchor": "end" }, String(Math.round(mark))),
    ]);
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const label = t("club.graph", { first: Math.round(first.rating), last: Math.round(last.rating) });
  return svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    svg("polygon", { points: [...points(1), ...points(-1).reverse()].join(" ") }),
    grid,
    svg("polyline", { points: points(0).join(" ") }),
    steps.length <= MOST_DOTS && steps.map(({ rating }, index) => svg("circle", { cx: x(index), cy: y(rating), r: 3 })),
    svg("text", { x: LEFT, y: HEIGHT - 6 }, dayText(first.ended_at)),
    svg("text", { x: RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, dayText(last.ended_at)),
  );
}
