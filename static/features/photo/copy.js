/** A 9x9 position as it is copied in, from a picture or by hand. Each change returns a new one. */

import { digitOf, symbolOf } from "../../game/notation.js";
import { notes } from "../../storage/notes.js";

/**
 * @typedef {object} Copy
 * @property {number} size
 * @property {string} givens
 * @property {string} entries
 * @property {number[]} doubtful Cells that were hard to read, and have not been looked at since.
 * @property {number[]} repaired Those among them that the rules changed.
 * @property {number} [view] Which straightened picture it was read from.
 */

export const SIZE = 9;
const EMPTY = ".".repeat(SIZE * SIZE);
const NOTE = "typed";

/** @type {Copy} */
export const BLANK = { size: SIZE, givens: EMPTY, entries: EMPTY, doubtful: [], repaired: [] };

/** @param {Copy} copy @param {number} cell */
export const digitAt = ({ givens, entries }, cell) => digitOf(givens[cell]) || digitOf(entries[cell]);

/** @param {Copy} copy @param {number} cell */
export const isGiven = ({ givens }, cell) => givens[cell] !== ".";

/** Whatever the player writes in a cell settles any doubt about it.
 * @param {Copy} copy @param {number} cell @param {number} digit 0 empties it. @returns {Copy} */
export function written(copy, cell, digit, given = isGiven(copy, cell)) {
  /** @param {string} line @param {boolean} here */
  const put = (line, here) => line.slice(0, cell) + symbolOf(here ? digit : 0) + line.slice(cell + 1);
  const [doubtful, repaired] = [copy.doubtful, copy.repaired].map((cells) =>
    cells.filter((each) => each !== cell),
  );
  return { ...copy, givens: put(copy.givens, given), entries: put(copy.entries, !given), doubtful, repaired };
}

/** @param {Copy} copy @returns {import("../../game/types.js").Position} */
export const positionOf = ({ size, givens, entries }) => ({
  size,
  givens,
  ...(entries !== EMPTY && { entries }),
});

/** @param {Copy} copy */
export function saveTyped({ givens, entries }) {
  if (givens === EMPTY && entries === EMPTY) notes.delete(NOTE);
  else notes.set(NOTE, { version: 1, givens, entries });
}

/** @returns {Copy | null} */
export function loadTyped() {
  const { givens, entries } = notes.get(NOTE) ?? {};
  return [givens, entries].every((line) => /^[.1-9]{81}$/.test(line)) ? { ...BLANK, givens, entries } : null;
}
