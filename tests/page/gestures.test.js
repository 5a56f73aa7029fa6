import assert from "node:assert/strict";
import { test } from "node:test";
import "../../static/board/rules/drawings.js";
import { cellAfterKey } from "../../static/board/keys.js";
import { KINDS } from "../../static/board/rules/kinds.js";
import { CLUE_KINDS, clueKind, SWITCHES } from "../../static/features/editor/clue-kinds.js";
import { Draft } from "../../static/features/editor/draft.js";
import { blank, resized } from "../../static/features/editor/edits.js";
import { cellsReached } from "../../static/features/editor/pointer.js";
import { RuleTool } from "../../static/features/editor/rule-tool.js";
import { isOn, switched } from "../../static/features/editor/switches.js";
import { orbitOf, orbitsOf, SYMMETRIES, unmatched } from "../../static/features/editor/symmetry.js";
import { readDraft } from "../../static/storage/drafts.js";

/** A hand on a 9x9 grid, which uses a tool as the editor does. */
function hand(kind, rules) {
  const draft = new Draft();
  draft.puzzle = { ...blank(9), ...(rules && { rules }) };
  const tool = new RuleTool({ draft }, clueKind(kind));
  const stroke = (point, first, ...rest) => {
    tool.press(first, {}, point);
    draft.cursor = first;
    for (const cell of rest) {
      tool.drag(cell);
      draft.cursor = cell;
    }
    tool.release(false);
    return self;
  };
  const centre = (cell) => ({ x: (cell % 9) + 0.5, y: Math.floor(cell / 9) + 0.5 });
  const self = {
    draft,
    tool,
    drag: (...cells) => stroke(centre(cells[0]), ...cells),
    tap: (...cells) => cells.map((cell) => stroke(centre(cell), cell))[0],
    at: (x, y) => stroke({ x, y }, Math.max(0, Math.floor(y)) * 9 + Math.max(0, Math.floor(x))),
    keys(...keys) {
      for (const name of keys) {
        const event = { code: "", key: name.replace("+", "") };
        const cell = cellAfterKey(event, 9, draft.cursor);
        if (cell === null) tool.key(event);
        else if (!tool.arrow(cell, name.startsWith("+"))) draft.cursor = cell;
      }
      return self;
    },
    has(...expected) {
      const full = expected.map((rule) => ({ kind, ...(Array.isArray(rule) ? { cells: rule } : rule) }));
      assert.deepEqual(draft.puzzle.rules ?? [], full);
      return self;
    },
  };
  return self;
}

test("every kind that is drawn can be set", () => {
  const set = new Set(["cage", "all-given", ...CLUE_KINDS.map(({ kind }) => kind), ...Object.keys(SWITCHES)]);
  assert.deepEqual([...set].sort(), Object.keys(KINDS).sort());
});

test("a line is dragged, tapped or keyed, and going back rubs it out", () => {
  hand("thermometer").drag(0, 1, 11, 12, 11).has([0, 1, 11]);
  hand("thermometer").tap(0, 1, 11, 11, 12, 13).has([0, 1, 11], [12, 13]);
  const keyed = hand("thermometer").keys("+ArrowLeft", "+ArrowRight", "ArrowRight", "ArrowDown", " ");
  keyed.has([0, 1, 11]).keys("Backspace").has([0, 1]).keys("r").has([1, 0]).keys("Delete").has();
  const { draft } = hand("thermometer").drag(0, 1, 2).drag(2, 3, 4).has([0, 1, 2, 3, 4]);
  draft.undo();
  assert.deepEqual(draft.puzzle.rules[0].cells, [0, 1, 2]);
});

test("a selected line is lengthened from an end, and branches from its middle", () => {
  hand("thermometer").drag(0, 1, 2).drag(1, 10).drag(0, 9).has([0, 1, 2], [0, 1, 10], [0, 9]);
  hand("palindrome").drag(1, 2).keys("Enter").tap(2).drag(1, 0).has([2, 1, 0]);
  hand("renban").drag(0, 1, 2).drag(1, 10).has([0, 1, 2, 1, 10]);
  hand("between").drag(0, 1, 2).keys("Enter").drag(2, 3, 4).has([0, 1, 2], [2, 3, 4]);
});

test("a closed line is written as its kind needs", () => {
  const loop = [2, 3, 12, 11, 2];
  hand("whisper")
    .drag(...loop)
    .has({ cells: loop, gap: 5 });
  hand("entropic")
    .tap(...loop)
    .has([...loop, 3])
    .keys("Backspace")
    .has([2, 3, 12, 11]);
  hand("region-sum")
    .drag(...loop)
    .has([3, 12, 11, 2]);
  hand("renban")
    .drag(...loop)
    .has([2, 3, 12, 11]);
});

test("a pill is read forwards, is shared by its arrows, and may wait for its line", () => {
  const arrows = hand("arrow")
    .drag(3, 2, 11, 20)
    .keys("p")
    .has({ circle: [2, 3], cells: [11, 20] });
  arrows
    .keys("p", "p", "p", "Enter")
    .drag(3, 4)
    .keys("Delete")
    .has({ circle: [2, 3], cells: [11, 20] });
  hand("arrow")
    .drag(0, 1, 2)
    .keys("p", "Enter")
    .drag(0, 9)
    .has({ circle: [0, 1], cells: [2] }, { circle: [0, 1], cells: [9] });
  const waiting = hand("arrow")
    .drag(0, 1)
    .keys("p")
    .has({ circle: [0, 1], cells: [] });
  waiting.drag(0, 9, 18).has({ circle: [0, 1], cells: [9, 18] });
});

test("a number changes the selected clue and those that follow", () => {
  hand("whisper")
    .drag(0, 1)
    .keys("4")
    .drag(5, 6)
    .has({ cells: [0, 1], gap: 4 }, { cells: [5, 6], gap: 4 });
  hand("white-dot")
    .drag(1, 0)
    .keys("3")
    .has({ cells: [0, 1], value: 3 })
    .keys("1")
    .has([0, 1]);
});

test("a mark goes on the nearest edge, replaces its twin, and goes at a second tap", () => {
  hand("x", [{ kind: "v", cells: [10, 1] }])
    .at(1.4, 0.9)
    .has([1, 10])
    .at(1.6, 1.1)
    .has();
  hand("v").at(0.1, 1.6).has([9, 18]);
  hand("greater-than").drag(1, 0).has([1, 0]).drag(0, 1).has([0, 1]).drag(0, 1).has();
});

test("cells are painted one by one, or as an area", () => {
  hand("odd", [{ kind: "even", cells: [0, 5] }])
    .drag(0, 1, 2)
    .tap(1)
    .has({ kind: "even", cells: [5] }, [0], [2]);
  hand("extra-region").drag(10, 0).tap(40, 10).drag(5, 6).keys("Enter").tap(0, 80).has([0, 40, 80], [5, 6]);
});

test("a spot takes what is typed", () => {
  const cells = [0, 1, 9, 10];
  hand("quadruple")
    .at(1.1, 0.8)
    .keys("1", "1", "7", "Backspace", "2")
    .has({ cells, digits: [1, 1, 2] });
  const row = [17, 16, 15, 14, 13, 12, 11, 10, 9];
  const sandwich = hand("sandwich").at(-0.3, 1.5).keys("ArrowRight", "0").has({ cells: row, sum: 0 });
  sandwich
    .keys("1", "2")
    .has({ cells: row, sum: 12 })
    .keys("3")
    .has({ cells: row, sum: 3 })
    .keys("Backspace")
    .has();
  hand("skyscraper").at(-0.3, 1.5).keys("ArrowRight", "0", "2", "3").has({ cells: row, count: 3 });
});

test("a little killer turns, and one spot can hold both directions", () => {
  const [left, right] = [
    [1, 9],
    [3, 13, 23, 33, 43, 53],
  ];
  const killer = hand("little-killer").at(2.7, -0.3).keys("9").has({ cells: right, sum: 9 });
  killer.keys("r").has({ cells: left, sum: 9 }).at(2.5, -0.3).keys("2", "0");
  killer.has({ cells: left, sum: 9 }, { cells: right, sum: 20 });
});

test("the arrow keys reach every spot", () => {
  for (const kind of ["quadruple", "sandwich", "little-killer"]) {
    const { gesture } = hand(kind).tool;
    const routes = new Map([[String(gesture.place.cells), []]]);
    for (const route of routes.values())
      for (const key of ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]) {
        const { cells } = hand(kind).keys(...route, key).tool.gesture.place;
        if (!routes.has(String(cells))) routes.set(String(cells), [...route, key]);
      }
    assert.equal(routes.size, gesture.places.length);
  }
});

test("whatever a hand does can be saved, and undone", () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const keys = [
    " ",
    "Enter",
    "Backspace",
    "Delete",
    "r",
    "p",
    "3",
    "0",
    "ArrowDown",
    "+ArrowRight",
    "+ArrowUp",
  ];
  for (const { kind } of CLUE_KINDS) {
    const user = hand(kind);
    for (let turn = 0; turn < 150; turn++) {
      const cell = 10 + random(3) + 9 * random(3);
      if (random(2)) user.keys(keys[random(keys.length)]);
      else user.drag(cell, ...[cell + 1, cell + 9].slice(0, random(3)));
    }
    const saved = JSON.parse(JSON.stringify(user.draft.toSave()));
    assert.deepEqual(readDraft(saved).moments, saved.moments, kind);
    while (user.draft.canUndo) user.draft.undo();
    user.has();
  }
});

test("a diagonal drag may stray by a third of a cell, and a quick one leaves no gap", () => {
  for (const stray of [-0.32, 0, 0.32]) {
    const path = [10];
    for (let along = 0; along <= 3; along += 0.05) {
      const aside = stray / Math.SQRT2;
      path.push(...cellsReached(9, path.at(-1), { x: 1.5 + along + aside, y: 1.5 + along - aside }));
    }
    assert.deepEqual(path, [10, 20, 30, 40]);
  }
  assert.deepEqual(cellsReached(9, 0, { x: 3.5, y: 0.5 }), [1, 2, 3]);
});

test("switches come and go, twins share a rule, and a new size keeps them", () => {
  const names = Object.keys(SWITCHES);
  const all = names.reduce((puzzle, name) => switched(puzzle, name, true), blank(6));
  assert.deepEqual(
    all.rules.flatMap(({ of }) => (of ? [of] : [])),
    [
      ["white-dot", "black-dot"],
      ["x", "v"],
    ],
  );
  assert.ok(names.every((name) => isOn(resized(all, 9), name)));
  assert.deepEqual(
    names.reduce((puzzle, name) => switched(puzzle, name, false), all),
    blank(6),
  );
});

test("a symmetry parts the grid into cells that match", () => {
  for (const symmetry of Object.keys(SYMMETRIES))
    assert.equal(orbitsOf(symmetry, 5).flat().length, new Set(orbitsOf(symmetry, 5).flat()).size);
  assert.deepEqual([orbitOf("quarter", 9, 1), orbitOf("half", 9, 40)], [[1, 17, 79, 63], [40]]);
  assert.deepEqual(unmatched("across", { size: 4, givens: `12.3${".".repeat(12)}` }), [2]);
});
