/** The last list of puzzles that was imported. What has been played of it is worked out from the saved games. */

import { below, isPuzzle, isRecord } from "./saved.js";
import { values } from "./store.js";

/**
 * @typedef {object} ImportedList
 * @property {string} name Its files' names, or "" if it was pasted.
 * @property {import("../engine/reading.js").Found[]} puzzles
 * @property {string[]} faults Why parts of it could not be read: the first of `faultCount`.
 * @property {number} faultCount
 */

const KEY = "import.list";
const VERSION = 1;

/** This tab's list, while a newer version's is in its place. @type {ImportedList | undefined} */
let aside;

/** @param {any} stored */
const isNewer = (stored) => stored?.version > VERSION;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {any} found */
function isFound(found) {
  if (!isPuzzle(found?.position) || !below(Infinity)(found.number)) return false;
  const { entries = "", centre_marks = "", corner_marks = "", colours = "" } = found.position;
  return [found.note, entries, centre_marks, corner_marks, colours].every(isText);
}

/** @param {unknown} stored @returns {stored is ImportedList} */
const isList = (stored) =>
  isRecord(stored) &&
  stored.version === VERSION &&
  [stored.puzzles, stored.faults].every(Array.isArray) &&
  [stored.name, ...stored.faults].every(isText) &&
  below(Infinity)(stored.faultCount) &&
  stored.puzzles.length > 0 &&
  stored.puzzles.every(isFound);

/** How far its numbers run, with the gaps. @param {Pick<ImportedList, "puzzles" | "faultCount">} list */
export const lengthOf = ({ puzzles, faultCount }) => puzzles.length + faultCount;

/** A list can be megabytes long, so one that is in the database is not read for this. */
export const hasList = async () =>
  values.isStored(KEY) ? (await values.keys()).includes(KEY) : Boolean(await loadList());

/** Null if there is none that can be read. */
export async function loadList() {
  const stored = aside ? { version: VERSION, ...aside } : await values.get(KEY);
  return isList(stored) ? stored : null;
}

/**
 * Keep a list in place of the last one, or with none, forget that.
 * @param {ImportedList} [list] @returns {Promise<boolean>} Whether the change will outlast the tab.
 */
export async function keepList(list) {
  const kept = await values.update(KEY, (_, stored) =>
    isNewer(stored) ? stored : list && { version: VERSION, ...list },
  );
  aside = isNewer(kept) ? list : undefined;
  return values.isStored(KEY) && !isNewer(kept);
}
