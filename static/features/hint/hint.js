/** The questions that a player can ask about the board, and which page shows each answer. */

import { clearOverlay } from "../../board/overlay.js";
import { cellName } from "../../game/notation.js";
import { button, el } from "../../ui/dom.js";
import { filling, ifSlow, Latest } from "../../ui/waiting.js";
import { showChoices } from "./choices.js";
import { showMistakes, showWhyWrong } from "./mistakes.js";
import { Panel } from "./panel.js";
import { Path } from "./path.js";
import { Plan } from "./plan.js";
import { mannerOf } from "./step-view.js";
import { page, withCells } from "./words.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {CallOptions} from "../../engine/client.js"
 * @import {Answer, Step} from "../../engine/methods.js"
 * @import {Position} from "../../game/types.js"
 */

/** Most answers come too soon for a word about waiting to be more than a flicker. */
const SLOW_MS = 150;

/** @type {Questions | undefined} */
let questions;

/** @param {Parts} parts @param {{why?: "cell" | "wrong", all?: boolean}} [options] */
export function open(parts, { why, all } = {}) {
  questions ??= new Questions(parts);
  if (why === "wrong") questions.whyWrong(parts.state.cursor);
  else if (why === "cell") questions.whyCell(parts.state.cursor);
  else if (all) questions.everyStep();
  else questions.hint();
}

class Questions {
  #search = new Latest();

  /** @param {Parts} parts */
  constructor(parts) {
    const { state } = parts;
    this.state = state;
    this.status = parts.status;
    this.engine = parts.engine;
    this.panel = new Panel(parts);
    this.explain = button("", () => this.whyCell(state.selected[0]), { kind: "quiet" });
    this.#offerCell();
    state.when(() => [state.selected, state.revision], this.#offerCell);
    state.watch(() => state.hinting || this.#search.stop());
  }

  hint() {
    if (this.panel.onward) return this.panel.onward();
    const all = button("All steps", () => this.everyStep(), { kind: "quiet" });
    const others = this.state.settings.expertHints ? [all, this.explain] : [this.explain];
    this.#ask(
      (params, options) => this.engine.call("hints.hint", params, options),
      ({ steps, outline }) => outline && new Path(this.panel, new Plan(steps, outline)).showWhere(others),
    );
  }

  everyStep() {
    this.#ask(
      (params, options) => this.engine.call("hints.available", params, options),
      ({ steps }) => showChoices(this.panel, steps),
    );
  }

  /** @param {number} cell */
  whyCell(cell) {
    const { game, selected } = this.state;
    if (!selected.length) return this.status.say("Select a cell first, then ask why.");
    const held = game.digitAt(cell) > 0;
    this.#ask(
      (params, options) => this.engine.call("hints.why_cell", { ...params, cell }, options),
      ({ steps, outline }) => outline && new Path(this.panel, new Plan(steps, outline), held).showReasoning(),
    );
  }

  /** @param {number} cell */
  whyWrong = (cell) => {
    this.#ask(
      ({ position, plain }, options) =>
        this.engine.call("hints.why_wrong", { position, plain, cell }, options),
      (answer) => showWhyWrong(this.panel, cell, answer),
    );
  };

  /** A notice of mistakes follows the board, and goes when they do. */
  recheck = async () => {
    const options = { signal: this.#search.next() };
    try {
      const answer = await this.engine.call("hints.mistakes", { position: this.state.position() }, options);
      if (answer.mistakes.length) showMistakes(this.panel, answer, this);
      else this.panel.close();
    } catch (error) {
      this.#fail(error, options.signal);
    }
  };

  /**
   * @template {Step} S
   * @param {(params: {position: Position} & ReturnType<typeof mannerOf>, options: CallOptions) => Promise<Answer<S>>} question
   * @param {(answer: Answer<S>) => unknown} onSteps
   */
  async #ask(question, onSteps) {
    const { state, panel } = this;
    const signal = this.#search.next();
    const progress = el("progress", { "aria-label": "Searching" });
    panel.begin({ onward: () => {} });
    try {
      const { revision } = state;
      const params = { position: state.position(), ...mannerOf(state.settings) };
      const asked = question(params, { signal, onProgress: filling(progress) });
      const answer = await ifSlow(asked, SLOW_MS, () => signal.aborted || this.#showWait(progress));
      clearOverlay(panel.drawing);
      // The marks may have been mended while it waited.
      if (answer.mistakes.length && state.revision !== revision) await this.#ask(question, onSteps);
      else if (answer.mistakes.length) showMistakes(panel, answer, this);
      else if (answer.steps.length) onSteps(answer);
      else this.#showMessage(answer.message);
    } catch (error) {
      this.#fail(error, signal);
    }
  }

  /** Whoever asks for a hint on a solved grid may want to know how it could have gone. @param {string} message */
  #showMessage(message) {
    const { panel, state } = this;
    const walk = () => [panel.close(), panel.parts.launch("walkthrough")];
    panel.show({
      text: page(el("p", {}, withCells(panel.drawing, message))),
      actions: [state.solved && button("Walk through the solution", walk)],
    });
  }

  /** @param {unknown} error @param {AbortSignal} signal */
  #fail(error, signal) {
    if (!signal.aborted) this.panel.close();
    this.status.report(error);
  }

  /** @param {HTMLElement} progress */
  #showWait(progress) {
    const { panel } = this;
    const words =
      this.engine.state === "loading" ? "The solver is starting…" : "Looking for the simplest reason…";
    clearOverlay(panel.drawing);
    panel.show({
      text: page(el("p", {}, words), progress),
      actions: [button("Cancel", panel.close)],
      onward: () => {},
      brief: true,
    });
  }

  /** A player with an empty cell selected may be stuck on that one. */
  #offerCell = () => {
    const { selected, game } = this.state;
    this.explain.hidden = selected.length !== 1 || game.digitAt(selected[0]) > 0;
    if (!this.explain.hidden) this.explain.textContent = `Explain ${cellName(game.size, selected[0])}`;
  };
}
