/** Marks between two cells, made by a tap on their edge or a drag across it. */

import { distance, least } from "../../../board/geometry.js";
import { withRule } from "../edits.js";
import { Gesture, middleOf, offset } from "./gesture.js";

export class Edge extends Gesture {
  #from = 0;

  /** @param {number} cell @param {import("../../../board/geometry.js").Point} [point] */
  tap(cell, point) {
    if (!point) return super.tap(cell);
    const { size } = this;
    const beside = [cell - size, cell - 1, cell + 1, cell + size].filter((other) => this.#meet(cell, other));
    this.#toggle([cell, least(beside, (other) => distance(middleOf(size, other), point))], false);
  }

  /** @param {number} cell */
  begin(cell) {
    this.#from = cell;
  }

  /** @param {number} cell */
  step(cell) {
    if (this.#meet(this.#from, cell)) this.#toggle([this.#from, cell], true);
    this.#from = cell;
  }

  /** @param {number} cell @param {number} other */
  #meet(cell, other) {
    const [down, across] = offset(this.size, cell, other);
    return other >= 0 && other < this.size ** 2 && Math.abs(down) + Math.abs(across) === 1;
  }

  /** A mark takes the place of its twin, and a drag turns round a sign that points against it.
   * @param {number[]} pair @param {boolean} dragged */
  #toggle(pair, dragged) {
    const { kind, twin, reverses } = this.kind;
    const at = this.rules.findLastIndex(
      (clue) => [kind, twin].includes(clue.kind) && pair.every((cell) => clue.cells?.includes(cell)),
    );
    const old = this.rules[at];
    this.select(-1);
    if (old) this.draft.edit(withRule(this.draft.puzzle, at, null), "clue");
    if (old?.kind !== kind || (reverses && dragged && old.cells?.[0] !== pair[0]))
      this.put({ cells: reverses ? pair : pair.toSorted((a, b) => a - b) });
  }
}
