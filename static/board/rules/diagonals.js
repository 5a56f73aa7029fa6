/** Sudoku X: a line along each long diagonal. Python names them as houses, so they need no name here. */

import { line } from "../../ui/dom.js";
import { CELL } from "../geometry.js";

/** @type {import("./kinds.js").Kind<{cells?: number[]}>} */
export const diagonals = {
  // With `cells`, only the diagonal that starts among those.
  draw(all, { size }) {
    const side = size * CELL;
    const from = (/** @type {number} */ cell, /** @type {number} */ x) =>
      all.some(({ cells }) => cells?.includes(cell) ?? true) ? `M${x} 0L${side - x} ${side}` : "";
    return [line("diagonals", from(0, 0) + from(size - 1, side), "#c4c4c4", 3)];
  },
};
