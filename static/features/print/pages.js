/** Puzzles and their solutions, laid out on pages of a true size. */

import { drawOnPaper } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { writeLink } from "../../game/link.js";
import { capitalised, range } from "../../game/notation.js";
import { div, el } from "../../ui/dom.js";
import { setterText, statementList, statementsOf, usualRules } from "../rules/list.js";
import { qrCode } from "../share/qr.js";

/**
 * @typedef {{puzzle: import("../../game/types.js").Puzzle, level?: string, solution?: string}} Entry
 * @typedef {{paper: string, perPage: number}} Format
 */

/** Solutions are only glanced at, so they can be small. @param {number} size */
export const solutionsPerPage = (size) => (size > 9 ? 4 : 12);

/**
 * The puzzles, then the solutions on pages of their own, where they cannot be seen by accident.
 * @param {Entry[]} entries @param {Format} format
 * @param {import("../../game/types.js").Layout | null} layout Of the first, whose rules stand for all.
 */
export function drawPages(entries, { paper, perPage }, layout) {
  const numbered = entries.map((entry, index) => ({ ...entry, number: entries.length > 1 ? index + 1 : 0 }));
  const solved = numbered.filter(({ solution }) => solution);
  const [{ puzzle }] = entries;
  // A Killer's or a Sudoku X's clues need no key.
  const keyed = puzzle.rules?.length;
  const usual = [
    ...(keyed ? usualRules(layout) : (layout?.rules ?? [])),
    "Stuck? Scan the code for a hint.",
  ].join(" ");
  const key = () => [keyed && statementList(statementsOf(puzzle, layout), puzzle.size), setterText(puzzle)];
  const small = { paper, perPage: solutionsPerPage(puzzle.size) };
  return [
    ...paged(numbered.map(puzzleSlot), { paper, perPage }, usual, key),
    ...paged(solved.map(solutionSlot), small, "Solutions"),
  ];
}

/** @param {HTMLElement[]} slots @param {Format} format @param {string} footer
 * @param {() => import("../../ui/dom.js").Leaf[]} [key] The rules that go above it. */
function paged(slots, { paper, perPage }, footer, key = () => []) {
  return range(Math.ceil(slots.length / perPage)).map((page) =>
    div(
      `print-page ${paper}`,
      div(`print-slots up-${perPage}`, slots.slice(page * perPage, (page + 1) * perPage)),
      ...key().map((part) => part || null),
      el("p", { class: "print-footer" }, el("b", {}, "Ninefold"), el("span", {}, footer)),
    ),
  );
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
