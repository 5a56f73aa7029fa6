/** The steps of a hint, and which of them the player has still to take. Steps go by their place in the path. */

import { digitsOf, range } from "../../game/notation.js";

/**
 * @import {Offer, Outline} from "../../engine/methods.js"
 * @import {Deduction} from "../../game/moves.js"
 */

export class Plan {
  /** @param {Offer[]} steps @param {Outline} outline */
  constructor(steps, outline) {
    this.steps = steps;
    this.outline = outline;
    /** All but those that the player's marks showed already. */
    this.shown = range(steps.length).filter((index) => !steps[index].known);
    this.left = this.shown;
  }

  /** A step as the player counts it. @param {number} index */
  numberOf(index) {
    return this.shown.indexOf(index) + 1;
  }

  /** Where to look first: the key step, or the first that it needs which is more than routine. */
  get opening() {
    const { key, routine } = this.outline;
    return this.below(key).find((index) => !routine.includes(index)) ?? key;
  }

  /** The steps still to be taken, in their order. Routine ones that follow each other make one run. */
  get runs() {
    const { routine } = this.outline;
    /** @type {number[][]} */
    const runs = [];
    for (const index of this.left) {
      const last = runs.at(-1);
      if (last && routine.includes(last[0]) && routine.includes(index)) last.push(index);
      else runs.push([index]);
    }
    return runs;
  }

  /** The steps still to be taken that one rests on. @param {number} index */
  below(index) {
    return this.left.filter((each) => this.steps[index].rests_on.includes(each));
  }

  /** The steps still to be taken that come before one. @param {number} index */
  before(index) {
    return this.left.filter((each) => each < index).map((each) => this.steps[each]);
  }

  /** @param {number[]} indices */
  take(indices) {
    this.left = this.left.filter((index) => !indices.includes(index));
  }
}

/**
 * Some steps as one move. Eliminations need marks to show in, so a bare cell is given some.
 * @param {Offer[]} steps
 * @param {(cell: number) => boolean} isBare @param {(cell: number) => number} removedAt
 * @returns {Required<Deduction>}
 */
export function deductionOf(steps, isBare, removedAt) {
  const place = steps.flatMap((step) => step.place);
  /** @type {Map<number, number>} */
  const marks = new Map();
  for (const [cell, mask] of steps.flatMap((step) => step.marks))
    marks.set(cell, (marks.get(cell) ?? ~removedAt(cell)) & mask);
  for (const [cell] of place) marks.delete(cell);
  return {
    place,
    eliminate: steps.flatMap((step) => step.eliminate),
    centre: [...marks].filter(([cell]) => isBare(cell)).map(([cell, mask]) => [cell, digitsOf(mask)]),
  };
}
