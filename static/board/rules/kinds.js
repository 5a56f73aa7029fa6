/** The kinds of rule that the page can show. To add one, write its file and give it a place in LISTED. */

import { counted } from "../../game/notation.js";
import { rulesOf } from "../../game/puzzle.js";
import { antiKnight } from "./anti-knight.js";
import { cage } from "./cage.js";
import { diagonals } from "./diagonals.js";
import { thermometer } from "./thermometer.js";

/** @import {Puzzle} from "../../game/types.js" */

/**
 * @template R The rule's JSON.
 * @typedef {object} Kind
 * @property {string} variant Its word in a puzzle's name.
 * @property {boolean} [trails] Whether that word comes last, as in "Jigsaw X".
 * @property {(rules: R[], geometry: import("../geometry.js").Geometry) => SVGElement[]} [draw] All of a puzzle's at once.
 * @property {boolean} [onTop] Whether it is drawn over the grid's lines, and not under them.
 * @property {import("../geometry.js").Room} [room] What it leaves of each cell, if not all.
 * @property {(rule: R, cell: number) => string} [name] Read out with each of the rule's `cells`, after "in a".
 * @property {(rule: R, cell: number) => string} [shortName] In place of the name, where the cells are listed after it.
 * @property {string} [noun] What one is called, if they are counted as clues.
 */

/** @type {Record<string, Kind<any>>} */
const LISTED = { "anti-knight": antiKnight, thermometer };

/** Those that `rules` may list, and the two with keys of their own. @type {typeof LISTED} */
export const KINDS = { diagonals, cage, ...LISTED };

/** @param {import("../../game/types.js").Rule} rule One of a puzzle's `rules`. */
export const canShow = ({ kind }) => Object.hasOwn(LISTED, kind);

/** The kinds that a puzzle has, each with its rules. @param {Puzzle} puzzle */
export function kindsIn(puzzle) {
  const all = rulesOf(puzzle);
  return Object.entries(KINDS)
    .map(([key, kind]) => ({ ...kind, rules: all.filter((rule) => rule.kind === key) }))
    .filter(({ rules }) => rules.length);
}

/** @param {Puzzle} puzzle */
export const roomOf = (puzzle) => kindsIn(puzzle).find(({ room }) => room)?.room;

/** The named rules that a cell is under. @param {Puzzle} puzzle @param {number} cell */
export function rulesAt(puzzle, cell) {
  return rulesOf(puzzle).flatMap((rule) => {
    const { name, shortName = name } = KINDS[rule.kind] ?? {};
    if (!name || !rule.cells?.includes(cell)) return [];
    return { kind: rule.kind, cells: rule.cells, name: name(rule, cell), shortName: shortName?.(rule, cell) };
  });
}

/** The names of the rules that no picture of the board shows. @param {Puzzle} puzzle */
export const undrawnIn = (puzzle) => kindsIn(puzzle).flatMap(({ draw, variant }) => (draw ? [] : variant));

/** Such as "27 cages". @param {Puzzle} puzzle */
export const clueCounts = (puzzle) =>
  kindsIn(puzzle).flatMap(({ noun, rules }) => (noun ? counted(rules.length, noun) : []));

/** @param {Puzzle} puzzle */
function variantWords(puzzle) {
  /** @param {boolean} last */
  const words = (last) =>
    kindsIn(puzzle).flatMap(({ variant, trails = false }) => (trails === last ? variant : []));
  return [...words(false), ...(puzzle.regions ? ["Jigsaw"] : []), ...words(true)];
}

/** Such as "killer-x". @param {Puzzle} puzzle */
export const variantOf = (puzzle) => variantWords(puzzle).join("-").toLowerCase() || "classic";

/** Such as "Killer X 9×9". @param {Puzzle} puzzle */
export function kindOf(puzzle) {
  const name = variantWords(puzzle).join(" ") || "Classic";
  return `${name === diagonals.variant ? `Sudoku ${name}` : name} ${puzzle.size}×${puzzle.size}`;
}
