/** Typing givens, row by row. */

import { digitOfKey } from "../../board/keys.js";
import { keypad, wordKey } from "../../ui/keypad.js";
import { withGiven } from "./edits.js";
import { orbitOf } from "./symmetry.js";
import { advance, help } from "./tool.js";

/** @param {import("./tool.js").Bench} bench @returns {import("./tool.js").Tool} */
export function digitTool(bench) {
  const { draft, acting } = bench;
  const orbit = () => orbitOf(draft.aids.symmetry ?? "", draft.puzzle.size, draft.cursor);
  const clear = () => draft.edit(orbit().reduce((puzzle, cell) => withGiven(puzzle, cell, 0), draft.puzzle));

  /** In symmetry, the cursor calls at each matching cell before it moves on.
   * @param {number} digit 0 skips the cell, and leaves any given in it. */
  function type(digit) {
    if (!digit) return advance(draft);
    draft.edit(withGiven(draft.puzzle, draft.cursor, digit));
    const match = orbit().find((cell) => draft.puzzle.givens[cell] === ".");
    draft.cursor = match ?? Math.min(...orbit());
    if (match === undefined) advance(draft);
  }

  function erase() {
    if (draft.puzzle.givens[draft.cursor] === ".") draft.cursor = Math.max(0, draft.cursor - 1);
    clear();
  }

  function nextRow() {
    const { size } = draft.puzzle;
    // Typing the last cell of a row has moved the cursor down already.
    const stays = draft.cursor % size === 0 && justTyped;
    if (!stays) draft.cursor = ((Math.floor(draft.cursor / size) + 1) % size) * size;
  }

  let justTyped = false;
  const interrupt = () => {
    justTyped = false;
  };

  return {
    name: "Digits",
    controls() {
      const others = [
        wordKey("Erase", acting(erase), "erase"),
        wordKey(
          "Skip",
          acting(() => type(0)),
          "next",
        ),
      ];
      return [
        keypad("Givens", draft.puzzle.size, (digit) => acting(() => type(digit))(), others).element,
        help(
          "Enter the givens row by row: the cursor moves on.",
          "0, dot or space skips; Enter starts a new row.",
        ),
      ];
    },
    key(event) {
      const digit =
        [".", " "].includes(event.key) || event.code === "NumpadDecimal"
          ? 0
          : digitOfKey(event, draft.puzzle.size);
      const action = { Backspace: erase, Delete: clear, Enter: nextRow }[event.key];
      if (digit !== null) type(digit);
      else if (action) action();
      else return false;
      justTyped = digit !== null;
      return true;
    },
    arrow: interrupt,
    press: interrupt,
    reset: interrupt,
  };
}
