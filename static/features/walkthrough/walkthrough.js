// The whole solution, step by step, on a board of its own, with a list of its steps and a chart of their difficulty.

import { drawBoard } from "../../board/drawing.js";
import { clearOverlay } from "../../board/overlay.js";
import { digitOf } from "../../game/notation.js";
import { openDialog } from "../../ui/dialog.js";
import { announcer, button, div, el, iconButton, note, setAttribute } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { filling, messageOf } from "../../ui/waiting.js";
import { folded, numbered, stepRow } from "../hint/step-list.js";
import { mannerOf, StepView, spoken } from "../hint/step-view.js";
import { difficultyChart } from "./chart.js";
import { offerToPlay } from "./play-from.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Answer, Step} from "../../engine/methods.js"
 */

/** @param {Parts} parts @param {{puzzle?: import("../../game/types.js").Puzzle}} [options] */
export async function open(parts, { puzzle = parts.state.puzzle } = {}) {
  const drawing = drawBoard(puzzle, { label: "The board at this step", fixedMarks: true });
  drawing.showNumbers(true);
  const progress = el("progress", { "aria-label": "Working out the solution" });
  const side = div("walk-side", el("p", {}, "Working out every step…"), progress);
  const dialog = openDialog(
    { title: "Walkthrough", size: "full walking" },
    div("walk", div("walk-board", drawing.svg), side),
  );
  try {
    const options = { signal: dialog.signal, onProgress: filling(progress) };
    const params = { position: puzzle, ...mannerOf(parts.state.settings) };
    const answer = await parts.engine.call("hints.explain", params, options);
    if (answer.steps.length && puzzle === parts.state.puzzle) parts.session.noteHint();
    if (answer.steps.length) walk(parts, dialog, drawing, side, answer);
    else side.replaceChildren(note(answer.message || "Every cell is given."));
  } catch (error) {
    if (!dialog.signal.aborted) side.replaceChildren(note(messageOf(error), "warn"));
  }
}

/**
 * @param {Parts} parts @param {import("../../ui/dialog.js").Dialog} dialog @param {Drawing} drawing
 * @param {HTMLElement} side @param {Answer} answer Its message says why the steps stop short, if they do.
 */
function walk(parts, dialog, drawing, side, { steps, message }) {
  const { launch } = parts;
  const expert = parts.state.settings.expertHints;
  let index = 0;
  let withCandidates = steps.some((step) => step.eliminate.length);
  const hardest = steps.reduce((best, step, at) => (step.rating > steps[best].rating ? at : best), 0);
  const chart = difficultyChart(steps, go, expert);
  const reading = div("walk-step");
  const voice = announcer();
  const announce = (/** @type {string} */ text) => voice.replaceChildren(text);
  const count = el("span", { class: "walk-count" });
  const question = div("walk-question");
  const play = button("Play from here", () =>
    offerToPlay(parts, question, { puzzle: drawing.puzzle, steps, index, withCandidates }),
  );
  const rows = steps.map((step, at) => stepRow(numbered(at + 1, step), step, () => go(at)));

  /** @param {number} to */
  function go(to) {
    index = Math.max(0, Math.min(steps.length, to));
    const step = steps[index];
    paint(drawing, step ?? steps[index - 1], !step, withCandidates);
    chart.mark(index);
    for (const [at, row] of rows.entries())
      setAttribute(row.children[0], "aria-current", at === index ? "step" : null);
    count.textContent = step ? `${index + 1} of ${steps.length}` : "The end";
    play.disabled = !step;
    question.replaceChildren();
    if (!step) {
      clearOverlay(drawing);
      const ending = message || "Solved, with a reason for every digit and no guess.";
      announce(ending);
      reading.replaceChildren(note(ending, message ? "warn" : "good"));
      return;
    }
    const view = new StepView(drawing, step, { expert, announce, launch });
    reading.replaceChildren(view.controls, view.text);
    announce(`Step ${count.textContent}. ${spoken(step)}`);
  }

  const candidates = toggle("Show candidates", withCandidates, (checked) => {
    withCandidates = checked;
    go(index);
  });
  const list = folded(`All ${steps.length} steps`, rows);
  list.addEventListener("toggle", () => rows[index]?.scrollIntoView({ block: "nearest" }));
  // A step chosen from the list is read at the top.
  list.lastElementChild?.addEventListener("click", () => dialog.body.scrollTo(0, 0));
  side.replaceChildren(reading, chart.element, div("row", play, candidates), question, list, voice);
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
