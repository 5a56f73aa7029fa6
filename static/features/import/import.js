/** The one way in. Text and files go to Python, which says what they hold; pictures and typing, to the checking screen. */

import { claimIn } from "../../game/daily.js";
import { counted } from "../../game/notation.js";
import { hasList, keepList, lengthOf, loadList } from "../../storage/imported-list.js";
import { listGames } from "../../storage/store.js";
import { closeDialogs, dialogCount, openDialog } from "../../ui/dialog.js";
import { button, div, el, note, paragraphs, remark, stack } from "../../ui/dom.js";
import { field, filePicker } from "../../ui/forms.js";
import { filling, ifSlow, Latest, messageOf } from "../../ui/waiting.js";
import { openChecking } from "../photo/photo.js";
import { open as openPrint } from "../print/print.js";
import { puzzleList } from "./list.js";
import { chosenFrom, isPicture, readInput } from "./reading.js";
import { waysIn } from "./ways.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Found, Reading} from "../../engine/reading.js"
 * @import {ImportedList} from "../../storage/imported-list.js"
 * @import {Input} from "./reading.js"
 */

/** A paste that is read sooner than this opens with no dialog at all. */
const PATIENCE_MS = 300;

const TITLE = "Solve a puzzle from elsewhere";
const NOT_KEPT = "This list could not be stored, so it will be gone when the page closes.";
const UNREADABLE = "The imported list is damaged, or from a newer version of Ninefold. Import it again.";
const LONGEST_SHOWN = 20_000;
const FAULTS_SHOWN = 3;

/** The import under way, which takes any further paste or drop. @type {Importing | null} */
let current = null;

/** @param {Parts} parts @param {Input} [input] */
export async function open(parts, input = {}) {
  const importing = await begin(parts);
  if (input.text || input.files?.length) await importing.read(chosenFrom(input));
  else importing.show();
}

/** Go back to the list that was last imported, or to one of its puzzles, whose `place` is its number less 1.
 * @param {Parts} parts @param {{place?: number}} [options] */
export const openList = async (parts, { place } = {}) => (await begin(parts)).showKept(place);

/** @param {Parts} parts */
async function begin(parts) {
  const listed = await hasList();
  current ??= new Importing(parts, listed);
  return current;
}

export class Importing {
  /** @type {import("../../ui/dialog.js").Dialog | null} */
  dialog = null;
  /** How many dialogs are open, up to and including its own. */
  depth = 0;
  reading = new Latest();
  area = el("textarea", { rows: 3, wrap: "off", spellcheck: "false", autocapitalize: "off" });
  picker = filePicker({ multiple: true }, (files) => this.read({ files }));
  result = el("div", { class: "stack import-result", "aria-live": "polite" });
  form = stack(
    field("Paste a puzzle", this.area),
    remark(
      "A grid or a line of digits, a link from SudokuPad, f-puzzles, SudokuWiki, sudoku.coach or Sudoku " +
        "Exchange, or a Killer string. You can also paste or drop these, or a picture, anywhere on the page. " +
        "A picture never leaves your device.",
    ),
  );
  opener = button("Open", () => this.#readTyped(), { kind: "primary" });
  chooser = button("Choose a file", () => this.picker.click());
  ways = div("");

  /** @param {Parts} parts @param {boolean} listed Whether there is an imported list to go back to. */
  constructor(parts, listed) {
    this.parts = parts;
    this.listed = listed;
    this.form.prepend(this.ways);
    // A paste that replaces everything is a whole puzzle; one into a part is a repair.
    this.area.addEventListener("paste", () => {
      const { selectionStart, selectionEnd, value } = this.area;
      if (selectionEnd - selectionStart === value.length) setTimeout(() => this.#readTyped());
    });
    this.area.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#readTyped();
    });
  }

  show() {
    if (this.dialog) return this.dialog;
    const content = div("importing stack", this.result, this.form);
    const dialog = openDialog({ title: TITLE, onClose: () => this.#end() }, content);
    this.ways.replaceChildren(waysIn(this));
    dialog.footer.append(this.picker, this.chooser, this.opener);
    // On a phone, focus would bring up the keyboard over the buttons.
    if (matchMedia("(pointer: fine)").matches) this.area.focus();
    this.dialog = dialog;
    this.depth = dialogCount();
    return dialog;
  }

  /** @param {Input} input @param {string[]} [assume] The answers to earlier questions. */
  async read(input, assume = []) {
    const signal = this.reading.next();
    const [file, ...others] = input.files ?? [];
    if (file && !others.length && (await isPicture(file))) return this.check(file);
    if (input.text && input.text.length <= LONGEST_SHOWN && input.text !== this.area.value) {
      this.area.value = input.text;
      this.area.setSelectionRange(0, 0);
    }
    const bar = el("progress", { "aria-label": "Reading" });
    const showWait = () => signal.aborted || this.#present([el("p", {}, "Reading…"), bar]);
    try {
      const asked = readInput(this.parts.engine, input, assume, { signal, onProgress: filling(bar) });
      const reading = await ifSlow(asked, PATIENCE_MS, showWait);
      const name = input.files?.map((each) => each.name).join(", ") ?? "";
      await this.#settle(reading, name, signal, (answer) => this.read(input, [...assume, answer]));
    } catch (error) {
      if (!signal.aborted) this.#present([note(messageOf(error), "warn")]);
    }
  }

  /** Give way to the checking screen. @param {import("../photo/photo.js").Source} source */
  check(source) {
    this.dialog?.close();
    this.#end();
    openChecking(this.parts, source);
  }

  /** @param {Input | null} input What the clipboard holds, if the browser lets us look. */
  async paste(input) {
    if (input?.files || input?.text?.trim()) return this.read(input);
    this.#present([note("Nothing could be taken from the clipboard. Paste into the box below.", "warn")]);
    this.area.focus();
  }

  #readTyped() {
    if (this.area.value.trim()) this.read({ text: this.area.value });
    else this.#present([note("Paste a puzzle into the box first, or choose a file.", "warn")]);
  }

  /** @param {Reading} reading @param {string} name @param {AbortSignal} signal @param {(name: string) => unknown} answer */
  async #settle({ puzzles, faults, faultCount, question }, name, signal, answer) {
    if (question) {
      const answers = question.answers.map(({ name, label }) => button(label, () => answer(name)));
      const asking = answers.length > 1 ? "Which is meant?" : "Open it only if you are sure.";
      this.#present([div("note stack", el("p", {}, `${question.text} ${asking}`), answers)]);
      answers[0].focus();
    } else if (puzzles.length === 1 && !faultCount) {
      await this.#play(puzzles[0]);
    } else if (puzzles.length) {
      const list = { name, puzzles, faults, faultCount };
      // One puzzle beside a faulty one is not worth the list that is kept.
      const isLost = puzzles.length > 1 && !(await keepList(list));
      await this.#showList(list, signal, isLost);
    } else {
      this.#present([faultList(faults, faultCount)]);
    }
  }

  async showKept(place = -1) {
    const signal = this.reading.next();
    const list = await loadList();
    const found = list?.puzzles.find(({ number }) => number === place + 1);
    if (list && found) return this.#playFrom(list, found);
    if (list) return this.#showList(list, signal);
    this.#noteList(false);
    if (!signal.aborted) this.#present([note(UNREADABLE, "warn")]);
  }

  /** @param {boolean} listed */
  #noteList(listed) {
    this.listed = listed;
    this.ways.replaceChildren(waysIn(this));
  }

  /** @param {ImportedList} list @param {AbortSignal} signal @param {boolean} [isLost] Whether it could not be stored. */
  async #showList(list, signal, isLost) {
    const { puzzles, faults, faultCount } = list;
    const isKept = puzzles.length > 1;
    if (isKept) this.#noteList(true);
    await this.parts.keeper.flush();
    const games = await listGames();
    if (signal.aborted) return;
    const choose = (/** @type {Found} */ found) => this.#playFrom(list, found);
    const { element, next } = puzzleList(list, games, { engine: this.parts.engine, signal, choose });
    const leave = () => [this.reading.stop(), this.#present([])];
    const leaving = div(
      "row import-leaving",
      button("Import something else", leave, { icon: "back", kind: "quiet" }),
      isKept && button("Forget this list", () => this.#forget(list), { icon: "trash", kind: "quiet" }),
    );
    const print = () => openPrint(this.parts, { source: "list", list });
    this.#present(
      [isLost ? note(NOT_KEPT, "warn") : null, faultList(faults, faultCount), element, leaving],
      counted(puzzles.length, "puzzle"),
      button("Print", print, { icon: "print" }),
    );
    next.focus({ preventScroll: !next.parentElement?.previousSibling });
  }

  /** @param {ImportedList} list */
  async #forget(list) {
    const signal = this.reading.next();
    await keepList();
    this.#noteList(false);
    const putBack = async () => this.#showList(list, this.reading.next(), !(await keepList(list)));
    const said = el("p", {}, "The list is forgotten. Its games are still in My games.");
    if (!signal.aborted) this.#present([div("note stack", said, button("Put it back", putBack))]);
  }

  /** A title and an action are given when a list takes the place of the form.
   * @param {(Node | null)[]} parts @param {string} [listTitle] @param {HTMLElement} [action] */
  #present(parts, listTitle, action = this.opener) {
    const dialog = this.show();
    // A file may be dropped while Print is in front.
    closeDialogs(this.depth);
    if (!action.isConnected) dialog.footer.lastChild?.replaceWith(action);
    dialog.setTitle(listTitle ?? TITLE);
    this.form.hidden = Boolean(listTitle);
    this.result.setAttribute("aria-live", listTitle ? "off" : "polite");
    this.result.replaceChildren(...parts.filter((part) => part !== null));
    dialog.body.scrollTop = 0;
    if (!listTitle && !dialog.element.contains(document.activeElement)) this.opener.focus();
  }

  /** @param {ImportedList} list @param {Found} found */
  #playFrom(list, found) {
    return this.#play(found, list.puzzles.length > 1 ? `Puzzle ${found.number} of ${lengthOf(list)}.` : "");
  }

  /** @param {Found} found @param {string} [place] Where it is in the list that is kept, in words. */
  async #play({ position, note: doubt }, place) {
    const { session, board, status, launch } = this.parts;
    await session.start(position, claimIn(this.area.value));
    // A paste may come while any dialog is open, and the board must be seen.
    closeDialogs();
    this.dialog?.close();
    this.#end();
    board.focus();
    const actions = place ? [{ label: "Back to the list", run: () => launch("importedList") }] : [];
    if (doubt) status.warn(doubt, actions);
    else if (place) status.say(`${place} The list is in the menu.`, { actions });
    else status.say("Imported. Your last game is kept in My games.");
  }

  #end() {
    this.reading.stop();
    if (current === this) current = null;
  }
}

/** @param {string[]} faults @param {number} count */
function faultList(faults, count) {
  if (!count) return null;
  const lines = paragraphs(faults);
  if (count > faults.length) lines.push(el("p", {}, `And ${count - faults.length} more.`));
  const summary = el("summary", {}, `${count} parts could not be read`);
  return div("note warn", count <= FAULTS_SHOWN ? lines : el("details", {}, summary, lines));
}
