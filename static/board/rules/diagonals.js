/** Sudoku X: a line along each long diagonal. Python names them as houses, so they need no name here. */

import { line } from "../../ui/dom.js";
import { CELL } from "../geometry.js";

/** @type {import("./kinds.js").Kind<{}>} */
export const diagonals = {
  draw(_, { size }) {
    const side = size * CELL;
    return [line("diagonals", `M0 0L${side} ${side}M${side} 0L0 ${side}`, "#c4c4c4", 3)];
  },
};
