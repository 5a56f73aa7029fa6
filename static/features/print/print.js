/** The Print dialog: what to print and how, a preview, and the work that leads up to the browser's own dialog. */

import { counted, range } from "../../game/notation.js";
import { puzzleOf } from "../../game/puzzle.js";
import { kindsOnOffer } from "../../stock/stock.js";
import { loadList } from "../../storage/imported-list.js";
import { loadPrintSettings, savePrintSettings } from "../../storage/print-settings.js";
import { listGames } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, stack } from "../../ui/dom.js";
import { choices, toggle } from "../../ui/forms.js";
import { ifSlow, Latest, messageOf } from "../../ui/waiting.js";
import { levelOf, rateAll } from "../import/levels.js";
import { Checker, flawsIn } from "./checking.js";
import { formatFields } from "./fields.js";
import { newPuzzles } from "./new-puzzles.js";
import { drawPuzzles, drawSolutions } from "./pages.js";
import { checkLimit, planOf, summaryOf } from "./plan.js";
import { entryOf, importedList, onePuzzle, savedGames } from "./sources.js";

/**
 * @import {Puzzle, Summary} from "../../game/types.js"
 * @import {ImportedList} from "../../storage/imported-list.js"
 * @import {PrintSettings} from "../../storage/print-settings.js"
 * @import {Entry, Plan} from "./plan.js"
 * @import {Report, Source} from "./sources.js"
 * @typedef {"puzzle" | "new" | "games" | "list"} SourceName
 * @typedef {{name: SourceName, label: string, make: () => Source | Promise<Source>, made?: Source}} Offer
 *   A source is made when it is first chosen.
 */

const NO_SOLUTION_PAGE = "This puzzle does not have exactly one solution, so none is printed.";
const NO_RULES = "The puzzle engine could not state the rules, so the pages lack them.";

/** Work that is done sooner than this needs no progress bar. */
const SLOW_MS = 400;
/** How long pages are drawn before a press of Stop is looked for. */
const SLICE_MS = 100;
/** The longest that a print waits for levels, however many it lacks. */
const LEVELS_MS = 3000;

/** @param {import("../../app/parts.js").Parts} parts @param {{puzzle?: Puzzle, source?: SourceName, list?: ImportedList}} [options] */
export async function open({ state, engine, keeper }, { puzzle, source = "puzzle", list: shown } = {}) {
  await keeper.settled();
  const [settings, games, list] = await Promise.all([
    loadPrintSettings(navigator.language),
    listGames(),
    shown ?? loadList(),
  ]);
  const inHand = puzzle ? { puzzle: puzzleOf(puzzle) } : entryOf(state.game);
  new Printing(engine, settings, { inHand, games, list }, source).refresh();
}

class Printing {
  #engine;
  #settings;
  #checker;
  #fields;
  #dialog;
  /** @type {Offer} */
  #offered;
  /** Ends whatever was begun for the choices as they were. */
  #current = new Latest();
  #sheet = div("print-sheet");
  #sourceFields = div("print-source");
  #progress;
  #preview = el("div", { class: "print-preview", role: "img", "aria-label": "The layout of the first page" });
  #summary = el("p", { class: "print-summary small", "aria-live": "polite" });
  #doing = el("span", { class: "small" });
  #bar = el("progress", { "aria-label": "Getting the pages ready" });
  #working = div(
    "print-working",
    el("div", {}, this.#doing, this.#bar),
    button("Stop", () => this.refresh()),
  );
  #printer = button("Print", () => this.#print(), { icon: "print", kind: "primary" });

  /**
   * @param {import("../../engine/client.js").Engine} engine @param {PrintSettings} settings
   * @param {{inHand: Entry, games: Summary[], list: ImportedList | null}} toHand @param {SourceName} first
   */
  constructor(engine, settings, { inHand, games, list }, first) {
    const changed = () => this.refresh();
    const fresh = async () => newPuzzles(engine, await kindsOnOffer(), inHand, settings, this.#choose);
    /** @type {Offer[]} */
    const offers = [
      { name: "puzzle", label: "This puzzle", make: () => onePuzzle(inHand) },
      { name: "new", label: "New puzzles", make: fresh },
    ];
    if (games.length > 1)
      offers.push({ name: "games", label: "My games", make: () => savedGames(games, changed) });
    if (list) offers.push({ name: "list", label: "Imported list", make: () => importedList(list, changed) });
    this.#offered = offers.find(({ name }) => name === first) ?? offers[0];
    this.#engine = engine;
    this.#settings = settings;
    this.#checker = new Checker(engine);
    this.#fields = formatFields(settings, this.#choose);
    this.#progress = toggle("Digits and marks so far", settings.progress, (progress) =>
      this.#choose({ progress }),
    );
    this.#progress.hidden = true;

    const labelled = offers.map((value) => ({ value, label: value.label }));
    const what = choices("What to print", labelled, this.#offered, (offer) => {
      this.#offered = offer;
      this.#fields.copies.value = "1";
      this.refresh();
    });
    const { format, solutions, fold } = this.#fields;
    const options = stack(what, this.#sourceFields, format, div("", solutions, this.#progress, fold));
    const body = div("print-setup", options, div("print-look", this.#preview));
    this.#dialog = openDialog({ title: "Print", size: "wide", onClose: () => this.#forget() }, body);
    this.#dialog.footer.append(this.#summary, this.#printer);
  }

  /** @param {Partial<PrintSettings>} [change] */
  #choose = (change) => {
    if (change) savePrintSettings(change);
    Object.assign(this.#settings, change);
    this.refresh();
  };

  /** Put buttons in the footer, and keep the focus there if it was. @param {HTMLElement[]} parts */
  #setFooter(...parts) {
    const { footer } = this.#dialog;
    const focused = footer.contains(document.activeElement);
    if (parts[0].parentNode === footer) return;
    this.#summary.hidden = parts[0] !== this.#printer;
    footer.replaceChildren(this.#summary, ...parts);
    if (focused) footer.querySelector("button")?.focus();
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
    this.#setFooter(this.#printer);
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#dialog.say(messageOf(error), "warn");
      this.#setFooter(this.#printer);
    }
  }

  /** The source, its puzzles and how they are to be printed, as the fields stand. @param {AbortSignal} signal */
  async #read(signal) {
    const source = this.#offered.made ?? (await this.#offered.make());
    signal.throwIfAborted();
    this.#offered.made = source;
    if (this.#sourceFields.firstChild !== source.element)
      this.#sourceFields.replaceChildren(...(source.element ? [source.element] : []));
    const entries = await source.chosen();
    signal.throwIfAborted();
    const order = { ...this.#settings, ...this.#fields.read() };
    checkLimit(entries.length, order.copies);
    return { source, entries, order };
  }

  /** Show the first page, and say how many there will be. */
  refresh() {
    return this.#attempt(async (signal) => {
      const { source, entries, order } = await this.#read(signal).catch((error) => {
        if (!signal.aborted) this.#summary.textContent = "";
        throw error;
      });
      this.#progress.hidden = !entries.some(({ progress = {} }) => Object.keys(progress).length);
      this.#preview.dataset.paper = order.paper;
      this.#fields.first.placeholder = String(entries[0]?.number ?? 1);
      if (!entries.length) {
        this.#preview.replaceChildren();
        this.#summary.textContent = source.nothing ?? "";
        return;
      }
      const { pages, slips } = planOf(entries, order);
      const draw = () => {
        for (const entry of pages[0].entries) entry.level ??= levelOf(entry.puzzle);
        const page = drawPuzzles(pages[0], slips, order);
        page.setAttribute("aria-hidden", "true");
        this.#preview.replaceChildren(page);
      };
      draw();
      const inView = new Set(unrated(pages[0].entries));
      rateAll(this.#engine, unrated(entries), signal, (puzzle) => inView.delete(puzzle) && draw());
      // One puzzle's page of solutions is promised only once there is known to be one.
      const doubted = entries.length === 1 && !source.take;
      this.#summary.textContent = summaryOf(entries, { ...order, solutions: order.solutions && !doubted });
      if (!doubted) return;
      const judged = [await this.#checker.judged(entries[0], order.solutions, signal)];
      signal.throwIfAborted();
      this.#summary.textContent = summaryOf(judged, order);
      this.#dialog.say(warningOf(judged, order.solutions), "warn");
    });
  }

  /** @type {Report} */
  #report = (doing, done, total) => {
    this.#doing.textContent = `${doing} ${done + 1} of ${total}…`;
    this.#bar.value = done / total;
  };

  /** @param {"keep" | "drop"} [flawed] What to do with flawed puzzles, once that has been asked. */
  #print(flawed) {
    return this.#attempt(async (signal) => {
      const showWork = () => signal.aborted || this.#setFooter(this.#working);
      const ready = await ifSlow(this.#prepare(signal, flawed), SLOW_MS, showWork);
      if (!ready) return;
      this.#setFooter(this.#printer);
      document.body.append(this.#sheet);
      window.print();
    });
  }

  /** Fill the sheet, unless there is a question to answer first. @param {AbortSignal} signal @param {"keep" | "drop"} [flawed] */
  async #prepare(signal, flawed) {
    const { source, entries: chosen, order } = await this.#read(signal);
    if (!chosen.length) throw new Error(source.nothing);
    const taken = (await source.take?.(signal, this.#report)) ?? chosen;
    // New puzzles are sound, and the preview has warned of a lone one.
    const judging = order.solutions || (taken.length > 1 && !source.take);
    /** @type {Entry[]} */
    const entries = [];
    for (const entry of taken) {
      this.#report(order.solutions ? "Solving puzzle" : "Checking puzzle", entries.length, taken.length);
      const judged = judging ? await this.#checker.judged(entry, order.solutions, signal) : entry;
      entries.push(await this.#checker.stated(judged, signal));
    }
    const sound = entries.filter(({ flaw }) => !flaw);
    if (!flawed && entries.length > 1 && sound.length < entries.length)
      return this.#ask(entries, sound.length);
    const printed = flawed === "drop" ? sound : entries;
    await this.#rate(sound, signal);
    const late = unrated(sound.filter(({ layout }) => layout)).length;
    this.#sheet.replaceChildren(...(await this.#draw(planOf(printed, order), signal)));
    this.#summary.textContent = summaryOf(printed, order);
    const warnings = [
      warningOf(entries, order.solutions),
      flawed === "drop" && `That leaves ${sound.length} to print.`,
      printed.some(({ layout }) => !layout) && NO_RULES,
      late && `There was no time to find the level of ${counted(late, "puzzle")}.`,
    ];
    this.#dialog.say(warnings.filter(Boolean).join(" "), "warn");
    return true;
  }

  /** Give them the levels that are soon found. The rest are still sought, for a second print.
   * @param {Entry[]} entries @param {AbortSignal} signal */
  async #rate(entries, signal) {
    this.#doing.textContent = "Finding the levels…";
    const rating = rateAll(this.#engine, unrated(entries), signal);
    await Promise.race([rating, new Promise((resolve) => setTimeout(resolve, LEVELS_MS))]);
    signal.throwIfAborted();
    for (const entry of entries) entry.level ??= levelOf(entry.puzzle);
  }

  /** @param {Entry[]} entries @param {number} sound How many have no flaw. */
  #ask(entries, sound) {
    const label = entries.length - sound > 1 ? "Leave them out" : "Leave it out";
    const drop = sound ? [button(label, () => this.#print("drop"), { kind: "primary" })] : [];
    this.#dialog.say(flawsIn(entries), "warn");
    this.#setFooter(
      button("Print anyway", () => this.#print("keep")),
      ...drop,
    );
    return false;
  }

  /** @param {Plan} plan @param {AbortSignal} signal */
  async #draw({ pages, slips, sets, answers }, signal) {
    const settings = this.#settings;
    /** @type {HTMLElement[]} */
    const drawn = [];
    let rested = performance.now();
    for (const page of [...pages, ...answers]) {
      if (performance.now() - rested > SLICE_MS) {
        this.#report("Laying out page", drawn.length, pages.length + answers.length);
        await new Promise((resolve) => setTimeout(resolve));
        signal.throwIfAborted();
        rested = performance.now();
      }
      drawn.push(
        drawn.length < pages.length ? drawPuzzles(page, slips, settings) : drawSolutions(page, settings),
      );
    }
    const set = drawn.splice(0, pages.length);
    return [...range(sets).flatMap(() => set.map((page) => page.cloneNode(true))), ...drawn];
  }
}

/** @param {Entry[]} entries */
const unrated = (entries) => entries.flatMap(({ puzzle, level }) => (level === undefined ? puzzle : []));

/** @param {Entry[]} entries @param {boolean} solutions */
const warningOf = (entries, solutions) =>
  solutions && entries.length === 1 && entries[0].flaw ? NO_SOLUTION_PAGE : flawsIn(entries);
