/**
 * How a line that is drawn back to its first cell is written. The editor draws before Python is ready, so these are
 * twins of what it does on import: see tests/build/test_page_twins.py.
 */

import { regionsOf } from "../../game/puzzle.js";

/** Each cell once. @param {number[]} loop */
export const opened = (loop) => loop.slice(0, -1);

/** Every three cells round it are in a row. @param {number[]} loop */
export const overlapped = (loop) => [...loop, loop[1]];

/** None of its runs is parted. @param {number[]} loop @param {import("../../game/types.js").Puzzle} puzzle */
export function openedAtBorder(loop, puzzle) {
  const cells = opened(loop);
  const regionOf = regionsOf(puzzle);
  const regions = cells.map((cell) => regionOf[cell]);
  const border = regions.findIndex((region, at) => region !== regions.at(at - 1));
  return border < 0 ? cells : [...cells.slice(border), ...cells.slice(0, border)];
}
