/** What Python makes of the copy as it stands, and the changes that would mend it. */

import { div, el } from "../../ui/dom.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { mendButton, mendRow, PAUSE_MS, verdictPanel } from "../common/verdict.js";
import { BLANK, positionOf } from "./copy.js";

/** @import {Copy} from "./copy.js" */

const SHOWN_MENDS = 4;

export class Verdict {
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
   * @param {HTMLElement} aside It stands beside the headline. @param {HTMLElement} guide It comes last.
   */
  constructor(engine, { onChange, onMend }, aside, guide) {
    this.panel = verdictPanel(aside, this.details, guide);
    this.engine = engine;
    this.onChange = onChange;
    this.onMend = onMend;
    this.panel.announce("unknown");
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
        ? { verdict: "ungiven" }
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
      .map(({ text, digits = [] }) => mendButton(text, () => signal.aborted || this.onMend(digits)));
    if (offer) this.details.append(el("p", {}, offer), mendRow(mends));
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
    this.panel.announce(kind);
    this.details.replaceChildren(...texts.map((text) => el("p", {}, text)));
    this.onChange();
  }
}
