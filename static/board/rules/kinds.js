/** The kinds of rule that the page can show. drawings.js, in the lazy bundle, adds all but two to KINDS. */

import { counted } from "../../game/notation.js";
import { cellsOf, rulesOf } from "../../game/puzzle.js";
import { cage } from "./cage.js";
import { diagonals } from "./diagonals.js";

/**
 * @import {Puzzle} from "../../game/types.js"
 * @import {Geometry, Room} from "../geometry.js"
 */

/**
 * @template R The rule's JSON.
 * @typedef {object} Kind
 * @property {(rules: R[], geometry: Geometry, puzzle: Puzzle) => SVGElement[]} draw Some or all of a puzzle's.
 * @property {boolean} [onTop] Whether it is drawn over the grid's lines, and not under them.
 * @property {"line" | "tree"} [route] Whether it takes a lane beside other lines. A tree's rules share their first cell's.
 * @property {Room} [room] What it leaves of each cell, if not all.
 * @property {(puzzle: Puzzle) => number[]} [margins] What it needs beyond the grid, clockwise from the top.
 * @property {(rule: R) => string} [caption] Written under the grid, for a rule that holds everywhere.
 * @property {(rule: R, cell: number, size: number) => string} [name] Read out with each of its cells.
 * @property {(rule: R) => string} [shortName] In place of the name, where the cells are listed after it.
 * @property {string} [noun] What one is called, if they are counted as clues.
 * @property {Partial<R>} [sample] The lists that it needs, as they are in a small picture on a grid of three.
 */

/** Those that `rules` may list, each with its word in a puzzle's name. @type {Record<string, string>} */
const LISTED = {
  "anti-knight": "Anti-knight",
  "anti-king": "Anti-king",
  "non-consecutive": "Non-consecutive",
  "disjoint-groups": "Disjoint",
  "all-given": "",
  "extra-region": "Extra-region",
  odd: "Odd-even",
  even: "Odd-even",
  thermometer: "Thermo",
  renban: "Renban",
  whisper: "Whispers",
  "region-sum": "Region-sum",
  entropic: "Entropic",
  modular: "Modular",
  palindrome: "Palindrome",
  between: "Between",
  arrow: "Arrow",
  quadruple: "Quadruple",
  "white-dot": "Kropki",
  "black-dot": "Kropki",
  x: "XV",
  v: "XV",
  "greater-than": "Greater-than",
  "little-killer": "Little-killer",
  sandwich: "Sandwich",
  "x-sum": "X-sums",
  skyscraper: "Skyscrapers",
};

const LONGEST_NAME = 22;

/** In the order that they are drawn. @type {Record<string, Kind<any>>} */
export const KINDS = { diagonals, cage };

/** @param {import("../../game/types.js").Rule} rule One of a puzzle's `rules`. */
export const canShow = ({ kind }) => Object.hasOwn(LISTED, kind);

/** Whether a puzzle must wait for drawings.js. @param {Puzzle} puzzle */
export const lacksDrawings = ({ rules = [] }) => rules.some((rule) => canShow(rule) && !KINDS[rule.kind]);

/** A rule without the lists that its kind needs is not drawn. Python says what is wrong with it. @param {Puzzle} puzzle */
const wholeRules = (puzzle) =>
  rulesOf(puzzle).filter((/** @type {Record<string, any>} */ rule) =>
    Object.keys(KINDS[rule.kind]?.sample ?? {}).every(
      (list) => Array.isArray(rule[list]) && rule[list].length,
    ),
  );

/** The kinds that a puzzle has, each with its rules. @param {Puzzle} puzzle */
export function kindsIn(puzzle) {
  const all = wholeRules(puzzle);
  return Object.entries(KINDS)
    .map(([key, kind]) => ({ ...kind, rules: all.filter((rule) => rule.kind === key) }))
    .filter(({ rules }) => rules.length);
}

/** @param {Puzzle} puzzle */
export const roomOf = (puzzle) => kindsIn(puzzle).find(({ room }) => room)?.room;

/** The named rules that a cell is under. @param {Puzzle} puzzle @param {number} cell */
export function rulesAt(puzzle, cell) {
  return wholeRules(puzzle).flatMap((rule) => {
    const { name, shortName, noun } = KINDS[rule.kind] ?? {};
    const cells = cellsOf(rule);
    if (!name || !cells.includes(cell)) return [];
    return { rule, cells, name: name(rule, cell, puzzle.size), shortName: shortName?.(rule) ?? noun };
  });
}

/** The names of the rules that hold everywhere, and have no drawing. @param {Puzzle} puzzle */
export const undrawnIn = (puzzle) =>
  kindsIn(puzzle).flatMap(({ caption, rules }) => (caption ? rules.map(caption) : []));

/** Such as "27 cages". @param {Puzzle} puzzle */
export const clueCounts = (puzzle) =>
  kindsIn(puzzle).flatMap(({ noun, rules }) => (noun ? counted(rules.length, noun) : []));

/** @param {Puzzle} puzzle */
function variantWords({ cages, rules = [], regions, diagonals }) {
  const listed = Object.keys(LISTED).map((key) => rules.some(({ kind }) => kind === key) && LISTED[key]);
  const words = [cages?.length && "Killer", ...listed, regions && "Jigsaw", diagonals && "X"].filter(Boolean);
  return words.length ? [...new Set(words)] : [rules.length ? "Variant" : "Classic"];
}

/** Such as "killer-x". @param {Puzzle} puzzle */
export const variantOf = (puzzle) => variantWords(puzzle).join("-").toLowerCase();

/** Such as "Killer X". It is only for show, since long names are cut to one. @param {Puzzle} puzzle */
export function variantName(puzzle, longest = LONGEST_NAME) {
  const words = variantWords(puzzle).join(" ");
  return words === "X" ? "Sudoku X" : words.length > longest ? "Mixed rules" : words;
}

/** Such as "Killer X 9×9". @param {Puzzle} puzzle @param {number} [longest] */
export const kindOf = (puzzle, longest) => `${variantName(puzzle, longest)} ${puzzle.size}×${puzzle.size}`;
