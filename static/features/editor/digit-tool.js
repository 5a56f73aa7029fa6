/** Typing givens, row by row. */

import { digitOfKey } from "../../board/keys.js";
import { range, symbolOf } from "../../game/notation.js";
import { icon } from "../../ui/dom.js";
import { withGiven } from "./edits.js";
import { advance, help, keypad, padKey } from "./tool.js";

/** @param {import("./tool.js").Desk} desk @returns {import("./tool.js").Tool} */
export function digitTool({ draft, acting }) {
  const clear = () => draft.edit(withGiven(draft.puzzle, draft.cursor, 0));

  /** @param {number} digit */
  function type(digit) {
    draft.edit(withGiven(draft.puzzle, draft.cursor, digit));
    advance(draft);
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
      const digits = range(draft.puzzle.size).map((index) =>
        padKey(
          symbolOf(index + 1),
          acting(() => type(index + 1)),
        ),
      );
      const skip = acting(() => type(0));
      return [
        keypad("Givens", [
          ...digits,
          padKey("Skip", skip, { kind: digits.length === 9 ? "word wide" : "word" }),
          padKey(icon("erase"), acting(erase), { label: "Erase" }),
        ]),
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
