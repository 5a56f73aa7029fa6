/** Drawing a jigsaw's regions, by stretching one over its neighbours or by numbering cells. */

import { digitOfKey } from "../../board/keys.js";
import { counted } from "../../game/notation.js";
import { regionsOf } from "../../game/puzzle.js";
import { note } from "../../ui/dom.js";
import { keypad, wordKey } from "../../ui/keypad.js";
import { LARGEST_JIGSAW, withPlainRegions, withRegion } from "./edits.js";
import { advance, help } from "./tool.js";

/** What new regions cost each kind of rule that leans on them. */
const LOSSES = {
  "disjoint-groups": "Disjoint groups need boxes, so a jigsaw would have to do without that rule.",
  "region-sum": "New borders cut the region-sum lines in new places.",
};

/** @param {import("./tool.js").Bench} bench @returns {import("./tool.js").Tool} */
export function regionTool(bench) {
  const { draft, acting } = bench;
  /** Each shows how full its region is. @type {HTMLElement[]} */
  let keys = [];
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

  function reset() {
    const plain = withPlainRegions(draft.puzzle);
    if (String(regionsOf(plain)) !== String(regionsOf(draft.puzzle)))
      bench.replace(plain, "The regions that you drew are cleared. Undo brings them back.");
  }

  return {
    name: "Regions",
    view: () => ({ showsRegions: allowed() }),
    controls() {
      const { size, rules = [] } = draft.puzzle;
      if (!allowed()) return [note("Jigsaw regions are for grids up to 9×9.")];
      const pad = keypad("Regions", size, (digit) => acting(() => number(digit - 1))(), [
        wordKey("Reset", reset, "restart"),
      ]);
      keys = pad.keys;
      const losses = Object.entries(LOSSES).filter(([kind]) => rules.some((rule) => rule.kind === kind));
      return [
        losses.map(([, text]) => note(text, "warn")),
        pad.element,
        help("Drag to stretch a region, or number each cell.", "Shift with an arrow stretches it too."),
      ];
    },
    update() {
      const { size } = draft.puzzle;
      const regions = regionsOf(draft.puzzle);
      keys.forEach((key, region) => {
        const count = regions.filter((each) => each === region).length;
        key.classList.add(`colour-${region + 1}`);
        key.lastElementChild?.replaceChildren(count === size ? "full" : `${count}/${size}`);
        key.title = `Region ${region + 1} has ${counted(count, "cell")}`;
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
