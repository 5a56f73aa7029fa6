/** The variants on offer, each with a picture. Those with rules wait behind one button. */

import { drawBoard } from "../../board/drawing.js";
import { specimenOf } from "../../stock/stock.js";
import { button, div } from "../../ui/dom.js";
import { choices } from "../../ui/forms.js";

/**
 * A whole puzzle would be too small to show a rule, so those have a sketch, on a grid of three.
 * @type {Record<string, {label: string, rule: string, sketch?: object}>}
 */
export const VARIANTS = {
  classic: { label: "Classic", rule: "Each row, column and box holds every digit once." },
  x: { label: "Sudoku X", rule: "The two long diagonals hold every digit once too." },
  killer: { label: "Killer", rule: "Each cage adds up to its sum, with no repeats." },
  "killer-x": { label: "Killer X", rule: "Cages with sums, and two diagonals with no repeats." },
  jigsaw: { label: "Jigsaw", rule: "Irregular regions take the place of boxes." },
  thermo: {
    label: "Thermo",
    rule: "Digits rise along each thermometer, from its bulb.",
    sketch: { rules: [{ kind: "thermometer", cells: [6, 3, 1, 2] }] },
  },
  arrow: {
    label: "Arrow",
    rule: "The digits along an arrow add up to its circle.",
    sketch: { rules: [{ kind: "arrow", circle: [6], cells: [4, 2] }] },
  },
  kropki: {
    label: "Kropki",
    rule: "Digits differ by 1 at a white dot. At a black dot, one is twice the other.",
    sketch: {
      givens: "...348...",
      rules: [
        { kind: "white-dot", cells: [3, 4] },
        { kind: "black-dot", cells: [4, 5] },
      ],
    },
  },
  whispers: {
    label: "Whispers",
    rule: "Neighbours on a line differ by at least 5, or by at least 3 on a 6×6 grid.",
    sketch: { rules: [{ kind: "whisper", cells: [6, 3, 1, 5, 8], gap: 2 }] },
  },
  "anti-knight": {
    label: "Anti-knight",
    rule: "Equal digits are never a chess knight’s move apart.",
    sketch: { givens: "5........", colours: ",,,,,1,,1," },
  },
  sandwich: {
    label: "Sandwich",
    rule: "Each clue adds up the digits between the 1 and the highest digit in its line.",
    sketch: { givens: "...159...", rules: [{ kind: "sandwich", cells: [3, 4, 5], sum: 5 }] },
  },
};

/**
 * @param {import("../../stock/stock.js").Kind[]} kinds @param {string} chosen
 * @param {HTMLElement} caption @param {(variant: string) => unknown} onchange
 */
export function variantChoices(kinds, chosen, caption, onchange) {
  const smallest = Object.keys(VARIANTS).flatMap(
    (name) => kinds.find(({ variant }) => variant === name) ?? [],
  );
  const options = smallest.map(({ variant }) => ({ value: variant, label: VARIANTS[variant].label }));
  const group = choices("Variant", options, chosen, onchange);
  group.querySelectorAll(".choice > span").forEach(async (label, index) => {
    const { sketch } = VARIANTS[smallest[index].variant];
    const picture = div(sketch ? "picker-picture sketch" : "picker-picture");
    label.before(picture);
    const blank = { size: 3, regions: Array(9).fill(0), givens: "" };
    picture.append(drawBoard(sketch ? { ...blank, ...sketch } : await specimenOf(smallest[index])).svg);
  });
  const more = button("More", showMore, { icon: "plus" });
  more.ariaLabel = "More variants";

  function showMore() {
    more.remove();
    group.querySelector(".sketch")?.parentElement?.querySelector("input")?.focus();
  }

  return div("picker-variants", group, div("picker-caption", caption, !VARIANTS[chosen].sketch && more));
}
