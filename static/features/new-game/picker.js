/** Choosing a variant, a size and a level, from the kinds that are in stock. */

import { drawBoard } from "../../board/drawing.js";
import { variantOf } from "../../board/rules/kinds.js";
import { capitalised, LEVELS, range } from "../../game/notation.js";
import { specimenOf } from "../../stock/stock.js";
import { choices, div, el, icon } from "../../ui/dom.js";

/** @import {Kind} from "../../stock/stock.js" */

/** @type {Record<string, {label: string, rule: string}>} */
const VARIANTS = {
  classic: { label: "Classic", rule: "Each row, column and box holds every digit once." },
  x: { label: "Sudoku X", rule: "The two long diagonals hold every digit once too." },
  killer: { label: "Killer", rule: "Each cage adds up to its sum, with no repeats." },
  "killer-x": { label: "Killer X", rule: "Cages with sums, and two diagonals with no repeats." },
  jigsaw: { label: "Jigsaw", rule: "Irregular regions take the place of boxes." },
};

/** These wait behind one choice. @type {typeof VARIANTS} */
const MORE = {
  thermo: { label: "Thermo", rule: "Digits rise along each thermometer, from its bulb." },
  arrow: { label: "Arrow", rule: "The digits along an arrow add up to its circle." },
  kropki: { label: "Kropki", rule: "Digits differ by 1 at a white dot. At a black dot, one is double." },
  whispers: { label: "Whispers", rule: "Neighbours on a line differ by 5 or more, or by 3 or more on 6×6." },
  "anti-knight": { label: "Anti-knight", rule: "Equal digits are never a chess knight’s move apart." },
  sandwich: { label: "Sandwich", rule: "A clue adds up the digits between its line’s 1 and top digit." },
};

/** What each level asks of a player. @type {Record<string, string>} */
export const DEMANDS = {
  easy: "Scan each box for a digit’s only place",
  medium: "Scan lines too, and find a cell’s last digit",
  hard: "Pencil marks: pointing, pairs and triples",
  expert: "Wings, kites and unique rectangles",
  master: "Chains of “if not here, then there”",
  extreme: "Long chains that branch",
};

/** @type {Record<string, string>} */
const CAGE_DEMANDS = {
  ...DEMANDS,
  easy: "Small cages and simple sums",
  medium: "Combinations, and the rule of 45",
  hard: "Innies and outies of several cells",
  expert: "Differences, split cages and wings",
};

/** @type {Record<string, string>} */
const RULE_DEMANDS = {
  ...DEMANDS,
  easy: "Follow the rule from the given digits",
  medium: "Fewer givens, and some pencil marks",
  hard: "Few givens, with pointing and pairs",
};

/**
 * It starts at the kind on offer that is nearest to a puzzle and its level.
 * @param {Kind[]} kinds @param {import("../../game/types.js").Puzzle} puzzle @param {string} [level]
 * @param {(kind: Kind) => unknown} [onChange]
 */
export function kindPicker(kinds, puzzle, level = "easy", onChange) {
  // What the player last asked for outlives a variant that lacks it.
  const wish = { variant: variantOf(puzzle), size: puzzle.size, level };
  const kind = () => nearest(kinds, wish);
  const rule = el("p", { class: "muted small", "aria-live": "polite" });
  const sizes = div("picker-sizes");
  const levels = div("picker-levels");

  /** A group is redrawn only by a choice above it, so focus is never lost. @param {Partial<Kind>} change */
  function choose(change) {
    Object.assign(wish, change);
    if (change.variant) drawSizes();
    if (!change.level) drawLevels();
    onChange?.(kind());
  }

  function drawSizes() {
    const { variant, size } = kind();
    const offered = new Set(kinds.filter((other) => other.variant === variant).map((other) => other.size));
    const options = [...offered].map((value) => ({ value, label: `${value}×${value}` }));
    rule.textContent = (VARIANTS[variant] ?? MORE[variant]).rule;
    sizes.replaceChildren(choices("Size", options, size, (value) => choose({ size: value })));
  }

  function drawLevels() {
    const { variant, size, level } = kind();
    const demands = MORE[variant] ? RULE_DEMANDS : variant.startsWith("killer") ? CAGE_DEMANDS : DEMANDS;
    // A level that no size has is not worth a line.
    const stocked = LEVELS.filter((value) => kinds.some((each) => each.variant === variant && each.level === value));
    const options = stocked.map((value) => {
      const offered = nearest(kinds, { variant, size, level: value });
      const disabled = offered.level !== value;
      const lack = offered.hardestPossible ? "Cannot exist at this size" : "Not on offer at this size";
      const demand = demands[value];
      return { value, label: capitalised(value), note: disabled ? lack : demand, disabled };
    });
    levels.replaceChildren(choices("Level", options, level, (value) => choose({ level: value })));
  }

  drawSizes();
  drawLevels();
  const variants = variantChoices(kinds, kind().variant, (variant) => choose({ variant }));
  const top = div("picker-variants", variants, rule);
  return { element: div("picker stack", top, sizes, levels), kind };
}

/** @param {Kind[]} kinds @param {string} chosen @param {(variant: string) => unknown} onchange */
function variantChoices(kinds, chosen, onchange) {
  const options = Object.entries({ ...VARIANTS, ...MORE }).map(([value, { label }]) => ({ value, label }));
  const group = choices("Variant", options, chosen, onchange);
  const chips = [...group.querySelectorAll(".choice")];
  chips.forEach(async (chip, index) => {
    const { value } = options[index];
    const picture = div("picker-picture");
    chip.querySelector("span")?.before(picture);
    const specimen = await specimenOf(nearest(kinds, { variant: value, size: 4, level: MORE[value] ? "medium" : "easy" }));
    picture.append(value === "anti-knight" ? knightsMoves() : drawBoard(specimen).svg);
  });
  if (MORE[chosen]) return group;
  const waiting = chips.slice(Object.keys(VARIANTS).length);
  const more = el("button", { class: "choice", onclick: showMore }, div("picker-picture", icon("plus")), "More");
  function showMore() {
    more.replaceWith(...waiting);
    waiting[0].querySelector("input")?.focus();
  }
  waiting[0].before(more);
  for (const chip of waiting) chip.remove();
  return group;
}

/** A puzzle would not show this rule, so the picture is of the cells that one digit sees. */
function knightsMoves() {
  const colours = range(25).map((cell) => ([1, 3, 5, 9, 15, 19, 21, 23].includes(cell) ? "1" : ""));
  const givens = "5".padStart(13, ".").padEnd(25, ".");
  return drawBoard({ size: 5, regions: Array(25).fill(0), givens, colours: colours.join() }).svg;
}

/** The variant matters most, then the size, then the level. @param {Kind[]} kinds @param {Kind} wish */
function nearest(kinds, wish) {
  /** @param {Kind} kind */
  const distance = ({ variant, size, level }) =>
    (variant === wish.variant ? 0 : 1000) +
    Math.abs(size - wish.size) * 10 +
    Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(wish.level));
  return kinds.reduce((best, kind) => (distance(kind) < distance(best) ? kind : best));
}
