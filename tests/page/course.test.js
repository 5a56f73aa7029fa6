import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { areasToShow } from "../../static/features/learn/attempt.js";
import { arrange } from "../../static/features/learn/contents.js";
import { Standing } from "../../static/features/learn/standing.js";
import { makeBackup, restoreBackup } from "../../static/storage/backup.js";
import {
  joinedWorks,
  loadProgress,
  mergeProgress,
  noteProgress,
  PROGRESS,
} from "../../static/storage/progress.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const [stages, puzzles, chapters] = ["lessons", "course", "rules"].map((name) =>
  JSON.parse(read(`../../static/features/learn/${name}.json`)),
);
const done = (time) => ({ practised: [time - 3, time - 2, time - 1], solved: [time] });
const game = (created, hinted, more) => ({
  created,
  hinted,
  solved: 0,
  puzzle: { givens: "1." },
  start: {},
  meta: {},
  ...more,
});
const next = (works, games = []) => new Standing(stages, puzzles, works, games).next()?.technique;

test("the contents hold every lesson and chapter once", () => {
  const topics = arrange(chapters, stages).flatMap(({ folds }) => folds.flatMap((fold) => fold.topics));
  const all = [
    ...chapters.map(({ title }) => title),
    ...stages.flatMap(({ lessons }) => Object.keys(lessons)),
  ];
  assert.deepEqual(topics.map(({ id }) => id).sort(), all.sort());
});

test("the next lesson follows the last one taken up, on its own track", () => {
  assert.equal(next({}), "full-house");
  assert.equal(next({ aic: { read: [5] } }), "full-house");
  assert.equal(next({ "full-house": done(10), "x-wing": { practised: [20] } }), "x-wing");
  assert.equal(next({ "full-house": done(10), "x-wing": done(20) }), "swordfish");
  assert.equal(next({ "cage-last-cell": done(10) }), "cage-combination");
  assert.equal(next({ "nested-chain": done(10) }), "full-house");
  assert.equal(next({ "aligned-exclusion": { practised: [1, 2, 3] } }), "sk-loop");
  const all = stages.flatMap(({ lessons }) => Object.keys(lessons).map((name) => [name, done(10)]));
  assert.equal(next(Object.fromEntries(all)), undefined);
});

test("a win without hints spares a newcomer to the course its lessons", () => {
  const win = { solved: 9, meta: { techniques: ["full-house", "hidden-single"] } };
  assert.equal(next({}, [game(1, [], win)]), "naked-single");
  assert.equal(next({}, [game(1, ["thermometer"], win)]), "full-house");
});

test("what needed hints comes back until it is practised, and again after a new hint", () => {
  const games = [game(30, ["x-wing", "pointing"]), game(20, ["x-wing"])];
  assert.equal(next({ "x-wing": done(10) }, games), "x-wing");
  assert.equal(next({ claiming: { practised: [40] } }, games), "claiming");
  const reviewed = { "x-wing": { ...done(40), reviewed: [20, 30] } };
  assert.equal(next(reviewed, games), "pointing");
  assert.equal(next(reviewed, [game(50, ["x-wing"])]), "x-wing");
});

test("Where? has something to outline even for a step with no picture", () => {
  assert.deepEqual(areasToShow({ picture: { areas: [], on: [[7, 1]] } }), [[7]]);
  assert.deepEqual(areasToShow({ picture: {}, place: [], eliminate: [[4, 2]] }), [[4]]);
});

test("progress joins in any order, and drops only what is damaged", () => {
  const [own, other] = [
    { bug: { practised: [1, 4] } },
    { bug: { practised: [2, 3, "x"], read: {} }, aic: null },
  ];
  assert.deepEqual(joinedWorks(own, other), { aic: {}, bug: { practised: [2, 3, 4] } });
  assert.deepEqual(joinedWorks(other, own, own), joinedWorks(own, other));
});

// Node has no IndexedDB, so this is a browser whose storage fails.
test("progress that cannot be stored says so, and still goes into a backup", async () => {
  assert.equal(await noteProgress({ "hidden-single": { practised: [1800000000000] } }), false);
  const fixture = read("../fixtures/backup-course-1.json");
  assert.equal((await restoreBackup(new Blob([fixture]))).course, "failed");
  const { lessons } = JSON.parse(fixture).values[PROGRESS];
  lessons["hidden-single"].practised.push(1800000000000);
  assert.deepEqual((await loadProgress()).lessons, lessons);
  assert.deepEqual(JSON.parse(await (await makeBackup()).text()).values[PROGRESS].lessons, lessons);
  assert.equal(await mergeProgress({ version: 2, lessons: {} }), "unreadable");
  assert.equal((await restoreBackup(new Blob([read("../fixtures/backup-v1.json")]))).course, "known");
});
