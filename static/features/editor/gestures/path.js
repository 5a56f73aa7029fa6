/** Lines, drawn by dragging or by tapping one cell after another. */

import { adjoin, Gesture } from "./gesture.js";

const LONGEST_PILL = 3;

export class Path extends Gesture {
  /** The cells as they were drawn. An arrow's first is the one that it leaves its circle from. @type {number[]} */
  #path = [];
  /** @type {number[]} */
  #circle = [];
  /** How much of the path is only a starting point: one cell, or what a branch shares with its stem. */
  #stem = 1;
  /** While a line is being tapped out, a tap on another line crosses it, and does not select it. */
  #tapping = false;

  get shown() {
    return this.#path.length ? { kind: this.kind.kind, circle: this.#circle, cells: this.#path } : undefined;
  }

  get actions() {
    const pill = { label: "Pill", icon: "pill", key: "p", run: () => this.#stretchCircle() };
    return this.kind.circled ? [pill] : super.actions;
  }

  /** @param {number} index */
  select(index) {
    super.select(index);
    const { circle = [], cells = [] } = this.selected ?? {};
    const exit = circle.findLast((cell) => adjoin(this.size, cell, cells[0])) ?? circle.at(-1);
    [this.#path, this.#circle] = [exit === undefined ? cells : [exit, ...cells], circle];
    [this.#stem, this.#tapping] = [1, false];
  }

  /** From the selected line's end it carries on, from its middle it branches, and elsewhere it starts anew.
   * @param {number} cell */
  begin(cell) {
    const [path, { circled, reverses, fork }] = [this.#path, this.kind];
    const at = path.lastIndexOf(cell);
    this.#tapping = false;
    if (at >= 0 && at === path.length - 1) return;
    if (at === 0 && !circled && !reverses) this.#path = path.toReversed();
    else if (at > 0 && fork === "retrace") this.#path = [...path, ...path.slice(at, -1).reverse()];
    else if (at > 0 && fork === "stem") this.#start(path.slice(0, at + 1), this.#circle);
    else {
      const owner = this.find(({ circle }) => circle?.includes(cell));
      this.#start([cell], this.rules[owner]?.circle ?? (circled ? [cell] : []));
      if (this.rules[owner]?.cells?.length === 0) this.index = owner;
    }
  }

  /** Going back the way it came rubs the line out. @param {number} cell */
  step(cell) {
    if (cell === this.#path.at(-2)) this.back();
    else this.#draw([...this.#path, cell]);
  }

  back() {
    if (this.#path.length < 2) return this.remove();
    this.#draw(this.#path.slice(0, -1));
    this.draft.cursor = this.#path[this.#path.length - 1];
  }

  /** @param {number} cell */
  tap(cell) {
    const [tip, isOwn, other] = [this.#path.at(-1), this.#path.includes(cell), this.findAt(cell)];
    const onward = tip !== undefined && adjoin(this.size, tip, cell) && (this.#tapping || other < 0);
    if (cell === tip && this.#tapping) return this.select(-1);
    if (!onward && !isOwn && other >= 0) return this.select(other);
    if (onward) this.step(cell);
    else this.begin(cell);
    this.#tapping = true;
  }

  /** @param {number[]} stem @param {number[]} circle */
  #start(stem, circle) {
    [this.index, this.#path, this.#circle, this.#stem] = [-1, stem, circle, stem.length];
  }

  /** @param {number[]} path */
  #draw(path) {
    const { circled, closes } = this.kind;
    [this.#path, this.#stem] = [path, Math.min(this.#stem, path.length)];
    if (path.length === this.#stem) this.put(null);
    else if (circled) this.put({ circle: this.#circle, cells: path.slice(1) });
    else this.put({ cells: closes && path[0] === path.at(-1) ? closes(path, this.draft.puzzle) : path });
  }

  /** The circle takes in the arrow's next cell, until it can take no more and gives them back. */
  #stretchCircle() {
    const [[exit, ...shaft], circle] = [this.#path, this.#circle];
    const all = [...(circle[0] === exit ? circle.toReversed() : circle), ...shaft];
    const length = circle.length < LONGEST_PILL && shaft.length ? circle.length + 1 : 1;
    // A pill is read from left to right or downwards, whichever way it was drawn.
    this.change({ circle: all.slice(0, length).sort((a, b) => a - b), cells: all.slice(length) });
  }
}
