import assert from "node:assert/strict";
import { test } from "node:test";
import "../../static/board/rules/drawings.js";
import { clueCounts, kindOf, rulesAt, variantOf } from "../../static/board/rules/kinds.js";

const cages = [
  { sum: 3, cells: [0, 1] },
  { sum: null, cells: [2] },
];
const regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

test("a puzzle is named after its rules", () => {
  for (const [rules, variant, name] of [
    [{ cages: [] }, "classic", "Classic"],
    [{ diagonals: true }, "x", "Sudoku X"],
    [{ cages, diagonals: true }, "killer-x", "Killer X"],
    [{ regions, diagonals: true }, "jigsaw-x", "Jigsaw X"],
    [{ cages, regions, diagonals: true }, "killer-jigsaw-x", "Killer Jigsaw X"],
  ]) {
    const puzzle = { size: 4, ...rules };
    assert.deepEqual([variantOf(puzzle), kindOf(puzzle)], [variant, `${name} 4×4`]);
  }
});

test("rules are counted, and read out with their own cells", () => {
  const puzzle = { size: 4, cages, diagonals: true };
  assert.deepEqual(clueCounts(puzzle), ["2 cages"]);
  assert.deepEqual(
    [1, 2, 3].map((cell) => rulesAt(puzzle, cell).map(({ name }) => name)),
    [["in a cage of 2 cells adding up to 3"], ["in a cage of 1 cell with no sum"], []],
  );
});
