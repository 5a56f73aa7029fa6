/** A chapter of the rules, with its small pictured boards or its live example. */

import { drawBoard } from "../../board/drawing.js";
import { drawPicture } from "../../board/overlay.js";
import { titleOfRule } from "../../board/rules/sample.js";
import { writeLink } from "../../game/link.js";
import { digitOf } from "../../game/notation.js";
import { div, el, paragraphs } from "../../ui/dom.js";
import { choices } from "../../ui/forms.js";
import { liveExample } from "./lesson.js";

/**
 * @import {Candidate, Picture} from "../../engine/methods.js"
 * @import {Position, Puzzle} from "../../game/types.js"
 *
 * @typedef {{caption: string, position: Position, picture?: Picture, place?: Candidate[],
 *   mistakes?: number[]}} Figure
 * @typedef {{title: string, gist: string, text: string[], figures: Figure[], more?: string[][],
 *   kinds?: string[], puzzle?: Puzzle, examples?: string[]}} Chapter It may be the lesson for some kinds of rule,
 *   and show their steps on a puzzle. `examples` names the steps' techniques, where those are not the kinds.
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

/**
 * The lesson on a kind of rule. A family has an example of each of its kinds.
 * @param {Chapter} chapter @param {Puzzle} puzzle
 * @param {(technique: string, links: string[]) => import("./lesson.js").Course} courseOf
 * @param {string} [asked] The kind to show first.
 */
export function kindPage(
  { gist, text: [meaning, ...advice], kinds = [], examples = kinds },
  puzzle,
  courseOf,
  asked,
) {
  const first = examples.find((kind) => kind === asked) ?? examples[0];
  const exampleOf = (/** @type {string} */ technique) =>
    liveExample(courseOf(technique, [writeLink(puzzle)]));
  let shown = exampleOf(first);
  /** @param {string} technique */
  function show(technique) {
    const next = exampleOf(technique);
    for (const [at, part] of shown.entries()) part.replaceWith(next[at]);
    shown = next;
  }
  const options = examples.map((kind) => ({ value: kind, label: titleOfRule({ kind }) }));
  return div(
    "learn-lesson",
    div(
      "learn-idea",
      el("p", { class: "learn-gist" }, gist),
      el("p", {}, meaning),
      examples.length > 1 && choices("Example", options, first, show),
    ),
    shown,
    el("section", {}, el("h3", {}, "How to start"), paragraphs(advice)),
  );
}
