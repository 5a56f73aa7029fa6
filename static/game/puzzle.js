/** Reading a puzzle's JSON: its regions, its rules, and the key that its games are saved under. */

import { dailyName, range } from "./notation.js";

/** @import {Meta, Position, Puzzle, Rule} from "./types.js" */

export const SIZES = [4, 5, 6, 7, 8, 9, 12, 16];

/** The usual boxes. Other sizes start with their rows as regions. @type {Record<number, number[]>} */
export const BOXES = { 4: [2, 2], 6: [2, 3], 8: [2, 4], 9: [3, 3], 12: [3, 4], 16: [4, 4] };

/** Each cell's box or region, numbered from 0. @param {Puzzle} puzzle */
export function regionsOf({ size, box, regions }) {
  if (regions?.every((region) => region >= 0 && region < size)) return regions;
  if (regions) return regions.map((region) => [...new Set(regions)].indexOf(region));
  const [height = 1, width = size] = box ?? BOXES[size] ?? [];
  return range(size * size).map(
    (cell) => Math.floor(cell / size / height) * height + Math.floor((cell % size) / width),
  );
}

/** Every rule beyond rows, columns and regions, in one form. @param {Puzzle} puzzle @returns {Rule[]} */
export const rulesOf = ({ diagonals, cages = [], rules = [] }) => [
  ...(diagonals ? [{ kind: "diagonals" }] : []),
  ...cages.map((cage) => ({ kind: "cage", ...cage })),
  ...rules,
];

/** @param {Rule} rule */
export const cellsOf = ({ circle = [], cells = [] }) => [...circle, ...cells];

/** Its keys and values, in one order however it was written. @param {Rule} rule */
export const fieldsOf = (rule) => Object.entries(rule).sort(([first], [second]) => (first < second ? -1 : 1));

/** @param {Puzzle} puzzle */
export const givenCount = (puzzle) => puzzle.givens.replaceAll(".", "").length;

/** A position without its progress, and without a solution that came with it. @param {Position} position */
export function puzzleOf(position) {
  const dropped = ["entries", "removed", "centre_marks", "corner_marks", "colours", "solution"];
  const kept = Object.entries(position).filter(([key]) => !dropped.includes(key));
  return /** @type {Puzzle} */ (Object.fromEntries(kept));
}

/** Text that is the same for one puzzle however its regions, cages and rules are listed. @param {Puzzle} puzzle */
export function keyOf({ givens, box, regions, diagonals, cages = [], rules = [] }) {
  const shape = regions?.map((region) => regions.indexOf(region)) ?? box;
  const sums = cages.map(({ sum, cells }) => `${cells.toSorted((a, b) => a - b)}=${sum}`).sort();
  const others = rules.map((rule) => JSON.stringify(fieldsOf(rule))).sort();
  return [givens, shape, diagonals ? "x" : "", ...sums, ...others].join(";");
}

/** A game's puzzle, with its date for a title if it is a daily. @param {{puzzle: Puzzle, meta: Meta}} game @returns {Puzzle} */
export const titled = ({ puzzle, meta: { daily } }) =>
  daily && !puzzle.title ? { ...puzzle, title: dailyName(daily, puzzle) } : puzzle;
