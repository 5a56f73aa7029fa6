/** Choosing a variant, a size and a level, from the kinds that are in stock. */

import { variantOf } from "../../board/rules/kinds.js";
import { capitalised, LEVELS } from "../../game/notation.js";
import { div, el } from "../../ui/dom.js";
import { choices } from "../../ui/forms.js";
import { VARIANTS, variantChoices } from "./variants.js";

/** @import {Kind} from "../../stock/stock.js" */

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
    rule.textContent = VARIANTS[variant].rule;
    sizes.replaceChildren(choices("Size", options, size, (value) => choose({ size: value })));
  }

  function drawLevels() {
    const { variant, size, level } = kind();
    const demands = VARIANTS[variant].sketch
      ? RULE_DEMANDS
      : variant.startsWith("killer")
        ? CAGE_DEMANDS
        : DEMANDS;
    // A level that no size has is not worth a line.
    const stocked = LEVELS.filter((value) =>
      kinds.some((each) => each.variant === variant && each.level === value),
    );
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
  const variants = variantChoices(kinds, kind().variant, rule, (variant) => choose({ variant }));
  return { element: div("picker stack", variants, sizes, levels), kind };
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
