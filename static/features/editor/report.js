/** The live verdict on the draft, with the engine's advice and rating. */

import { faultOf } from "../../engine/client.js";
import { isSame } from "../../game/notation.js";
import { givenCount, keyOf, rulesOf } from "../../game/puzzle.js";
import { button, el, row, stack } from "../../ui/dom.js";
import { filling, ifSlow, Latest, messageOf } from "../../ui/waiting.js";
import { mendButton, mendRow, PAUSE_MS, verdictPanel } from "../common/verdict.js";
import { summaryOf } from "./describing.js";
import { changed, hasClues, withGiven } from "./edits.js";
import { onRequest, ratingOf, twoSolutions } from "./findings.js";
import { NO_MARKS } from "./sheet.js";

/**
 * @import {Engine} from "../../engine/client.js"
 * @import {Meta, Puzzle} from "../../game/types.js"
 * @import {Advice} from "../../engine/advice.js"
 */

/** The likeliest changes are shown, and the rest wait behind a button. */
const SHOWN_OFFERS = 6;

export class Report {
  /** Which headline is shown. While `stale`, it and the marks are about the draft as it was a moment ago. */
  kind = "";
  stale = false;
  marks = NO_MARKS;
  /** @type {Meta} */
  rating = {};

  #clues = el("span", { class: "muted small" });
  #progress = el("progress", { "aria-label": "Checking the puzzle" });
  #working = el(
    "div",
    { class: "editor-working", hidden: true },
    this.#progress,
    button("Cancel", () => this.#cancel(), { kind: "quiet" }),
  );
  #body = stack();
  #panel = verdictPanel(this.#clues, this.#working, this.#body);
  element = this.#panel.element;
  /** The headline again, for the top of a phone's screen, where it cannot scroll away. */
  echo = el("span", { class: "editor-echo", "aria-hidden": true });
  #asking = new Latest();
  /** @type {Puzzle | null} */
  #puzzle = null;

  /** @param {Engine} engine @param {{onChange: () => void, onEdit: (change: (puzzle: Puzzle) => Puzzle) => void}} listeners */
  constructor(engine, { onChange, onEdit }) {
    this.engine = engine;
    this.onChange = onChange;
    this.onEdit = onEdit;
  }

  /** Check the puzzle, unless its rules and clues are those last checked. @param {Puzzle} puzzle */
  follow(puzzle) {
    const last = this.#puzzle;
    if (last && keyOf(last) === keyOf(puzzle)) return;
    if (last?.size !== puzzle.size) this.marks = NO_MARKS;
    this.#puzzle = puzzle;
    this.#clues.textContent = summaryOf(puzzle);
    this.#check(puzzle);
  }

  stop() {
    this.#asking.stop();
    this.#working.hidden = true;
  }

  /** @param {Puzzle} puzzle */
  async #check(puzzle) {
    this.stop();
    const signal = this.#asking.next();
    [this.stale, this.rating] = [true, {}];
    this.#progress.removeAttribute("value");
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const showWait = () => signal.aborted || this.#showWorking();
    const invitation = "Type a puzzle in, or paste one. It is checked as you go.";
    try {
      if (!hasClues(puzzle) && !puzzle.regions && !puzzle.rules)
        this.#show("empty", NO_MARKS, el("p", {}, invitation));
      else await ifSlow(this.#judge(puzzle, signal, pause), 2 * PAUSE_MS, showWait);
    } catch (error) {
      await pause;
      if (!signal.aborted) await this.#fail(error, puzzle, signal);
    }
    if (!signal.aborted) this.#working.hidden = true;
  }

  /** @param {Puzzle} puzzle @param {AbortSignal} signal @param {Promise<unknown>} pause */
  async #judge(puzzle, signal, pause) {
    /** The bar follows the oldest question that is still open. @type {string[]} */
    let open = [];
    /** @template {"play.verdict" | "hints.rate" | "editor.advice"} Method @param {Method} method */
    const ask = async (method) => {
      signal.throwIfAborted();
      open.push(method);
      const onProgress = (/** @type {number | null} */ part) =>
        open[0] === method && filling(this.#progress)(part);
      const reply = await this.engine.call(method, { puzzle }, { signal, onProgress });
      signal.throwIfAborted();
      open = open.filter((each) => each !== method);
      this.#progress.removeAttribute("value");
      return reply;
    };
    const verdict = await ask("play.verdict");
    const kind = verdict.verdict;
    if (kind === "none" && (puzzle.cages || puzzle.rules)) await pause;
    signal.throwIfAborted();
    const [lead, advised] = [stack(), stack()];
    const clash = kind === "none" ? { verdict: kind, cells: verdict.cells, rules: [] } : NO_MARKS;
    const marks = kind === "multiple" && this.kind === kind ? this.marks : clash;
    // Whoever draws rules is setting a puzzle, and has mistyped nothing.
    const told = kind === "multiple" ? !puzzle.rules : kind !== "proper";
    const message = told && el("p", {}, verdict.message);
    const pair =
      kind === "multiple" && onRequest("Show two solutions", () => [twoSolutions(puzzle, verdict)]);
    this.#show(kind, marks, lead, ...(pair ? [advised, message, row(pair)] : [message, advised]));

    await pause;
    const rate = async () => {
      this.rating = (await ask("hints.rate")) ?? {};
      lead.append(...ratingOf(this.rating));
    };
    const advise = async () => {
      const advice = await ask("editor.advice");
      // Where only rules clash, the advice names them again.
      if (message && advice.rules.length && !verdict.cells.length) message.remove();
      this.#advise(puzzle, kind, advice, lead, advised);
    };
    await Promise.all([kind === "proper" && rate(), advise()]);
  }

  /**
   * @param {Puzzle} puzzle @param {string} verdict @param {Advice} advice
   * @param {HTMLElement} lead The place for a likely slip. @param {HTMLElement} place The place for the rest.
   */
  #advise(puzzle, verdict, { text, cells, rules, changes, offer, suspects }, lead, place) {
    const offers = changes.map(({ text, digits = [], puzzle: mended }) =>
      this.#offer(text, (now) =>
        mended
          ? changed(now, { cages: mended.cages, rules: mended.rules, diagonals: mended.diagonals })
          : digits.reduce((edited, [cell, digit]) => withGiven(edited, cell, digit), now),
      ),
    );
    const count = cells.length + rules.filter((rule) => rule.cells).length;
    const allClues = givenCount(puzzle) + rulesOf(puzzle).filter((rule) => rule.cells).length;
    const ringed = verdict === "proper" && count > 0 && count !== allClues;
    place.append(el("p", {}, text, ringed && " Each is outlined on the grid."));
    const rest = offers.splice(SHOWN_OFFERS);
    const more = rest.length > 0 && onRequest(`Show ${rest.length} more`, () => rest);
    if (offer) lead.append(el("p", {}, offer));
    if (offers.length) (offer ? lead : place).append(mendRow(offers, more));
    if (verdict === "proper" ? ringed : count > 0) this.marks = { verdict, cells, rules, suspects };
    this.onChange();
  }

  /** @param {string} text @param {(puzzle: Puzzle) => Puzzle} change */
  #offer(text, change) {
    return mendButton(text, () => this.stale || this.onEdit(change));
  }

  /** @param {string} kind @param {import("./sheet.js").Marks} marks @param {...(Node | false)} body */
  #show(kind, marks, ...body) {
    const { title, tone } = this.#panel.announce(kind);
    [this.echo.textContent, this.echo.dataset.tone] = [title, tone];
    [this.kind, this.marks, this.stale] = [kind, marks, false];
    this.#body.replaceChildren(...body.filter((node) => node !== false));
    this.onChange();
  }

  #showWorking() {
    if (this.stale) this.#show("checking", NO_MARKS);
    this.#working.hidden = false;
  }

  #cancel() {
    this.stop();
    const again = this.#again("Carry on checking");
    if (this.kind === "checking")
      this.#show("unknown", NO_MARKS, el("p", {}, "The check was stopped."), again);
    else this.#body.append(again);
    again.querySelector("button")?.focus();
  }

  /** @param {unknown} error @param {Puzzle} puzzle @param {AbortSignal} signal */
  async #fail(error, puzzle, signal) {
    const text = el("p", {}, messageOf(error));
    if (faultOf(error) === "input") {
      const faults = await this.engine.call("editor.malformed", { puzzle }, { signal }).catch(() => []);
      if (signal.aborted) return;
      const marks = { verdict: "invalid", cells: [], rules: faults.map(({ rule }) => rule) };
      this.#show(
        "invalid",
        marks,
        ...(faults.length ? faults.map((fault) => this.#malformed(fault)) : [text]),
      );
    } else if (this.stale || this.kind === "checking")
      this.#show("unknown", NO_MARKS, text, this.#again("Try again"));
    else this.#body.append(text, this.#again("Try again"));
  }

  /** @param {import("../../engine/advice.js").Malformed} fault */
  #malformed({ rule, text }) {
    /** @param {Puzzle} now */
    const remove = (now) => changed(now, { rules: now.rules?.filter((each) => !isSame(each, rule)) });
    return stack(el("p", {}, text), row(this.#offer("Remove it", remove)));
  }

  /** @param {string} label */
  #again(label) {
    const run = () => {
      this.engine.retry();
      if (this.#puzzle) this.#check(this.#puzzle);
    };
    return row(button(label, run, { icon: "restart" }));
  }
}
