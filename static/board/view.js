/** Keeps the live board showing the game in hand: one state, one redraw. */

import { LAYER } from "../game/game.js";
import { bitOf, kindOf, symbolOf, writeMask } from "../game/notation.js";
import { setAttribute } from "../ui/dom.js";
import { createGrid } from "./grid.js";
import { gesturesOf, selectMatching } from "./pointer.js";
import { contentsOf, surroundingsOf } from "./speech.js";

/**
 * @import {App} from "../app/session.js"
 * @import {Entry} from "./entry.js"
 */

export class View {
  /** @type {{place: string, within: string}[]} */
  #surroundings = [];
  /** Each cell's state when it was last drawn. A key press changes few of them. @type {string[]} */
  #drawn = [];

  /** @param {App} app @param {Entry} entry @param {HTMLElement} stage */
  constructor(app, entry, stage) {
    this.app = app;
    this.entry = entry;
    this.stage = stage;
    app.on("game", () => this.#build());
    app.on("layout", () => this.#survey());
    app.on(["change", "select", "mistakes", "layout", "verdict", "meta", "settings", "entry"], () =>
      this.#draw(),
    );
    new ResizeObserver(() => app.grid && this.#fit()).observe(stage);
  }

  #build() {
    const { app, entry } = this;
    const old = app.grid?.element;
    const focused = old?.contains(document.activeElement);
    const grid = createGrid(app.puzzle, { label: `${kindOf(app.puzzle)} board`, ...gesturesOf(app, entry) });
    const cellOf = (/** @type {Event} */ event) =>
      grid.cells.indexOf(/** @type {HTMLElement} */ (event.target));
    grid.table.addEventListener("dblclick", (event) => {
      const plain = !(entry.armed || event.ctrlKey || event.metaKey || event.shiftKey);
      if (plain && cellOf(event) >= 0) selectMatching(app, cellOf(event));
    });
    // Tab and a screen reader's own cursor move the focus without a key or a press that we see.
    const follow = (/** @type {Event} */ event) => {
      const cell = cellOf(event);
      const byKey = event.type === "click" || grid.cells[cell]?.matches(":focus-visible");
      if (cell >= 0 && (cell !== app.selection.cursor || (byKey && !app.selection.cells.length)))
        app.select([cell]);
    };
    grid.table.addEventListener("focusin", follow);
    grid.table.addEventListener("click", (event) => event.detail === 0 && follow(event));
    for (const [cell, given] of app.game.givens.entries())
      if (given) grid.cells[cell].setAttribute("aria-readonly", "true");
    app.grid = grid;
    old?.remove();
    this.stage.prepend(grid.element);
    this.#survey();
    this.#fit();
    if (focused) grid.focus();
  }

  #survey() {
    this.#drawn = [];
    this.#surroundings = this.app.game.cells.map((cell) => surroundingsOf(this.app, cell));
  }

  /** Every cell gets the same whole number of the screen's pixels, so that the lines are crisp and even. */
  #fit() {
    const { left, top, width, height } = this.stage.getBoundingClientRect();
    const { size } = this.app.puzzle;
    const cell = Math.floor(((Math.min(width, height) - 3) * devicePixelRatio) / size) / devicePixelRatio;
    /** @param {number} start @param {number} room */
    const margin = (start, room) =>
      Math.round((start + (room - cell * size) / 2) * devicePixelRatio) / devicePixelRatio - start;
    this.stage.style.setProperty("--margin", `${margin(top, height)}px 0 0 ${margin(left, width)}px`);
    this.stage.style.setProperty("--side", `${cell * size}px`);
    this.stage.style.setProperty("--selection-width", cell > 45 ? "5" : cell > 28 ? "7" : "10");
    this.stage.style.setProperty("--border-width", cell > 56 ? "3px" : "2px");
  }

  #draw() {
    const { app } = this;
    const { game, grid, selection, settings } = app;
    const lit = settings.highlightDigit ? this.#chosenDigit() : 0;
    const shades = this.#shades(lit);
    const selected = new Set(selection.cells);
    const mistakes = new Map(
      app.referee.mistakes.toReversed().flatMap(({ cells, text }) => cells.map((cell) => [cell, text])),
    );
    for (const cell of game.cells)
      this.#drawCell(cell, lit, shades.get(cell), selected.has(cell), mistakes.get(cell));
    grid.drawing.select(selected);
    grid.setCursor(selection.cursor);
    grid.element.classList.toggle("several", selected.size > 1);
    grid.element.classList.toggle("solved", app.solved);
    setAttribute(grid.table, "data-solved", app.solved ? "true" : null);
  }

  /** @param {number} cell @param {number} chosen @param {string | undefined} shade @param {boolean} selected @param {string} [mistake] */
  #drawCell(cell, chosen, shade, selected, mistake) {
    const { app } = this;
    const { game, grid, settings } = app;
    const digit = game.digitAt(cell);
    const centre = digit ? 0 : app.centreAt(cell);
    const corner = digit ? 0 : game.get(LAYER.corner, cell);
    const tints = centre | corner ? game.tintsAt(cell) : undefined;
    const lit = (centre | corner) & bitOf(chosen) ? chosen : 0;
    const colours = game.get(LAYER.colour, cell);
    const unforced = settings.noGuess && digit > 0 && game.isUnforced(cell);
    const fixed = settings.fixedMarks;
    const state = `${digit} ${centre} ${corner} ${tints} ${lit} ${colours} ${unforced} ${fixed} ${shade} ${selected} ${mistake}`;
    if (state === this.#drawn[cell]) return;
    this.#drawn[cell] = state;

    const given = game.givens[cell] > 0;
    grid.drawing.paint(cell, {
      digit,
      given,
      centre,
      corner,
      tints,
      lit,
      colours,
      unforced,
      fixed,
      shade,
      mistake: Boolean(mistake),
    });
    const element = grid.cells[cell];
    const { place, within } = this.#surroundings[cell];
    const remarks = (unforced ? ", not forced yet" : "") + (mistake ? `. Mistake: ${mistake}` : "");
    setAttribute(element, "aria-label", `${place}: ${contentsOf(app, cell)}${within}${remarks}`);
    setAttribute(element, "aria-selected", String(selected));
    setAttribute(element, "aria-invalid", mistake ? "true" : null);
    setAttribute(element, "data-digit", digit ? symbolOf(digit) : "");
    setAttribute(element, "data-centre", writeMask(centre));
    setAttribute(element, "data-corner", writeMask(corner));
  }

  /** The digit chosen on the keypad, or else the one that every selected cell holds. */
  #chosenDigit() {
    const { app, entry } = this;
    if (entry.chosen === "colour" && entry.target) return entry.target;
    if (entry.chosen !== "colour" && entry.armed) return entry.armed;
    const digits = new Set(app.selection.cells.map((cell) => app.digitAt(cell)));
    return digits.size === 1 ? [...digits][0] : 0;
  }

  /** @param {number} lit */
  #shades(lit) {
    const { game, layout, verdict, selection, settings } = this.app;
    /** @type {Map<number, string>} */
    const shades = new Map();
    if (settings.highlightHouses && layout && selection.cells.length === 1) {
      for (const peer of layout.peers[selection.cells[0]]) shades.set(peer, "house");
    }
    // Where two solutions differ matters on opening a puzzle, and is in the way once play begins.
    if (verdict?.verdict === "multiple" && !game.done)
      for (const cell of verdict.cells) shades.set(cell, "open");
    for (const cell of game.cells) if (lit && game.digitAt(cell) === lit) shades.set(cell, "match");
    return shades;
  }
}
