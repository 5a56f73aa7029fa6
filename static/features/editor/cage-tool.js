/** Drawing cages: pick some cells, then type their sum. */

import { digitOfKey } from "../../board/keys.js";
import { range } from "../../game/notation.js";
import { digitKey, keypad, wordKey } from "../../ui/keypad.js";
import { cageAt, withCage, withoutCages } from "./edits.js";
import { help } from "./tool.js";

/**
 * @import {Bench, Tool} from "./tool.js"
 * @implements {Tool}
 */
export class CageTool {
  name = "Clues";
  /** Cells picked for a cage that is not made yet. @type {number[]} */
  #picked = [];
  /** Cells picked from the keyboard stay picked while the cursor moves to the next one. */
  #pickedByKey = false;
  /** The figures of the sum that is being typed. */
  #typed = "";
  /** A press that is a tap until it is dragged. @type {{cell: number, adding: boolean} | null} */
  #tap = null;

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    this.draft = bench.draft;
  }

  buttons() {
    const { acting } = this.bench;
    return [
      wordKey(
        "No sum",
        acting(() => this.#setSum("")),
        "erase",
      ),
      wordKey(
        "Remove",
        acting(() => this.#remove()),
        "trash",
      ),
    ];
  }

  controls() {
    const type = (/** @type {number} */ figure) => this.bench.acting(() => this.#type(figure))();
    return [
      keypad("Sum of the cage", 9, type, [digitKey("0", () => type(0))]).element,
      help(
        "Drag or tap to pick cells, then enter their sum.",
        "Shift with an arrow, or space, picks cells; Enter goes on to the next cage; Delete removes one.",
      ),
    ];
  }

  view() {
    return { selection: this.selection() };
  }

  selection() {
    const { puzzle, cursor } = this.draft;
    return this.#picked.length ? this.#picked : (cageAt(puzzle, cursor)?.cells ?? [cursor]);
  }

  reset() {
    [this.#picked, this.#pickedByKey] = [[], false];
    this.#endSum();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const figure = digitOfKey(event, 9);
    if (figure !== null) this.#type(figure);
    else if (event.key === " ") this.#toggle(this.draft.cursor, true);
    else if (event.key === "Enter") this.#finish();
    else if (event.key === "Backspace" && this.#typed) this.#setSum(this.#typed.slice(0, -1));
    else if (event.key === "Backspace" || event.key === "Delete") this.#remove();
    else if (event.key === "Escape" && this.#picked.length) this.reset();
    else return false;
    return true;
  }

  /** @param {number} cell @param {boolean} extending */
  arrow(cell, extending) {
    this.#endSum();
    if (extending) [this.#picked, this.#pickedByKey] = [this.#with(this.draft.cursor, cell), true];
    else if (!this.#pickedByKey) this.#picked = [];
  }

  /** @param {number} cell @param {PointerEvent} event */
  press(cell, event) {
    this.#endSum();
    this.#tap = { cell, adding: event.shiftKey || event.ctrlKey || event.metaKey };
  }

  /** @param {number} cell */
  drag(cell) {
    if (this.#tap) {
      const carriesOn = this.#tap.adding || this.#picked.includes(this.#tap.cell);
      this.#picked = carriesOn ? this.#with(this.#tap.cell) : [this.#tap.cell];
      this.#tap = null;
    }
    this.#picked = this.#with(cell);
  }

  release() {
    const tap = this.#tap;
    this.#tap = null;
    if (!tap) return;
    if (tap.adding || !cageAt(this.draft.puzzle, tap.cell) || this.#picked.includes(tap.cell))
      this.#toggle(tap.cell, false);
    else this.reset();
  }

  /** @param {...number} cells */
  #with(...cells) {
    return [...new Set([...this.#picked, ...cells])];
  }

  /** @param {number} cell @param {boolean} byKey */
  #toggle(cell, byKey) {
    this.#endSum();
    this.#pickedByKey = byKey;
    this.#picked = this.#picked.includes(cell)
      ? this.#picked.filter((each) => each !== cell)
      : this.#with(cell);
  }

  /** A figure that would make the sum too long for any cage starts it again. @param {number} figure */
  #type(figure) {
    const mostFigures = this.draft.puzzle.size === 16 ? 3 : 2;
    const typed = `${this.#typed.length < mostFigures ? this.#typed : ""}${figure}`;
    if (typed !== "0") this.#setSum(typed);
  }

  /** @param {string} typed */
  #setSum(typed) {
    const { draft } = this;
    const cells = this.selection();
    if (!cells.includes(draft.cursor)) draft.cursor = Math.min(...cells);
    draft.edit(withCage(draft.puzzle, cells, typed ? Number(typed) : null), "sum");
    [this.#picked, this.#pickedByKey, this.#typed] = [[], false, typed];
  }

  #endSum() {
    this.#typed = "";
    this.draft.endRun();
  }

  #finish() {
    const { draft } = this;
    if (this.#picked.length) this.#setSum("");
    this.reset();
    draft.cursor = range(draft.puzzle.size ** 2).find((cell) => !cageAt(draft.puzzle, cell)) ?? draft.cursor;
  }

  #remove() {
    this.draft.edit(withoutCages(this.draft.puzzle, this.selection()));
    this.reset();
  }
}
