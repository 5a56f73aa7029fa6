/** Drawing a jigsaw's regions, by stretching one over its neighbours or by numbering cells. */

import { digitOfKey } from "../../board/keys.js";
import { counted, range } from "../../game/notation.js";
import { regionsOf } from "../../game/puzzle.js";
import { el, note } from "../../ui/dom.js";
import { LARGEST_JIGSAW, withPlainRegions, withRegion } from "./edits.js";
import { advance, help, keypad } from "./tool.js";

/** @param {import("./tool.js").Desk} desk @returns {import("./tool.js").Tool} */
export function regionTool(desk) {
  const { draft } = desk;
  /** How full each region is, shown on its key. @type {HTMLElement[]} */
  let counts = [];
  const allowed = () => draft.puzzle.size <= LARGEST_JIGSAW;

  /** Give a cell to the region under the cursor. @param {number} cell @param {string} [run] */
  function stretch(cell, run) {
    const region = regionsOf(draft.puzzle)[draft.cursor] ?? 0;
    if (allowed()) draft.edit(withRegion(draft.puzzle, cell, region), run);
  }

  /** @param {number} region */
  function number(region) {
    draft.edit(withRegion(draft.puzzle, draft.cursor, region));
    advance(draft);
  }

  return {
    name: "Regions",
    get showsRegions() {
      return allowed();
    },
    controls() {
      counts = allowed() ? range(draft.puzzle.size).map(() => el("small")) : [];
      if (!allowed()) return [note("Jigsaw regions are for grids up to 9×9.")];
      const keys = counts.map((count, region) => ({
        face: [region + 1, count],
        press: () => number(region),
        kind: `region colour-${region + 1}`,
      }));
      const reset = () => draft.edit(withPlainRegions(draft.puzzle));
      return [
        keypad(desk, "Regions", [...keys, { face: "Reset", press: reset, kind: "word wide" }]),
        help("Drag to stretch a region, or number each cell.", "Shift with an arrow stretches it too."),
      ];
    },
    update() {
      const { size } = draft.puzzle;
      const regions = regionsOf(draft.puzzle);
      counts.forEach((shown, region) => {
        const count = regions.filter((each) => each === region).length;
        shown.textContent = count === size ? "full" : `${count}/${size}`;
        shown.parentElement?.setAttribute("title", `Region ${region + 1} has ${counted(count, "cell")}`);
      });
    },
    key(event) {
      const digit = allowed() && digitOfKey(event, draft.puzzle.size);
      if (digit) number(digit - 1);
      return Boolean(digit);
    },
    arrow: (cell, extending) => extending && stretch(cell),
    press: () => draft.endRun(),
    drag: (cell) => stretch(cell, "stretch"),
  };
}
