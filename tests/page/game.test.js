import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hintsOf, streaksOf, timesOf } from "../../static/features/common/statistics.js";
import { techniqueName } from "../../static/features/common/techniques.js";
import { Game, LAYER, newGame } from "../../static/game/game.js";
import { tidyLate } from "../../static/game/late-tidying.js";
import * as moves from "../../static/game/moves.js";
import { range, writeMask } from "../../static/game/notation.js";
import { keyOf } from "../../static/game/puzzle.js";
import { isNewer, isSavedGame } from "../../static/storage/saved.js";

const PUZZLE = { size: 4, box: [2, 2], givens: "1..............." };
// Rows are all that these tests need to be houses.
const TIDY = {
  peers: range(16).map((cell) => range(16).filter((other) => other !== cell && other >> 2 === cell >> 2)),
};

const fixture = () => JSON.parse(readFileSync(new URL("../fixtures/save-v1.json", import.meta.url), "utf8"));
const centre = (game, cell) => writeMask(game.get(LAYER.centre, cell));

function marked() {
  const game = newGame(PUZZLE);
  for (const digit of [1, 2, 3]) moves.mark(game, [1, 2, 3, 5], LAYER.centre, digit, {});
  return game;
}

test("one undo restores a digit and the marks that it tidied", () => {
  const game = marked();
  moves.enter(game, [1], 2, TIDY);
  assert.deepEqual([centre(game, 2), centre(game, 5)], ["13", "123"]);
  game.undo();
  assert.deepEqual([game.digitAt(1), centre(game, 2)], [0, "123"]);
});

test("tidied marks come back when the digit is erased, typed again or replaced, however much later", () => {
  const ways = [
    (game) => moves.erase(game, [1], TIDY),
    (game) => moves.enter(game, [1], 1, TIDY),
    (game) => moves.enter(game, [1], 4, TIDY),
  ];
  for (const takeOut of ways) {
    const game = marked();
    moves.enter(game, [1], 1, TIDY);
    moves.enter(game, [9], 3, TIDY);
    takeOut(game);
    assert.equal(centre(game, 2), "123");
  }
});

test("a mark stays tidied while another entry still rules it out", () => {
  const game = marked();
  moves.enter(game, [1], 2, TIDY);
  moves.enter(game, [2], 2, TIDY);
  moves.erase(game, [1], TIDY);
  assert.equal(centre(game, 3), "13");
  moves.erase(game, [2], TIDY);
  assert.equal(centre(game, 3), "123");
});

test("eliminations are forgotten when a digit that they may rest on goes, and only then", () => {
  const game = marked();
  moves.enter(game, [8], 2, {});
  moves.deduce(game, { eliminate: [[5, 3]] }, {});
  moves.enter(game, [9], 4, {});
  moves.erase(game, [9], {});
  assert.deepEqual([game.position().removed, centre(game, 5)], [[[5, 3]], "12"]);
  moves.erase(game, [8], {});
  assert.deepEqual(game.position().removed, []);
});

test("automatic candidates can be struck out and put back, and leave the player's marks alone", () => {
  const [game, aids] = [marked(), { candidates: Array(16).fill(0b1110) }];
  moves.mark(game, [5], LAYER.centre, 3, aids);
  assert.equal(writeMask(moves.centreAt(game, 5, aids)), "24");
  assert.equal(moves.mark(game, [5], LAYER.centre, 1, aids), false);
  moves.mark(game, [5, 6], LAYER.centre, 3, aids);
  assert.deepEqual([writeMask(moves.centreAt(game, 5, aids)), centre(game, 5)], ["234", "123"]);
});

test("through thousands of random moves and reloads, undo and redo return to exactly the boards that there were", () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  let game = newGame(PUZZLE);
  const boards = [game.snapshot()];
  for (let turn = 0; turn < 4000; turn++) {
    const [cells, digit] = [[...new Set(range(1 + below(3)).map(() => below(16)))], 1 + below(4)];
    const edits = [
      () => moves.enter(game, cells, digit, TIDY),
      () => moves.mark(game, cells, LAYER.centre + below(2), digit, TIDY),
      () => moves.colour(game, cells, 1 + below(9)),
      () => moves.tint(game, cells, digit, 1 + below(9), TIDY),
      () => moves.erase(game, cells, TIDY),
      () => moves.deduce(game, { eliminate: [[cells[0], digit]], place: [[below(16), digit]] }, TIDY),
      () => moves.restore(game, boards[below(boards.length)]),
    ];
    const choice = below(11);
    if (choice >= edits.length) game[choice === 10 ? "redo" : "undo"]();
    else if (edits[choice]()) boards.splice(game.done, Infinity, game.snapshot());
    if (turn % 200 === 0) {
      const saved = JSON.parse(JSON.stringify(game.toSaved("1:1")));
      assert.ok(isSavedGame(saved));
      game = new Game(saved);
    }
    assert.deepEqual(game.snapshot(), boards[game.done]);
    assert.equal(game.get(LAYER.entry, 0), 0);
  }
  assert.ok(game.done > 200);
});

test("a restart clears the time and struck combinations, and any way back returns them", () => {
  for (const back of [(game) => game.undo(), (game) => moves.restore(game, game.checkpoint)]) {
    let game = marked();
    moves.strike(game, 2, [0b11, 0b101]);
    [game.seconds, game.checkpoint] = [600, game.snapshot()];
    moves.restart(game);
    assert.deepEqual([game.seconds, game.struck], [0, {}]);
    game.seconds += 5;
    assert.ok(isSavedGame(game.toSaved("1:1")));
    game = new Game(game.toSaved("1:1"));
    back(game);
    assert.deepEqual([game.seconds, game.struck], [605, { 2: [0b11, 0b101] }]);
  }
});

test("a guess is marked for as long as the move that made it is behind the digit", () => {
  const game = newGame(PUZZLE);
  moves.enter(game, [1], 2, {});
  game.unforced.push([0, 1]);
  moves.enter(game, [1], 3, {});
  assert.equal(game.isUnforced(1), false);
  game.undo();
  assert.equal(game.isUnforced(1), true);
  game.undo();
  moves.enter(game, [1], 2, {});
  assert.equal(game.isUnforced(1), false);
});

test("a version 1 save opens whole", () => {
  assert.ok(isSavedGame(fixture()));
  const game = new Game(fixture());
  assert.equal(game.entries[0], fixture().entries[0]);
  assert.deepEqual(
    [centre(game, 1), game.get(LAYER.corner, 3), game.get(LAYER.colour, 2)],
    ["28", 0b11, 0b1000],
  );
  assert.deepEqual(
    [game.tintsAt(1)[7], game.position().removed, game.key],
    [1, [[4, 9]], keyOf(game.puzzle)],
  );
  game.redo();
  assert.equal(game.digitAt(2), 7);
});

test("damage to any part of a save is noticed", () => {
  const paths = [
    "id",
    "seconds",
    "entries",
    "hinted",
    "meta.level",
    "start.corner_marks",
    "puzzle.givens",
    "puzzle.size",
    "history.done",
    "history.moves.0",
    "history.moves.0.0.1",
    "history.moves.0.0.3",
  ];
  for (const path of paths) {
    for (const junk of [{}, -1, true]) {
      const [save, keys] = [fixture(), path.split(".")];
      keys.slice(0, -1).reduce((part, key) => part[key], save)[keys.at(-1)] = junk;
      assert.equal(isSavedGame(save), false, `${path} = ${junk}`);
    }
  }
  const newer = { ...fixture(), version: 2 };
  assert.deepEqual([isSavedGame(newer), isNewer(newer)], [false, true]);
});

test("a puzzle has one key however its cages and regions are listed", () => {
  const [first, second] = [
    { sum: 3, cells: [0, 1] },
    { sum: 7, cells: [2, 3] },
  ];
  const jigsaw = (offset) => ({
    size: 4,
    givens: PUZZLE.givens,
    regions: range(16).map((cell) => (cell % 4) + offset),
  });
  assert.equal(
    keyOf({ ...jigsaw(0), cages: [first, second] }),
    keyOf({ ...jigsaw(1), cages: [{ sum: 7, cells: [3, 2] }, first] }),
  );
  assert.notEqual(keyOf(PUZZLE), keyOf({ ...PUZZLE, diagonals: true }));
});

test("techniques are named as solvers write them", () => {
  const names = ["xy-wing", "finned-x-wing", "als-xz", "hidden-single", "sue-de-coq"].map(techniqueName);
  assert.deepEqual(names, ["XY-Wing", "Finned X-Wing", "ALS-XZ", "Hidden single", "Sue de Coq"]);
});

test("statistics count wins, times from the start, days in a row and hinted games", () => {
  const noon = (day) => new Date(2027, 2, day, 12).getTime();
  const win = (day, seconds, more) => ({
    puzzle: PUZZLE,
    meta: { level: "easy" },
    start: {},
    hinted: [],
    solved: noon(day),
    seconds,
    ...more,
  });
  const games = [
    win(26, 100, { hinted: ["pointing", "x-wing"] }),
    win(27, 200, { hinted: ["x-wing"] }),
    win(28, 5, { start: { entries: "1" } }),
    win(28, 6, { meta: { level: "easy", headStart: true } }),
    win(30, 300),
    win(31, 1, { solved: 0 }),
  ];
  assert.deepEqual(timesOf(games), [{ kind: "Classic 4×4", level: "easy", wins: 5, best: 100, mean: 200 }]);
  assert.deepEqual(streaksOf(games, noon(31)), { current: 1, longest: 3 });
  assert.deepEqual(streaksOf(games, noon(32)), { current: 0, longest: 3 });
  assert.deepEqual(hintsOf(games).flat(), ["x-wing", 2, "pointing", 1]);
});

test("late tidying leaves each move as it would have been, those undone included", () => {
  const play = (aids) => {
    const game = marked();
    const checkpoint = game.snapshot();
    moves.enter(game, [1], 2, aids);
    moves.mark(game, [2], LAYER.centre, 4, aids);
    moves.enter(game, [1], 3, aids);
    moves.enter(game, [4], 1, aids);
    moves.erase(game, [1], aids);
    moves.restore(game, checkpoint);
    moves.enter(game, [3], 2, aids);
    moves.restart(game);
    game.undo();
    return game;
  };
  const [late, prompt] = [play({}), play(TIDY)];
  assert.ok(tidyLate(late, 3, TIDY.peers));
  assert.ok(isSavedGame(late.toSaved("")));
  for (const direction of ["redo", ...Array(12).fill("undo")]) {
    assert.deepEqual(late.snapshot(), prompt.snapshot());
    assert.equal(late[direction](), prompt[direction]());
  }
});

test("a mark that the player tidied by hand meanwhile leaves no empty move", () => {
  const game = marked();
  moves.enter(game, [1], 2, {});
  moves.mark(game, [2], LAYER.centre, 2, {});
  tidyLate(game, 3, TIDY.peers);
  assert.deepEqual([centre(game, 2), centre(game, 3)], ["13", "13"]);
  game.undo();
  assert.deepEqual([game.digitAt(1), centre(game, 2)], [0, "123"]);
});

test("undoing past a restart leaves the time of a won game alone", () => {
  const game = marked();
  game.seconds = 100;
  moves.restart(game);
  Object.assign(game, { seconds: 30, solved: 1 });
  game.undo();
  assert.equal(game.seconds, 30);
});
