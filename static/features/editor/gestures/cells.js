/** Clues that shade cells: each cell by itself, or several as one area. */

import { changed } from "../edits.js";
import { Gesture } from "./gesture.js";

/** A drag that sets out from a marked cell rubs out, and any other paints. */
export class Cell extends Gesture {
  #painting = true;

  /** @param {number} cell */
  tap(cell) {
    this.begin(cell);
  }

  /** @param {number} cell */
  begin(cell) {
    this.#painting = this.findAt(cell) < 0;
    this.step(cell);
  }

  /** One rule of a puzzle from elsewhere may list many cells. @param {number} cell */
  step(cell) {
    const { kind, twin } = this.kind;
    const rules = this.rules.flatMap((clue) => {
      if (clue.kind !== kind && !(this.#painting && clue.kind === twin)) return clue;
      const cells = clue.cells?.filter((each) => each !== cell);
      return cells?.length ? { ...clue, cells } : [];
    });
    this.draft.edit(changed(this.draft.puzzle, { rules }), "clue");
    this.select(-1);
    if (this.#painting) this.put({ cells: [cell] });
  }

  get shown() {
    return this.selected && { ...this.selected, cells: [this.draft.cursor] };
  }

  remove() {
    this.#painting = false;
    this.step(this.draft.cursor);
  }
}

/** Taps add to the selected area or take from it. A drag from outside it starts another. */
export class Area extends Gesture {
  get #cells() {
    return this.selected?.cells ?? [];
  }

  /** @param {number} cell */
  tap(cell) {
    const rest = this.#cells.filter((each) => each !== cell);
    if (rest.length < this.#cells.length) this.put(rest.length ? { cells: rest } : null);
    else if (!this.selected && this.findAt(cell) >= 0) super.tap(cell);
    else this.step(cell);
  }

  /** @param {number} cell */
  begin(cell) {
    if (!this.#cells.includes(cell)) this.select(-1);
    this.step(cell);
  }

  /** @param {number} cell */
  step(cell) {
    this.put({ cells: [...new Set([...this.#cells, cell])].sort((a, b) => a - b) });
  }
}
