/** The lesson on one technique, with an example that the engine finds and the hint overlay draws. */

import { drawBoard } from "../../board/drawing.js";
import { announcer, button, div, el, note, paragraphs, stack } from "../../ui/dom.js";
import { messageOf } from "../../ui/waiting.js";
import { StepView } from "../hint/step-view.js";

/**
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Step} from "../../engine/methods.js"
 * @import {Engine} from "../../engine/client.js"
 *
 * @typedef {{gist: string, idea: string[], find: string}} Lesson
 * @typedef {{engine: Engine, technique: string, links: string[], plain: boolean, signal: AbortSignal}} Course
 */

/** A step's words and chain controls, which also draw it on the board. @param {Course} course @param {Drawing} drawing @param {Step} step */
export function explanation({ plain }, drawing, step) {
  const spoken = announcer();
  const announce = (/** @type {string} */ words) => spoken.replaceChildren(words);
  const { text, controls } = new StepView(drawing, step, { expert: !plain, announce });
  drawing.showNumbers(true);
  return div("learn-step", controls, text, spoken);
}

/** Says what went wrong, and offers to try again. @param {Course} course @param {unknown} error @param {() => void} again */
export function failure({ engine }, error, again) {
  const retry = () => {
    engine.retry();
    again();
  };
  return stack(note(messageOf(error), "warn"), button("Try again", retry));
}

/** A board, and the words for the technique's step on it, both filled in when the engine answers. @param {Course} course */
export function liveExample(course) {
  const { engine, technique, plain, signal } = course;
  const [link] = course.links;
  const board = div("learn-board");
  const example = el("div", {});

  async function showExample() {
    example.replaceChildren(el("p", { class: "muted" }, "Finding an example…"));
    try {
      const { position, step } = await engine.call("learn.exercise", { technique, link, plain }, { signal });
      const drawing = drawBoard(position, { label: "The example, drawn on its grid", fixedMarks: true });
      board.replaceChildren(drawing.svg);
      example.replaceChildren(explanation(course, drawing, step));
    } catch (error) {
      if (!signal.aborted) example.replaceChildren(failure(course, error, showExample));
    }
  }

  showExample();
  return [board, el("section", { class: "learn-example" }, el("h3", {}, "In this grid"), example)];
}

/** @param {Course} course @param {Lesson} lesson @param {Node} tasks The ways to its practice and its puzzle. */
export const lessonPage = (course, { gist, idea, find }, tasks) =>
  div(
    "learn-lesson",
    div("learn-idea", el("p", { class: "learn-gist" }, gist), paragraphs(idea)),
    liveExample(course),
    el("section", {}, el("h3", {}, "How to find it"), el("p", {}, find)),
    el("section", {}, el("h3", {}, "Try it"), tasks),
  );
