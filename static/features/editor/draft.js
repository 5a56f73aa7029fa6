/** The puzzle being edited, with its undo history, and the form in which both are saved. */

import { DRAFT_VERSION } from "../../storage/drafts.js";
import { blank } from "./edits.js";

/**
 * @import {Puzzle} from "../../game/types.js"
 * @import {Moment, SavedDraft} from "../../storage/drafts.js"
 */

const SAVED_MOMENTS = 100;

export class Draft {
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  #run = "";

  puzzle = blank(9);
  cursor = 0;
  /** How it is being worked on, which Undo leaves alone. @type {NonNullable<SavedDraft["aids"]>} */
  aids = {};

  /** Become another draft. @param {Pick<SavedDraft, "moments" | "undone" | "aids">} saved */
  open({ moments, undone = [], aids = {} }) {
    this.aids = aids;
    [this.#past, this.#future, this.#run] = [moments.slice(0, -1), [...undone], ""];
    ({ puzzle: this.puzzle, cursor: this.cursor } = moments[moments.length - 1]);
    return this;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /**
   * @param {Puzzle} puzzle
   * @param {string} [run] Edits that follow each other under one name are undone together.
   */
  edit(puzzle, run = "") {
    if (JSON.stringify(puzzle) === JSON.stringify(this.puzzle)) return;
    if (!run || run !== this.#run) this.#past.push(this.#now);
    if (puzzle.size !== this.puzzle.size) this.cursor = 0;
    [this.puzzle, this.#run, this.#future] = [puzzle, run, []];
  }

  endRun() {
    this.#run = "";
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /** @returns {SavedDraft} */
  toSave() {
    const [moments, undone] = [[...this.#past, this.#now], this.#future].map((list) =>
      list.slice(-SAVED_MOMENTS),
    );
    const aided = Object.values(this.aids).some(Boolean);
    return {
      version: DRAFT_VERSION,
      moments,
      ...(undone.length && { undone }),
      ...(aided && { aids: this.aids }),
    };
  }

  get #now() {
    return { puzzle: this.puzzle, cursor: this.cursor };
  }

  /** @param {Moment[]} from @param {Moment[]} to */
  #travel(from, to) {
    const moment = from.pop();
    if (!moment) return;
    to.push(this.#now);
    [this.puzzle, this.cursor, this.#run] = [moment.puzzle, moment.cursor, ""];
  }
}
