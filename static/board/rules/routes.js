/** Where a line runs: from centre to centre, but beside any other line that takes the same step. */

import { distance, least, towards } from "../geometry.js";
import { KINDS } from "./kinds.js";

/**
 * @import {Puzzle, Rule} from "../../game/types.js"
 * @import {Geometry} from "../geometry.js"
 */

const LANE = 24;

/** The cells that a line visits. An arrow leaves from the nearest cell of its circle. @param {Rule} rule @param {Geometry} geometry */
export function visits({ circle = [], cells = [] }, { centre }) {
  const far = (/** @type {number} */ cell) => distance(centre(cell), centre(cells[0] ?? cell));
  return circle.length ? [least(circle, far), ...cells] : cells;
}

/** @param {number} from @param {number} to */
export const stepOf = (from, to) => `${Math.min(from, to)} ${Math.max(from, to)}`;

/** Branches from one bulb or circle are one line. @param {Rule} rule */
const rootOf = ({ kind, circle, cells = [] }) =>
  `${kind} ${circle ?? (KINDS[kind].route === "tree" ? cells[0] : cells)}`;

/** Gives the points of any line of the puzzle. @param {Puzzle} puzzle @param {Geometry} geometry */
export function router({ rules = [] }, geometry) {
  /** The lines that take each step. @type {Map<string, Set<string>>} */
  const lanes = new Map();
  for (const rule of rules.filter(({ kind }) => KINDS[kind]?.route)) {
    const cells = visits(rule, geometry);
    for (const step of cells.slice(1).map((cell, index) => stepOf(cells[index], cell)))
      lanes.set(step, (lanes.get(step) ?? new Set()).add(rootOf(rule)));
  }

  /** How far a step is moved aside. @param {Rule} rule @param {number} [from] @param {number} [to] */
  function aside(rule, from = -1, to = -1) {
    const users = [...(lanes.get(stepOf(from, to)) ?? [])];
    if (users.length < 2) return { x: 0, y: 0 };
    const [a, b] = [Math.min(from, to), Math.max(from, to)].map(geometry.centre);
    const lane = users.indexOf(rootOf(rule)) - (users.length - 1) / 2;
    const across = { x: a.y - b.y, y: b.x - a.x };
    return towards({ x: 0, y: 0 }, across, lane * Math.min(LANE, 72 / users.length));
  }

  return (/** @type {Rule} */ rule) =>
    visits(rule, geometry).map((cell, index, cells) => {
      const [before, after] = [aside(rule, cells[index - 1], cell), aside(rule, cell, cells[index + 1])];
      const share = before.x * after.x + before.y * after.y > 1 ? 0.5 : 1;
      const { x, y } = geometry.centre(cell);
      return { x: x + (before.x + after.x) * share, y: y + (before.y + after.y) * share };
    });
}
