/** A chapter of the rules, with its small pictured boards. */

import { drawBoard } from "../../board/drawing.js";
import { drawPicture } from "../../board/overlay.js";
import { digitOf } from "../../game/notation.js";
import { div, el, paragraphs } from "../../ui/dom.js";

/**
 * @import {Candidate, Picture} from "../../engine/methods.js"
 * @import {Position} from "../../game/types.js"
 *
 * @typedef {{caption: string, position: Position, picture?: Picture, place?: Candidate[],
 *   mistakes?: number[]}} Figure
 * @typedef {{title: string, gist: string, text: string[], figures: Figure[], more?: string[][],
 *   kinds?: string[]}} Chapter It may be the lesson for some kinds of rule.
 */

/** @param {Figure} figure */
function drawFigure({ caption, position, picture = {}, place, mistakes = [] }) {
  const { size, givens, entries } = position;
  const symbols = [...givens].map((given, cell) => (entries?.[cell] ?? ".").replace(".", given));
  const spoken = symbols.map(
    (symbol, cell) => `${cell % size ? "" : `Row ${cell / size + 1}: `}${symbol === "." ? "empty" : symbol}`,
  );
  const drawing = drawBoard(position, { label: spoken.join(", ") });
  for (const cell of mistakes) {
    drawing.paint(cell, {
      digit: digitOf(symbols[cell]),
      given: givens[cell] === symbols[cell],
      mistake: true,
    });
  }
  drawPicture(drawing, picture, { place });
  return el("figure", {}, drawing.svg, el("figcaption", { class: "small" }, caption));
}

/** @param {Chapter} chapter */
export function rulesPage({ text, figures, more }) {
  const terms = more?.map(([term, meaning]) => el("div", {}, el("dt", {}, term), el("dd", {}, meaning)));
  const pictures = figures.length > 0 && div("learn-figures", figures.map(drawFigure));
  return div("learn-rules", paragraphs(text), pictures, terms && el("dl", {}, terms));
}
