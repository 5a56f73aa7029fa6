/** How each kind of rule is set: by one of a few gestures, or by a switch. */

import "../../board/rules/drawings.js";
import { titleOfRule } from "../../board/rules/sample.js";
import { Area, Cell } from "./gestures/cells.js";
import { Edge } from "./gestures/edge.js";
import { Path } from "./gestures/path.js";
import { corners, outside, Spot } from "./gestures/spot.js";
import { opened, openedAtBorder, overlapped } from "./loops.js";

/**
 * @typedef {object} ClueKind
 * @property {string} kind
 * @property {string} label
 * @property {typeof import("./gestures/gesture.js").Gesture} gesture
 * @property {string} [field] Where its number goes.
 * @property {"digit" | "digits" | "figures"} [keys] How that is typed.
 * @property {(size: number) => number} [usual] Its number, until another is typed.
 * @property {boolean} [implied] Whether the usual number is left unwritten.
 * @property {string} [twin] The kind that it takes the place of.
 * @property {boolean} [reverses] Whether the order of its cells matters.
 * @property {boolean} [circled] Whether it starts in a circle, which may be a pill.
 * @property {"stem" | "retrace"} [fork] A branch is a rule that repeats the stem, or the same rule going back
 *   over itself. With neither, it is a new line.
 * @property {(loop: number[], puzzle: import("../../game/types.js").Puzzle) => number[]} [closes] How a closed line is written.
 * @property {(size: number) => import("./gestures/spot.js").Place[]} [places]
 * @property {boolean} [turns] Whether a spot has two directions.
 * @property {string} [help] What is particular to it. Under a keypad there is room for no more.
 */

/** @param {ClueKind["gesture"]} gesture @param {Partial<ClueKind>} [shared] */
const made =
  (gesture, shared) =>
  /** @param {string} kind @param {Partial<ClueKind>} [own] @returns {ClueKind} */
  (kind, own) => ({ kind, label: titleOfRule({ kind }), gesture, ...shared, ...own });

const [path, edge, cell, area] = [Path, Edge, Cell, Area].map((gesture) => made(gesture));
const dot = made(Edge, { field: "value", keys: "digit", implied: true });
const beyond = made(Spot, { field: "sum", keys: "figures", places: outside(false) });
const corner = made(Spot, { field: "digits", keys: "digits", places: corners });

const half = (/** @type {number} */ size) => Math.ceil(size / 2);

/** Under the headings of the list that they are chosen from. */
export const CLUE_GROUPS = {
  Lines: [
    path("thermometer", { reverses: true, fork: "stem", help: "Start at the bulb." }),
    path("arrow", { circled: true, fork: "stem", help: "Start at the circle." }),
    path("whisper", {
      field: "gap",
      keys: "digit",
      usual: half,
      help: "Drag or tap out a line. A number sets its gap.",
    }),
    path("renban", { fork: "retrace", closes: opened }),
    path("palindrome"),
    path("between"),
    path("region-sum", { closes: openedAtBorder }),
    path("entropic", { fork: "stem", closes: overlapped }),
    path("modular", { fork: "stem", closes: overlapped }),
  ],
  "Between cells": [
    dot("white-dot", {
      twin: "black-dot",
      usual: () => 1,
      help: "Tap an edge. A number sets the difference.",
    }),
    dot("black-dot", {
      twin: "white-dot",
      usual: () => 2,
      help: "Tap an edge. A number sets the ratio.",
    }),
    edge("x", { twin: "v" }),
    edge("v", { twin: "x" }),
    edge("greater-than", { reverses: true, help: "Or drag from larger to smaller." }),
    corner("quadruple", { help: "Tap a corner, then enter up to four digits." }),
  ],
  "In cells": [cell("odd", { twin: "even" }), cell("even", { twin: "odd" }), area("extra-region")],
  "Outside the grid": [
    beyond("sandwich"),
    beyond("little-killer", { places: outside(true), turns: true }),
    beyond("x-sum"),
    beyond("skyscraper", { field: "count", keys: "digit" }),
  ],
};

export const CLUE_KINDS = Object.values(CLUE_GROUPS).flat();

/** @param {string} kind */
export const clueKind = (kind) => CLUE_KINDS.find((each) => each.kind === kind);

/** Each with its label and a reminder. The kind of a mark stands for "all of these are given". */
export const SWITCHES = {
  diagonals: ["Diagonals", "Sudoku X: each holds every digit"],
  "anti-knight": ["Anti-knight", "No repeat a knight's move away"],
  "anti-king": ["Anti-king", "No repeat a king's move away"],
  "non-consecutive": ["Non-consecutive", "Neighbours never differ by 1"],
  "disjoint-groups": ["Disjoint groups", "No repeat at the same place in two boxes"],
  "white-dot": ["All white dots are given"],
  "black-dot": ["All black dots are given"],
  x: ["All Xs are given"],
  v: ["All Vs are given"],
};
