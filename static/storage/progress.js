/**
 * What the player has done of the course. It is all sets of times, so two copies merge by joining them, in any order.
 * Like a move, news goes first to a journal that is written at once.
 */

import { isSame } from "../game/notation.js";
import { notes } from "./notes.js";
import { below, isRecord } from "./saved.js";
import { values } from "./store.js";

/**
 * @typedef {object} Work What has been done of one lesson. Times are in ms since 1970, the earliest first.
 * @property {number[]} [read] When it was last read.
 * @property {number[]} [practised] The last few right answers.
 * @property {number[]} [solved] When its puzzle was last won.
 * @property {number[]} [reviewed] When each game began whose hints for it have since been met by practice.
 *
 * @typedef {Record<string, Work>} Works By technique.
 */

export const PROGRESS = "course.progress";
const VERSION = 1;

/** How many right answers make a round of practice. */
export const ROUND = 3;

/** How many of its latest times each set keeps. @type {[keyof Work, number][]} */
const KEPT = [
  ["read", 1],
  ["practised", ROUND],
  ["solved", 1],
  ["reviewed", 50],
];

/** @param {any} copy */
const isNewer = (copy) => copy?.version > VERSION;

/** @param {any} copy */
const isReadable = (copy) => copy?.version === VERSION && isRecord(copy.lessons);

/** Whatever is damaged is dropped. @param {...Works} all @returns {Works} */
export function joinedWorks(...all) {
  /** @param {string} technique */
  const workOn = (technique) =>
    KEPT.flatMap(([part, most]) => {
      const times = all.flatMap((lessons) => lessons[technique]?.[part] ?? []).filter(below(8e15));
      return times.length ? [[part, [...new Set(times)].sort((a, b) => a - b).slice(-most)]] : [];
    });
  const techniques = [...new Set(all.flatMap(Object.keys))].sort();
  const works = techniques.map((technique) => [technique, Object.fromEntries(workOn(technique))]);
  return Object.fromEntries(works);
}

/** All that can be read in some copies of the progress. @param {...any} copies */
const joined = (...copies) => ({
  version: VERSION,
  lessons: joinedWorks(...copies.filter(isReadable).map(({ lessons }) => lessons)),
});

export const loadProgress = async () => joined(await values.get(PROGRESS), notes.get(PROGRESS));

/** Progress from a newer version is left as it is, and the journal then keeps ours.
 * @param {unknown} copy @returns {Promise<boolean>} Whether it will outlast the tab. */
async function store(copy) {
  const journal = joined(notes.get(PROGRESS), copy);
  notes.set(PROGRESS, journal);
  const isNoted = isSame(notes.get(PROGRESS), journal);
  const kept = await values.update(PROGRESS, (old, stored) =>
    isNewer(stored) ? stored : joined(old, stored, journal),
  );
  const isStored = values.isStored(PROGRESS) && !isNewer(kept);
  if (isStored && isSame(notes.get(PROGRESS), journal)) notes.delete(PROGRESS);
  return isStored || isNoted;
}

/** @param {Works} lessons @returns {Promise<boolean>} Whether it was saved. */
export const noteProgress = (lessons) => store({ version: VERSION, lessons });

/** Add a backup's progress to what is here. @param {unknown} copy */
export async function mergeProgress(copy) {
  if (copy === undefined) return "known";
  if (!isReadable(copy)) return "unreadable";
  const own = await loadProgress();
  if (!(await store(copy))) return "failed";
  return isSame(own, joined(own, copy)) ? "known" : "added";
}

/** For a backup, given the stored value: that with the journal, unless it is from a newer version. @param {unknown} stored */
export const withJournal = (stored) =>
  isNewer(stored) || !notes.get(PROGRESS) ? stored : joined(stored, notes.get(PROGRESS));
