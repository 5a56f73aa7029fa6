/** The puzzle being edited, with its undo history, and the form in which both are saved. */

import { SIZES } from "../../game/puzzle.js";
import { below, isPuzzle } from "../../storage/saved.js";
import { blank } from "./edits.js";

/**
 * @import {Puzzle} from "../../game/types.js"
 * @typedef {{puzzle: Puzzle, cursor: number}} Moment
 */

/** Its name among the stored values. */
export const DRAFT = "editor.draft";

const VERSION = 1;
const SAVED_MOMENTS = 100;

/** Whether a save was made by a later release, and so must not be written over. @param {any} saved */
export const isFromLater = (saved) => saved?.version > VERSION;

export class Draft {
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  #run = "";

  /** @param {any} [saved] Whatever part of it cannot be read is passed over. */
  constructor(saved) {
    if (saved?.version === VERSION && Array.isArray(saved.moments))
      this.#past = saved.moments.filter(isMoment);
    const { puzzle, cursor } = this.#past.pop() ?? { puzzle: blank(9), cursor: 0 };
    this.puzzle = puzzle;
    this.cursor = cursor;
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

  toSave() {
    return { version: VERSION, moments: [...this.#past, this.#now].slice(-SAVED_MOMENTS) };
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

/** Whether it is whole enough to draw. @param {any} moment */
function isMoment(moment) {
  if (!isPuzzle(moment?.puzzle)) return false;
  const { size, givens, regions = givens } = moment.puzzle;
  return SIZES.includes(size) && regions.length === givens.length && below(givens.length)(moment.cursor);
}
