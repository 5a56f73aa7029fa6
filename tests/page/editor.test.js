import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Draft, isFromLater } from "../../static/features/editor/draft.js";
import {
  blank,
  withCage,
  withGiven,
  withPlainRegions,
  withRegion,
} from "../../static/features/editor/edits.js";
import { regionsOf } from "../../static/game/puzzle.js";

const saved = JSON.parse(readFileSync(new URL("../fixtures/editor-draft-1.json", import.meta.url), "utf8"));

test("a version 1 draft opens with its history, and saves as it was", () => {
  const draft = new Draft(saved);
  assert.deepEqual(draft.toSave(), saved);
  assert.deepEqual([draft.puzzle.title, draft.cursor], ["Saved", 3]);
  draft.undo();
  assert.deepEqual([draft.puzzle.cages, draft.cursor, draft.canUndo], [undefined, 1, false]);
});

test("a damaged draft gives what can be read of it", () => {
  for (const junk of [
    undefined,
    null,
    7,
    { version: 1 },
    { version: 1, moments: [null, { puzzle: { size: 9 } }] },
  ])
    assert.deepEqual(new Draft(junk).puzzle, blank(9));
  const broken = { puzzle: { ...blank(4), cages: [{ cells: [99] }] }, cursor: 0 };
  assert.equal(new Draft({ version: 1, moments: [...saved.moments, broken] }).puzzle.title, "Saved");
  assert.deepEqual([isFromLater({ version: 2 }), isFromLater(saved)], [true, false]);
});

test("a run of edits is undone together, and an edit that changes nothing is no step", () => {
  const draft = new Draft();
  draft.edit(withGiven(draft.puzzle, 0, 0));
  assert.equal(draft.canUndo, false);
  draft.edit(withCage(draft.puzzle, [0, 1], 1), "sum");
  draft.edit(withCage(draft.puzzle, [0, 1], 15), "sum");
  draft.undo();
  assert.deepEqual([draft.puzzle, draft.canUndo], [blank(9), false]);
  draft.redo();
  assert.deepEqual(draft.puzzle.cages, [{ sum: 15, cells: [0, 1] }]);
});

test("a new cage takes its cells from the old ones", () => {
  const puzzle = withCage(withCage(withCage(blank(4), [5], 2), [0, 1, 2], 6), [5, 1], null);
  assert.deepEqual(puzzle.cages, [
    { sum: 6, cells: [0, 2] },
    { sum: null, cells: [1, 5] },
  ]);
});

test("boxes become regions when one is redrawn, and come back", () => {
  const jigsaw = withRegion(blank(4), 2, 0);
  assert.deepEqual([jigsaw.box, jigsaw.regions?.slice(0, 8)], [undefined, [0, 0, 0, 1, 0, 0, 1, 1]]);
  assert.deepEqual(withPlainRegions(jigsaw), blank(4));
  assert.deepEqual(blank(5).regions?.slice(3, 7), [0, 0, 1, 1]);
  assert.deepEqual(
    regionsOf({ ...jigsaw, regions: jigsaw.regions?.map((region) => region + 1) }),
    jigsaw.regions,
  );
});
