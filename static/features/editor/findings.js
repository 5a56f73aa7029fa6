/** Parts of the verdict's report: a rating, and two solutions side by side. */

import { drawBoard } from "../../board/drawing.js";
import { capitalised, digitOf } from "../../game/notation.js";
import { button, el } from "../../ui/dom.js";
import { techniqueName } from "../common/techniques.js";
import { outline } from "./signs.js";

/** @import {Meta, Puzzle, Verdict} from "../../game/types.js" */

/** A button that gives way to what it shows. @param {string} label @param {() => HTMLElement[]} make */
export function onRequest(label, make) {
  const opener = button(label, () => {
    const shown = make();
    opener.replaceWith(...shown);
    shown[0].focus();
  });
  return opener;
}

/** @param {Meta} rating */
export function ratingOf({ level = "", rating = 0, estimate, techniques = [] }) {
  if (!techniques.length) return [el("p", {}, "Every cell is given.")];
  const badges = techniques.map((name) => el("li", { class: "badge" }, techniqueName(name)));
  return [
    el(
      "p",
      {},
      el("strong", {}, capitalised(level)),
      `, rated ${estimate ? "about " : ""}${rating.toFixed(1)}. It needs:`,
    ),
    el("ul", { class: "list row editor-techniques", "aria-label": "Techniques needed" }, badges),
  ];
}

/** @param {Puzzle} puzzle @param {Verdict} verdict */
export function twoSolutions(puzzle, { solutions, cells }) {
  const boards = solutions.map((solution, index) => {
    const drawing = drawBoard(
      { ...puzzle, entries: solution },
      { label: `Solution ${index + 1}: ${solution}` },
    );
    for (const cell of cells) drawing.paint(cell, { digit: digitOf(solution.charAt(cell)), shade: "open" });
    drawing.over.append(outline("differs", drawing.geometry.outline(cells)));
    return drawing.svg;
  });
  return el("div", { class: "editor-pair", tabindex: -1 }, boards);
}
