/** A Killer's cages: a dashed outline, with the sum in its corner. */

import { counted } from "../../game/notation.js";
import { line, svg } from "../../ui/dom.js";
import { CELL, DIGIT_WIDTH, pathThrough } from "../geometry.js";

/**
 * @import {Cage} from "../../game/types.js"
 * @import {Geometry} from "../geometry.js"
 */

const CAGE_INSET = 8;
const SUM_SIZE = 23;

/** @type {import("./kinds.js").Kind<Cage>} */
export const cage = {
  noun: "cage",
  onTop: true,
  // Writing keeps inside the outline, and below the sum.
  room: { x: 13, y: 27, width: 74, height: 63, digitSize: 54, digitDrop: 5 },
  name: ({ sum, cells }) =>
    `in a cage of ${counted(cells.length, "cell")} ${sum ? `adding up to ${sum}` : "with no sum"}`,
  shortName: ({ sum }) => `cage of ${sum}`,
  sample: { cells: [0, 1] },
  draw(cages, geometry, { rules = [] }) {
    // A sum moves along to make way for a quadruple on its corner.
    const taken = rules.flatMap(({ kind, cells = [] }) => (kind === "quadruple" ? Math.max(...cells) : []));
    const indent = (/** @type {Cage} */ { cells }) => (taken.includes(Math.min(...cells)) ? 23 : 0);
    const outlines = line(
      "cages crisp",
      cages.map((each) => cageOutline(each, geometry, indent(each))).join(""),
      "#222",
      1.6,
    );
    outlines.setAttribute("stroke-dasharray", "7 5");
    return [outlines, ...cages.flatMap((each) => cageSum(each, geometry, indent(each)) ?? [])];
  },
};

/** The outline stops short of the sum on both sides, so that no patch need hide it. @param {Cage} cage @param {Geometry} geometry @param {number} indent */
function cageOutline({ sum, cells }, geometry, indent) {
  const paths = geometry.loops(cells, CAGE_INSET).map((loop, index) => {
    const [corner, ...rest] = loop;
    if (index || typeof sum !== "number" || !corner) return `${pathThrough(loop)}Z`;
    const start = { x: corner.x + indent + String(sum).length * SUM_SIZE * DIGIT_WIDTH + 2, y: corner.y };
    return pathThrough([start, ...rest, { x: corner.x, y: corner.y + SUM_SIZE - 2 }]);
  });
  return paths.join("") + cornerJoins(cells, geometry);
}

/** A short tie wherever two cells of a cage meet only at a corner. @param {number[]} cells @param {Geometry} geometry */
function cornerJoins(cells, geometry) {
  const { size } = geometry;
  let path = "";
  for (const cell of cells) {
    for (const step of [-1, 1]) {
      const column = (cell % size) + step;
      const apart = !cells.includes(cell + step) && !cells.includes(cell + size);
      if (column < 0 || column >= size || !apart || !cells.includes(cell + size + step)) continue;
      const { x, y } = geometry.centre(cell);
      const reach = CELL / 2 - CAGE_INSET;
      // Drawn there and back, which fills the gaps between its dashes.
      const [dx, dy] = [step * 2 * CAGE_INSET, 2 * CAGE_INSET];
      path += `M${x + step * reach} ${y + reach}l${dx} ${dy}l${-dx} ${-dy}`;
    }
  }
  return path;
}

/** @param {Cage} cage @param {Geometry} geometry @param {number} indent */
function cageSum({ sum, cells }, geometry, indent) {
  if (typeof sum !== "number") return null;
  const { x, y } = geometry.origin(Math.min(...cells));
  const place = { x: x + 5 + indent, y: y + SUM_SIZE, "text-anchor": "start" };
  return svg("text", { class: "sum", ...place, "font-size": SUM_SIZE, "font-weight": 600 }, sum);
}
