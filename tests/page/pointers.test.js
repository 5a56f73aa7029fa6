import assert from "node:assert/strict";
import { test } from "node:test";
import { notationToTeach, whereToLook } from "../../static/features/hint/pointers.js";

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

test("only simple steps teach the notation, and seeing only where other digits are used", () => {
  const single = { technique: "hidden-single", rating: 1.2, place: [[4, 9]], eliminate: [], picture: {} };
  assert.deepEqual(notationToTeach(single), { cell: 4, sees: false });
  assert.deepEqual(notationToTeach({ ...single, picture: { cells: [1] } }), { cell: 4, sees: true });
  assert.equal(notationToTeach({ ...single, rating: 2.6 }), null);
  const cage = { technique: "cage-pointing", rating: 1.4, place: [], eliminate: [[8, 1]] };
  assert.deepEqual(notationToTeach({ ...cage, picture: { areas: [[2, 3]] } }), { cell: 2, sees: false });
});
