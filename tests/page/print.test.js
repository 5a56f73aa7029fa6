import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { levelOf, rateAll } from "../../static/features/import/levels.js";
import { standingOf } from "../../static/features/import/list.js";
import { checkLimit, numbersIn, planOf, summaryOf } from "../../static/features/print/plan.js";
import { keyOf } from "../../static/game/puzzle.js";
import { loadPrintSettings, savePrintSettings } from "../../static/storage/print-settings.js";
import { values } from "../../static/storage/store.js";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
const entry = (size, more) => ({ puzzle: { size, givens: "", ...more } });
const order = { perPage: 6, solutions: true, copies: 1 };
const numbers = (pages) => pages.map(({ entries }) => entries.map(({ number }) => number));

test("large grids and long rules get more room, and the order holds", () => {
  const { pages, answers } = planOf(
    [9, 9, 9, 16, 4, 12, 9, 9, 9, 6].map((size) => entry(size)),
    { ...order, first: 21 },
  );
  assert.deepEqual(numbers(pages), [[21, 22, 23], [24, 25], [26, 27, 28, 29], [30]]);
  assert.deepEqual(
    pages.map(({ slots }) => slots),
    [6, 2, 4, 6],
  );
  assert.deepEqual(numbers(answers).flat(), numbers(pages).flat());
  const wordy = entry(9, { rules_text: "word ".repeat(800) });
  const apart = planOf([entry(9), wordy, entry(9)], order).pages;
  assert.deepEqual(numbers(apart), [[1], [2], [2], [3]]);
  assert.deepEqual([apart[1].only, apart[2].only], ["grid", "rules"]);
});

test("copies share their answers, and count towards the limit", () => {
  const copies = { ...order, copies: 28 };
  assert.equal(summaryOf([entry(9)], copies), "28 copies of 1 puzzle on 5 pages, and 1 page of solutions");
  assert.deepEqual(numbers(planOf([entry(9)], copies).answers), [[undefined]]);
  const seven = Array(7).fill(entry(9));
  assert.equal(summaryOf(seven, copies), "28 copies of 7 puzzles on 56 pages, and 1 page of solutions");
  assert.throws(() => checkLimit(7, 72), /7 puzzles in 72 copies, and the limit is 500/);
});

test("a range reads as people type it", () => {
  const named = (text, length, gap) => numbersIn(text, length, (number) => number !== gap);
  for (const text of ["2-4, 7", " 2 – 4;7, ", "2 to 4 7", "２-４，７", "2-4,3,7-"])
    assert.deepEqual(named(text, 7), [2, 3, 4, 7], text);
  assert.deepEqual(named(" ", 3), [1, 2, 3]);
  assert.deepEqual(named("3-1", 3), [3, 2, 1]);
  assert.throws(() => named("0-2", 3), /no puzzle 0/);
  assert.throws(() => named("1-99999999999", 3), /runs from 1 to 3/);
  assert.throws(() => named("1, x", 3), /"x" is not a number/);
  assert.deepEqual(named("2-4, 8", 10, 3), [2, 4, 8]);
  assert.throws(() => named("2-4, 7", 10, 7), /Puzzle 7 of the list could not be read/);
});

test("a list's numbers are printed, unless a first number is given", () => {
  const listed = [2, 4, 8].map((number) => ({ ...entry(9), number }));
  assert.deepEqual(numbers(planOf(listed, order).pages), [[2, 4, 8]]);
  assert.deepEqual(numbers(planOf(listed, { ...order, first: 1 }).pages), [[1, 2, 3]]);
});

test("a slow puzzle is rated last or given up, and a rating that is stopped is taken up again", async () => {
  const asked = [];
  const engine = {
    async call(_, { puzzle }, { signal, background, onProgress }) {
      assert.ok(background);
      asked.push(puzzle.givens);
      for (let done = 0; done < puzzle.work; done++) {
        await onProgress();
        signal.throwIfAborted();
      }
      return { level: puzzle.givens };
    },
  };
  const puzzles = Object.entries({ endless: Infinity, hard: 20, easy: 0 }).map(([givens, work]) => ({
    givens,
    work,
  }));
  const stopped = new AbortController();
  const first = rateAll(engine, puzzles, stopped.signal);
  stopped.abort();
  await first;
  assert.deepEqual(asked.splice(0), ["endless"]);
  for (const _ of [1, 2]) await rateAll(engine, puzzles, new AbortController().signal);
  assert.deepEqual(asked, ["endless", "hard", "easy", "endless", "hard"]);
  assert.deepEqual(puzzles.map(levelOf), ["", "hard", "easy"]);
});

test("print settings of each version load, and damaged ones give way", async () => {
  const loaded = async (stored) => {
    await values.set("print.settings", stored);
    return loadPrintSettings("en-GB");
  };
  const usual = await loaded(undefined);
  const { version, ...first } = fixture("print-settings-v1");
  assert.deepEqual(await loaded({ version, ...first }), { ...first, batch: 4 });
  const old = { ...usual, paper: "letter", perPage: 4, solutions: true, batch: 12 };
  assert.deepEqual(await loaded(fixture("print-settings-v0")), old);
  await savePrintSettings({ code: false });
  assert.deepEqual(await loadPrintSettings("en-GB"), { ...old, code: false });
  assert.deepEqual(
    await loaded({ paper: "toString", perPage: 3, heading: 7, mix: { easy: -1 }, kind: 2 }),
    usual,
  );
});

test("a list opens at the next puzzle that is not solved", () => {
  const puzzles = ["1", "2", "3"].map((givens) => ({ position: { givens } }));
  const game = (givens, solved) => ({ key: keyOf({ givens }), solved });
  const next = (...games) => standingOf(puzzles, games).next;
  assert.equal(next(), 0);
  assert.equal(next(game("other", 0), game("2", 0), game("3", 0)), 1);
  assert.equal(next(game("2", 0), game("2", 5)), 2);
  assert.equal(next(game("3", 5), game("1", 5)), 1);
});
