/** What the ways of drawing a clue share. A tap is also Space, and a drag is also Shift with an arrow. */

import { cellsOf } from "../../../game/puzzle.js";
import { withRule } from "../edits.js";

/**
 * @import {Draft} from "../draft.js"
 * @import {ClueKind} from "../clue-kinds.js"
 * @import {Point} from "../../../board/geometry.js"
 * @typedef {import("../../../game/types.js").Rule & Record<string, any>} Clue
 * @typedef {{label: string, icon: string, key: string, run: () => unknown}} Action A button for the selected clue.
 */

/** In cells from the grid's corner. @param {number} size @param {number} cell @returns {Point} */
export const middleOf = (size, cell) => ({ x: (cell % size) + 0.5, y: Math.floor(cell / size) + 0.5 });

/** How many rows and columns one cell is from another. @param {number} size @param {number} from @param {number} to */
export const offset = (size, from, to) => [
  Math.floor(to / size) - Math.floor(from / size),
  (to % size) - (from % size),
];

/** Whether they meet, if only at a corner. @param {number} size @param {number} from @param {number} to */
export const adjoin = (size, from, to) => Math.max(...offset(size, from, to).map(Math.abs)) === 1;

export class Gesture {
  /** The selected clue's place among the puzzle's rules, or -1. */
  index = -1;
  /** The last number chosen on each size of grid, which the next clue takes too. @type {number[]} */
  #numbers = [];

  /** @param {Draft} draft @param {ClueKind} kind */
  constructor(draft, kind) {
    this.draft = draft;
    this.kind = kind;
  }

  get size() {
    return this.draft.puzzle.size;
  }

  /** @returns {Clue[]} */
  get rules() {
    return this.draft.puzzle.rules ?? [];
  }

  /** @returns {Clue | undefined} */
  get selected() {
    return this.rules[this.index];
  }

  /** The selected clue, or the beginnings of one that is not in the puzzle yet. @returns {Clue | undefined} */
  get shown() {
    return this.selected;
  }

  /** Such as a whisper's gap. @returns {number | undefined} */
  get number() {
    const { field = "", usual } = this.kind;
    const own = this.selected ? this.selected[field] : this.#numbers[this.size];
    return own ?? usual?.(this.size);
  }

  /** @returns {Action[]} */
  get actions() {
    if (!this.kind.reverses) return [];
    const run = () => this.change({ cells: this.selected?.cells?.toReversed() });
    return [{ label: "Reverse", icon: "restart", key: "r", run }];
  }

  /** The place of the last clue of this kind that passes a test, or -1. @param {(clue: Clue) => unknown} test */
  find(test) {
    return this.rules.findLastIndex((clue) => clue.kind === this.kind.kind && test(clue));
  }

  /** @param {number} cell */
  findAt(cell) {
    return this.find((clue) => cellsOf(clue).includes(cell));
  }

  /** @param {number} index -1 for none. */
  select(index) {
    this.index = index;
  }

  /** Put a clue of this kind in the place of the selected one, if any. @param {Partial<Clue> | null} fields */
  put(fields) {
    const { kind, field = "", usual, implied } = this.kind;
    /** @type {Clue | null} */
    const clue = fields && { kind, ...fields };
    if (clue && usual) clue[field] ??= this.number;
    if (clue && implied && clue[field] === usual?.(this.size)) delete clue[field];
    const index = this.selected ? this.index : this.rules.length;
    this.draft.edit(withRule(this.draft.puzzle, index, clue), "clue");
    this.index = clue ? index : -1;
  }

  /** @param {Partial<Clue>} fields */
  change(fields) {
    if (!this.selected) return;
    this.put({ ...this.selected, ...fields });
    this.select(this.index);
  }

  /** The selected clue goes, or else the one under the cursor. */
  remove() {
    if (!this.shown) this.select(this.findAt(this.draft.cursor));
    this.put(null);
    this.select(-1);
  }

  /** What Backspace does. */
  back() {
    this.remove();
  }

  /** @param {number} digit */
  type(digit) {
    if (!digit || !this.kind.field) return;
    this.#numbers[this.size] = digit;
    this.draft.endRun();
    this.change({ [this.kind.field]: digit });
  }

  /** @param {number} cell @param {Point} [_point] In cells from the grid's corner. A key has none. */
  tap(cell, _point) {
    this.select(this.findAt(cell));
  }

  /** A drag sets out. @param {number} _cell */
  begin(_cell) {}

  /** It reaches a cell that touches the last. @param {number} _cell */
  step(_cell) {}
}
