/** The grid's size and diagonals, and what the setter writes: a title, a name and the rules in words. */

import { listing } from "../../game/notation.js";
import { SIZES } from "../../game/puzzle.js";
import { div, el, remark } from "../../ui/dom.js";
import { choices, field } from "../../ui/forms.js";
import { switchFor } from "./clues.js";
import { cluesIn } from "./describing.js";
import { digitTool } from "./digit-tool.js";
import { blank, changed, resized } from "./edits.js";

const LONGEST = { title: 200, author: 200, rules_text: 4000 };

/** What another size would cost, or "". @param {import("../../game/types.js").Puzzle} puzzle */
function lossOf(puzzle) {
  const reshaped = String(puzzle.regions) !== String(blank(puzzle.size).regions);
  return listing([...cluesIn(puzzle), ...(reshaped ? ["the regions"] : [])]);
}

/** @param {import("./tool.js").Bench} bench @returns {import("./tool.js").Tool} */
export function setupTool(bench) {
  const { draft, acting } = bench;
  const warning = remark();

  /** @param {number} size */
  function resize(size) {
    const loss = lossOf(draft.puzzle);
    bench.replace(
      resized(draft.puzzle, size),
      loss && `The new size has cleared ${loss}. Undo brings it all back.`,
    );
  }

  /** @param {string} label @param {keyof typeof LONGEST} key @param {HTMLInputElement | HTMLTextAreaElement} [input] */
  function textField(label, key, input = el("input", { type: "text" })) {
    [input.value, input.maxLength] = [draft.puzzle[key] ?? "", LONGEST[key]];
    input.oninput = acting(() => draft.edit(changed(draft.puzzle, { [key]: input.value.trim() }), key));
    return field(label, input);
  }

  return {
    // The grid still takes givens, so that choosing a size need not be followed by choosing a tool.
    ...digitTool(bench),
    name: "Setup",
    controls() {
      const sizes = SIZES.map((size) => ({ value: size, label: String(size) }));
      const placeholder = "Optional. Players see this beside the usual wording.";
      return [
        choices("Size (5 and 7 are jigsaws)", sizes, draft.puzzle.size, resize),
        warning,
        switchFor(bench, "diagonals"),
        div("editor-names", textField("Title", "title"), textField("Author", "author")),
        textField("Rules in your own words", "rules_text", el("textarea", { rows: 2, placeholder })),
      ];
    },
    update() {
      const loss = lossOf(draft.puzzle);
      [warning.textContent, warning.hidden] = [`Another size would clear ${loss}.`, !loss];
    },
  };
}
