/** Clues outside the grid. Those that want one place stand in rings, a little killer nearest. */

import { cellName } from "../../game/notation.js";
import { CELL, pathThrough, RING } from "../geometry.js";
import { barbs, disc, GREY, label, path, pen, square } from "./ink.js";

/**
 * @import {Puzzle, Rule} from "../../game/types.js"
 * @import {Point} from "../geometry.js"
 * @import {Kind} from "./kinds.js"
 * @typedef {Rule & {cells: number[], sum?: number, count?: number}} Clue
 */

/** From one ring to the next: far enough for two numbers not to read as one. */
const PITCH = 86;

/** The cell beyond the edge where a clue stands, and its way inwards. @param {Rule} rule @param {number} size */
export function placeOf({ cells = [] }, size) {
  const [first, second] = cells.map((cell) => ({ x: cell % size, y: Math.floor(cell / size) }));
  // A diagonal of one cell cuts a corner.
  const way = second
    ? { x: Math.sign(second.x - first.x), y: Math.sign(second.y - first.y) }
    : { x: first.x ? 1 : -1, y: first.y ? -1 : 1 };
  return { x: first.x - way.x, y: first.y - way.y, way };
}

/** Each clue's place, with its ring, and whether it shares that with another little killer. @param {Puzzle} puzzle */
function placesIn({ size, rules = [] }) {
  const slants = (/** @type {Rule} */ { kind }) => Number(kind === "little-killer");
  const clues = rules
    .filter(({ kind, cells }) => kind in outsideClues && cells?.length)
    .sort((a, b) => slants(b) - slants(a))
    .map((rule) => ({ rule, ...placeOf(rule, size), ring: 0, shared: false }));
  for (const [index, clue] of clues.entries()) {
    for (const other of clues.slice(0, index).filter(({ x, y }) => x === clue.x && y === clue.y)) {
      if (slants(clue.rule) && other.rule.cells?.[0] !== clue.rule.cells?.[0])
        clue.shared = other.shared = true;
      else clue.ring = other.ring + 1;
    }
  }
  return clues;
}

/** @param {Puzzle} puzzle */
export function outsideMargins(puzzle) {
  const places = placesIn(puzzle).map(({ x, y, ring }) =>
    [y < 0, x >= puzzle.size, y >= puzzle.size, x < 0].map((beyond) => (beyond ? RING + ring * PITCH : 0)),
  );
  return [0, 1, 2, 3].map((side) => Math.max(0, ...places.map((sides) => sides[side])));
}

/** @param {string} noun @param {(at: Point, number: number) => SVGElement[]} [look] @returns {Kind<Clue>} */
const clueKind = (noun, look) => ({
  noun,
  margins: outsideMargins,
  sample: { cells: look ? [0, 1] : [0, 4] },
  shortName: ({ sum, count }) => `${noun} of ${sum ?? count}`,
  name: ({ cells, sum, count }, cell, size) =>
    `at place ${cells.indexOf(cell) + 1} from the ${noun} of ${sum ?? count} outside ${cellName(size, cells[0])}`,
  draw: (all, { size }, puzzle) =>
    placesIn(puzzle).flatMap(({ rule, x, y, way, ring, shared }) => {
      const clue = all.find((each) => each === rule);
      if (!clue) return [];
      /** A point back from where the clue's line enters the grid. @param {number} out @param {number} along */
      const back = (out, along = out) => {
        const [across, down] = [x, y].map((at) => (at < 0 || at >= size ? out + ring * PITCH : along));
        return {
          x: (x + 0.5 + way.x / 2) * CELL - way.x * across,
          y: (y + 0.5 + way.y / 2) * CELL - way.y * down,
        };
      };
      const number = clue.count ?? clue.sum ?? 0;
      if (look) return look(back(RING / 2 + 2), number);
      const [tail, tip] = [back(23), back(6)];
      return [
        label(shared ? back(45, 27) : back(45, 48), number, (shared ? 31 : 40) - (number > 99 ? 7 : 0)),
        path(pathThrough([tail, tip]) + barbs(tail, tip, 10), pen("currentColor", 3.5)),
      ];
    }),
});

/** @param {import("./ink.js").Shape} shape @param {number} half */
const framed = (shape, half) => (/** @type {Point} */ at, /** @type {number} */ number) => [
  shape(at, half, pen(GREY, 2.5)),
  label(at, number, number > 99 ? 27 : 37),
];

/** @type {Record<string, Kind<Clue>>} */
export const outsideClues = {
  "little-killer": clueKind("little killer"),
  sandwich: clueKind("sandwich sum", (at, number) => [label(at, number, number > 99 ? 35 : 44)]),
  "x-sum": clueKind("X-sum", framed(disc, 29)),
  skyscraper: clueKind("skyscraper clue", framed(square, 25)),
};
