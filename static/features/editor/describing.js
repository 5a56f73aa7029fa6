/** What the editor calls a clue, and all that a puzzle holds. */

import { clueCounts, undrawnIn } from "../../board/rules/kinds.js";
import { cellName, counted, symbolOf } from "../../game/notation.js";
import { cellsOf, givenCount } from "../../game/puzzle.js";
import { clueKind } from "./clue-kinds.js";

/** Such as "Sandwich 12, r1c3 to r9c3". @param {import("./gestures/gesture.js").Clue} clue @param {number} size */
export function describe(clue, size) {
  const { label = "Cage", field = "sum" } = clueKind(clue.kind) ?? {};
  const number = clue.digits?.map(symbolOf).join("") ?? clue[field] ?? "";
  const cells = cellsOf(clue);
  const ends = new Set([cells[0], cells[cells.length - 1]].map((cell) => cellName(size, cell)));
  return `${`${label} ${number}`.trim()}, ${[...ends].join(" to ")}`;
}

/** Such as "3 givens" and "2 arrows". @param {import("../../game/types.js").Puzzle} puzzle */
export function cluesIn(puzzle) {
  const shaded = ["odd", "even"].map((kind) => {
    const count = (puzzle.rules ?? []).flatMap((rule) => (rule.kind === kind ? cellsOf(rule) : [])).length;
    return count ? counted(count, `${kind} cell`) : "";
  });
  const givens = givenCount(puzzle) ? counted(givenCount(puzzle), "given") : "";
  return [givens, ...clueCounts(puzzle), ...shaded].filter(Boolean);
}

/** The same, with the rules that cover the grid. @param {import("../../game/types.js").Puzzle} puzzle */
export const summaryOf = (puzzle) => [...cluesIn(puzzle), ...undrawnIn(puzzle)].join(", ") || "0 givens";
