/** One position of practice, from the question to an answer that Python marks. */

import { createGrid } from "../../board/grid.js";
import { cellAfterKey, digitOfKey } from "../../board/keys.js";
import { drawPicture } from "../../board/overlay.js";
import { rulesAt } from "../../board/rules/kinds.js";
import { bitOf, cellName, digitsOf, symbolOf } from "../../game/notation.js";
import { el, note } from "../../ui/dom.js";
import { keypad, wordKey } from "../../ui/keypad.js";
import { markedBy, whereToLook } from "../hint/pointers.js";
import { explanation, failure } from "./lesson.js";

/**
 * @import {Exercise, Step} from "../../engine/methods.js"
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Course} from "./lesson.js"
 */

/** What a screen reader says of a cell. @param {Drawing} drawing @param {number} cell */
function describe(drawing, cell) {
  const { puzzle, size } = drawing;
  const { digit, centre = 0 } = drawing.lookAt(cell);
  const rules = rulesAt(puzzle, cell).map(
    ({ shortName, cells }) => `${shortName}: ${cells.map((each) => cellName(size, each)).join(" ")}`,
  );
  const marks = centre ? `candidates ${digitsOf(centre).map(symbolOf).join(" ")}` : "empty";
  return [cellName(size, cell), digit ? symbolOf(digit) : marks, ...rules].join(", ");
}

/** A step that starts from no house or cell starts from a candidate, or else from where it acts. @param {Step} step */
export function areasToShow(step) {
  const areas = whereToLook(step).filter((area) => area.length);
  const [first] = step.picture.on ?? step.picture.off ?? [];
  return areas.length ? areas : [first ? [first[0]] : markedBy(step)];
}

export class Attempt {
  /** @type {number | null} */
  #cell = null;
  /** The digit chosen ahead of its cell, as in play. */
  #armed = 0;
  #nudged = false;
  #over = false;
  #asked = 0;

  /**
   * @param {Course} course @param {Exercise} exercise
   * @param {{message: HTMLElement, lead: string, onOver: (found: boolean) => string}} page
   *   `lead` comes before the question, and what `onOver` returns comes after the answer.
   */
  constructor(course, { position, step }, { message, lead, onOver }) {
    this.course = course;
    this.position = position;
    this.step = step;
    this.message = message;
    this.onOver = onOver;
    this.place = step.place.length > 0;
    const task = this.place
      ? "a cell that this technique solves, then its digit"
      : "a cell, then a digit that this technique rules out of it";
    this.question = `${lead}Choose ${task}.`;
    const onPress = (/** @type {number} */ cell) => this.#pressCell(cell);
    this.grid = createGrid(position, { label: "Practice grid", fixedMarks: true, onPress });
    this.drawing = this.grid.drawing;
    this.drawing.showNumbers(true);
    this.grid.table.removeAttribute("aria-multiselectable");
    for (const [cell, element] of this.grid.cells.entries()) {
      element.setAttribute("aria-label", describe(this.drawing, cell));
      element.addEventListener("focus", () => this.#cell !== cell && this.#select(cell));
    }
    // A digit may be typed wherever the focus is.
    document.addEventListener("keydown", (event) => this.#type(event), { signal: course.signal });
    const clear = wordKey("Clear", () => this.#arm(0), "close");
    const { element, keys } = keypad("Keypad", position.size, (digit) => this.#pressKey(digit), [clear]);
    this.keys = keys;
    this.controls = el("div", {}, element);
    this.#arm(0);
  }

  /** @param {string} text @param {string} [tone] */
  #say(text, tone = "") {
    this.message.replaceChildren(note(text, tone));
  }

  /** Once the player has been told where to look, that stays in view. */
  #ask() {
    const symbol = symbolOf(this.#armed);
    const armed = `Every ${symbol} is highlighted. Choose a cell to ${this.place ? "place it" : "rule it out"} there.`;
    this.#say(this.#nudged ? this.step.look : this.#armed ? armed : this.question);
  }

  /** @param {number | null} cell */
  #digitAt(cell) {
    return cell === null ? 0 : (this.drawing.lookAt(cell).digit ?? 0);
  }

  /** Selects a cell, and highlights the digit that is armed or else the cell's own. @param {number | null} cell */
  #select(cell) {
    if (this.#cell !== null) this.grid.cells[this.#cell].removeAttribute("aria-selected");
    this.#cell = cell;
    if (cell !== null) {
      this.grid.cells[cell].setAttribute("aria-selected", "true");
      this.grid.setCursor(cell);
    }
    this.drawing.select(cell === null ? [] : [cell]);
    const chosen = this.#over ? 0 : this.#armed || this.#digitAt(cell);
    for (const each of this.grid.cells.keys()) {
      const look = this.drawing.lookAt(each);
      const shade = chosen && look.digit === chosen ? "match" : undefined;
      this.drawing.paint(each, { ...look, shade, lit: (look.centre ?? 0) & bitOf(chosen) ? chosen : 0 });
    }
  }

  /** @param {number} digit Or 0, for none. */
  #arm(digit) {
    this.#armed = digit;
    this.#asked++;
    for (const [index, key] of this.keys.entries())
      key.setAttribute("aria-pressed", `${index + 1 === digit}`);
    this.#select(null);
    this.#ask();
  }

  /** @param {number} cell */
  #pressCell(cell) {
    const digit = this.#digitAt(cell);
    if (this.#armed && digit && !this.#over) this.#arm(digit);
    this.#select(cell);
    if (this.#armed && !digit) this.#answer(cell, this.#armed);
  }

  /** @param {number} digit @param {boolean} [typed] A typed digit goes to the cursor, even when one is armed. */
  #pressKey(digit, typed) {
    if (this.#cell !== null && !this.#digitAt(this.#cell) && (typed || !this.#armed))
      this.#answer(this.#cell, digit);
    else this.#arm(digit === this.#armed ? 0 : digit);
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { size } = this.position;
    const cursor = this.grid.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    const cell = cursor < 0 ? null : cellAfterKey(event, size, cursor);
    const digit = digitOfKey(event, size);
    if (cell !== null) this.#select(cell);
    else if (this.#over) return;
    else if (digit) this.#pressKey(digit, true);
    else if (cursor >= 0 && ["Enter", " "].includes(event.key)) this.#pressCell(cursor);
    else if (["Backspace", "Delete"].includes(event.key)) this.#arm(0);
    else return;
    event.preventDefault();
  }

  /** @param {number} cell @param {number} digit */
  async #answer(cell, digit) {
    if (this.#over) return;
    const { engine, technique, plain, signal } = this.course;
    const answer = { position: this.position, technique, cell, digit, place: this.place, plain };
    const asked = ++this.#asked;
    const isCurrent = () => asked === this.#asked && !signal.aborted;
    try {
      const { text, step } = await engine.call("learn.mark", answer, { signal });
      if (!isCurrent()) return;
      if (step) this.#say(`${text} ${this.#finish(step, true)}`, "good");
      else this.#say(text, "warn");
    } catch (error) {
      const again = () => this.#answer(cell, digit);
      if (isCurrent()) this.message.replaceChildren(failure(this.course, error, again));
    }
  }

  nudge() {
    drawPicture(this.drawing, { areas: areasToShow(this.step) });
    this.#nudged = true;
    this.#ask();
  }

  reveal() {
    this.#say(`Here is one answer. ${this.#finish(this.step, false)}`);
  }

  /** @param {Step} step @param {boolean} found */
  #finish(step, found) {
    this.#over = true;
    this.#asked++;
    this.#select(null);
    this.controls.replaceChildren(explanation(this.course, this.drawing, step));
    /** @type {HTMLElement} */ (this.controls.querySelector(".step-text")).focus({ preventScroll: true });
    return this.onOver(found);
  }
}
