/** Puzzles and their solutions, drawn on pages of a true size. */

import { drawOnPaper } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { writeLink } from "../../game/link.js";
import { capitalised } from "../../game/notation.js";
import { div, el } from "../../ui/dom.js";
import { setterText, statementList, statementsOf, usualRules } from "../rules/list.js";
import { qrCode } from "../share/qr.js";

/**
 * @import {Child} from "../../ui/dom.js"
 * @import {Entry, Page} from "./plan.js"
 * @typedef {import("../../storage/print-settings.js").PrintSettings} Settings
 */

/** A longer one is set smaller, to leave room for the grids. */
const SHORT_HEADING = 40;

/** Each of a page of `slips` has its own heading, name line and rules. @param {Page} page @param {boolean} slips @param {Settings} settings */
export function drawPuzzles({ entries, slots, only }, slips, settings) {
  // A Killer's or a Sudoku X's clues need no key.
  const keyed = slips || entries.some(({ puzzle }) => puzzle.rules?.length);
  const distinct = [...new Set(entries)];
  if (only === "rules")
    return pageOf(settings, keyOf(distinct, true), footOf("The rules of the puzzle before"));
  const head = headOf(settings.heading, settings.nameLine);
  const key = only ? el("p", {}, "Its rules are on the next page.") : keyOf(distinct, keyed);
  const drawn = puzzleSlots(distinct, slots, settings);
  const usual = said(distinct, ({ layout = null }) =>
    (keyed ? usualRules(layout) : (layout?.rules ?? [])).map((text) => ({ text })),
  );
  const scannable = drawn.some((slot) => slot.querySelector(".qr"));
  const sentences = [...inRuns(usual), scannable && "Stuck? Scan the code for a hint."];
  const foot = footOf(sentences.filter(Boolean).join(" "));
  if (!slips) return pageOf(settings, head, div(`print-slots up-${slots}`, drawn), key, foot);
  const slip = div("print-slip", head, drawn, key, foot);
  const copies = entries.map(() => slip.cloneNode(true));
  return pageOf(settings, div(`print-slots print-slips up-${slots}`, copies));
}

/** Solutions have pages of their own, where they cannot be seen by accident. @param {Page} page @param {Settings} settings */
export const drawSolutions = ({ entries, slots }, settings) =>
  pageOf(
    settings,
    headOf(settings.heading),
    div(`print-slots up-${slots}`, entries.map(solutionSlot)),
    footOf("Solutions"),
  );

/** @param {Settings} settings @param {...Child} parts */
const pageOf = ({ paper }, ...parts) => div(`print-page ${paper}`, ...parts);

/** @param {string} text */
const footOf = (text) => el("p", { class: "print-footer" }, el("b", {}, "Ninefold"), el("span", {}, text));

/** @param {string} heading @param {boolean} [nameLine] */
function headOf(heading, nameLine) {
  const length = heading.length > SHORT_HEADING ? "long" : "";
  const parts = [
    heading.trim() && el("p", { class: `print-heading ${length}`, dir: "auto" }, heading),
    nameLine && el("p", { class: "print-name" }, "Name"),
  ];
  return parts.some(Boolean) && div("print-head", parts);
}

/** The rules of some puzzles, with their samples, and their setters' words. @param {Entry[]} entries @param {boolean} keyed */
function keyOf(entries, keyed) {
  const statements = said(entries, ({ puzzle, layout = null }) =>
    keyed ? statementsOf(puzzle, layout) : [],
  );
  const texts = said(entries, ({ puzzle }) => (puzzle.rules_text ? [{ text: puzzle.rules_text }] : []));
  const labelled = statements.map(({ rule, whose, text }) => ({ rule, text: whose + text }));
  const [{ puzzle }] = entries;
  return [
    statementList(labelled, puzzle.size),
    ...texts.map(({ whose, text }) => setterText({ ...puzzle, rules_text: whose + text })),
  ];
}

/**
 * Each sentence once. One that is not true of every puzzle says `whose` it is.
 * @template {{text: string}} Sentence @param {Entry[]} entries @param {(entry: Entry) => Sentence[]} sentencesOf
 */
function said(entries, sentencesOf) {
  const all = entries.map(sentencesOf);
  return [...new Map(all.flat().map((sentence) => [sentence.text, sentence])).values()].map((sentence) => {
    const owners = entries.filter((_, at) => all[at].some(({ text }) => text === sentence.text));
    const numbers = `${owners.length > 1 ? "Nos." : "No."} ${owners.map(({ number }) => number).join(", ")}: `;
    return { ...sentence, whose: owners.length < entries.length ? numbers : "" };
  });
}

/** Those of all the puzzles first, so that none seems to fall under another's numbers. @param {{whose: string, text: string}[]} sentences */
const inRuns = (sentences) =>
  sentences
    .toSorted((a, b) => a.whose.localeCompare(b.whose, "en", { numeric: true }))
    .map(({ whose, text }, at, sorted) => (whose === sorted[at - 1]?.whose ? text : whose + text));

/** Each leaves the room that any needs for its caption and code, so that their grids are alike.
 * @param {Entry[]} entries @param {number} slots @param {Settings} settings */
function puzzleSlots(entries, slots, settings) {
  const codes = entries.map(({ puzzle }) => (settings.code ? codeOf(puzzle) : null));
  const modules = Math.max(...codes.map((code) => code?.viewBox.baseVal.width ?? 0));
  const credited = entries.some(({ puzzle }) => puzzle.title || puzzle.author);
  return entries.map((entry, at) => {
    const grid = drawOnPaper({ ...entry.puzzle, ...(settings.progress && entry.progress) });
    const caption = captionOf(entry, slots === 6, modules > 0 && !credited);
    const slot = div("print-slot", grid, div("print-side", caption, codes[at]));
    slot.classList.toggle("coded", modules > 0);
    slot.classList.toggle("credited", credited);
    slot.style.setProperty("--modules", String(modules));
    return slot;
  });
}

/** The title, author and rules are on the page already, and would make the code denser. @param {Entry["puzzle"]} puzzle */
const codeOf = ({ title, author, rules_text, ...bare }) =>
  qrCode(new URL(writeLink(bare), location.href).href);

/** @param {Entry} entry @param {boolean} narrow @param {boolean} tall Either way, each fact has a line. */
function captionOf({ puzzle, level, number }, narrow, tall) {
  const { title, author } = puzzle;
  const numbered = number === undefined ? "" : `No. ${number}`;
  const facts = [kindOf(puzzle), level && capitalised(level), author && `by ${author}`].filter(Boolean);
  /** @param {string | undefined} text @param {string} [kind] */
  const line = (text, kind) => (text ? el("p", { class: kind }, text) : null);
  return div(
    "print-caption",
    narrow
      ? [line(numbered), line(title, "print-title")]
      : line([numbered, title].filter(Boolean).join(" · ")),
    (narrow || tall ? facts : [facts.join(" · ")]).map((fact) => line(fact)),
  );
}

/** A flawed puzzle keeps its place, so that nobody hunts for its answer. @param {Entry} entry */
function solutionSlot({ puzzle, solution, flaw, number }) {
  if (!solution) return div("print-slot print-unsolved", el("p", {}, `No. ${number} ${flaw}.`));
  const caption = el("p", {}, number === undefined ? "Solution" : `Solution to No. ${number}`);
  const grid = drawOnPaper({ ...puzzle, entries: solution }, { small: true });
  return div("print-slot print-solution", grid, caption);
}
