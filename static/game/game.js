/** One game: what the player has written, and every move that led there. */

import { bitOf, digitOf, digitsOf, range, readMask, symbolOf, writeMask } from "./notation.js";
import { keyOf, puzzleOf } from "./puzzle.js";

/** @import {Change, Meta, Position, Progress, Puzzle, SavedGame, Setter} from "./types.js" */

export const SAVE_VERSION = 1;

/**
 * What is written on a board comes in layers of numbers, one for each cell. Saves hold these values.
 * Entries are digits. Tints are colour numbers, one for each digit of each cell. The others are masks:
 * `removed` is what hints have ruled out, and `dismissed` what is struck from automatic candidates.
 * Two layers are not by cell. `struck` has a 1 for each combination struck out, at cage × 2^size + mask.
 * `clock` has one number: the seconds that restarts have taken off the timer.
 */
export const LAYER = {
  entry: 0,
  centre: 1,
  corner: 2,
  colour: 3,
  tint: 4,
  removed: 5,
  dismissed: 6,
  struck: 7,
  clock: 8,
};

/** Browsers and Node both have this, though it is no part of the language. */
const { crypto } = /** @type {any} */ (globalThis);

/** @returns {string} */
export const newId = () => crypto.getRandomValues(new BigUint64Array(1)).join("");

/** A position's progress, without empty parts or entries on top of givens. @param {Position} position */
export function progressOf(position) {
  const { givens, entries = "", removed = [], centre_marks = "", corner_marks = "", colours = "" } = position;
  const own = [...entries].map((symbol, cell) => (digitOf(givens.charAt(cell)) ? "." : symbol)).join("");
  /** @type {Progress} */
  const progress = {};
  if (/[^.]/.test(own)) progress.entries = own;
  if (removed.length) progress.removed = removed;
  if (/[^,]/.test(centre_marks)) progress.centre_marks = centre_marks;
  if (/[^,]/.test(corner_marks)) progress.corner_marks = corner_marks;
  if (/[^,]/.test(colours)) progress.colours = colours;
  return progress;
}

/** @param {Position} position @param {Meta} [meta] */
export function newGame(position, meta = {}) {
  const [puzzle, now] = [puzzleOf(position), Date.now()];
  return new Game({
    version: SAVE_VERSION,
    id: newId(),
    key: keyOf(puzzle),
    stamp: "",
    puzzle,
    start: progressOf(position),
    meta,
    entries: "",
    seconds: 0,
    created: now,
    updated: now,
    solved: 0,
    won: "",
    hinted: [],
    history: { moves: [], done: 0, checkpoint: null, unforced: [] },
  });
}

export class Game {
  /** Zeros are left out. @type {Map<number, number>[]} */
  #layers = Object.values(LAYER).map(() => new Map());

  /** @param {SavedGame} saved */
  constructor(saved) {
    const { puzzle, history } = saved;
    this.id = saved.id;
    this.key = saved.key;
    /** The stamp of the save that this was loaded from. */
    this.base = saved.stamp;
    this.puzzle = puzzle;
    this.size = puzzle.size;
    this.cells = range(puzzle.size ** 2);
    this.givens = [...puzzle.givens].map(digitOf);
    this.start = saved.start;
    this.meta = saved.meta;
    this.seconds = 0;
    this.created = saved.created;
    this.solved = saved.solved;
    this.won = saved.won;
    this.hinted = saved.hinted;
    this.hints = saved.hints ?? saved.hinted.length;
    this.moves = history.moves;
    this.done = history.done;
    this.checkpoint = history.checkpoint;
    this.unforced = history.unforced;
    const { tidyFrom = -1 } = history;
    /** The first move whose digits have yet to tidy their marks, if there is one. */
    this.tidyFrom = Number.isInteger(tidyFrom) && this.moves[tidyFrom] ? tidyFrom : undefined;
    this.#write(saved.start);
    for (const move of this.moves.slice(0, this.done)) this.#apply(move);
    this.seconds = saved.seconds;
  }

  /** Take a puzzle's title, author and rules text, which are no part of its key. An empty one removes ours.
   * @param {Puzzle} puzzle */
  rename({ title = this.puzzle.title, author = this.puzzle.author, rules_text = this.puzzle.rules_text }) {
    const { title: oldTitle, author: oldAuthor, rules_text: oldText, ...rest } = this.puzzle;
    this.puzzle = {
      ...rest,
      ...(title && { title }),
      ...(author && { author }),
      ...(rules_text && { rules_text }),
    };
    return (
      this.puzzle.title !== oldTitle || this.puzzle.author !== oldAuthor || this.puzzle.rules_text !== oldText
    );
  }

  /** @param {number} layer @param {number} index */
  get(layer, index) {
    return this.#layers[layer].get(index) ?? 0;
  }

  /** @param {number} cell */
  digitAt(cell) {
    return this.givens[cell] || this.get(LAYER.entry, cell);
  }

  /** The colour of each digit's mark in a cell. @param {number} cell */
  tintsAt(cell) {
    if (!this.#layers[LAYER.tint].size) return undefined;
    return range(this.size).map((place) => this.get(LAYER.tint, cell * this.size + place));
  }

  get entries() {
    return this.cells.map((cell) => symbolOf(this.get(LAYER.entry, cell))).join("");
  }

  /** The combinations struck out, as masks, by cage. */
  get struck() {
    /** @type {Record<number, number[]>} */
    const struck = {};
    for (const index of this.#layers[LAYER.struck].keys()) {
      struck[index >> this.size] = [...(struck[index >> this.size] ?? []), index % 2 ** this.size];
    }
    return struck;
  }

  /** The index of the move that entered a cell's digit, or -1. @param {number} cell */
  entering(cell) {
    return this.past.findLastIndex((move) =>
      move.some(([layer, index]) => layer === LAYER.entry && index === cell),
    );
  }

  /** Whether it arrived with every cell filled, and the player has not since written it all afresh. */
  get cameFull() {
    const open = this.cells.filter((cell) => !this.givens[cell]);
    const filled = open.every((cell) => digitOf(this.start.entries?.charAt(cell) ?? ""));
    return filled && (!open.length || open.some((cell) => this.entering(cell) < 0));
  }

  /** Whether a cell's digit was entered before logic forced it. @param {number} cell */
  isUnforced(cell) {
    return this.unforced.some(([index, guessed]) => guessed === cell && index === this.entering(cell));
  }

  /** The moves that are in force. */
  get past() {
    return this.moves.slice(0, this.done);
  }

  /**
   * Make one move out of all that `edit` sets. An edit that changes nothing is not a move.
   * @param {(set: Setter) => void} edit
   */
  move(edit) {
    /** @type {Map<string, Change>} */
    const changes = new Map();
    edit((layer, index, value) => {
      const before = changes.get(`${layer} ${index}`)?.[2] ?? this.get(layer, index);
      changes.set(`${layer} ${index}`, [layer, index, before, value]);
      this.#set(layer, index, value);
    });
    const move = [...changes.values()].filter(([, , before, after]) => before !== after);
    if (!move.length) return false;
    this.unforced = this.unforced.filter(([index]) => index < this.done);
    this.moves.splice(this.done++, Infinity, move);
    return true;
  }

  undo() {
    if (!this.done) return false;
    for (const [layer, index, before] of this.moves[--this.done]) this.#set(layer, index, before);
    return true;
  }

  redo() {
    if (this.done === this.moves.length) return false;
    this.#apply(this.moves[this.done++]);
    return true;
  }

  /** Undo or redo until so many moves are in force. @param {number} done */
  goTo(done) {
    while (this.done > done) this.undo();
    while (this.done < done && this.redo());
  }

  /**
   * Make the moves from one onwards afresh, those undone included. One that then changes nothing is dropped.
   * @param {number} from @param {(move: Change[], set: Setter) => void} edit
   */
  remake(from, edit) {
    const { done, unforced, seconds } = this;
    const marked = unforced.map(([index, cell]) => ({ move: this.moves[index], cell }));
    this.goTo(from);
    let inForce = Math.min(done, from);
    for (const [place, move] of this.moves.splice(from).entries()) {
      if (!this.move((set) => edit(move, set))) continue;
      // A question about a move knows it by its identity.
      move.splice(0, Infinity, ...this.moves.splice(-1, 1, move)[0]);
      if (from + place < done) inForce = this.done;
    }
    this.goTo(inForce);
    this.unforced = marked.map(({ move, cell }) => [this.moves.indexOf(move), cell]);
    this.seconds = seconds;
  }

  /** All that is written, as changes to an empty board. */
  snapshot() {
    return this.#layers.flatMap((values, layer) =>
      [...values]
        .sort(([a], [b]) => a - b)
        .map(([index, value]) => /** @type {Change} */ ([layer, index, 0, value])),
    );
  }

  /** The cells' colours, written like marks. They tell Python nothing, so `position` leaves them out. */
  get colours() {
    return this.cells.map((cell) => writeMask(this.get(LAYER.colour, cell))).join(",");
  }

  /** @returns {Position} */
  position(centreAt = (/** @type {number} */ cell) => this.get(LAYER.centre, cell)) {
    return {
      ...this.puzzle,
      entries: this.entries,
      removed: this.cells.flatMap((cell) =>
        digitsOf(this.get(LAYER.removed, cell)).map((digit) => [cell, digit]),
      ),
      centre_marks: this.cells.map((cell) => writeMask(centreAt(cell))).join(","),
      corner_marks: this.cells.map((cell) => writeMask(this.get(LAYER.corner, cell))).join(","),
    };
  }

  /** @param {string} stamp @returns {SavedGame} */
  toSaved(stamp) {
    const { id, key, puzzle, start, meta, entries, seconds, created, solved, won, hinted } = this;
    const { moves, done, checkpoint, unforced, tidyFrom, hints } = this;
    const summary = { id, key, stamp, puzzle, start, meta, entries, seconds, created, solved, won, hinted };
    const history = {
      moves: [...moves],
      done,
      checkpoint,
      unforced,
      ...(tidyFrom === undefined ? {} : { tidyFrom }),
    };
    return { version: SAVE_VERSION, ...summary, ...(hints && { hints }), updated: Date.now(), history };
  }

  /** @param {number} layer @param {number} index @param {number} value */
  #set(layer, index, value) {
    if (layer === LAYER.clock && !this.solved)
      this.seconds = Math.max(0, this.seconds + this.get(layer, index) - value);
    if (value) this.#layers[layer].set(index, value);
    else this.#layers[layer].delete(index);
  }

  /** @param {Change[]} move */
  #apply(move) {
    for (const [layer, index, , after] of move) this.#set(layer, index, after);
  }

  /** @param {Progress} progress */
  #write({ entries = "", removed = [], centre_marks = "", corner_marks = "", colours = "" }) {
    const [centres, corners, shades] = [centre_marks, corner_marks, colours].map((runs) => runs.split(","));
    for (const cell of this.cells) {
      this.#set(LAYER.entry, cell, digitOf(entries.charAt(cell)));
      this.#set(LAYER.centre, cell, readMask(centres[cell] ?? ""));
      this.#set(LAYER.corner, cell, readMask(corners[cell] ?? ""));
      this.#set(LAYER.colour, cell, readMask(shades[cell] ?? ""));
    }
    for (const [cell, digit] of removed)
      this.#set(LAYER.removed, cell, this.get(LAYER.removed, cell) | bitOf(digit));
  }
}
