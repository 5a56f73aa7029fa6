/** Rules that hold everywhere have nothing to draw, so they are named under the grid. */

import { listing } from "../../game/notation.js";
import { CELL } from "../geometry.js";
import { label } from "./ink.js";
import { undrawnIn } from "./kinds.js";
import { outsideMargins } from "./outside.js";

/** @typedef {{of?: string[]}} Rule */

/** The height of the captions, as a share of the grid's. */
const HEIGHT = 0.045;
/** The width of a letter, as a share of its size, and the letters' worth of space round a caption. */
const [LETTER, SPACE] = [0.55, 3];

/** @param {(rule: Rule) => string} caption @returns {import("./kinds.js").Kind<Rule>} */
const captioned = (caption) => ({
  caption,
  margins: (puzzle) => [0, 0, outsideMargins(puzzle)[2] + puzzle.size * CELL * HEIGHT, 0],
  draw(all, { size, margins }, puzzle) {
    const [names, side] = [undrawnIn(puzzle), size * CELL];
    const widthOf = (/** @type {string[]} */ some) => (some.join("").length + some.length * SPACE) * LETTER;
    const font = Math.min(side * HEIGHT * 0.72, side / widthOf(names));
    return all.map(caption).map((name) => {
      const before = widthOf(names.slice(0, names.indexOf(name)));
      const x = side / 2 + (before + (widthOf([name]) - widthOf(names)) / 2) * font;
      return label({ x, y: side + margins[2] - side * HEIGHT * 0.42 }, name, font);
    });
  },
});

/** The marks that can all be given. */
const MARKS = { "white-dot": "white dots", "black-dot": "black dots", x: "Xs", v: "Vs" };

/** @param {Rule} rule */
function allGiven({ of = [] }) {
  const marks = Object.entries(MARKS).flatMap(([kind, name]) => ([of].flat().includes(kind) ? name : []));
  const bothDots = marks[1] === MARKS["black-dot"];
  return `All ${listing(bothDots ? ["dots", ...marks.slice(2)] : marks) || "marks"} given`;
}

export const everywhere = {
  "anti-knight": captioned(() => "Anti-knight"),
  "anti-king": captioned(() => "Anti-king"),
  "non-consecutive": captioned(() => "Non-consecutive"),
  "disjoint-groups": captioned(() => "Disjoint groups"),
  "all-given": captioned(allGiven),
};
