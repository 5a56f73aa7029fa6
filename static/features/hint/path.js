/** The pages of a path to a digit: where to look, its outline, and each of its steps. */

import { drawPicture } from "../../board/overlay.js";
import { cellName, counted, listing, symbolOf } from "../../game/notation.js";
import { button, el, unseen } from "../../ui/dom.js";
import { applyButton } from "./applying.js";
import { primary } from "./panel.js";
import { citedBy, whereToLook } from "./pointers.js";
import { folded, numbered, stepList, stepRow } from "./step-list.js";
import { spoken } from "./step-view.js";
import { lead, page, withCells } from "./words.js";

/**
 * @import {Panel} from "./panel.js"
 * @import {Plan} from "./plan.js"
 */

export class Path {
  /** @param {Panel} panel @param {Plan} plan @param {boolean} [held] Whether the board has its digit already. */
  constructor(panel, plan, held = false) {
    this.panel = panel;
    this.plan = plan;
    this.held = held;
  }

  /** @param {HTMLElement[]} others Other questions that the player might rather ask. */
  showWhere(others) {
    const { panel, plan } = this;
    const step = plan.steps[plan.opening];
    const first = plan.below(plan.opening).length;
    panel.parts.session.noteHint(step.technique);
    drawPicture(panel.drawing, { areas: whereToLook(step) }, { clues: step.chain ? [] : citedBy(step) });
    const aside =
      first > 0 && el("span", { class: "muted" }, ` It needs ${counted(first, "routine step")} first.`);
    panel.show({
      text: page(el("p", {}, withCells(panel.drawing, step.look), aside)),
      actions: [...others, primary("Show why", this.showReasoning)],
      onward: this.showReasoning,
      brief: true,
    });
  }

  showReasoning = () => (this.plan.left.length > 1 ? this.#showOutline() : this.#showStep(this.plan.left[0]));

  #showOutline = () => {
    const { panel, plan } = this;
    const { steps, left, outline } = plan;
    /** @param {number} index */
    const row = (index) =>
      stepRow(numbered(plan.numberOf(index), steps[index]), steps[index], () => this.#showStep(index));
    const key = steps[outline.key];
    const keyRow = stepRow(
      `${numbered(plan.numberOf(outline.key), key)} · Key idea`,
      key,
      () => this.#showStep(outline.key),
      "key-idea",
    );
    const keyed = left.includes(outline.key);
    const routine = left.filter((index) => outline.routine.includes(index));
    const others = left.filter((index) => index !== outline.key && !routine.includes(index));
    const text = page(
      lead(this.#goal()),
      stepList([...(keyed ? [keyRow] : []), ...others.map(row)]),
      routine.length > 1
        ? folded(`${routine.length} routine steps`, routine.map(row))
        : stepList(routine.map(row)),
    );
    const [cell] = outline.digit;
    const areas = keyed ? whereToLook(key) : [];
    const clues = keyed ? citedBy(key) : [];
    drawPicture(panel.drawing, { areas }, { place: [outline.digit], marked: [cell], clues });
    panel.parts.session.noteHint(key.technique);
    const finish = this.#finish();
    panel.show({
      text,
      actions: [button("Step by step", () => this.#showStep(left[0]), { kind: "next" }), finish],
      onward: () => finish.click(),
      heard: `${text.firstElementChild?.textContent} ${keyed ? keyRow.textContent : ""}`,
    });
  };

  #goal() {
    const { drawing, parts } = this.panel;
    const [cell, digit] = this.plan.outline.digit;
    const name = cellName(drawing.size, cell);
    const result = ` is ${symbolOf(digit)}, in ${counted(this.plan.left.length, "step")}.`;
    return parts.state.settings.expertHints
      ? withCells(drawing, name + result)
      : ["The marked cell", unseen(`, ${name},`), result];
  }

  /** @param {number} index */
  #showStep(index) {
    const { panel, plan } = this;
    const { steps, left, shown } = plan;
    const [step, below] = [steps[index], plan.below(index)];
    const taken = [...below, index];
    const numbers = listing(below.map((each) => String(plan.numberOf(each))));
    const which =
      below.length > 4 ? `${below.length} earlier steps` : `step${below.length > 1 ? "s" : ""} ${numbers}`;
    const view = panel.view(step, {
      unapplied: plan.before(index),
      note: below.length
        ? `It rests on ${which}${this.held ? "" : ", which Apply takes too"}. Faded digits went earlier.`
        : "",
      beyond: left.length > 1 ? this.#neighbours(index) : undefined,
    });
    const after = () => {
      plan.take(taken);
      if (plan.left.length) this.#showStep(plan.left.find((each) => each > index) ?? plan.left[0]);
      else panel.close();
    };
    const some = taken.map((each) => steps[each]);
    const one = !this.held && taken.length < left.length && applyButton(panel, some, { kind: "", after });
    const finish = this.#finish();
    panel.parts.session.noteHint(step.technique);
    panel.show({
      text: view.text,
      actions: [view.controls, one, finish],
      onward: () => finish.click(),
      heard: `${shown.length > 1 ? `Step ${plan.numberOf(index)} of ${shown.length}. ` : ""}${spoken(step)}`,
    });
  }

  /** @param {number} index */
  #neighbours(index) {
    const { left, shown } = this.plan;
    /** @param {string} label @param {number | undefined} to */
    const turn = (label, to) => (to === undefined ? undefined : { label, go: () => this.#showStep(to) });
    const at = left.indexOf(index);
    const middle = button(`${this.plan.numberOf(index)}/${shown.length}`, this.#showOutline, {
      kind: "quiet place",
    });
    middle.append(unseen(": back to the outline"));
    middle.title = "Back to the outline";
    const back = turn("Previous step", left[at - 1]) ?? { label: "Outline", go: this.#showOutline };
    return { back, middle, next: turn("Next step", left[at + 1]) };
  }

  #finish() {
    const { panel, plan } = this;
    const steps = plan.left.map((index) => plan.steps[index]);
    return this.held ? primary("Done", panel.close) : applyButton(panel, steps, { all: steps.length > 1 });
  }
}
