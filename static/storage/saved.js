/** Telling a sound saved game from a damaged one, or one from a newer version. Neither of those is ever touched. */

import { LAYER, SAVE_VERSION } from "../game/game.js";

/** @import {History, SavedGame, Summary} from "../game/types.js" */

/** The key of each of the editor's drafts, among the stored values, is this or starts with it. */
export const DRAFT = "editor.draft";

/** @param {unknown} value @returns {value is Record<string, any>} */
export const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown} value @param {(item: any) => boolean} test */
const isListOf = (value, test) => Array.isArray(value) && value.every(test);

/** @param {number} limit */
export const below = (limit) => (/** @type {any} */ value) =>
  Number.isInteger(value) && value >= 0 && value < limit;

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value @param {number} size */
const isGrid = (value, size) => isText(value) && value.length === size ** 2 && /^[.1-9A-G]+$/.test(value);

/** @param {unknown} value @param {(value: any) => boolean} test */
const absentOr = (value, test) => value === undefined || test(value);

/** @param {unknown} record */
export const isNewer = (record) => isRecord(record) && record.version > SAVE_VERSION;

/** @param {unknown} puzzle */
export function isPuzzle(puzzle) {
  if (!isRecord(puzzle) || !below(17)(puzzle.size)) return false;
  const isCell = below(puzzle.size ** 2);
  return (
    isGrid(puzzle.givens, puzzle.size) &&
    isListOf(puzzle.regions ?? puzzle.box ?? [], Number.isInteger) &&
    isListOf(puzzle.cages ?? [], (cage) => isListOf(cage?.cells, isCell)) &&
    isListOf(puzzle.rules ?? [], (rule) => isText(rule?.kind) && isListOf(rule.cells ?? [], isCell)) &&
    [puzzle.title, puzzle.author, puzzle.rules_text].every((text) => absentOr(text, isText))
  );
}

/** @param {unknown} start @param {number} size */
function isProgress(start, size) {
  return (
    isRecord(start) &&
    absentOr(start.entries, (entries) => isGrid(entries, size)) &&
    [start.centre_marks, start.corner_marks, start.colours].every((marks) => absentOr(marks, isText)) &&
    isListOf(start.removed ?? [], (pair) => isListOf(pair, below(size ** 2)))
  );
}

/** @param {unknown} meta */
function isMeta(meta) {
  return (
    isRecord(meta) &&
    [meta.level, meta.hardest, meta.daily, meta.claimed].every((text) => isText(text ?? "")) &&
    Number.isFinite(meta.rating ?? 0) &&
    isListOf(meta.techniques ?? [], isText)
  );
}

/** @param {unknown} record @returns {record is Summary} */
export function isSummary(record) {
  return (
    isRecord(record) &&
    record.version === SAVE_VERSION &&
    [record.id, record.key, record.stamp, record.won].every(isText) &&
    [record.seconds, record.created, record.updated, record.solved].every(
      (time) => Number.isFinite(time) && time >= 0 && time < 8e15,
    ) &&
    isPuzzle(record.puzzle) &&
    isGrid(record.entries, record.puzzle.size) &&
    isProgress(record.start, record.puzzle.size) &&
    isMeta(record.meta) &&
    isListOf(record.hinted, isText) &&
    absentOr(record.hints, below(Infinity))
  );
}

/** @param {unknown} change @param {number} size */
function isChange(change, size) {
  if (!Array.isArray(change) || change.length !== 4) return false;
  const [layer, index, ...values] = change;
  const limits = {
    [LAYER.entry]: size + 1,
    [LAYER.colour]: 2 ** 9,
    [LAYER.tint]: 10,
    [LAYER.clock]: Infinity,
  };
  const limit = limits[layer] ?? 2 ** size;
  const places = size ** 2 * ({ [LAYER.tint]: size, [LAYER.struck]: 2 ** size }[layer] ?? 1);
  return Object.values(LAYER).includes(layer) && below(places)(index) && values.every(below(limit));
}

/** @param {unknown} history @param {number} size @returns {history is History} */
function isHistory(history, size) {
  const isMove = (/** @type {unknown} */ move) => isListOf(move, (change) => isChange(change, size));
  return (
    isRecord(history) &&
    isListOf(history.moves, isMove) &&
    below(history.moves.length + 1)(history.done) &&
    isMove(history.checkpoint ?? []) &&
    isListOf(history.unforced, (pair) => isListOf(pair, Number.isInteger))
  );
}

/** @param {unknown} record @returns {record is SavedGame} */
export function isSavedGame(record) {
  return isSummary(record) && "history" in record && isHistory(record.history, record.puzzle.size);
}
