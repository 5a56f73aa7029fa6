/** The levels of puzzles that came without one, found in Python's spare time and remembered while the page is open. */

import { keyOf, puzzleOf } from "../../game/puzzle.js";

/**
 * @import {Engine} from "../../engine/client.js"
 * @import {Puzzle} from "../../game/types.js"
 */

/**
 * The work allowed on a puzzle at a first look and at a last, so that slow ones never keep quick ones waiting.
 * It is counted in reports of progress: a clock would also run while Python loads, or does something else.
 */
const PATIENCE = [3, 100];

/** It is "" for a puzzle that is flawed, or too slow to rate. @type {Map<string, string>} */
const levels = new Map();

/** Undefined until it has been looked into. @param {Puzzle} puzzle */
export const levelOf = (puzzle) => levels.get(keyOf(puzzle));

/**
 * It never fails: a list or a page is still worth having without its levels.
 * @param {Engine} engine @param {Puzzle[]} puzzles @param {AbortSignal} signal @param {(puzzle: Puzzle) => unknown} [onRated]
 */
export async function rateAll(engine, puzzles, signal, onRated) {
  for (const patience of PATIENCE) {
    for (const puzzle of puzzles) {
      if (signal.aborted) return;
      if (levelOf(puzzle) === undefined) await rate(engine, puzzle, patience, signal);
      if (levelOf(puzzle) && !signal.aborted) onRated?.(puzzle);
    }
  }
}

/** @param {Engine} engine @param {Puzzle} puzzle @param {number} patience @param {AbortSignal} signal */
async function rate(engine, puzzle, patience, signal) {
  const asking = new AbortController();
  const stop = () => asking.abort();
  let reports = 0;
  const options = {
    signal: asking.signal,
    background: true,
    onProgress: () => ++reports > patience && stop(),
  };
  signal.addEventListener("abort", stop);
  const rating = await engine
    .call("hints.rate", { puzzle: puzzleOf(puzzle) }, options)
    .catch(() => undefined);
  signal.removeEventListener("abort", stop);
  if (rating !== undefined || reports > Math.max(...PATIENCE)) levels.set(keyOf(puzzle), rating?.level ?? "");
}
