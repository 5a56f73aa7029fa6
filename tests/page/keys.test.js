import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keyOf } from "../../static/game/puzzle.js";

const released = JSON.parse(readFileSync(new URL("../fixtures/game-keys-v1.json", import.meta.url)));

test("a puzzle keeps the key that its games were saved under", () => {
  for (const { puzzle, key } of released) assert.equal(keyOf(puzzle), key);
});
