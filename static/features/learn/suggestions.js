/** The course as this browser has it: its files, the player's progress, and the lesson to suggest. */

import { loadProgress, noteProgress } from "../../storage/progress.js";
import { listGames } from "../../storage/store.js";
import { Standing } from "./standing.js";

/** One of the JSON files beside this one. @param {string} name */
export async function load(name) {
  const response = await fetch(new URL(`./${name}.json`, import.meta.url)).catch(() => null);
  if (!response?.ok) throw new Error("The lessons could not be loaded. Check your connection and try again.");
  return response.json();
}

/** Wins of the lessons' puzzles are copied into the progress, so that they outlast their games.
 * @param {Standing["stages"]} stages @param {Standing["puzzles"]} puzzles */
export async function loadStanding(stages, puzzles) {
  const [games, { lessons }] = await Promise.all([listGames(), loadProgress()]);
  const wins = games.flatMap(({ solved, meta: { lesson } }) =>
    lesson && solved > (lessons[lesson]?.solved?.[0] ?? 0) ? [[lesson, { solved: [solved] }]] : [],
  );
  if (!wins.length) return new Standing(stages, puzzles, lessons, games);
  await noteProgress(Object.fromEntries(wins.reverse()));
  return new Standing(stages, puzzles, (await loadProgress()).lessons, games);
}

/** Null when all is done, or when the lessons cannot be fetched. */
export async function nextLesson() {
  const files = await Promise.all([load("lessons"), load("course")]).catch(() => null);
  return files && (await loadStanding(...files)).next();
}
