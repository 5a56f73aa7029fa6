/** The one way in. Text and files go to Python, which says what they hold; pictures and typing, to the checking screen. */

import { claimIn } from "../../game/daily.js";
import { counted } from "../../game/notation.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { button, div, el, field, filePicker, note, paragraphs, remark, stack } from "../../ui/dom.js";
import { filling, ifSlow, Latest, messageOf } from "../../ui/waiting.js";
import { openChecking } from "../photo/photo.js";
import { puzzleList } from "./list.js";
import { chosenFrom, isPicture, readInput } from "./reading.js";
import { waysIn } from "./ways.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Found, Reading} from "../../engine/reading.js"
 * @import {Input} from "./reading.js"
 */

/** A paste that is read sooner than this opens with no dialog at all. */
const PATIENCE_MS = 300;

const TITLE = "Solve a puzzle from elsewhere";
const LONGEST_SHOWN = 20_000;
const FAULTS_SHOWN = 3;

/** The import under way, which takes any further paste or drop. @type {Importing | null} */
let current = null;

/** @param {Parts} parts @param {Input} [input] */
export async function open(parts, input = {}) {
  current ??= new Importing(parts);
  if (input.text || input.files?.length) await current.read(chosenFrom(input));
  else current.show();
}

export class Importing {
  /** @type {import("../../ui/dialog.js").Dialog | null} */
  dialog = null;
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

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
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
    this.form.prepend(waysIn(this));
    dialog.footer.append(
      this.picker,
      button("Choose a file", () => this.picker.click()),
      this.opener,
    );
    // On a phone, focus would bring up the keyboard over the buttons.
    if (matchMedia("(pointer: fine)").matches) this.area.focus();
    this.dialog = dialog;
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
      await this.#settle(reading, (answer) => this.read(input, [...assume, answer]));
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

  /** @param {Reading} reading @param {(name: string) => unknown} answer */
  async #settle({ puzzles, faults, faultCount, question }, answer) {
    if (question) {
      const answers = question.answers.map(({ name, label }) => button(label, () => answer(name)));
      const asking = answers.length > 1 ? "Which is meant?" : "Open it only if you are sure.";
      this.#present([div("note stack", el("p", {}, `${question.text} ${asking}`), answers)]);
      answers[0].focus();
    } else if (puzzles.length === 1 && !faultCount) {
      await this.#play(puzzles[0]);
    } else if (puzzles.length) {
      const list = puzzleList(puzzles, (found) => this.#play(found));
      const back = button("Import something else", () => this.#present([]), { icon: "back", kind: "quiet" });
      this.#present([faultList(faults, faultCount), list, back], counted(puzzles.length, "puzzle"));
      /** @type {HTMLElement} */ (list.querySelector(".item")).focus({ preventScroll: true });
    } else {
      this.#present([faultList(faults, faultCount)]);
    }
  }

  /** @param {(Node | null)[]} parts @param {string} [listTitle] Given when a list takes the place of the form. */
  #present(parts, listTitle) {
    const dialog = this.show();
    dialog.setTitle(listTitle ?? TITLE);
    this.form.hidden = this.opener.hidden = Boolean(listTitle);
    this.result.setAttribute("aria-live", listTitle ? "off" : "polite");
    this.result.replaceChildren(...parts.filter((part) => part !== null));
    dialog.body.scrollTop = 0;
    if (!listTitle && !dialog.element.contains(document.activeElement)) this.opener.focus();
  }

  /** @param {Found} found */
  async #play({ position, note: doubt }) {
    const { session, board, status } = this.parts;
    await session.start(position, claimIn(this.area.value));
    // A paste may come while any dialog is open, and the board must be seen.
    closeDialogs();
    this.dialog?.close();
    this.#end();
    board.focus();
    if (doubt) status.warn(doubt);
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
