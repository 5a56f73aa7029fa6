import assert from "node:assert/strict";
import { test } from "node:test";
import { Geometry } from "../../static/board/geometry.js";
import { spotsIn } from "../../static/board/spots.js";
import { deductionOf, Plan } from "../../static/features/hint/plan.js";

test("a plan counts only the steps that the player lacks", () => {
  const steps = [{ rests_on: [], known: true }, { rests_on: [] }, { rests_on: [] }, { rests_on: [0, 2] }];
  const plan = new Plan(steps, { key: 3, routine: [1] });
  assert.deepEqual([plan.numberOf(3), plan.below(3), plan.opening], [3, [2], 2]);
  plan.take([2]);
  assert.deepEqual([plan.left, plan.below(3), plan.opening], [[1, 3], [], 3]);
});

test("an outline keeps the steps' order, and gathers only routine ones that follow each other", () => {
  const plan = new Plan(Array(7).fill({}), { key: 3, routine: [0, 1, 4, 6] });
  assert.deepEqual(plan.runs, [[0, 1], [2], [3], [4], [5], [6]]);
});

test("applied steps give marks to bare cells only, less all that any step has ruled out", () => {
  const steps = [
    {
      place: [],
      eliminate: [[0, 5]],
      marks: [
        [0, 0b1111],
        [1, 0b11],
        [2, 0b11],
      ],
    },
    { place: [[2, 1]], eliminate: [], marks: [[0, 0b1110]] },
  ];
  const { centre } = deductionOf(
    steps,
    (cell) => cell !== 1,
    () => 0b10,
  );
  assert.deepEqual(centre, [[0, [3, 4]]]);
});

test("a hint's candidates never move the player's marks, nor land on them", () => {
  const geometry = new Geometry(9);
  for (const look of [{}, { centre: 0b101 }, { corner: 0b101 }, { centre: 1, corner: 4, fixed: true }]) {
    const spots = spotsIn(geometry, 0, look, 0b11011);
    const own = geometry.marks(0, look.centre ?? 0, look.corner ?? 0, look.fixed ?? false);
    assert.deepEqual(spots.slice(0, own.length), own);
    assert.ok([1, 2, 4, 5].every((digit) => spots.filter((spot) => spot.digit === digit).length === 1));
    for (const guest of spots.slice(own.length))
      assert.ok(own.every(({ x, y }) => Math.hypot(x - guest.x, y - guest.y) > 25));
  }
});
