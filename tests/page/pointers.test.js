import assert from "node:assert/strict";
import { test } from "node:test";
import { missedBy, whereToLook, wholeCellsOf } from "../../static/features/hint/pointers.js";

// None of these steps has any words.

test("a hint first points at a house, a pivot, a pattern or the start of a chain", () => {
  const areas = [[0, 1, 2]];
  const cells = [7, 3, 5];
  assert.deepEqual(whereToLook({ technique: "pointing", picture: { areas, cells } }), areas);
  assert.deepEqual(whereToLook({ technique: "xy-wing", picture: { cells } }), [[7]]);
  assert.deepEqual(whereToLook({ technique: "als-xz", picture: { cells } }), [[7], [3], [5]]);
  const from = (picture) => whereToLook({ picture: { areas, cells }, chain: [{ picture }] });
  assert.deepEqual([{ off: [[4, 9]] }, { on: [[4, 9]] }, { cells: [4] }].map(from), [[[4]], [[4]], [[4]]]);
  assert.deepEqual(from({ areas: [[8]] }), areas);
});

test("a picture shows the candidates that its facts turn on, and no others", () => {
  const step = {
    place: [],
    eliminate: [
      [1, 5],
      [9, 5],
    ],
    picture: { areas: [[0, 1]], cells: [4, 5] },
    before: { masks: [0, 0, 0, 0, 0b11111, 0b111111] },
  };
  assert.deepEqual(wholeCellsOf({ ...step, because: [{ cell: 0 }, { house: [4], digit: 5 }] }), [0]);
  assert.deepEqual(wholeCellsOf({ ...step, because: [{ cage: 0 }] }), [1]);
  assert.deepEqual(wholeCellsOf({ ...step, because: [{ cage: 0 }], chain: [] }), [4, 1]);
  const single = {
    because: [{ house: [0, 1], digit: 5 }],
    before: { digits: [0, 0, 0, 0] },
    eliminate: [[0, 7]],
    picture: { covers: [[0, 3]] },
  };
  assert.deepEqual(
    missedBy(single, [
      [1, 5],
      [1, 6],
      [2, 5],
      [3, 7],
      [3, 8],
    ]),
    [
      [1, 5],
      [3, 7],
    ],
  );
});
