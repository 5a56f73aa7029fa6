/** Times, streaks and hints, summed up from saved games. */

import { kindOf, variantOf } from "../../board/rules/kinds.js";
import { dayOf, LEVELS } from "../../game/notation.js";

/** @import {Summary} from "../../game/types.js" */

const DAY_MS = 86_400_000;

/** A grid that came full, as when a solution is pasted, has had the greatest. @param {Summary} game */
export const hadHeadStart = ({ puzzle, start, meta }) =>
  Boolean(start.entries || meta.headStart) || !puzzle.givens.includes(".");

/** A lesson's puzzle, or a game that was begun or ended for the player, counts as a win but sets no time.
 * @param {Summary} game */
export const isTimed = (game) => !hadHeadStart(game) && !game.meta.autoFinished && !game.meta.lesson;

/** Games with the same one share a record. @param {Summary} game */
export const contestOf = ({ puzzle, meta }) => `${variantOf(puzzle)} ${puzzle.size} ${meta.level ?? ""}`;

/** Wins by kind and level. @param {Summary[]} games */
export function timesOf(games) {
  /** @type {Map<string, {kind: string, level: string, wins: number, times: number[]}>} */
  const groups = new Map();
  for (const game of games.filter(({ solved }) => solved)) {
    const [kind, level] = [kindOf(game.puzzle, Infinity), game.meta.level ?? ""];
    const group = groups.get(contestOf(game)) ?? { kind, level, wins: 0, times: [] };
    groups.set(contestOf(game), group);
    group.wins++;
    if (isTimed(game)) group.times.push(game.seconds);
  }
  return [...groups.values()]
    .sort(
      (a, b) =>
        a.kind.localeCompare(b.kind, "en", { numeric: true }) ||
        LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level),
    )
    .map(({ times, ...group }) => ({
      ...group,
      best: times.length ? Math.min(...times) : null,
      mean: times.length ? times.reduce((total, time) => total + time) / times.length : null,
    }));
}

/** Days counted by the local calendar, so that a change of the clocks breaks no streak. @param {number} time */
const dayNumber = (time) => Date.parse(dayOf(new Date(time))) / DAY_MS;

/** Runs of days with a win. The current one stands until a whole day is missed. @param {Summary[]} games @param {number} now */
export function streaksOf(games, now) {
  const days = [...new Set(games.filter(({ solved }) => solved).map(({ solved }) => dayNumber(solved)))].sort(
    (a, b) => a - b,
  );
  let [run, longest, last] = [0, 0, -Infinity];
  for (const day of days) {
    run = day === last + 1 ? run + 1 : 1;
    [longest, last] = [Math.max(longest, run), day];
  }
  return { current: dayNumber(now) - last <= 1 ? run : 0, longest };
}

/** Each hinted technique with the number of games that needed it, commonest first. @param {Summary[]} games */
export function hintsOf(games) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const technique of games.flatMap(({ hinted }) => hinted))
    counts.set(technique, (counts.get(technique) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
