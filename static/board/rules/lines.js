/** Thermometers, and the coloured lines. Each has a pattern of its own, which outlasts black and white. */

import { cellName, counted } from "../../game/notation.js";
import { svg } from "../../ui/dom.js";
import { pathThrough, towards } from "../geometry.js";
import { BLANK, disc, GREY, label, midway, path, pen, square } from "./ink.js";
import { router, stepOf } from "./routes.js";

/**
 * @import {Kind} from "./kinds.js"
 * @import {Point} from "../geometry.js"
 * @typedef {{kind: string, cells: number[], gap?: number}} Line
 */

const sample = { cells: [0, 1, 2] };

/** @param {Line} line @param {number} cell */
export const placeOn = ({ cells }, cell) =>
  `of ${counted(cells.length, "cell")}, at place ${cells.indexOf(cell) + 1}`;

/** @type {Kind<Line>} */
export const thermometer = {
  noun: "thermometer",
  route: "tree",
  sample,
  name: (rule, cell) => `on a thermometer ${placeOn(rule, cell)} from the bulb`,
  draw(all, geometry, puzzle) {
    const route = router(puzzle, geometry);
    const others = puzzle.rules?.filter(({ kind }) => kind === "thermometer") ?? [];
    const tubes = all.map((rule) => {
      // A tip stops short of another thermometer, unless it is the stem of that one.
      const [before, tip] = rule.cells.slice(-2);
      const meets = others.some(
        ({ cells = [] }) => cells.includes(tip) && cells[cells.indexOf(tip) - 1] !== before,
      );
      return pathThrough(shortened(route(rule).reverse(), meets ? 36 : 0));
    });
    const bulbs = all.map(({ cells }) => geometry.centre(cells[0]));
    // Faded as one, so that branches are no darker where they overlap.
    const glass = [path(tubes.join(""), pen(GREY, 28)), ...bulbs.map((at) => disc(at, 37, { fill: GREY }))];
    return [svg("g", { opacity: 0.4 }, glass)];
  },
};

/** A line without the first part of its length. @param {Point[]} points @param {number} length */
export const shortened = (points, length) =>
  points.map((point, index) => (index ? point : towards(point, points[1] ?? point, length)));

/** Each step once, so that a closed line's pattern is not drawn twice. @param {number[]} cells @param {Point[]} points */
function trace(cells, points) {
  const steps = cells.map((cell, index) => index && stepOf(cells[index - 1], cell));
  const moves = points.map(({ x, y }, at) => `${at && steps.indexOf(steps[at]) === at ? "L" : "M"}${x} ${y}`);
  return `${moves.join("")}${cells.length > 1 ? "" : "h0"}`;
}

/**
 * @param {string} noun
 * @param {(d: string, points: Point[], rule: Line, size: number) => SVGElement[]} look
 * @returns {Kind<Line>}
 */
const lineKind = (noun, look) => ({
  noun,
  route: "line",
  sample,
  name(rule, cell, size) {
    const gap = rule.gap ? ` with a gap of ${rule.gap},` : "";
    const article = /^[aeiou]/.test(noun) ? "an" : "a";
    return `on ${article} ${noun}${gap} ${placeOn(rule, cell)} from ${cellName(size, rule.cells[0])}`;
  },
  draw(all, geometry, puzzle) {
    const route = router(puzzle, geometry);
    return all.flatMap((rule) => {
      const { kind, cells } = rule;
      // An end stops short of another line of its kind, or the two would read as one.
      const others = puzzle.rules?.filter((other) => other !== rule && other.kind === kind) ?? [];
      const gapAt = (/** @type {number} */ end) =>
        cells.indexOf(end) === cells.lastIndexOf(end) && others.some((other) => other.cells?.includes(end))
          ? 27
          : 0;
      const backwards = shortened(route(rule), gapAt(cells[0])).reverse();
      const points = shortened(backwards, gapAt(cells[cells.length - 1])).reverse();
      return look(trace(cells, points), points, rule, geometry.size);
    });
  },
});

/** A pale band, with a stronger pattern along it. @param {string} colour @param {number} band @param {number} width @param {string} [dashes] */
const patterned =
  (colour, band, width, dashes, cap = "butt") =>
  (/** @type {string} */ d) => [
    path(d, pen(colour, band, 0.26)),
    path(d, { ...pen(colour, width, 0.42), "stroke-dasharray": dashes, "stroke-linecap": cap }),
  ];

/** @type {Record<string, Kind<Line>>} */
export const lines = {
  renban: lineKind("renban line", patterned("#b45fe6", 30, 6)),
  whisper: lineKind("whisper line", (d, [first, second = first], { gap }, size) => {
    if (gap === Math.ceil(size / 2)) return [path(d, pen("#22b14c", 19, 0.5))];
    const tag = midway(first, second);
    const card = square(tag, 13, { ...pen("#f08a1c", 3), ...BLANK });
    return [path(d, pen("#f08a1c", 19, 0.5)), svg("g", { class: "raised" }, card, label(tag, gap ?? "", 22))];
  }),
  "region-sum": lineKind("region-sum line", patterned("#2b9cf0", 18, 18, "30 20")),
  entropic: lineKind("entropic line", patterned("#f5875a", 22, 15, "0 25", "round")),
  modular: lineKind("modular line", patterned("#12a8a0", 14, 28, "5 15")),
  palindrome: lineKind("palindrome line", (d, points) => {
    const middle = (points.length - 1) / 2;
    const { x, y } = midway(points[Math.floor(middle)], points[Math.ceil(middle)]);
    const diamond = path(`M${x} ${y - 23}l23 23l-23 23l-23-23z`, { fill: GREY });
    return [svg("g", { opacity: 0.45 }, path(d, pen(GREY, 13)), diamond)];
  }),
};
