/** A step's arithmetic: its combinations as lists, and its sums as small tables. */

import { div, el, unseen } from "../../ui/dom.js";
import { lighting, withCells } from "./words.js";

/**
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Step, Term, Ways} from "../../engine/methods.js"
 */

/** @param {Drawing} drawing @param {Step} step */
export const workingsOf = (drawing, { sums = [], combinations = [] }) => [
  ...sums.map((terms) => table(drawing, terms)),
  ...combinations.map((ways) => list(drawing, ways)),
];

/** Those that are left come first, and those struck for one reason share it. @param {Drawing} drawing @param {Ways} ways */
function list(drawing, { label, cells, ways }) {
  const reasons = [...new Set(["", ...ways.map(({ struck = "" }) => struck)])];
  const items = reasons.flatMap((reason) =>
    ways
      .filter(({ struck = "" }) => struck === reason)
      .map(({ digits }, index, alike) => {
        const sum = digits.join("+");
        if (!reason) return el("li", {}, el("b", {}, sum));
        const why = index === alike.length - 1 && el("small", {}, " ", withCells(drawing, reason));
        return el("li", {}, el("s", {}, unseen("not "), sum), why);
      }),
  );
  return div("step-ways", el("span", lighting(drawing, cells), `${label}:`), el("ul", {}, items));
}

/** @param {Drawing} drawing @param {Term[]} terms */
function table(drawing, terms) {
  const rows = terms.map(({ label, cells, amount }, row) =>
    el(
      "tr",
      lighting(drawing, cells),
      el("th", { scope: "row" }, label),
      el("td", {}, `${amount < 0 ? "−" : row && row < terms.length - 1 ? "+" : ""}${Math.abs(amount)}`),
    ),
  );
  return el("table", { class: "step-sums" }, el("tbody", {}, rows));
}
