/** Checking a copy, or typing one: the grid, the keypad and the verdict. */

import { cellAfterKey, digitOfKey, historyKey, letterOfKey } from "../../board/keys.js";
import { cellName, counted } from "../../game/notation.js";
import { div, el } from "../../ui/dom.js";
import { keypad, wordKey } from "../../ui/keypad.js";
import { Draft } from "../editor/draft.js";
import { advance } from "../editor/tool.js";
import { digitAt, isGiven, SIZE, written } from "./copy.js";
import { keyTo, Sheet } from "./sheet.js";
import { Verdict } from "./verdict.js";

/** @import {Copy} from "./copy.js" */

/** @param {Copy} copy */
export const draftOf = (copy) =>
  new Draft().open({ moments: [{ puzzle: copy, cursor: copy.doubtful[0] ?? 0 }] });

export class Checking {
  /** Whether a digit in an empty cell is a given. */
  #printing = true;
  #justTyped = false;
  /** Whether the cursor has only run on to its cell, as it does in typing. */
  #passing;
  #key = el("p", { class: "photo-key" });
  #doubts = el("span", { class: "small" });
  #guide = el("p", { class: "muted small" });

  /**
   * @param {import("../../engine/client.js").Engine} engine @param {Draft} draft
   * @param {HTMLCanvasElement[]} views The straightened pictures. With none, the puzzle is being typed.
   * @param {(copy: Copy) => void} onDraw
   */
  constructor(engine, draft, views, onDraw) {
    this.draft = draft;
    this.views = views;
    this.typing = !views.length;
    this.#passing = this.typing;
    this.onDraw = onDraw;
    this.sheet = new Sheet((cell) => this.act(() => this.#moveTo(cell)));
    const onMend = (/** @type {number[][]} */ digits) => {
      this.act(() => this.#mend(digits));
      this.focus();
    };
    this.verdict = new Verdict(engine, { onChange: () => this.#draw(), onMend }, this.#doubts, this.#guide);

    /** @param {string} label @param {() => unknown} action @param {string} [picture] */
    const key = (label, action, picture) => wordKey(label, () => this.act(action), picture);
    this.keys = {
      erase: key("Erase", () => this.#erase(), "erase"),
      givens: key("Printed", () => this.#choosePen(true)),
      own: key("By hand", () => this.#choosePen(false)),
      undo: key("Undo", () => draft.undo(), "undo"),
      next: this.typing ? key("Skip", () => this.#write(0), "next") : key("", () => this.#nextDoubt()),
    };
    this.keys.own.classList.add("photo-own");
    const press = (/** @type {number} */ digit) => this.act(() => this.#write(digit));
    this.pad = keypad("Digits", SIZE, press, Object.values(this.keys)).element;
    const side = div("photo-side", this.#key, this.pad, this.verdict.panel.element);
    this.element = div(`photo-checking ${this.typing ? "" : "pictured"}`, this.sheet.element, side);
  }

  get copy() {
    return /** @type {Copy} */ (this.draft.puzzle);
  }

  focus() {
    this.sheet.grid.focus();
  }

  /** @param {() => unknown} [action] */
  act(action) {
    this.#justTyped = false;
    action?.();
    this.verdict.follow(this.copy);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const action = this.#actionOf(event);
    if (!action) return;
    event.preventDefault();
    this.act(action);
    this.focus();
  }

  /** @param {KeyboardEvent} event @returns {(() => unknown) | null | undefined} */
  #actionOf(event) {
    const { draft, typing } = this;
    const travel = historyKey(event);
    if (travel) return () => draft[travel]();
    if (event.ctrlKey || event.metaKey || event.altKey) return null;
    const onGrid = this.sheet.element.contains(document.activeElement);
    const digit = event.key === "." || (onGrid && event.key === " ") ? 0 : digitOfKey(event, SIZE);
    if (digit !== null) return () => this.#write(digit);
    // Other keys have their own use on a button.
    if (!onGrid) return null;
    const cell = cellAfterKey(event, SIZE, draft.cursor);
    if (cell !== null) return () => this.#moveTo(cell);
    // Typing the last cell of a row has moved the cursor down already.
    const row = Math.floor(draft.cursor / SIZE) + (this.#justTyped && draft.cursor % SIZE === 0 ? 0 : 1);
    return {
      Backspace: () => this.#erase(),
      Delete: () => draft.edit(written(this.copy, draft.cursor, 0)),
      Enter: () => (typing ? this.#moveTo((row % SIZE) * SIZE) : this.#nextDoubt()),
      g: () => this.#choosePen(!this.#showsPrinted),
      m: () => this.#choosePen(!this.#showsPrinted),
    }[letterOfKey(event) || event.key];
  }

  /** @param {number} cell */
  #moveTo(cell) {
    this.draft.cursor = cell;
    this.#passing = false;
  }

  /** For the chosen digit, if there is one, and for those that go into empty cells. @param {boolean} printing */
  #choosePen(printing) {
    const { copy, draft } = this;
    const digit = this.#passing ? 0 : digitAt(copy, draft.cursor);
    if (digit && printing !== this.#writesGiven) draft.edit(written(copy, draft.cursor, digit, printing));
    this.#printing = printing;
  }

  get #showsPrinted() {
    return this.#passing ? this.#printing : this.#writesGiven;
  }

  /** A digit that is corrected stays a given, or the player's own. */
  get #writesGiven() {
    const { cursor } = this.draft;
    return digitAt(this.copy, cursor) ? isGiven(this.copy, cursor) : this.#printing;
  }

  /** @param {number} digit In typing, 0 skips the cell. */
  #write(digit) {
    const { draft, typing } = this;
    if (digit || !typing) draft.edit(written(this.copy, draft.cursor, digit, this.#writesGiven));
    if (typing) advance(draft);
    this.#passing = typing;
    this.#justTyped = true;
  }

  #erase() {
    const { draft } = this;
    if (this.typing && !digitAt(this.copy, draft.cursor)) draft.cursor = Math.max(0, draft.cursor - 1);
    draft.edit(written(this.copy, draft.cursor, 0));
  }

  /** Accept the digit under the cursor, and go to the next that is in doubt. */
  #nextDoubt() {
    const { draft } = this;
    draft.edit(written(this.copy, draft.cursor, digitAt(this.copy, draft.cursor)));
    const { doubtful } = this.copy;
    draft.cursor = doubtful.find((cell) => cell > draft.cursor) ?? doubtful[0] ?? draft.cursor;
  }

  /** @param {number[][]} digits */
  #mend(digits) {
    this.draft.edit(digits.reduce((copy, [cell, digit]) => written(copy, cell, digit, true), this.copy));
    this.#moveTo(digits[digits.length - 1][0]);
  }

  #draw() {
    const { copy, draft, keys, verdict } = this;
    const { cursor } = draft;
    const doubts = copy.doubtful.length;
    this.sheet.show(copy, cursor, verdict, this.views[copy.view ?? 0]);
    this.pad.classList.toggle("printing", this.#writesGiven);
    keys.givens.setAttribute("aria-pressed", String(this.#showsPrinted));
    keys.own.setAttribute("aria-pressed", String(!this.#showsPrinted));
    keys.undo.disabled = !draft.canUndo;
    this.#key.replaceChildren(...keyTo(copy));
    if (!this.typing) {
      keys.next.textContent = copy.doubtful.includes(cursor) ? "It is right" : "Next to check";
      keys.next.disabled = !doubts;
    }
    // A key that has just been disabled would take the focus with it.
    if (this.pad.querySelector(":focus:disabled")) this.focus();
    this.#doubts.textContent = doubts ? `${counted(doubts, "cell")} to check` : "";
    this.#guide.textContent = this.#guidance();
    this.onDraw(copy);
  }

  #guidance() {
    const { copy, draft } = this;
    const name = cellName(SIZE, draft.cursor);
    if (this.typing)
      return "Type the printed digits row by row. Then choose By hand, and add any that you have filled in.";
    if (copy.repaired.includes(draft.cursor))
      return `What was first read at ${name} did not fit the puzzle, so it was changed. Compare it with the picture.`;
    if (copy.doubtful.includes(draft.cursor)) return `${name} was hard to read. Compare it with the picture.`;
    return "Compare the grid with the picture. To correct a cell, choose it and press the right digit.";
  }
}
