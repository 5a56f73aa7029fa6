/** The changes that the editor can make to a puzzle. Each returns a new one, which may be unfinished. */

import { symbolOf } from "../../game/notation.js";
import { BOXES, givenCount, regionsOf, rulesOf } from "../../game/puzzle.js";

/** @import {Puzzle, Rule} from "../../game/types.js" */

export const LARGEST_JIGSAW = 9;

/** @param {number} size @returns {Puzzle} */
export const blank = (size) => withPlainRegions({ size, givens: ".".repeat(size * size) });

/** An empty grid that keeps what the setter wrote. @param {Puzzle} puzzle */
export const cleared = ({ size, title, author, rules_text }) =>
  changed(blank(size), { title, author, rules_text });

/** It also keeps the rules that cover the grid. @param {Puzzle} puzzle @param {number} size */
export const resized = (puzzle, size) =>
  changed(cleared({ ...puzzle, size }), {
    diagonals: puzzle.diagonals,
    rules: puzzle.rules?.filter(({ cells }) => !cells),
  });

/** @param {Puzzle} puzzle */
export const hasClues = (puzzle) => givenCount(puzzle) > 0 || rulesOf(puzzle).some((rule) => rule.cells);

/** @param {Puzzle} puzzle @param {number} cell */
export const cageAt = (puzzle, cell) => puzzle.cages?.find((cage) => cage.cells.includes(cell));

/** Set some keys. Those that become empty are left out, as they are in a puzzle from anywhere else.
 * @param {Puzzle} puzzle @param {Partial<Puzzle>} changes */
export function changed(puzzle, changes) {
  const entries = Object.entries({ ...puzzle, ...changes });
  const kept = entries.filter(([, value]) => (Array.isArray(value) ? value.length : value));
  return /** @type {Puzzle} */ (Object.fromEntries(kept));
}

/** @param {Puzzle} puzzle @param {number} cell @param {number} digit 0 empties the cell. */
export function withGiven(puzzle, cell, digit) {
  const { givens } = puzzle;
  return changed(puzzle, { givens: givens.slice(0, cell) + symbolOf(digit) + givens.slice(cell + 1) });
}

/** @param {Puzzle} puzzle @param {number} index One past the last adds a rule. @param {Rule | null} rule Null removes one. */
export const withRule = (puzzle, index, rule) =>
  changed(puzzle, { rules: (puzzle.rules ?? []).toSpliced(index, 1, ...(rule ? [rule] : [])) });

/** @param {Puzzle} puzzle @param {number[]} cells */
export function withoutCages(puzzle, cells) {
  const cages = (puzzle.cages ?? [])
    .map(({ sum, cells: own }) => ({ sum, cells: own.filter((cell) => !cells.includes(cell)) }))
    .filter((cage) => cage.cells.length);
  return changed(puzzle, { cages });
}

/** A new cage takes its cells from any that held them. @param {Puzzle} puzzle @param {number[]} cells @param {number | null} sum */
export function withCage(puzzle, cells, sum) {
  const cages = [
    ...(withoutCages(puzzle, cells).cages ?? []),
    { sum, cells: cells.toSorted((a, b) => a - b) },
  ];
  return changed(puzzle, { cages: cages.sort((a, b) => Math.min(...a.cells) - Math.min(...b.cells)) });
}

/** @param {Puzzle} puzzle @param {number} cell @param {number} region */
export function withRegion(puzzle, cell, region) {
  const regions = regionsOf(puzzle);
  if (regions[cell] === region) return puzzle;
  const [redrawn, plain] = [regions.with(cell, region), withPlainRegions(puzzle)];
  // A slip that is drawn back again must not leave a jigsaw of boxes.
  return String(redrawn) === String(regionsOf(plain))
    ? plain
    : changed(puzzle, { box: [], regions: redrawn });
}

/** @param {Puzzle} puzzle */
export function withPlainRegions(puzzle) {
  const box = BOXES[puzzle.size];
  const plain = changed(puzzle, { box: box ?? [], regions: [] });
  return box ? plain : changed(plain, { regions: regionsOf(plain) });
}
