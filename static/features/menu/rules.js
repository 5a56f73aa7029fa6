/** The puzzle in hand: its rules, its verdict, its rating and the techniques that it needs. */

import { kindOf } from "../../board/rules/kinds.js";
import { capitalised, legendOf } from "../../game/notation.js";
import { titled } from "../../game/puzzle.js";
import { meetKinds } from "../../storage/kinds-met.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, note, remark, row, stack } from "../../ui/dom.js";
import { techniqueName } from "../common/techniques.js";
import { setterText, statementList, statementsOf, usualRules, watchStatements } from "../rules/list.js";
import { section } from "./section.js";

/** @import {Parts} from "../../app/parts.js" */

/** @param {Parts} parts */
function rulesSection({ state: { layout, puzzle }, engine, launch }) {
  const legend = legendOf(puzzle.size);
  const waiting =
    engine.state === "failed"
      ? "The rules come from the engine, which has not started."
      : "Loading the rules…";
  const usual = el("p", { class: layout ? null : "muted" }, layout ? usualRules(layout).join(" ") : waiting);
  const learn = (/** @type {string} */ technique) => launch("learn", { technique });
  const further = statementList(statementsOf(puzzle, layout), puzzle.size, learn);
  return section("Rules", stack(usual, further, setterText(puzzle), legend && note(legend)));
}

/** @param {Parts} parts @param {() => void} close */
function difficultySection({ state: { verdict, game, puzzle }, launch }, close) {
  const { level, rating, estimate, techniques = [] } = game.meta;
  if (verdict && ["multiple", "none"].includes(verdict.verdict)) {
    const mend = () => [close(), launch("editor", { puzzle, mend: true })];
    const offer = row(button("Mend it in the editor", mend, { icon: "edit" }));
    return section("Verdict", stack(note(verdict.message, "warn"), offer));
  }
  if (!level || !rating) return section("Difficulty", el("p", { class: "muted" }, "Not known yet."));
  const lessons = techniques.map((technique) =>
    el("button", { class: "chip", onclick: () => launch("learn", { technique }) }, techniqueName(technique)),
  );
  const scale = estimate ? "an estimate on the Sudoku Explainer scale" : "on the Sudoku Explainer scale";
  const grade = `: ${rating.toFixed(1)}, ${scale}. It has one solution, and needs no guessing.`;
  const needs = lessons.length > 0 && [
    remark("The techniques that it needs. Each opens its lesson."),
    row(lessons),
  ];
  return section("Difficulty", stack(el("p", {}, el("strong", {}, capitalised(level)), grade), needs));
}

/** @param {Parts} parts */
export function open(parts) {
  const { state } = parts;
  const { title, author } = titled(state.game);
  const byline = [title && kindOf(state.puzzle), author && `by ${author}`].filter(Boolean).join(" ");
  const sheet = div("sheet");
  const reading = watchStatements((kind) => meetKinds([kind]));
  function draw() {
    sheet.replaceChildren(rulesSection(parts), difficultySection(parts, dialog.close));
    if (state.layout) reading.follow(sheet);
  }
  const stop = state.when(() => [state.layout, state.verdict, state.game.meta], draw);
  const dialog = openDialog(
    { title: title || kindOf(state.puzzle), onClose: () => [stop(), reading.stop()] },
    byline && el("p", { class: "byline muted" }, byline),
    sheet,
  );
  draw();
}
