import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Draft } from "../../static/features/editor/draft.js";
import {
  blank,
  cleared,
  withCage,
  withGiven,
  withPlainRegions,
  withRegion,
} from "../../static/features/editor/edits.js";
import { carriedOver, isMendOf } from "../../static/features/editor/mending.js";
import { LAYER, newGame } from "../../static/game/game.js";
import * as moves from "../../static/game/moves.js";
import { regionsOf } from "../../static/game/puzzle.js";
import { puzzleIn, readDraft } from "../../static/storage/drafts.js";
import { isSavedGame } from "../../static/storage/saved.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const saved = fixture("editor-draft-1");

test("a version 2 draft keeps its aids, its rules text and a half-drawn rule", () => {
  assert.deepEqual(
    new Draft().open(readDraft(fixture("editor-draft-2"))).toSave(),
    fixture("editor-draft-2"),
  );
});

test("a version 1 draft opens with its history, and saves as it was", () => {
  const draft = new Draft().open(readDraft(saved));
  assert.deepEqual(draft.toSave(), { ...saved, version: 2 });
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
    assert.equal(readDraft(junk), null);
  for (const damage of [
    { cages: [{ cells: [99] }] },
    { cages: [{ cells: [], sum: 3 }] },
    { cages: [{ cells: [0], sum: {} }] },
    { cages: null },
    { box: 3 },
    { box: [0, 0] },
    { box: [-2, -2] },
    { regions: [0] },
    { givens: "9".repeat(16) },
    { title: 7 },
    { rules: [{ kind: "arrow", circle: [99], cells: [0] }] },
    { rules: [{ kind: "quadruple", cells: [0, 1, 4, 5] }] },
  ]) {
    const broken = { puzzle: { ...blank(4), ...damage }, cursor: 0 };
    assert.equal(puzzleIn(readDraft({ version: 1, moments: [...saved.moments, broken] })).title, "Saved");
  }
  assert.equal(readDraft({ ...saved, version: 3 }), null);
});

test("what was undone can be redone after a save", () => {
  const draft = new Draft().open(saved);
  draft.undo();
  const reopened = new Draft().open(readDraft(draft.toSave()));
  reopened.redo();
  assert.deepEqual(reopened.toSave().moments, saved.moments);
});

test("clearing keeps what the setter wrote", () => {
  const named = { title: "Saved", author: "Ann", rules_text: "As usual." };
  assert.deepEqual(cleared({ ...puzzleIn(saved), ...named }), { ...blank(4), ...named });
});

test("a mended puzzle keeps the moves and the time, but not what hints drew from the flaw", () => {
  const flawed = withCage(withCage(withGiven(blank(4), 0, 1), [8, 9], 5), [12, 13], 5);
  const game = newGame({ ...flawed, entries: "...4............", removed: [[6, 1]] });
  moves.enter(game, [1], 2, {});
  moves.enter(game, [2], 3, {});
  moves.mark(game, [4], LAYER.corner, 3, {});
  moves.deduce(game, { eliminate: [[5, 4]] }, {});
  for (const cage of [0, 1]) moves.strike(game, cage, [0b1001]);
  game.seconds = 90;

  const puzzle = withCage(withGiven(flawed, 1, 2), [12, 13], 6);
  const mended = carriedOver(game, puzzle, {});
  assert.deepEqual(
    [mended.entries.slice(0, 4), mended.get(LAYER.corner, 4), mended.seconds],
    ["..34", 0b100, 90],
  );
  assert.deepEqual([mended.position().removed, mended.get(LAYER.dismissed, 5)], [[], 0]);
  assert.deepEqual(mended.struck, { 0: [0b1001] });
  assert.ok(mended.id !== game.id && isSavedGame(mended.toSaved("tab:1")));
  assert.deepEqual([mended.undo(), mended.undo(), mended.undo(), mended.undo()], [true, true, true, false]);
  assert.equal(mended.entries.slice(0, 4), "...4");

  const others = [puzzle, blank(6), { ...blank(4), givens: "2134".repeat(4) }];
  assert.deepEqual(
    others.map((other) => isMendOf(game, other)),
    [true, false, false],
  );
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
  assert.deepEqual([withPlainRegions(jigsaw), withRegion(jigsaw, 2, 1)], [blank(4), blank(4)]);
  assert.deepEqual(blank(5).regions?.slice(3, 7), [0, 0, 1, 1]);
  assert.deepEqual(
    regionsOf({ ...jigsaw, regions: jigsaw.regions?.map((region) => region + 1) }),
    jigsaw.regions,
  );
});
