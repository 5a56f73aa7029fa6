/** Puzzles and their solutions, laid out on pages of a true size. */

import { drawOnPaper } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { writeLink } from "../../game/link.js";
import { capitalised, range } from "../../game/notation.js";
import { div, el } from "../../ui/dom.js";
import { setterText, statementList, statementsOf, usualRules } from "../rules/list.js";
import { qrCode } from "../share/qr.js";

/**
 * @import {Layout, Puzzle} from "../../game/types.js"
 * @typedef {{puzzle: Puzzle, level?: string, solution?: string, layout?: Layout | null}} Entry
 * @typedef {{paper: string, perPage: number}} Format
 */

/** Solutions are only glanced at, so they can be small. @param {number} size */
export const solutionsPerPage = (size) => (size > 9 ? 4 : 12);

/**
 * The puzzles, then the solutions on pages of their own, where they cannot be seen by accident.
 * @param {Entry[]} entries @param {Format} format
 */
export function drawPages(entries, { paper, perPage }) {
  const numbered = entries.map((entry, index) => ({ ...entry, number: entries.length > 1 ? index + 1 : 0 }));
  const solved = numbered.filter(({ solution }) => solution);
  const small = { paper, perPage: solutionsPerPage(entries[0].puzzle.size) };
  return [
    ...paged(numbered, puzzleSlot, { paper, perPage }, rulesFor),
    ...paged(solved, solutionSlot, small, () => ({ footer: "Solutions" })),
  ];
}

/** Every rule of the puzzles on one page, each said once. @param {Entry[]} entries */
function rulesFor(entries) {
  // A Killer's or a Sudoku X's clues need no key.
  const keyed = entries.some(({ puzzle }) => puzzle.rules?.length);
  const usual = entries.flatMap(({ layout = null }) => (keyed ? usualRules(layout) : (layout?.rules ?? [])));
  const statements = entries.flatMap(({ puzzle, layout = null }) => statementsOf(puzzle, layout));
  const distinct = new Map(statements.map((statement) => [statement.text, statement]));
  const [{ puzzle }] = entries;
  return {
    key: [keyed && statementList([...distinct.values()], puzzle.size), setterText(puzzle)],
    footer: [...new Set(usual), "Stuck? Scan the code for a hint."].join(" "),
  };
}

/**
 * @template Item
 * @param {Item[]} items @param {(item: Item) => HTMLElement} slotOf @param {Format} format
 * @param {(items: Item[]) => {footer: string, key?: import("../../ui/dom.js").Leaf[]}} wordsFor
 */
function paged(items, slotOf, { paper, perPage }, wordsFor) {
  return range(Math.ceil(items.length / perPage)).map((page) => {
    const here = items.slice(page * perPage, (page + 1) * perPage);
    const { footer, key = [] } = wordsFor(here);
    return div(
      `print-page ${paper}`,
      div(`print-slots up-${perPage}`, here.map(slotOf)),
      ...key.map((part) => part || null),
      el("p", { class: "print-footer" }, el("b", {}, "Ninefold"), el("span", {}, footer)),
    );
  });
}

/** @param {Entry & {number: number}} entry */
function puzzleSlot({ puzzle, level, number }) {
  const name = puzzle.title || (number ? `No. ${number}` : "");
  const facts = [kindOf(puzzle), level && capitalised(level), puzzle.author && `by ${puzzle.author}`];
  const lines = puzzle.title ? [name, facts.filter(Boolean).join(" · ")] : [name, ...facts];
  const caption = lines.flatMap((line) => (line ? el("p", {}, line) : []));
  // The title, author and rules are on the page already, and would make the code denser.
  const { title, author, rules_text, ...bare } = puzzle;
  const code = qrCode(new URL(writeLink(bare), location.href).href);
  const slot = div("print-slot", drawOnPaper(puzzle), div("print-side", div("print-caption", caption), code));
  slot.classList.toggle("credited", Boolean(title || author));
  slot.style.setProperty("--modules", String(code?.viewBox.baseVal.width ?? 0));
  return slot;
}

/** @param {Entry & {number: number}} entry */
function solutionSlot({ puzzle, solution, number }) {
  const caption = el("p", {}, number ? `Solution to No. ${number}` : "Solution");
  const grid = drawOnPaper({ ...puzzle, entries: solution }, { small: true });
  return div("print-slot print-solution", grid, caption);
}
