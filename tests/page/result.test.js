import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { timesOf } from "../../static/features/common/statistics.js";
import { againstBest, boastOf, nextKinds, resultOf } from "../../static/features/win/result.js";
import { claimIn, dateTag } from "../../static/game/daily.js";
import { Game } from "../../static/game/game.js";
import { readLink } from "../../static/game/link.js";
import { isSavedGame } from "../../static/storage/saved.js";

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url)));

const PUZZLE = { size: 4, box: [2, 2], givens: `1${".".repeat(15)}` };
const EASY = { level: "easy", hardest: "naked-single" };

let made = 0;
const win = (day, seconds, more) => ({
  id: String(++made),
  puzzle: PUZZLE,
  meta: EASY,
  start: {},
  hinted: [],
  solved: new Date(2027, 2, day, 12).getTime(),
  seconds,
  ...more,
});

test("a time is set against earlier timed wins of its own kind and level", () => {
  const games = [
    win(1, 200.9),
    win(2, 5, { start: { entries: "1" } }),
    win(2, 6, { meta: { ...EASY, autoFinished: true } }),
    win(2, 7, { puzzle: { ...PUZZLE, diagonals: true } }),
    win(2, 0, { puzzle: { ...PUZZLE, givens: "1234341221434321" } }),
    win(2, 4, { meta: { ...EASY, lesson: "full-house" } }),
    win(2, 8, { solved: 0 }),
    win(9, 9),
  ];
  const words = (game, others = games) => againstBest(resultOf(game, [game, ...others])).join(", ");
  assert.equal(words(win(3, 185)), "New best, by 0:15");
  assert.equal(words(win(3, 200.1)), "Best 3:20, equalled");
  assert.equal(words(win(3, 261)), "Best 3:20, 1:01 behind");
  assert.equal(words(win(3, 1), []), "First win, a time to beat");
  assert.equal(words(win(3, 1, { meta: { level: "hard" } })), "New best, first at Hard");
  assert.equal(words(win(3, 1, { meta: {} })), "Unrated, sets no record");
  assert.equal(words(win(3, 1, { meta: { ...EASY, headStart: true } })), "Head start, sets no record");
  assert.equal(words(win(3, 1, { meta: { ...EASY, autoFinished: true } })), "Best 3:20, stands");
  assert.equal(words(win(3, 1, { meta: { ...EASY, lesson: "pointing" } })), "A lesson, sets no record");
  assert.equal(resultOf(win(3, 1), games).streak, 3);
});

test("mixtures of rules that are both too long to name keep their own records", () => {
  const under = (...kinds) => ({ puzzle: { ...PUZZLE, rules: kinds.map((kind) => ({ kind })) } });
  const games = [
    win(1, 600, under("thermometer", "arrow", "renban", "whisper")),
    win(2, 100),
    win(3, 300, under("sandwich", "anti-knight", "palindrome")),
    win(4, 50, under("all-given")),
    win(5, 200, under("palindrome", "sandwich", "anti-knight")),
  ];
  assert.deepEqual(
    games.map((game) => resultOf(game, games).best),
    [null, null, null, null, 300],
  );
  assert.deepEqual(
    timesOf(games).map(({ kind, best }) => [kind, best]),
    [
      ["Anti-knight Palindrome Sandwich 4×4", 200],
      ["Classic 4×4", 100],
      ["Thermo Renban Whispers Arrow 4×4", 600],
      ["Variant 4×4", 50],
    ],
  );
});

test("three wins in a row without a hint lead to the next level, if there is one", () => {
  const kinds = ["easy", "medium"].map((level) => ({ variant: "classic", size: 4, level }));
  const next = (...games) => Object.values(nextKinds(resultOf(games.at(-1), games), kinds));
  const [easy, medium] = kinds;
  const filledIn = { meta: { ...EASY, autoFinished: true } };
  assert.deepEqual(next(win(1, 9, { hints: 1 }), win(2, 9), win(3, 9), win(4, 9, filledIn)), [easy, medium]);
  assert.deepEqual(next(win(1, 9), win(2, 9)), [easy, undefined]);
  for (const helped of [{ hints: 1 }, { hinted: ["pointing"] }, { start: { entries: "1" } }])
    assert.deepEqual(next(win(1, 9), win(2, 9), win(3, 9, helped), win(4, 9)), [easy, undefined]);
  const top = [1, 2, 3].map((day) => win(day, 9, { meta: { level: "medium" } }));
  assert.deepEqual(next(...top), [medium, undefined]);
  assert.deepEqual(next(win(1, 9, { puzzle: { ...PUZZLE, diagonals: true } })), [undefined, undefined]);
});

test("a result says how it went, and names no technique", () => {
  const text = (game, timer = true) => boastOf(resultOf(game, [win(1, 9)]), timer);
  assert.equal(
    text(win(2, 247, { hints: 2, hinted: ["x-wing"], meta: { ...EASY, daily: "2027-03-02" } })),
    "Ninefold · Daily, 2 Mar 2027 · Easy\nSolved in 4:07 with 2 hints. 2-day streak.",
  );
  assert.equal(text(win(5, 247, { meta: {} }), false), "Ninefold · Classic 4×4\nSolved with no hints.");
  const lesson = { puzzle: { ...PUZZLE, title: "Lesson: X-Wing" }, meta: { lesson: "x-wing" } };
  assert.doesNotMatch(text(win(5, 247, lesson)), /wing/i);
  assert.match(text(win(5, 247, { start: { entries: "1" } })), /Solved from a head start with no hints\.$/);
});

test("a daily's link gives its date and its puzzle, even when a chat app has escaped it", () => {
  for (const { date, link } of fixture("daily-links-v1")) {
    const [bare] = link.split("&");
    assert.equal(bare + dateTag({ daily: date }), link);
    for (const sent of [
      link,
      `${link}.`,
      link.replace("&", "&amp;"),
      `#${encodeURIComponent(link.slice(1))}`,
    ]) {
      assert.deepEqual(claimIn(sent), { claimed: date });
      assert.deepEqual(readLink(sent), readLink(bare));
    }
    assert.deepEqual([claimIn(bare), claimIn(`${bare}&daily=<b>`), dateTag({})], [{}, {}, ""]);
  }
});

test("saves open whole with a count of hints and without one", () => {
  const [old, counted] = [fixture("save-v1"), fixture("save-v1-hints")];
  assert.deepEqual([old, counted, { ...counted, hints: "3" }].map(isSavedGame), [true, true, false]);
  const again = (saved) => ({ ...new Game(saved).toSaved(saved.stamp), updated: saved.updated });
  assert.deepEqual(again(counted), counted);
  assert.deepEqual(again(old), { ...old, hints: 1 });
});
