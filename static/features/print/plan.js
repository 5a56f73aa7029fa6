/** Which puzzle goes on which page, and under what number. It needs neither the DOM nor Python. */

import { counted, range } from "../../game/notation.js";
import { rulesOf } from "../../game/puzzle.js";

/**
 * @import {Layout, Progress, Puzzle} from "../../game/types.js"
 *
 * @typedef {object} Entry
 * @property {Puzzle} puzzle
 * @property {string} [name] What a message calls it.
 * @property {string} [level]
 * @property {Progress} [progress]
 * @property {Layout | null} [layout]
 * @property {string} [solution]
 * @property {string} [flaw] Such as "has no solution".
 * @property {number} [number] One from a list has its own, which is printed unless a first number is given.
 *
 * @typedef {{entries: Entry[], slots: number, only?: "grid" | "rules"}} Page
 * @typedef {{perPage: number, solutions: boolean, copies: number, first?: number}} Order
 * @typedef {ReturnType<typeof planOf>} Plan
 */

/** Puzzles times copies. A browser lays them all out at once. */
export const MOST_GRIDS = 500;

/** A setter's words take about as much room as one rule's for each so many characters. */
const CHARACTERS_TO_A_RULE = 250;
/** As many as fit under one grid. */
const MOST_RULES = 14;

/** @param {number} puzzles @param {number} [copies] */
export function checkLimit(puzzles, copies = 1) {
  if (puzzles * copies <= MOST_GRIDS) return;
  const asked = `${counted(puzzles, "puzzle")}${copies > 1 ? ` in ${copies} copies` : ""}`;
  throw new Error(`That is ${asked}, and the limit is ${MOST_GRIDS} grids at a time. Print them in parts.`);
}

/**
 * Copies of one puzzle share pages, as `slips` to be cut apart. Several puzzles make a set of pages, which is
 * printed `sets` times. Either way, each has one answer.
 * @param {Entry[]} chosen @param {Order} order
 */
export function planOf(chosen, { perPage, solutions, copies, first }) {
  const alone = chosen.length === 1;
  /** @type {Entry[]} */
  const entries = chosen.map((entry, at) => ({
    ...entry,
    number: alone ? first : first ? first + at : (entry.number ?? at + 1),
  }));
  const slips = alone && copies > 1;
  const pages = paged(slips ? range(copies).map(() => entries[0]) : entries, (here) =>
    Math.min(perPage, roomForGrids(here), roomForRules(here, slips)),
  ).flatMap(withRulesApart);
  const answered = solutions && entries.some(({ flaw }) => !flaw) ? entries : [];
  return {
    pages,
    slips: slips && pages[0].slots > 1,
    sets: alone ? 1 : copies,
    answers: paged(answered, (here) => (largest(here) > 9 ? 4 : 12)),
  };
}

/** Such as "28 copies of 1 puzzle on 7 pages". @param {Entry[]} chosen @param {Order} order */
export function summaryOf(chosen, order) {
  const { pages, sets, answers } = planOf(chosen, order);
  return [
    order.copies > 1 && `${order.copies} copies of `,
    `${counted(chosen.length, "puzzle")} on ${counted(pages.length * sets, "page")}`,
    answers.length && `, and ${counted(answers.length, "page")} of solutions`,
    pages.some(({ slots }) => slots < order.perPage) && ". Large grids and long rules get more room.",
  ]
    .filter(Boolean)
    .join("");
}

/** Fill pages in order. @param {Entry[]} entries @param {(here: Entry[]) => number} slotsFor */
function paged(entries, slotsFor) {
  /** @type {Entry[][]} */
  const pages = [];
  for (const entry of entries) {
    const last = pages.at(-1);
    if (last && last.length < slotsFor([...last, entry])) last.push(entry);
    else pages.push([entry]);
  }
  return pages.map((here) => ({ entries: here, slots: slotsFor(here) }));
}

/** @param {Entry[]} entries */
const largest = (entries) => Math.max(...entries.map(({ puzzle }) => puzzle.size));

/** How many to a page leave cells large enough to write in. @param {Entry[]} entries */
const roomForGrids = (entries) => (largest(entries) > 12 ? 2 : largest(entries) > 9 ? 4 : 6);

/** How many to a page leave room for their rules, which each slip carries. @param {Entry[]} entries @param {boolean} slips */
function roomForRules(entries, slips) {
  const rules = lengthOfRules(entries);
  // Six to a page, a title needs the height beside the grid.
  const credited = entries.some(({ puzzle }) => puzzle.title || puzzle.author);
  const [six, four, two] = slips ? [0, 2, 4] : [credited ? 1 : 4, 8, 12];
  return rules <= six ? 6 : rules <= four ? 4 : rules <= two ? 2 : 1;
}

/** Counted in rules. @param {Entry[]} entries */
function lengthOfRules(entries) {
  const puzzles = entries.map(({ puzzle }) => puzzle);
  const kinds = new Set(puzzles.flatMap((puzzle) => rulesOf(puzzle).map(({ kind }) => kind + puzzle.size)));
  const texts = new Set(puzzles.map(({ rules_text = "" }) => rules_text));
  return [...texts].reduce((sum, text) => sum + Math.ceil(text.length / CHARACTERS_TO_A_RULE), kinds.size);
}

/** Rules that would crowd out even a lone grid follow it on a page of their own. @param {Page} page @returns {Page[]} */
const withRulesApart = (page) =>
  lengthOfRules(page.entries) > MOST_RULES
    ? [
        { ...page, only: "grid" },
        { ...page, only: "rules" },
      ]
    : [page];

/**
 * The numbers of a list that a text such as "1-20, 25, 40-" names. An empty one names them all.
 * @param {string} text @param {number} length @param {(number: number) => boolean} isRead A range steps over any other.
 */
export function numbersIn(text, length, isRead) {
  const tidy = text.normalize("NFKC").replace(/\s*(?:[-‐‑‒–—−]|to|\.\.)\s*/gi, "-");
  const numbers = (tidy.match(/[^\s,;]+/g) ?? ["1-"]).flatMap((part) => {
    const [, start, dash, end] = part.match(/^(\d+)(-?)(\d*)$/) ?? [];
    if (!start) throw new Error(`"${part}" is not a number or a range. Write them like 1-20, 25.`);
    const [from, to] = [Number(start), Number(dash ? end || length : start)];
    const stray = [from, to].find((number) => number < 1 || number > length);
    if (stray !== undefined)
      throw new Error(`There is no puzzle ${stray}: the list runs from 1 to ${length}.`);
    const named = range(Math.abs(to - from) + 1).map((step) => from + Math.sign(to - from) * step);
    if (!named.some(isRead)) throw new Error(`Puzzle ${from} of the list could not be read.`);
    return named.filter(isRead);
  });
  return [...new Set(numbers)];
}
