/** A setter's aids: the digits that each cell can still take, and givens in symmetry. */

import { faultOf } from "../../engine/client.js";
import { counted, digitsOf } from "../../game/notation.js";
import { keyOf } from "../../game/puzzle.js";
import { button, div, el } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { changed } from "./edits.js";
import { orbitsOf, SYMMETRIES } from "./symmetry.js";

/** @import {Survey} from "../../engine/advice.js" */

export class Aids {
  element = el("section", { class: "editor-aids", "aria-label": "Aids for setting" });
  /** While `stale`, it is about the draft as it was a moment ago. @type {Survey | undefined} */
  survey;
  stale = false;

  #news = el("span", { class: "muted small" });
  #stop = button("Stop", () => this.#pause(), { kind: "quiet" });
  #resume = button("Carry on", () => this.#resumeSurvey(), { kind: "quiet" });
  #status = div("editor-working", this.#news, this.#stop, this.#resume);
  #settle = button("Add givens for one solution", () => this.#addGivens(), { icon: "plus" });
  #surveying = new Latest();
  #settling = new Latest();
  /** The puzzle that is surveyed, if any is. */
  #key = "";

  /** @param {import("../../engine/client.js").Engine} engine @param {import("./tool.js").Bench} bench @param {() => void} redraw */
  constructor(engine, bench, redraw) {
    this.engine = engine;
    this.bench = bench;
    this.draft = bench.draft;
    this.redraw = redraw;
  }

  /** Show the choices of a draft that has just been opened. */
  begin() {
    const { draft, acting } = this.bench;
    /** @param {typeof draft.aids} choice */
    const set = (choice) =>
      acting(() => {
        draft.aids = { ...draft.aids, ...choice };
      })();
    const options = Object.entries(SYMMETRIES).map(([value, [label]]) =>
      el("option", { value, selected: value === draft.aids.symmetry }, label),
    );
    const symmetry = el("select", { onchange: (event) => set({ symmetry: event.target.value }) }, options);
    const note = "Those that each cell takes in some solution";
    this.element.replaceChildren(
      toggle("Possible digits", Boolean(draft.aids.possible), (possible) => set({ possible }), note),
      this.#status,
      el("label", { class: "toggle" }, el("span", {}, "Symmetry of givens"), symmetry),
      this.#settle,
    );
  }

  /** @param {boolean} ambiguous Whether the puzzle is known to have several solutions. */
  follow(ambiguous) {
    const { puzzle, aids } = this.draft;
    const key = aids.possible ? keyOf(puzzle) : "";
    [this.#settle.hidden, this.#status.hidden] = [!ambiguous, !key];
    if (key === this.#key) return;
    [this.#key, this.stale] = [key, true];
    if (!key || this.survey?.seen.length !== puzzle.givens.length) this.survey = undefined;
    if (key) this.#runSurvey();
    else this.#surveying.stop();
  }

  stop() {
    this.#surveying.stop();
    this.#settling.stop();
  }

  /** Each answer is shown as it comes, and handed back for Python to carry on from. */
  async #runSurvey() {
    const [{ puzzle }, signal] = [this.draft, this.#surveying.next()];
    try {
      do {
        this.#tell(this.stale ? "Working them out…" : this.#progress, this.#stop);
        const survey = this.stale ? undefined : this.survey;
        const answer = await this.engine.call("editor.possible", { puzzle, survey }, { signal });
        signal.throwIfAborted();
        [this.survey, this.stale] = [answer, false];
        this.redraw();
      } while (this.survey.open.some(Boolean));
      this.#tell(
        this.survey.seen[0] ? "Every digit shown is in some solution, and no other is." : "There are none.",
      );
    } catch (error) {
      if (signal.aborted) return;
      this.survey = undefined;
      if (faultOf(error) === "input") this.#tell("They show once this is a puzzle.");
      else this.#tell(messageOf(error), this.#resume);
      this.redraw();
    }
  }

  get #progress() {
    const count = this.survey?.open.flatMap(digitsOf).length ?? 0;
    return `Not known yet: ${counted(count, "faint digit")}.`;
  }

  #pause() {
    this.#surveying.stop();
    if (this.stale) this.survey = undefined;
    this.#tell(this.survey ? this.#progress : "Not known yet.", this.#resume);
    this.#resume.focus();
    this.redraw();
  }

  #resumeSurvey() {
    this.engine.retry();
    this.#runSurvey();
    this.#stop.focus();
  }

  /** @param {string} text @param {HTMLElement} [offer] */
  #tell(text, offer) {
    this.#news.textContent = text;
    for (const each of [this.#stop, this.#resume]) each.hidden = each !== offer;
  }

  async #addGivens() {
    const [{ puzzle, aids }, { bench }, signal] = [this.draft, this, this.#settling.next()];
    const params = { puzzle, orbits: orbitsOf(aids.symmetry ?? "", puzzle.size), seed: Date.now() };
    bench.say("Choosing givens…");
    try {
      const givens = await this.engine.call("editor.settle", params, { signal });
      if (this.draft.puzzle !== puzzle) return;
      const added = [...givens].filter((symbol, cell) => symbol !== puzzle.givens[cell]).length;
      bench.replace(
        changed(puzzle, { givens }),
        `Added ${counted(added, "given")}. Undo and try again for others.`,
      );
      bench.focus();
    } catch (error) {
      if (!signal.aborted) bench.say(messageOf(error), "warn");
    }
  }
}
