/** The editor's drafts. Each is a value of its own, so that to save one can never touch another. */

import { newId } from "../game/game.js";
import { digitOf, isSame } from "../game/notation.js";
import { SIZES } from "../game/puzzle.js";
import { below, DRAFT, isPuzzle } from "./saved.js";
import { values } from "./store.js";

/**
 * @typedef {{puzzle: import("../game/types.js").Puzzle, cursor: number}} Moment
 *
 * @typedef {object} SavedDraft
 * @property {number} version
 * @property {Moment[]} moments Those that Undo goes back through, and last the present one.
 * @property {Moment[]} [undone] Those that Redo brings back, the next one last.
 * @property {{possible?: boolean, symmetry?: string}} [aids] The setter's aids that are in use.
 * @property {number} [updated]
 * @property {string} [mends] The key of the flawed puzzle that it began as.
 *
 * @typedef {{key: string, saved: SavedDraft}} StoredDraft
 */

/** The second adds `aids`, and puzzles with `rules` and `rules_text`. */
export const DRAFT_VERSION = 2;

/** @param {string} key */
export const isDraftKey = (key) => key.startsWith(DRAFT);

export const newDraftKey = () => `${DRAFT}.${newId()}`;

/** @param {SavedDraft} saved */
export const puzzleIn = ({ moments }) => moments[moments.length - 1].puzzle;

/** Whether it is whole enough to draw and to edit. @param {any} moment */
function isMoment(moment) {
  if (!isPuzzle(moment?.puzzle)) return false;
  const { size, givens, box, regions, cages, rules } = moment.puzzle;
  return (
    SIZES.includes(size) &&
    below(givens.length)(moment.cursor) &&
    [...givens].every((symbol) => digitOf(symbol) <= size) &&
    [box, regions, cages, rules].every((list) => list === undefined || Array.isArray(list)) &&
    (!box || (box.length === 2 && box.every(below(size + 1)) && box[0] * box[1] === size)) &&
    (!regions || regions.length === givens.length) &&
    (cages ?? []).every((/** @type {any} */ { sum, cells }) => cells.length && Number.isInteger(sum ?? 0)) &&
    (rules ?? []).every((/** @type {any} */ rule) => hasLists(rule, below(givens.length)))
  );
}

/** A rule may be malformed, but has the lists that drawing it goes through. @param {any} rule @param {(cell: unknown) => boolean} isCell */
function hasLists({ kind, cells, circle = [], digits = [], of = [] }, isCell) {
  const isWhole = kind !== "quadruple" || digits?.length > 0;
  return [cells ?? [], circle, digits, of].every(Array.isArray) && circle.every(isCell) && isWhole;
}

/** What can be read of a stored value, or null if it is damaged throughout or from a newer version.
 * @param {any} value @returns {SavedDraft | null} */
export function readDraft(value) {
  if (![1, DRAFT_VERSION].includes(value?.version)) return null;
  const [moments, undone] = [value.moments, value.undone].map((list) =>
    Array.isArray(list) ? list.filter(isMoment) : [],
  );
  const updated = below(8e15)(value.updated) ? value.updated : 0;
  const mends = typeof value.mends === "string" ? value.mends : "";
  const { possible, symmetry } = value.aids ?? {};
  const aids = { possible: possible === true, symmetry: typeof symmetry === "string" ? symmetry : "" };
  return moments.length ? { version: DRAFT_VERSION, moments, undone, aids, updated, mends } : null;
}

/** The readable drafts, newest first, and how many others there are. Those are left as they are. */
export async function surveyDrafts() {
  const keys = (await values.keys()).filter(isDraftKey);
  const found = await Promise.all(keys.map(async (key) => ({ key, value: await values.get(key) })));
  const present = found.filter(({ value }) => value !== undefined);
  /** @type {StoredDraft[]} */
  const drafts = present.flatMap(({ key, value }) => {
    const saved = readDraft(value);
    return saved ? { key, saved } : [];
  });
  drafts.sort((a, b) => (b.saved.updated ?? 0) - (a.saved.updated ?? 0));
  return { drafts, unreadable: present.length - drafts.length };
}

/**
 * Store a draft. If what is under its key is no longer `base`, that is left alone and the draft gets a new key.
 * @param {string} key @param {SavedDraft} saved @param {SavedDraft | null} base
 * @returns {Promise<string>} The key that it has now.
 */
export async function storeDraft(key, saved, base) {
  /** @param {unknown} old */
  const follows = (old) =>
    old === undefined || (base && isSame(readDraft(old)?.moments, readDraft(base)?.moments));
  const kept = await values.update(key, (old) => (follows(old) ? saved : old));
  return kept === saved ? key : storeDraft(newDraftKey(), saved, null);
}

/** Add each of a backup's drafts that is not here already. @param {[string, unknown][]} incoming */
export async function mergeDrafts(incoming) {
  const here = (await surveyDrafts()).drafts.map(({ saved }) => puzzleIn(saved));
  const counts = { added: 0, failed: 0, unreadable: 0 };
  for (const [key, value] of incoming) {
    const saved = readDraft(value);
    if (!saved) counts.unreadable++;
    else if (!here.some((puzzle) => isSame(puzzle, puzzleIn(saved))))
      counts[values.isStored(await storeDraft(key, saved, null)) ? "added" : "failed"]++;
  }
  return counts;
}
