/** Clues outside the grid. Those that want one place stand in rings, a little killer nearest. */

import { cellName } from "../../game/notation.js";
import { CELL, pathThrough, RING } from "../geometry.js";
import { barbs, disc, GREY, label, path, pen, square } from "./ink.js";

/**
 * @import {Puzzle, Rule} from "../../game/types.js"
 * @import {Point} from "../geometry.js"
 * @import {Kind} from "./kinds.js"
 * @typedef {Rule & {cells: number[], sum?: number, count?: number}} Clue
 * @typedef {ReturnType<typeof placesIn>[number]} Place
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

/** @param {Rule} rule */
const slants = ({ kind }) => Number(kind === "little-killer");

/** Each clue's place, with its ring, and whether it shares that with another little killer. @param {Puzzle} puzzle */
function placesIn({ size, rules = [] }) {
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

/** The middle of a clue's number, and where its line enters the grid. @param {Rule} rule @param {Puzzle} puzzle */
export function standOf(rule, puzzle) {
  /** @param {Place} place */
  const isIt = ({ rule: { kind, cells } }) => kind === rule.kind && `${cells}` === `${rule.cells}`;
  // One that is still being typed is not in the puzzle yet.
  const [place] = [
    ...placesIn(puzzle),
    ...placesIn({ ...puzzle, rules: [...(puzzle.rules ?? []), rule] }),
  ].filter(isIt);
  return { number: numberAt(place, puzzle.size), entry: back({ ...place, ring: 0 }, puzzle.size, 0) };
}

/** A point back from where a clue's line enters the grid.
 * @param {Place} place @param {number} size @param {number} out @param {number} along */
function back({ x, y, way, ring }, size, out, along = out) {
  const [across, down] = [x, y].map((at) => (at < 0 || at >= size ? out + ring * PITCH : along));
  return { x: (x + 0.5 + way.x / 2) * CELL - way.x * across, y: (y + 0.5 + way.y / 2) * CELL - way.y * down };
}

/** @param {Place} place @param {number} size */
const numberAt = (place, size) =>
  slants(place.rule) ? back(place, size, 45, place.shared ? 27 : 48) : back(place, size, RING / 2 + 2);

/** @param {Puzzle} puzzle */
export function outsideMargins(puzzle) {
  const places = placesIn(puzzle).map(({ x, y, ring }) =>
    [y < 0, x >= puzzle.size, y >= puzzle.size, x < 0].map((beyond) => (beyond ? RING + ring * PITCH : 0)),
  );
  return [0, 1, 2, 3].map((side) => Math.max(0, ...places.map((sides) => sides[side])));
}

/** @param {string} noun @param {(at: Point, number: number) => SVGElement[]} [look] @returns {Kind<Clue>} */
const outsideKind = (noun, look) => ({
  noun,
  margins: outsideMargins,
  sample: { cells: look ? [0, 1] : [0, 4] },
  shortName: ({ sum, count }) => `${noun} of ${sum ?? count}`,
  name: ({ cells, sum, count }, cell, size) =>
    `at place ${cells.indexOf(cell) + 1} from the ${noun} of ${sum ?? count} outside ${cellName(size, cells[0])}`,
  draw: (all, { size }, puzzle) =>
    placesIn(puzzle).flatMap((place) => {
      const clue = all.find((each) => each === place.rule);
      if (!clue) return [];
      const [at, number] = [numberAt(place, size), clue.count ?? clue.sum ?? 0];
      if (look) return look(at, number);
      const [tail, tip] = [back(place, size, 23), back(place, size, 6)];
      return [
        label(at, number, (place.shared ? 31 : 40) - (number > 99 ? 7 : 0)),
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
  "little-killer": outsideKind("little killer"),
  sandwich: outsideKind("sandwich sum", (at, number) => [label(at, number, number > 99 ? 35 : 44)]),
  "x-sum": outsideKind("X-sum", framed(disc, 29)),
  skyscraper: outsideKind("skyscraper clue", framed(square, 25)),
};
