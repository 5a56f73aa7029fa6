/** A quadruple: a circle of digits on the corner where four cells meet. */

import { symbolOf } from "../../game/notation.js";
import { BLANK, disc, label, pen } from "./ink.js";

/** @type {import("./kinds.js").Kind<{cells: number[], digits: number[]}>} */
export const quadruple = {
  noun: "quadruple",
  onTop: true,
  // Corner marks keep clear of the circle.
  room: { x: 15, y: 14, width: 70, height: 72, digitSize: 56, digitDrop: 0 },
  sample: { cells: [0, 1, 3, 4], digits: [1, 2] },
  name: ({ digits }) => `beside a quadruple of ${digits.map(symbolOf).join(" ")}`,
  draw: (all, geometry) =>
    all.flatMap(({ cells, digits }) => {
      const { x, y } = geometry.origin(Math.max(...cells));
      const symbols = digits.toSorted((a, b) => a - b).map(symbolOf);
      const writing =
        symbols.length > 2
          ? [0, 1].map((row) =>
              label({ x, y: y - 10 + 20 * row }, symbols.slice(2 * row, 2 * row + 2).join(""), 23),
            )
          : [label({ x, y }, symbols.join("\u2009"), 27)];
      return [disc({ x, y }, 26, { ...pen("currentColor", 2), ...BLANK }), ...writing];
    }),
};
