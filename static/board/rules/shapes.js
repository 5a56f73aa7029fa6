/** What shades whole cells: extra regions, and odd and even. */

import { cellName, counted } from "../../game/notation.js";
import { CELL, pathThrough, towards } from "../geometry.js";
import { disc, GREY, label, path, pen, square } from "./ink.js";

/**
 * @import {Geometry} from "../geometry.js"
 * @typedef {import("./kinds.js").Kind<{kind: string, cells: number[]}>} Kind
 */

/** @param {string} name @param {import("./ink.js").Shape} shape @param {number} half @returns {Kind} */
const parity = (name, shape, half) => ({
  sample: { cells: [0] },
  name: () => name,
  shortName: () => name,
  draw: (all, { centre }) =>
    [...new Set(all.flatMap(({ cells }) => cells))].map((cell) =>
      shape(centre(cell), half, { fill: GREY, "fill-opacity": 0.36 }),
    ),
});

/** The ends of a region that is one straight diagonal. @param {number[]} cells @param {Geometry} geometry */
function diagonalOf(cells, { centre }) {
  const points = cells.toSorted((a, b) => a - b).map(centre);
  const [first, last] = [points[0], points[points.length - 1]];
  const slopes = (/** @type {number} */ way) =>
    points.every(({ x, y }, at) => x - first.x === way * at * CELL && y - first.y === at * CELL);
  const beyond = -CELL / Math.SQRT2;
  return (
    points.length > 2 && [1, -1].some(slopes) && [towards(first, last, beyond), towards(last, first, beyond)]
  );
}

/** @type {Kind} */
const extraRegion = {
  noun: "extra region",
  sample: { cells: [0, 1, 2] },
  name: ({ cells }, _, size) =>
    `in the extra region of ${counted(cells.length, "cell")} from ${cellName(size, Math.min(...cells))}`,
  draw(all, geometry, { rules = [] }) {
    const shaded = rules.filter(
      ({ kind, cells = [] }) => kind === "extra-region" && !diagonalOf(cells, geometry),
    );
    const covered = shaded.flatMap(({ cells = [] }) => cells);
    // Where outlines cannot say which cells belong together, each region has a letter.
    const scattered = shaded.filter(({ cells = [] }) => geometry.loops(cells, 0).length > 1).length > 1;
    const lettered = scattered || new Set(covered).size < covered.length;
    return all.flatMap((rule) => {
      const ends = diagonalOf(rule.cells, geometry);
      if (ends) return path(pathThrough(ends), pen("#4f86e8", 3, 0.55));
      const index = shaded.indexOf(rule);
      const letters = rule.cells.map((cell) => {
        const { x, y } = geometry.origin(cell);
        const earlier = shaded.slice(0, index).filter(({ cells }) => cells?.includes(cell)).length;
        return label({ x: x + 15, y: y + 84 - 18 * earlier }, String.fromCharCode(97 + (index % 26)), 19);
      });
      const shade = { ...pen(GREY, 2, 0.6), fill: GREY, "fill-opacity": 0.22, "fill-rule": "evenodd" };
      return [path(geometry.outline(rule.cells, 5), shade), ...(lettered ? letters : [])];
    });
  },
};

export const shapes = {
  "extra-region": extraRegion,
  odd: parity("odd cell", disc, 39),
  even: parity("even cell", square, 36),
};
