import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keyOf } from "../../static/game/puzzle.js";

const released = JSON.parse(readFileSync(new URL("../fixtures/game-keys-v1.json", import.meta.url)));

test("a puzzle keeps the key that its games were saved under", () => {
  for (const { puzzle, key } of released) assert.equal(keyOf(puzzle), key);
});

test("any rule is part of the key, however the rules and their fields are listed", () => {
  const key = (...rules) => keyOf({ ...released[0].puzzle, rules });
  const [rising, knight] = [{ kind: "thermometer", cells: [0, 1] }, { kind: "anti-knight" }];
  assert.equal(key(), released[0].key);
  assert.equal(key(rising, knight), key(knight, { cells: [0, 1], kind: "thermometer" }));
  const keys = [
    key(),
    key(rising),
    key(knight),
    key({ ...rising, cells: [1, 0] }),
    key({ kind: "new", gap: 4 }),
  ];
  assert.equal(new Set(keys).size, keys.length);
  assert.equal(key(rising), `${released[0].key};[["cells",[0,1]],["kind","thermometer"]]`);
});
