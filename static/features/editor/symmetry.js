/** The patterns that givens can be kept in. */

import { range } from "../../game/notation.js";

/** Each with its label, and where it takes a cell.
 * @type {Record<string, [string, (row: number, column: number, last: number) => number[]]>} */
export const SYMMETRIES = {
  "": ["None", (row, column) => [row, column]],
  half: ["Half turn", (row, column, last) => [last - row, last - column]],
  quarter: ["Quarter turn", (row, column, last) => [column, last - row]],
  across: ["Left and right", (row, column, last) => [row, last - column]],
  down: ["Top and bottom", (row, column, last) => [last - row, column]],
  falling: ["Falling diagonal", (row, column) => [column, row]],
  rising: ["Rising diagonal", (row, column, last) => [last - column, last - row]],
};

/** A cell, and then the others that match it. @param {string} symmetry @param {number} size @param {number} cell */
export function orbitOf(symmetry, size, cell) {
  const [, image] = Object.hasOwn(SYMMETRIES, symmetry) ? SYMMETRIES[symmetry] : SYMMETRIES[""];
  const orbit = new Set([cell]);
  for (const each of orbit) {
    const [row, column] = image(Math.floor(each / size), each % size, size - 1);
    orbit.add(row * size + column);
  }
  return [...orbit];
}

/** @param {string} symmetry @param {number} size */
export const orbitsOf = (symmetry, size) =>
  range(size * size)
    .map((cell) => orbitOf(symmetry, size, cell))
    .filter((orbit) => orbit[0] === Math.min(...orbit));

/** The empty cells that match a given. @param {string} symmetry @param {import("../../game/types.js").Puzzle} puzzle */
export const unmatched = (symmetry, { size, givens }) =>
  orbitsOf(symmetry, size).flatMap((orbit) => {
    const empty = orbit.filter((cell) => givens[cell] === ".");
    return empty.length < orbit.length ? empty : [];
  });
