/** Practice: a round of positions, in each of which the player finds one technique's step. */

import { randomBelow } from "../../game/notation.js";
import { ROUND } from "../../storage/progress.js";
import { button, div, el, note } from "../../ui/dom.js";
import { Latest } from "../../ui/waiting.js";
import { Attempt } from "./attempt.js";
import { failure } from "./lesson.js";

/**
 * @import {Exercise} from "../../engine/methods.js"
 * @import {Course} from "./lesson.js"
 *
 * @typedef {object} Round
 * @property {number} right How many positions have been found so far.
 * @property {(isLast: boolean) => unknown} onRight
 * @property {HTMLElement} onward The button that follows the round.
 */

/** @param {Course} course @param {Round} round */
export function practicePage(course, { right, onRight, onward }) {
  const { engine, technique, links, plain } = course;
  const board = div("learn-board");
  const message = el("div", { class: "learn-message", "aria-live": "polite" });
  const controls = el("div", {});
  const help = el("span", {});
  const another = button("Another", next);
  const shown = new Latest();
  // The first position is the lesson's example, so it comes last.
  let turn = 1 + right;

  /** @param {boolean} found */
  function onOver(found) {
    if (found) onRight(++right === ROUND);
    help.replaceChildren();
    if (right >= ROUND) another.after(onward);
    another.classList.toggle("primary", right < ROUND);
    if (right >= ROUND) return found && right === ROUND ? "That completes the practice." : "";
    return found ? `That makes ${right} of ${ROUND}.` : "Try to find the next one yourself.";
  }

  /** @param {Exercise} exercise @param {AbortSignal} signal */
  function begin(exercise, signal) {
    const lead = right < ROUND ? `${right + 1} of ${ROUND}. ` : "";
    const attempt = new Attempt({ ...course, signal }, exercise, { message, lead, onOver });
    const nudge = button("Where?", () => {
      attempt.nudge();
      const reveal = button("Show me", () => attempt.reveal());
      nudge.replaceWith(reveal);
      reveal.focus();
    });
    board.replaceChildren(attempt.grid.element);
    controls.replaceChildren(attempt.controls);
    help.replaceChildren(nudge);
  }

  async function next() {
    const signal = shown.next();
    for (const part of [board, controls, help]) part.replaceChildren();
    onward.remove();
    another.classList.remove("primary");
    message.replaceChildren(note("Finding a position…"));
    const request = { technique, plain, link: links[turn++ % links.length], seed: randomBelow(2 ** 31) };
    try {
      begin(await engine.call("learn.exercise", request, { signal }), signal);
    } catch (error) {
      if (!signal.aborted) message.replaceChildren(failure(course, error, next));
    }
  }

  course.signal.addEventListener("abort", () => shown.stop());
  next();
  const side = div("learn-side", message, controls);
  return { body: div("learn-practice", board, side), actions: [help, another] };
}
