import assert from "node:assert/strict";
import { test } from "node:test";
import "../../static/board/rules/drawings.js";
import { Geometry, RING } from "../../static/board/geometry.js";
import {
  canShow,
  clueCounts,
  KINDS,
  kindOf,
  kindsIn,
  rulesAt,
  undrawnIn,
  variantOf,
} from "../../static/board/rules/kinds.js";
import { outsideMargins } from "../../static/board/rules/outside.js";
import { router } from "../../static/board/rules/routes.js";
import { titleOfRule } from "../../static/board/rules/sample.js";
import { techniqueName, techniqueOf } from "../../static/features/common/techniques.js";

const cages = [
  { sum: 3, cells: [0, 1] },
  { sum: null, cells: [2] },
];
const regions = [0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3];

const only = (...kinds) => ({ rules: kinds.map((kind) => ({ kind })) });

test("every drawing is of a kind that a link may hold", () => {
  assert.deepEqual(
    Object.keys(KINDS).filter((kind) => !canShow({ kind })),
    ["diagonals", "cage"],
  );
});

test("a puzzle is named after its rules", () => {
  for (const [rules, variant, name] of [
    [{ cages: [] }, "classic", "Classic"],
    [{ diagonals: true }, "x", "Sudoku X"],
    [{ cages, diagonals: true }, "killer-x", "Killer X"],
    [{ regions, diagonals: true }, "jigsaw-x", "Jigsaw X"],
    [{ cages, regions, diagonals: true }, "killer-jigsaw-x", "Killer Jigsaw X"],
    [only("white-dot", "black-dot", "all-given"), "kropki", "Kropki"],
    [only("thermometer", "anti-knight"), "anti-knight-thermo", "Anti-knight Thermo"],
    [only("arrow", "whisper", "renban", "sandwich"), "renban-whispers-arrow-sandwich", "Mixed rules"],
  ]) {
    const puzzle = { size: 4, ...rules };
    assert.deepEqual([variantOf(puzzle), kindOf(puzzle)], [variant, `${name} 4×4`]);
  }
});

test("a rule's technique goes by the rule's name", () => {
  for (const kind of Object.keys(KINDS))
    assert.equal(techniqueName(techniqueOf(kind)), titleOfRule({ kind }));
  const names = ["x", "x-sum", "all-given", "skyscraper-clue", "skyscraper"].map(techniqueName);
  assert.deepEqual(names, ["X mark", "X-sum", "All marks given", "Skyscraper clue", "Skyscraper"]);
});

test("rules are counted, and read out with their own cells", () => {
  const puzzle = { size: 4, cages, diagonals: true };
  assert.deepEqual(clueCounts(puzzle), ["2 cages"]);
  assert.deepEqual(
    [1, 2, 3].map((cell) => rulesAt(puzzle, cell).map(({ name }) => name)),
    [["in a cage of 2 cells adding up to 3"], ["in a cage of 1 cell with no sum"], []],
  );
});

test("a cell is told its own part in each clue", () => {
  const rules = [
    { kind: "arrow", circle: [0, 1], cells: [2, 3] },
    { kind: "greater-than", cells: [1, 5] },
    { kind: "black-dot", cells: [4, 5], value: 3 },
    { kind: "sandwich", cells: [13, 9, 5, 1], sum: 0 },
    { kind: "all-given", of: ["x", "white-dot", "v"] },
  ];
  const names = (cell) => rulesAt({ size: 4, rules }, cell).map(({ name }) => name);
  assert.deepEqual(names(1), [
    "digit 2 in the pill of an arrow along r1c3 r1c4",
    "greater than r2c2",
    "at place 4 from the sandwich sum of 0 outside r4c2",
  ]);
  assert.deepEqual(names(5).slice(0, 2), ["less than r1c2", "black dot numbered 3 with r2c1"]);
  assert.deepEqual(undrawnIn({ size: 4, rules }), ["All white dots, Xs and Vs given"]);
});

test("a rule that lacks a part is not drawn", () => {
  const rules = [
    { kind: "arrow", cells: [1] },
    { kind: "quadruple", cells: [0, 1, 4, 5] },
    { kind: "renban", cells: [] },
  ];
  assert.deepEqual(kindsIn({ size: 4, rules }), []);
});

test("outside clues take room only on their sides, and a second ring only when they must", () => {
  const row = (kind) => ({ kind, cells: [4, 5, 6, 7] });
  const slant = (...cells) => ({ kind: "little-killer", cells });
  for (const [rules, rings] of [
    [[row("sandwich")], [0, 0, 0, 1]],
    [[{ kind: "x-sum", cells: [13, 9, 5, 1] }], [0, 0, 1, 0]],
    [[slant(3, 6, 9, 12)], [1, 1, 0, 0]],
    [[slant(15)], [0, 0, 1, 0]],
    [
      [row("sandwich"), row("skyscraper"), slant(8, 13)],
      [0, 0, 0, 3],
    ],
    [
      [slant(2, 7), slant(0)],
      [1, 0, 0, 0],
    ],
  ]) {
    assert.deepEqual(
      outsideMargins({ size: 4, rules }).map((margin) => Math.floor(margin / RING)),
      rings,
    );
  }
});

test("lines that take the same step run side by side, but branches of one thermometer do not", () => {
  const heights = (...rules) => rules.map(router({ rules }, new Geometry(4))).map(([first]) => first.y);
  assert.deepEqual(heights({ kind: "renban", cells: [0, 1] }, { kind: "whisper", cells: [1, 0] }), [38, 62]);
  const branch = (tip) => ({ kind: "thermometer", cells: [0, 1, tip] });
  assert.deepEqual(heights(branch(2), branch(5)), [50, 50]);
});
