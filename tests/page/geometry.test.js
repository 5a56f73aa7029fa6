import assert from "node:assert/strict";
import { test } from "node:test";
import { CELL, DIGIT_WIDTH, Geometry } from "../../static/board/geometry.js";
import { roomOf } from "../../static/board/rules/kinds.js";

const plain = new Geometry(4);

test("an outline turns short of outer corners and past inner ones", () => {
  assert.equal(plain.outline([4, 0, 1], 8), "M8 8L192 8L192 92L92 92L92 192L8 192Z");
});

test("a ring has two loops, and so have cells that meet at a corner or across the board's edge", () => {
  assert.equal(
    plain.outline([0, 1, 2, 4, 6, 8, 9, 10], 8),
    "M8 8L292 8L292 292L8 292ZM92 92L92 208L208 208L208 92Z",
  );
  for (const cells of [
    [0, 5],
    [3, 4],
  ])
    assert.equal(plain.loops(cells, 8).length, 2);
});

test("marks stay in their cell, apart from each other and below a cage's sum", () => {
  for (const size of [4, 6, 9, 12, 16]) {
    for (const cages of [[], [{ sum: 3, cells: [0, 1] }]]) {
      const geometry = new Geometry(size, roomOf({ size, cages }));
      for (let count = 0; count < (size + 1) ** 2; count++) {
        const [centre, corner] = [count % (size + 1), Math.floor(count / (size + 1))].map(
          (digits) => 2 ** digits - 1,
        );
        const marks = geometry.marks(0, centre, corner, false);
        const where = `size ${size}, masks ${centre} and ${corner}, ${cages.length} cages`;
        // A figure's ink is about three quarters as high as its font.
        const boxes = marks.map(({ x, y, size: font }) => ({
          x,
          y,
          across: (font * DIGIT_WIDTH) / 2,
          down: font * 0.375,
        }));
        for (const [index, box] of boxes.entries()) {
          assert.ok(box.x > box.across && box.x + box.across < CELL && box.y + box.down < CELL, where);
          assert.ok(box.y - box.down > (cages.length ? 24 : 0), where);
          for (const other of boxes.slice(0, index)) {
            assert.ok(
              Math.abs(box.x - other.x) > box.across + other.across - 0.1 ||
                Math.abs(box.y - other.y) > box.down + other.down,
              where,
            );
          }
        }
      }
    }
  }
});
