// The whole solution, step by step, on a board of its own, with a chart of the difficulty along it.

import { drawBoard } from "../../board/drawing.js";
import { clearOverlay } from "../../board/overlay.js";
import { digitOf } from "../../game/notation.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, iconButton, note, svg, toggle } from "../../ui/dom.js";
import { filling, messageOf } from "../../ui/waiting.js";
import { lessonLink, stepView, weightOf } from "../hint/step-view.js";

/**
 * @import {Launch, Parts} from "../../app/parts.js"
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Step} from "../../engine/methods.js"
 */

/** @param {Parts} parts @param {{puzzle?: import("../../game/types.js").Puzzle}} [options] */
export async function open({ state, engine, launch }, { puzzle = state.puzzle } = {}) {
  const drawing = drawBoard(puzzle, { label: "The board at this step", fixedMarks: true });
  const progress = el("progress", { "aria-label": "Working out the solution" });
  const side = div("walk-side", el("p", {}, "Working out every step…"), progress);
  const dialog = openDialog(
    { title: "Walkthrough", size: "full" },
    div("walk", div("walk-board", drawing.svg), side),
  );
  try {
    const options = { signal: dialog.signal, onProgress: filling(progress) };
    const { steps, message } = await engine.call("hints.explain", { position: puzzle }, options);
    if (steps.length) walk(launch, dialog, drawing, side, steps, message);
    else side.replaceChildren(note(message || "Every cell is given."));
  } catch (error) {
    if (!dialog.signal.aborted) side.replaceChildren(note(messageOf(error), "warn"));
  }
}

/**
 * @param {Launch} launch @param {import("../../ui/dialog.js").Dialog} dialog @param {Drawing} drawing
 * @param {HTMLElement} side @param {Step[]} steps
 * @param {string} ending Why the steps stop short, if they do.
 */
function walk(launch, dialog, drawing, side, steps, ending) {
  let index = 0;
  let withCandidates = steps.some((step) => step.eliminate.length);
  const hardest = steps.reduce((best, step, at) => (step.rating > steps[best].rating ? at : best), 0);
  const chart = difficultyChart(steps, go);
  const reading = div("walk-step");
  const spoken = el("p", { class: "visually-hidden", "aria-live": "polite" });
  const count = el("span", { class: "walk-count" });

  /** @param {number} to */
  function go(to) {
    index = Math.max(0, Math.min(steps.length, to));
    const step = steps[index];
    paint(drawing, step ?? steps[index - 1], !step, withCandidates);
    chart.mark(index);
    count.textContent = step ? `${index + 1} of ${steps.length}` : "The end";
    if (!step) {
      clearOverlay(drawing);
      spoken.textContent = ending || "Solved, with a reason for every digit and no guess.";
      reading.replaceChildren(note(spoken.textContent, ending ? "warn" : "good"));
      return;
    }
    const view = stepView(drawing, step, (text) => spoken.replaceChildren(text));
    const head = [
      el("h3", {}, lessonLink(step, launch)),
      el("span", { class: "small muted" }, weightOf(step)),
    ];
    reading.replaceChildren(div("hint-head", head), view.controls, view.text);
    spoken.textContent = `Step ${count.textContent}. ${step.text}`;
  }

  const candidates = toggle("Show candidates", withCandidates, (checked) => {
    withCandidates = checked;
    go(index);
  });
  side.replaceChildren(chart.element, reading, candidates, spoken);
  dialog.footer.append(
    div(
      "walk-buttons",
      button("Hardest step", () => go(hardest), { kind: "quiet" }),
      iconButton("Previous step", "back", () => go(index - 1)),
      count,
      iconButton("Next step", "next", () => go(index + 1), "primary"),
    ),
  );
  dialog.element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    go(index + by);
  });
  go(0);
}

/**
 * The board before a step, or after it.
 * @param {Drawing} drawing
 * @param {Step} step @param {boolean} after @param {boolean} withCandidates
 */
function paint(drawing, step, after, withCandidates) {
  const digits = [...step.before.digits];
  if (after) for (const [cell, digit] of step.place) digits[cell] = digit;
  digits.forEach((digit, cell) => {
    const centre = withCandidates && !after ? step.before.masks[cell] : 0;
    drawing.paint(cell, { digit, given: Boolean(digitOf(drawing.puzzle.givens[cell])), centre });
  });
}

/**
 * A bar for each step, as high as its rating. A slider lies over it, for pointer and keyboard alike.
 * @param {Step[]} steps @param {(index: number) => void} onPick
 */
function difficultyChart(steps, onPick) {
  const peak = Math.max(...steps.map((step) => step.rating));
  const top = Math.max(peak, 4);
  const bars = steps.map(({ rating }, x) =>
    svg("rect", { x: x + 0.1, width: 0.8, y: top - rating, height: rating }),
  );
  /** @type {HTMLInputElement} */
  const slider = el("input", {
    type: "range",
    min: 1,
    max: steps.length,
    "aria-label": "Step",
    oninput: () => onPick(Number(slider.value) - 1),
  });
  const view = { viewBox: `0 0 ${steps.length} ${top}`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const element = el(
    "figure",
    { class: "walk-chart" },
    el("div", {}, svg("svg", view, bars), slider),
    el("figcaption", { class: "small muted" }, `The difficulty of each step, up to ${peak.toFixed(1)}`),
  );
  /** @param {number} index */
  function mark(index) {
    slider.value = String(index + 1);
    for (const [at, bar] of bars.entries())
      bar.setAttribute("class", at === index ? "now" : at < index ? "done" : "");
  }
  return { element, mark };
}
