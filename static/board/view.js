/** Keeps the live board showing the game in hand. */

import { LAYER } from "../game/game.js";
import { bitOf, digitsOf, symbolOf, writeMask } from "../game/notation.js";
import { byId, note, setAttribute } from "../ui/dom.js";
import { CELL } from "./geometry.js";
import { createGrid } from "./grid.js";
import { gesturesOf } from "./pointer.js";
import { kindOf, lacksDrawings } from "./rules/kinds.js";
import { contentsOf, surroundingsOf } from "./speech.js";

export class View {
  /** Made afresh for each game. */
  #grid = /** @type {import("./grid.js").Grid} */ (/** @type {unknown} */ (undefined));
  /** @type {ReturnType<typeof surroundingsOf>[]} */
  #surroundings = [];
  /** Each cell's state when it was last drawn. A key press changes few of them. @type {string[]} */
  #drawn = [];
  #owedFocus = false;

  /** @param {HTMLElement} stage @param {Pick<import("../app/parts.js").Parts, "state" | "entry">} parts */
  constructor(stage, { state, entry }) {
    this.stage = stage;
    this.state = state;
    this.entry = entry;
    state.when(() => [state.opened, lacksDrawings(state.puzzle)], this.#build);
    state.when(() => [this.#grid, state.layout], this.#survey);
    state.watch(() => this.#draw());
    new ResizeObserver(() => state.opened && this.#fit()).observe(stage);
    new MutationObserver(() => state.opened && this.#number()).observe(byId("status"), { childList: true });
  }

  get drawing() {
    return this.#grid.drawing;
  }

  get hasFocus() {
    return this.#grid?.element.contains(document.activeElement);
  }

  focus() {
    this.#grid?.focus();
  }

  #build = () => {
    const { state, entry } = this;
    const hasFocus = this.hasFocus || this.#owedFocus;
    const grid = createGrid(state.puzzle, {
      label: `${kindOf(state.puzzle)} board`,
      ...gesturesOf(state, entry),
    });
    const cellOf = (/** @type {Event} */ event) =>
      grid.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    grid.table.addEventListener("dblclick", (event) => {
      const plain = !(state.armed || event.ctrlKey || event.metaKey || event.shiftKey);
      if (plain && cellOf(event) >= 0) entry.selectMatching(cellOf(event));
    });
    // Tab and a screen reader's own cursor move the focus without a key or a press that we see.
    const follow = (/** @type {Event} */ event) => {
      const cell = cellOf(event);
      const byKey = event.type === "click" || grid.cells[cell]?.matches(":focus-visible");
      if (cell >= 0 && (cell !== state.cursor || (byKey && !state.selected.length))) state.select([cell]);
    };
    grid.table.addEventListener("focusin", follow);
    grid.table.addEventListener("click", (event) => event.detail === 0 && follow(event));
    for (const [cell, given] of state.game.givens.entries())
      if (given) grid.cells[cell].setAttribute("aria-readonly", "true");
    this.#grid?.element.remove();
    this.#grid = grid;
    this.stage.prepend(grid.element);
    this.#fit();
    if (hasFocus) grid.focus();
    // A puzzle is never shown without its clues.
    const waiting = grid.element.classList.toggle("waiting", lacksDrawings(state.puzzle));
    if (waiting) grid.element.append(note("Loading this puzzle's clues…"));
    this.#owedFocus = waiting && hasFocus;
  };

  #survey = () => {
    this.#drawn = [];
    this.#surroundings = this.state.game.cells.map((cell) => surroundingsOf(this.state, cell));
  };

  /** Every cell gets the same whole number of the screen's pixels, so that the lines are crisp and even. */
  #fit() {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const { x, y, side } = this.drawing.geometry.box;
    const span = side / CELL;
    const cell = Math.floor(((Math.min(width, height) - 3) * devicePixelRatio) / span) / devicePixelRatio;
    /** @param {number} start @param {number} room @param {number} edge Where the picture starts, from the grid. */
    const margin = (start, room, edge) => {
      const origin = start - (edge * cell) / CELL;
      return Math.round((origin + (room - cell * span) / 2) * devicePixelRatio) / devicePixelRatio - origin;
    };
    this.stage.style.setProperty("--margin", `${margin(top, height, y)}px 0 0 ${margin(left, width, x)}px`);
    this.stage.style.setProperty("--side", `${cell * span}px`);
    this.stage.style.setProperty("--selection-width", cell > 45 ? "5" : cell > 28 ? "7" : "10");
    this.stage.style.setProperty("--border-width", cell > 56 ? "3px" : "2px");
  }

  #draw() {
    const [state, grid] = [this.state, this.#grid];
    const { game, settings, solved } = state;
    const lit = settings.highlightDigit ? this.#chosenDigit() : 0;
    const shades = this.#shades(lit);
    const selected = new Set(state.selected);
    const mistakes = new Map(
      state.mistakes.toReversed().flatMap(({ cells, text }) => cells.map((cell) => [cell, text])),
    );
    for (const cell of game.cells)
      this.#drawCell(cell, lit, shades.get(cell), selected.has(cell), mistakes.get(cell));
    grid.drawing.select(selected);
    this.#number();
    grid.setCursor(state.cursor);
    grid.element.classList.toggle("several", selected.size > 1);
    grid.element.classList.toggle("solved", solved);
    setAttribute(grid.table, "data-solved", solved ? "true" : null);
  }

  /** Whoever is told of r1c2 must be able to find it. */
  #number() {
    const { settings, hinting } = this.state;
    const named = /r\d+c\d/.test(byId("status").textContent ?? "");
    this.drawing.showNumbers(settings.coordinates || hinting || named);
  }

  /** @param {number} cell @param {number} chosen @param {string | undefined} shade @param {boolean} selected @param {string} [mistake] */
  #drawCell(cell, chosen, shade, selected, mistake) {
    const { game, settings } = this.state;
    const digit = game.digitAt(cell);
    const centre = digit ? 0 : this.state.centreAt(cell);
    const corner = digit ? 0 : game.get(LAYER.corner, cell);
    const tints = centre | corner ? game.tintsAt(cell) : undefined;
    const lit = (centre | corner) & bitOf(chosen) ? chosen : 0;
    const colours = game.get(LAYER.colour, cell);
    const unforced = settings.noGuess && digit > 0 && !mistake && game.isUnforced(cell);
    const fixed = settings.fixedMarks;
    const key = `${digit} ${centre} ${corner} ${tints} ${lit} ${colours} ${unforced} ${fixed} ${shade} ${selected} ${mistake}`;
    if (key === this.#drawn[cell]) return;
    this.#drawn[cell] = key;

    const written = { digit, given: game.givens[cell] > 0, centre, corner, tints, lit, unforced, fixed };
    this.drawing.paint(cell, { ...written, colours, shade, mistake: Boolean(mistake) });
    const element = this.#grid.cells[cell];
    const { place, within, meaning } = this.#surroundings[cell];
    const remarks = (unforced ? ", not forced yet" : "") + (mistake ? `. Mistake: ${mistake}` : "");
    setAttribute(element, "aria-label", `${place}: ${contentsOf(this.state, cell)}${within}${remarks}`);
    setAttribute(element, "aria-description", meaning || null);
    setAttribute(element, "aria-selected", String(selected));
    setAttribute(element, "aria-invalid", mistake ? "true" : null);
    setAttribute(element, "data-digit", digit ? symbolOf(digit) : "");
    setAttribute(element, "data-centre", writeMask(centre));
    setAttribute(element, "data-corner", writeMask(corner));
    setAttribute(element, "data-colours", writeMask(colours));
  }

  /** The digit chosen on the keypad, or else the one that every selected cell holds. */
  #chosenDigit() {
    const { game, selected, chosenMode, armed, target } = this.state;
    const chosen = chosenMode === "colour" ? target : armed;
    if (chosen) return chosen;
    const digits = new Set(selected.map((cell) => game.digitAt(cell)));
    return digits.size === 1 ? [...digits][0] : 0;
  }

  /** @param {number} lit */
  #shades(lit) {
    const { game, layout, verdict, selected, settings } = this.state;
    /** @type {Map<number, string>} */
    const shades = new Map();
    if (settings.highlightHouses && layout && selected.length === 1) {
      for (const peer of layout.peers[selected[0]]) shades.set(peer, "house");
    }
    if (settings.highlightPairs) {
      for (const cell of game.cells)
        if (!game.digitAt(cell) && digitsOf(this.state.centreAt(cell)).length === 2) shades.set(cell, "pair");
    }
    // Where two solutions differ matters on opening a puzzle, and is in the way once play begins.
    if (verdict?.verdict === "multiple" && !game.done)
      for (const cell of verdict.cells) shades.set(cell, "open");
    for (const cell of game.cells) if (lit && game.digitAt(cell) === lit) shades.set(cell, "match");
    return shades;
  }
}
