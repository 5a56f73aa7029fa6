/** What Python tells a setter. This module holds no code. */

/**
 * @import {Candidate} from "./methods.js"
 * @import {Puzzle, Rule} from "../game/types.js"
 */

/**
 * @typedef {{puzzle: Puzzle}} AdviceWanted
 * @typedef {{text: string, digits?: Candidate[], puzzle?: Puzzle}} Mend
 * @typedef {{text: string, cells: number[], rules: Rule[], changes: Mend[], offer: string,
 *   suspects: number[]}} Advice
 * @typedef {{rule: Rule, text: string}} Malformed
 * @typedef {{seen: number[], open: number[], turn: number}} Survey Masks of the digits that some solution has
 *   in each cell, and of those not known yet.
 */

export {};
