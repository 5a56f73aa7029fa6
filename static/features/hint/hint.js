// The Hint region: where to look, then the reasoning on the board, then apply.

import { clearOverlay, drawPicture } from "../../board/overlay.js";
import { cellName, digitOf, digitsOf, techniqueName } from "../../game/notation.js";
import { button, el } from "../../ui/dom.js";
import { cellsIn, inline, stepView, weightOf, withCells } from "./step-view.js";

/**
 * @typedef {import("../../app/session.js").App} App
 * @typedef {import("../../game/types.js").Mistake} Mistake
 * @import {Answer, Candidate, Step} from "../../engine/methods.js"
 */

/** @type {HintRegion | undefined} */
let region;

/** @param {App} app @param {{why?: "cell" | "wrong"}} [options] */
export function open(app, { why } = {}) {
  region ??= new HintRegion(app);
  if (why === "wrong") region.whyWrong(app.selection.cursor);
  else if (why === "cell") region.whyCell(app.selection.cursor);
  else region.press();
}

class HintRegion {
  /** What another press of Hint does. @type {(() => void) | null} */
  onward = null;
  search = new AbortController();
  /** The board that the words on show are about. */
  about = "";

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.explain = button("", () => this.whyCell(app.selection.cells[0]), { kind: "quiet" });
    this.offerCell();
    app.on(["select", "change"], () => this.offerCell());
    // Marks may change under an open hint, so that a learner can follow it by hand.
    app.on("change", () => this.about !== this.board() && this.close());
    app.on("game", () => this.close());
    app.on("escape", () => this.close());
    app.hintRegion.addEventListener("keydown", (event) => event.key === "Escape" && this.close());
  }

  board() {
    const { entries, removed } = this.app.position();
    return JSON.stringify([entries, removed]);
  }

  press() {
    if (this.onward) this.onward();
    else this.ask("hints.hint", {}, (steps) => this.showPlace(steps, 0));
  }

  /** @param {number} cell */
  whyCell(cell) {
    if (!this.app.selection.cells.length) return this.app.say("Select a cell first, then ask why.");
    const title = `Why ${cellName(this.app.puzzle.size, cell)}?`;
    const held = this.app.digitAt(cell) > 0;
    this.ask("hints.why_cell", { cell }, (steps) => this.showPath(title, steps, 0, held));
  }

  /** @param {number} cell */
  whyWrong(cell) {
    this.ask("hints.why_wrong", { cell }, ([step]) => {
      const view = this.view(step);
      this.show(`Why ${cellName(this.app.puzzle.size, cell)} is wrong`, view.text, [
        view.controls,
        this.primary("Go back", () => this.goBack(() => this.app.goBackBefore([cell]))),
      ]);
    });
  }

  /** @param {"hints.hint" | "hints.why_cell" | "hints.why_wrong"} method @param {{cell?: number}} params @param {(steps: Step[]) => void} onSteps */
  async ask(method, params, onSteps) {
    const { app } = this;
    this.search.abort();
    this.search = new AbortController();
    const { signal } = this.search;
    const progress = el("progress", { "aria-label": "Searching" });
    // Most answers come too soon for a word about waiting to be more than a flicker.
    const slow = setTimeout(() => signal.aborted || this.showWait(progress), 150);
    this.onward = () => {};
    this.about = this.board();
    try {
      /** @param {number | null} fraction */
      const onProgress = (fraction) => fraction && progress.setAttribute("value", String(fraction));
      const answer = await app.engine.call(
        method,
        { position: app.position(), ...params },
        { signal, onProgress },
      );
      if (signal.aborted) return;
      clearOverlay(app.drawing);
      const steps = answer.steps.filter((step) => !step.known);
      if (answer.mistakes.length) this.showMistakes(answer);
      else if (steps.length) onSteps(steps);
      else this.show("Nothing to show", this.paragraph(answer.message), []);
    } catch (error) {
      if (signal.aborted) return;
      this.close();
      app.report(error);
    } finally {
      clearTimeout(slow);
    }
  }

  /** @param {HTMLElement} progress */
  showWait(progress) {
    clearOverlay(this.app.drawing);
    const starting = this.app.engine.state === "loading";
    const text = this.paragraph(starting ? "The solver is starting…" : "Looking for the simplest reason…");
    text.append(progress);
    this.show("Thinking", text, [button("Cancel", () => this.close())]);
    this.onward = () => {};
  }

  /** A mistake's cells include right digits that a wrong one clashes with; `slips` are the wrong ones alone. @param {Answer} answer */
  showMistakes({ mistakes, slips }) {
    const { app } = this;
    const [first] = mistakes;
    const cells = mistakes.flatMap((mistake) => mistake.cells);
    const rest = (slips.length || mistakes.length) - 1;
    const more = rest ? ` ${rest} more ${rest === 1 ? "mistake is" : "mistakes are"} marked.` : "";
    const marks = first.kind === "marks";
    if (marks) drawPicture(app.drawing, { areas: cells.map((cell) => [cell]) });
    else app.flag(mistakes);
    // Only to find the move that lost it: the digit itself is not shown.
    const lost = app.verdict?.verdict === "proper" ? digitOf(app.verdict.solutions[0][cells[0]]) : undefined;
    const back = () =>
      marks ? app.goBackBeforeMarks(cells[0], lost) : app.goBackBefore(slips.length ? slips : cells);
    this.show(marks ? "Check your marks first" : "First, a mistake", this.paragraph(first.text + more), [
      first.kind === "wrong" && button("Why is it wrong?", () => this.whyWrong(first.cells[0])),
      this.primary("Go back", () => this.goBack(back)),
    ]);
    this.onward = null;
  }

  /** @param {() => void} undo */
  goBack(undo) {
    this.close();
    undo();
    this.app.say("The board is as it was just before the slip. Redo brings your moves back.");
  }

  /** @param {Step[]} steps @param {number} index */
  showPlace(steps, index) {
    const { look, picture, technique, chain } = steps[index];
    this.app.noteHint(technique);
    // A chain's picture is all of its way; its start is the cell that the words name.
    const named = cellsIn(look, this.app.puzzle.size).map((cell) => [cell]);
    const areas = named.length && (chain || !picture.areas) ? named : picture.areas;
    drawPicture(this.app.drawing, { areas: areas ?? picture.cells?.map((cell) => [cell]) });
    this.show(
      "Where to look",
      this.paragraph(look),
      [this.explain, this.primary("Show why", () => this.showReason(steps, index))],
      countOf(steps, index),
    );
    this.app.hintRegion.classList.add("brief");
  }

  /** A player with an empty cell selected may be stuck on that one. */
  offerCell() {
    const { selection, puzzle } = this.app;
    const [cell] = selection.cells;
    this.explain.hidden = selection.cells.length !== 1 || this.app.digitAt(cell) > 0;
    if (!this.explain.hidden) this.explain.textContent = `Explain ${cellName(puzzle.size, cell)}`;
  }

  /** @param {Step[]} steps @param {number} index */
  showReason(steps, index) {
    const step = steps[index];
    const view = this.view(step);
    const apply = () => {
      this.apply([step]);
      if (index + 1 < steps.length) this.showPlace(steps, index + 1);
      else this.close();
    };
    const note = countOf(steps, index) || weightOf(step);
    this.show(this.lesson(step), view.text, [view.controls, this.primary("Apply", apply)], note);
  }

  /**
   * The deductions behind one cell. Digits that they place on the way are drawn, not entered.
   * @param {string} title @param {Step[]} steps @param {number} index @param {boolean} held
   */
  showPath(title, steps, index, held) {
    const step = steps[index];
    const placed = steps.slice(0, index).flatMap((earlier) => earlier.place);
    const view = this.view(step, placed);
    /** @param {number} by */
    const turn = (by) => () => this.showPath(title, steps, index + by, held);
    const apply = () => {
      this.apply(steps);
      this.close();
    };
    const last = held ? this.primary("Done", () => this.close()) : this.primary("Apply", apply);
    this.show(
      [title, " ", this.lesson(step)],
      view.text,
      [
        view.controls,
        index > 0 && button("Back", turn(-1)),
        index + 1 < steps.length ? this.primary("Next", turn(1)) : last,
      ],
      countOf(steps, index),
    );
  }

  /** Eliminations need marks to show in, so a bare cell gets its candidates. @param {Step[]} steps */
  apply(steps) {
    const { app } = this;
    const eliminate = steps.flatMap((step) => step.eliminate);
    const { masks } = steps[0].before;
    const bare = [...new Set(eliminate.map(([cell]) => cell))].filter((cell) => !app.centreAt(cell));
    const place = steps.flatMap((step) => step.place);
    app.play({ place, eliminate, centre: bare.map((cell) => [cell, digitsOf(masks[cell])]) });
  }

  /** @param {string} text */
  paragraph(text) {
    return el("div", { class: "step-text", tabindex: 0 }, el("p", {}, withCells(this.app.drawing, text)));
  }

  /** @param {Step} step @param {Candidate[]} [earlier] */
  view(step, earlier) {
    return stepView(this.app.drawing, step, (text) => this.app.announce(text), earlier);
  }

  /** @param {Step} step */
  lesson({ technique }) {
    const link = inline(techniqueName(technique), () => this.app.open("learn", { technique }));
    link.setAttribute("aria-label", `${link.textContent}: open the lesson`);
    return link;
  }

  /** @param {string} label @param {() => void} action */
  primary(label, action) {
    return button(label, action, { kind: "primary" });
  }

  /**
   * @param {string | Node | (string | Node)[]} title
   * @param {HTMLElement} text
   * @param {(HTMLElement | false)[]} actions
   */
  show(title, text, actions, note = "") {
    const { hintRegion } = this.app;
    const focused = hintRegion.contains(document.activeElement);
    const close = button("Close", () => this.close(), { icon: "close", iconOnly: true, kind: "quiet" });
    hintRegion.replaceChildren(
      el("div", { class: "hint-head" }, el("h2", {}, title), el("span", { class: "small muted" }, note)),
      text,
      el("div", { class: "hint-actions" }, close, actions),
    );
    hintRegion.hidden = false;
    hintRegion.classList.remove("brief");
    this.app.say("");
    const primary = /** @type {HTMLElement | null} */ (hintRegion.querySelector(".primary"));
    this.onward = primary && (() => primary.click());
    this.about = this.board();
    if (focused) (primary ?? close).focus();
    this.app.announce(text.textContent ?? "");
  }

  close() {
    const { hintRegion } = this.app;
    this.search.abort();
    this.onward = null;
    if (hintRegion.hidden) return;
    const focused = hintRegion.contains(document.activeElement);
    hintRegion.hidden = true;
    hintRegion.replaceChildren();
    clearOverlay(this.app.drawing);
    if (focused) this.app.focusBoard();
  }
}

/** @param {Step[]} steps @param {number} index */
const countOf = (steps, index) => (steps.length > 1 ? `Step ${index + 1} of ${steps.length}` : "");
