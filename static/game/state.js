/** All that the main screen shows. It changes only through `set`, which redraws. */

import { centreAt } from "./moves.js";

/**
 * @import {Game} from "./game.js"
 * @import {Layout, Mistake, Verdict} from "./types.js"
 * @typedef {"digit" | "corner" | "centre" | "colour"} Mode
 * @typedef {Mistake & {seen: string}} Flag A mistake, with what its cells held when it was found.
 */

/** A player who has been gone for longer has done with the last win. */
const AWAY_MS = 3_600_000;

export class State {
  /** Set by `take`, which comes before the first redraw. */
  game = /** @type {Game} */ (/** @type {unknown} */ (undefined));
  /** Goes up with each game taken in hand. */
  opened = 0;
  /** Goes up with every change to the board. */
  revision = 0;
  paused = false;
  hinting = false;
  /** Whether the player has come back to a finished grid, and so wants something new. */
  returning = false;

  /** The selection and the cursor are no part of a game, so undo leaves them alone. @type {number[]} */
  selected = [];
  cursor = 0;
  /** @type {Mode} */
  chosenMode = "digit";
  /** The mode of the modifier keys that are down. @type {Mode | null} */
  heldMode = null;
  /** In digit-first entry, the digit or colour that a tap on a cell writes. */
  armed = 0;
  /** In colour mode, the digit whose mark is coloured, or 0 for the whole cell. */
  target = 0;

  /** @type {Layout | null} */
  layout = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** Each cell's candidates, while they are kept up to date. @type {number[] | undefined} */
  candidates;
  /** Broken rules. @type {Flag[]} */
  broken = [];
  /** What Check and hints have found. @type {Flag[]} */
  flags = [];

  /** @type {Set<() => unknown>} */
  #watchers = new Set();

  /** @param {import("./settings.js").Settings} settings */
  constructor(settings) {
    this.settings = settings;
  }

  /** With no changes, it redraws what has changed within the game. @param {Partial<State>} [changes] */
  set(changes) {
    Object.assign(this, changes);
    for (const watcher of this.#watchers) watcher();
  }

  /** Take part in every redraw, until the function returned is called. @param {() => unknown} draw */
  watch(draw) {
    this.#watchers.add(draw);
    return () => this.#watchers.delete(draw);
  }

  /** Take part only when one of some values has changed. @param {() => unknown[]} read @param {() => unknown} act */
  when(read, act) {
    let last = this.opened ? read() : null;
    return this.watch(() => {
      const before = last;
      last = read();
      if (last.some((value, index) => !before || value !== before[index])) act();
    });
  }

  /** Put a game in hand, and forget all about the last. @param {Game} game */
  take(game) {
    const input = { selected: [], cursor: 0, chosenMode: "digit", armed: 0, target: 0 };
    const findings = { layout: null, verdict: null, candidates: undefined, broken: [], flags: [] };
    const screen = { paused: false, hinting: false, returning: false };
    Object.assign(this, input, findings, screen, { opened: this.opened + 1 });
    this.moved(game);
  }

  /** @param {number} left When the player was last here, in ms since 1970. */
  comeBack(left) {
    if (this.solved && Date.now() - left > AWAY_MS) this.set({ returning: true });
  }

  /** Follow a change to the board. A mistake stands only while its cells are as they were. */
  moved(game = this.game) {
    this.game = game;
    const [broken, flags] = [this.broken, this.flags].map((found) =>
      found.filter((flag) => flag.seen === this.#contents(flag)),
    );
    this.set({ revision: this.revision + 1, broken, flags });
  }

  /** @param {number[]} cells */
  select(cells, cursor = cells.at(-1) ?? this.cursor) {
    this.set({ selected: [...new Set(cells)], cursor });
  }

  /** @param {Mistake[]} mistakes @returns {Flag[]} */
  stamped(mistakes) {
    return mistakes.map((mistake) => ({ ...mistake, seen: this.#contents(mistake) }));
  }

  /** @param {Mistake[]} mistakes */
  flag(mistakes) {
    this.set({ flags: [...this.flags.filter(isNotAmong(mistakes)), ...this.stamped(mistakes)] });
  }

  /** The mistakes to mark on the board. @returns {Mistake[]} */
  get mistakes() {
    const { verdict, cells = [], message = "" } = this.verdict ?? {};
    const clash = verdict === "none" ? [{ kind: "clash", cells, text: message }] : [];
    return [...(this.settings.markRepeats ? this.broken : []), ...this.flags, ...clash];
  }

  /** @param {number} cell */
  mistakesAt(cell) {
    return this.mistakes.filter(({ cells }) => cells.includes(cell));
  }

  get puzzle() {
    return this.game.puzzle;
  }

  get mode() {
    return this.heldMode ?? this.chosenMode;
  }

  /** Whether the board shows what Python accepted as a win. */
  get solved() {
    return this.game.won === this.game.entries;
  }

  get aids() {
    return { peers: this.settings.tidyMarks ? this.layout?.peers : undefined, candidates: this.candidates };
  }

  position() {
    return this.game.position((cell) => this.centreAt(cell));
  }

  /** @param {number} cell */
  centreAt(cell) {
    return centreAt(this.game, cell, this.aids);
  }

  /** @param {Mistake} mistake */
  #contents({ kind, cells }) {
    return cells
      .map((cell) => `${this.game.digitAt(cell)} ${kind === "marks" ? this.centreAt(cell) : ""}`)
      .join();
  }
}

/** A mistake is known by its kind and its cells. @param {Mistake[]} known @returns {(mistake: Mistake) => boolean} */
export function isNotAmong(known) {
  const names = new Set(known.map(({ kind, cells }) => `${kind} ${cells}`));
  return ({ kind, cells }) => !names.has(`${kind} ${cells}`);
}
