/** What Python makes of the copy as it stands, and the changes that would mend it. */

import { button, div, el, icon } from "../../ui/dom.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { BLANK, positionOf } from "./copy.js";

/** @import {Copy} from "./copy.js" */

/** Mends cost more than a verdict, so they wait for a pause in the typing. */
const PAUSE_MS = 350;
const SHOWN_MENDS = 4;

/** @type {Record<string, [title: string, icon: string, tone: string]>} */
const HEADLINES = {
  empty: ["No givens yet", "info", ""],
  proper: ["One solution", "check", "good"],
  clashing: ["Your digits clash", "warning", "warn"],
  multiple: ["Several solutions", "info", "warn"],
  none: ["No solution", "warning", "danger"],
  unknown: ["Not checked yet", "info", ""],
};

export class Verdict {
  headline = el("h3", { "aria-live": "polite" });
  details = div("stack");
  /** The cells that break a rule. @type {number[]} */
  clashes = [];
  /** Where a digit was probably copied wrongly. @type {number[]} */
  suspects = [];

  #asking = new Latest();
  #asked = "";

  /**
   * @param {import("../../engine/client.js").Engine} engine
   * @param {{onChange: () => void, onMend: (digits: number[][]) => void}} listeners
   */
  constructor(engine, { onChange, onMend }) {
    this.engine = engine;
    this.onChange = onChange;
    this.onMend = onMend;
    this.#title("unknown");
  }

  /** @param {Copy} copy */
  follow(copy) {
    if (this.#asked === copy.givens + copy.entries) return;
    this.#asked = copy.givens + copy.entries;
    const signal = this.#asking.next();
    this.#judge(copy, signal).catch(
      (error) => signal.aborted || this.#show("unknown", [], [messageOf(error)]),
    );
  }

  stop() {
    this.#asking.stop();
  }

  /** @param {Copy} copy @param {AbortSignal} signal */
  async #judge(copy, signal) {
    const puzzle = { size: copy.size, givens: copy.givens };
    const [{ verdict }, { mistakes }] = await Promise.all([
      copy.givens === BLANK.givens
        ? { verdict: "empty" }
        : this.engine.call("play.verdict", { puzzle }, { signal }),
      this.engine.call("play.conflicts", { position: positionOf(copy) }, { signal }),
    ]);
    signal.throwIfAborted();
    const clashes = mistakes.flatMap(({ cells }) => cells);
    this.#show(
      verdict === "proper" && clashes.length ? "clashing" : verdict,
      clashes,
      mistakes.slice(0, 1).map(({ text }) => text),
    );
    if (verdict !== "none" && verdict !== "multiple") return;

    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const { text, offer, changes, suspects } = await this.engine.call(
      "editor.advice",
      { puzzle },
      { signal },
    );
    signal.throwIfAborted();
    const mends = changes
      .slice(0, SHOWN_MENDS)
      .map(({ text, digits = [] }) =>
        button(text, () => signal.aborted || this.onMend(digits), { icon: "edit" }),
      );
    if (offer) this.details.append(el("p", {}, offer), div("row editor-offers", mends));
    else if (!clashes.length)
      this.details.append(
        el("p", {}, verdict === "none" ? text : "Some givens are missing, or the puzzle has other rules."),
      );
    this.suspects = suspects;
    this.onChange();
  }

  /** @param {string} kind @param {number[]} clashes @param {string[]} texts */
  #show(kind, clashes, texts) {
    [this.clashes, this.suspects] = [clashes, []];
    this.#title(kind);
    this.details.replaceChildren(...texts.map((text) => el("p", {}, text)));
    this.onChange();
  }

  /** @param {string} kind */
  #title(kind) {
    const [title, picture, tone] = HEADLINES[kind] ?? HEADLINES.unknown;
    // Or a screen reader would say it again at every key.
    if (this.headline.textContent !== title) this.headline.replaceChildren(icon(picture), title);
    this.tone = tone;
  }
}
