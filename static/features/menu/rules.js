/** The puzzle in hand: its rules, its verdict, its rating and the techniques that it needs. */

import { capitalised, kindOf, legendOf, techniqueName } from "../../game/notation.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el } from "../../ui/dom.js";

/** @import {App} from "../../app/session.js" */

/** @param {string} title @param {...import("../../ui/dom.js").Child} children */
const section = (title, ...children) =>
  el("section", {}, el("h3", { class: "section-title" }, title), el("div", { class: "stack" }, ...children));

/** @param {App} app */
function rulesOf({ layout, puzzle, engine }) {
  const legend = legendOf(puzzle.size);
  const waiting =
    engine.state === "failed"
      ? "The rules come from the engine, which has not started."
      : "Loading the rules…";
  return section(
    "Rules",
    layout
      ? el(
          "ul",
          { class: "rule-list" },
          layout.rules.map((rule) => el("li", {}, rule)),
        )
      : el("p", { class: "muted" }, waiting),
    legend && el("p", { class: "note" }, legend),
  );
}

/** @param {App} app @param {() => void} close */
function difficultyOf(app, close) {
  const { verdict, game, puzzle } = app;
  const { level, rating, estimate, techniques = [] } = game.meta;
  if (verdict && ["multiple", "none"].includes(verdict.verdict)) {
    const mend = button("Mend it in the editor", () => [close(), app.open("editor", { puzzle })], {
      icon: "edit",
    });
    return section(
      "Verdict",
      el("p", { class: "note warn" }, verdict.message),
      el("div", { class: "row" }, mend),
    );
  }
  if (!level || !rating) return section("Difficulty", el("p", { class: "muted" }, "Not known yet."));
  const lessons = techniques.map((technique) =>
    el(
      "button",
      { type: "button", class: "chip", onclick: () => app.open("learn", { technique }) },
      techniqueName(technique),
    ),
  );
  const scale = estimate ? "an estimate on the Sudoku Explainer scale" : "on the Sudoku Explainer scale";
  return section(
    "Difficulty",
    el(
      "p",
      {},
      el("strong", {}, capitalised(level)),
      `: ${rating.toFixed(1)}, ${scale}. It has one solution, and needs no guessing.`,
    ),
    lessons.length > 0 && [
      el("p", { class: "muted small" }, "The techniques that it needs. Each opens its lesson."),
      el("div", { class: "row" }, lessons),
    ],
  );
}

/** @param {App} app */
export async function open(app) {
  const { title, author } = app.puzzle;
  const byline = [title && kindOf(app.puzzle), author && `by ${author}`].filter(Boolean).join(" ");
  const sheet = el("div", { class: "sheet" });
  const stop = app.on(["layout", "verdict", "meta"], draw);
  const dialog = openDialog(
    { title: title || kindOf(app.puzzle), onClose: stop },
    byline && el("p", { class: "byline muted" }, byline),
    sheet,
  );
  function draw() {
    sheet.replaceChildren(rulesOf(app), difficultyOf(app, dialog.close));
  }
  draw();
}
