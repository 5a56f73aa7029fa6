/** Printing the puzzle in hand, or a batch of new ones. */

import { counted, range } from "../../game/notation.js";
import { puzzleOf, titled } from "../../game/puzzle.js";
import { kindsOnOffer, specimenOf, takePuzzle } from "../../stock/stock.js";
import { values } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { button, choices, div, el, stack, toggle } from "../../ui/dom.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { kindPicker } from "../new-game/picker.js";
import { drawPages, solutionsPerPage } from "./pages.js";

/**
 * @import {Engine} from "../../engine/client.js"
 * @import {Puzzle} from "../../game/types.js"
 * @import {Entry} from "./pages.js"
 * @typedef {{paper: string, perPage: number, pages: number, solutions: boolean}} Settings
 */

const SAVED = "print.settings";
const NO_SOLUTION_PAGE = "This puzzle does not have exactly one solution, so none is printed.";
const PER_PAGE = [1, 2, 4, 6];
const PAGES = [1, 2, 3, 5, 10];
const PAPERS = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];

/** @param {import("../../app/parts.js").Parts} parts @param {{puzzle?: Puzzle}} [options] */
export async function open({ state, engine }, { puzzle } = {}) {
  const settings = await savedSettings();
  const inHand = puzzle
    ? { puzzle: puzzleOf(puzzle) }
    : { puzzle: titled(state.game), level: state.game.meta.level };
  new Printing(engine, inHand, settings).refresh();
}

/** @returns {Promise<Settings>} */
async function savedSettings() {
  const saved = await values.get(SAVED);
  const usualPaper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  return {
    paper: PAPERS.some(({ value }) => value === saved?.paper) ? saved.paper : usualPaper,
    perPage: PER_PAGE.includes(saved?.perPage) ? saved.perPage : 1,
    pages: PAGES.includes(saved?.pages) ? saved.pages : 1,
    solutions: saved?.solutions === true,
  };
}

class Printing {
  #engine;
  #inHand;
  #settings;
  #dialog;
  #isBatch = false;
  /** @type {ReturnType<typeof kindPicker> | undefined} */
  #picker;
  /** New puzzles already taken. They are kept, so that a cancelled print uses up no more. @type {Entry[]} */
  #batch = [];
  /** What the stock has to say about them. */
  #batchNotice = "";
  /** Ends whatever was begun for the choices as they were. */
  #current = new Latest();
  #sheet = div("print-sheet");
  #batchOptions = el("div", { class: "stack", hidden: true });
  #preview = el("div", { class: "print-preview", role: "img", "aria-label": "The layout of the first page" });
  #summary = el("p", { class: "muted small", "aria-live": "polite" });

  /** @param {Engine} engine @param {Entry} inHand @param {Settings} settings */
  constructor(engine, inHand, settings) {
    this.#engine = engine;
    this.#inHand = inHand;
    this.#settings = settings;
    const side = div("print-look", this.#preview, this.#summary);
    const body = div("print-setup", this.#options(), side);
    this.#dialog = openDialog({ title: "Print", size: "wide", onClose: () => this.#forget() }, body);
    this.#dialog.footer.append(button("Print", () => this.#print(), { icon: "print", kind: "primary" }));
  }

  #options() {
    const { paper, perPage, solutions } = this.#settings;
    const sources = [
      { value: false, label: "This puzzle" },
      { value: true, label: "New puzzles" },
    ];
    return stack(
      choices("What to print", sources, false, (isBatch) => this.#chooseSource(isBatch)),
      div(
        "row print-format",
        choices("Puzzles to a page", numbered(PER_PAGE), perPage, (value) =>
          this.#choose({ perPage: value }),
        ),
        choices("Paper", PAPERS, paper, (value) => this.#choose({ paper: value })),
      ),
      toggle("Solutions", solutions, (value) => this.#choose({ solutions: value }), "On a page of their own"),
      this.#batchOptions,
    );
  }

  /** @param {Partial<Settings>} change */
  #choose(change) {
    values.set(SAVED, Object.assign(this.#settings, change));
    return this.refresh();
  }

  /** @param {boolean} isBatch */
  #chooseSource(isBatch) {
    this.#isBatch = isBatch;
    this.#batchOptions.hidden = !isBatch;
    return this.refresh();
  }

  async #kind() {
    const kinds = await kindsOnOffer();
    if (!this.#picker) {
      this.#picker = kindPicker(kinds, this.#inHand.puzzle, this.#inHand.level, () => {
        this.#batch = [];
        this.#batchNotice = "";
        this.refresh();
      });
      const pages = choices("Pages", numbered(PAGES), this.#settings.pages, (pages) =>
        this.#choose({ pages }),
      );
      this.#batchOptions.append(pages, this.#picker.element);
    }
    return this.#picker.kind();
  }

  get #count() {
    return this.#isBatch ? this.#settings.perPage * this.#settings.pages : 1;
  }

  #forget() {
    this.#current.stop();
    this.#sheet.remove();
  }

  /** Do one thing in place of any other, and say so if it fails. @param {(signal: AbortSignal) => Promise<void>} task */
  async #attempt(task) {
    this.#forget();
    const signal = this.#current.next();
    this.#dialog.say("");
    try {
      await task(signal);
    } catch (error) {
      if (!signal.aborted) this.#dialog.say(messageOf(error), "warn");
    }
  }

  /** Show the layout. A specimen stands for new puzzles, so that looking uses up none. */
  refresh() {
    return this.#attempt(async (signal) => {
      const kind = this.#isBatch && (await this.#kind());
      const entry = kind ? { puzzle: await specimenOf(kind), level: kind.level } : this.#inHand;
      signal.throwIfAborted();
      const entries = range(Math.min(this.#count, this.#settings.perPage)).map(() => entry);
      const [page] = drawPages(entries, this.#settings, null);
      page.setAttribute("aria-hidden", "true");
      this.#preview.replaceChildren(page);
      this.#preview.dataset.paper = this.#settings.paper;
      await this.#summarise(entry.puzzle, signal);
    });
  }

  /** A page of solutions is promised only once there is known to be one. @param {Puzzle} puzzle @param {AbortSignal} signal */
  async #summarise(puzzle, signal) {
    const [count, { perPage, solutions }] = [this.#count, this.#settings];
    const puzzles = `${counted(count, "puzzle")} on ${counted(Math.ceil(count / perPage), "page")}`;
    this.#summary.textContent = puzzles;
    if (!solutions) return;
    const judged = this.#isBatch ? null : await this.#engine.call("play.verdict", { puzzle }, { signal });
    const pages = counted(Math.ceil(count / solutionsPerPage(puzzle.size)), "page");
    if (judged && judged.verdict !== "proper") this.#dialog.say(NO_SOLUTION_PAGE, "warn");
    else this.#summary.textContent = `${puzzles}, and ${pages} of solutions`;
  }

  #print() {
    return this.#attempt(async (signal) => {
      const puzzles = this.#isBatch ? await this.#takeBatch(signal) : [this.#inHand];
      const entries = this.#settings.solutions ? await this.#withSolutions(puzzles, signal) : puzzles;
      this.#dialog.say("Laying out the pages…");
      // A page is still worth having without its rules, should the engine be down.
      const [{ puzzle }] = entries;
      const layout = await this.#engine.call("play.layout", { puzzle }).catch(() => null);
      signal.throwIfAborted();
      this.#sheet.replaceChildren(...drawPages(entries, this.#settings, layout));
      document.body.append(this.#sheet);
      const unsolved = this.#settings.solutions && entries.some(({ solution }) => !solution);
      if (unsolved) this.#dialog.say(NO_SOLUTION_PAGE, "warn");
      else this.#dialog.say(this.#isBatch ? this.#batchNotice : "");
      window.print();
    });
  }

  /** @param {AbortSignal} signal */
  async #takeBatch(signal) {
    const kind = await this.#kind();
    const [batch, count] = [this.#batch, this.#count];
    /** @param {string} notice */
    const onDisguise = (notice) => {
      this.#batchNotice = notice;
    };
    while (batch.length < count) {
      signal.throwIfAborted();
      this.#dialog.say(`Finding puzzle ${batch.length + 1} of ${count}…`);
      batch.push({ puzzle: await takePuzzle(kind, { signal, onDisguise }), level: kind.level });
    }
    return batch.slice(0, count);
  }

  /** @param {Entry[]} entries @param {AbortSignal} signal @returns {Promise<Entry[]>} */
  async #withSolutions(entries, signal) {
    const solved = [];
    for (const entry of entries) {
      signal.throwIfAborted();
      this.#dialog.say(`Solving puzzle ${solved.length + 1} of ${entries.length}…`);
      const { puzzle } = entry;
      const { verdict, solutions } = await this.#engine.call("play.verdict", { puzzle }, { signal });
      solved.push(verdict === "proper" ? { ...entry, solution: solutions[0] } : entry);
    }
    return solved;
  }
}

/** @param {number[]} numbers */
const numbered = (numbers) => numbers.map((value) => ({ value, label: String(value) }));
