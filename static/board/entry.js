/** What digits do to the selected cells: the modes, digit-first entry, and the reasons for a refusal. */

import { LAYER } from "../game/game.js";
import * as moves from "../game/moves.js";
import { bitOf, COLOURS, capitalised, cellName, counted, digitsOf, symbolOf } from "../game/notation.js";
import { contentsOf } from "./speech.js";

/** @typedef {"digit" | "corner" | "centre" | "colour"} Mode */

/** @type {Mode[]} */
export const MODES = ["digit", "corner", "centre", "colour"];

/** Fires "entry" on the app when its state changes. */
export class Entry {
  /** @type {Mode} */
  chosen = "digit";
  /** The mode of the modifier keys that are down. @type {Mode | null} */
  held = null;
  /** In digit-first entry, the digit or colour that a tap on a cell writes. */
  armed = 0;
  /** In colour mode, the digit whose mark is coloured, or 0 for the whole cell. */
  target = 0;

  /** @param {import("../app/session.js").App} app */
  constructor(app) {
    this.app = app;
    app.on("escape", () => this.#set({ armed: 0, target: 0 }));
    app.on("game", () => Object.assign(this, { chosen: "digit", armed: 0, target: 0 }));
  }

  get mode() {
    return this.held ?? this.chosen;
  }

  /** The digits whose marks could be coloured. */
  get targets() {
    const { game, aids, selection } = this.app;
    const cells = this.armed || this.app.settings.digitFirst ? game.cells : selection.cells;
    return digitsOf(cells.reduce((mask, cell) => mask | moves.marksAt(game, cell, aids), bitOf(this.target)));
  }

  /** @param {Mode} mode */
  choose(mode) {
    const crossing = (mode === "colour") !== (this.chosen === "colour");
    this.#set({ chosen: mode, target: 0, armed: crossing ? 0 : this.armed });
    this.app.announce(`${capitalised(mode)} mode`);
  }

  /** @param {Mode | null} mode */
  hold(mode) {
    if (mode !== this.held) this.#set({ held: mode });
  }

  /** @param {number} digit */
  aim(digit) {
    this.#set({ chosen: "colour", target: digit });
    this.app.announce(digit ? `Colouring the mark ${symbolOf(digit)}` : "Colouring whole cells");
  }

  /** A key of the keypad. With no cell selected, it starts digit-first entry. @param {number} digit */
  press(digit) {
    const { app } = this;
    if (app.selection.cells.length && !this.armed && !app.settings.digitFirst) return this.write(digit);
    this.#set({ armed: this.armed === digit ? 0 : digit });
    app.select([]);
    const name = this.mode === "colour" ? COLOURS[digit - 1] : symbolOf(digit);
    app.say(this.armed ? `Now tap the cells for ${name}. Tap ${name} again to stop.` : "");
  }

  /** @param {number} digit @param {Mode} mode @param {number[]} cells */
  write(digit, mode = this.mode, cells = this.app.selection.cells) {
    const { app } = this;
    if (digit > (mode === "colour" ? COLOURS.length : app.game.size)) return;
    const before = mode === "digit" && app.settings.noGuess ? app.position() : null;
    const changed = app.change((game, aids) => {
      if (mode === "colour") {
        const target = this.chosen === "colour" && this.target;
        return target ? moves.tint(game, cells, target, digit, aids) : moves.colour(game, cells, digit);
      }
      if (mode !== "digit") return moves.mark(game, cells, LAYER[mode], digit, aids);
      return moves.enter(game, cells, digit, aids);
    });
    if (!changed) return app.say(this.#refusal(cells, mode, digit));
    this.#announce(cells);
    for (const cell of cells) {
      if (before && app.game.get(LAYER.entry, cell) === digit) app.referee.askIfForced(before, cell, digit);
    }
  }

  erase() {
    const { app } = this;
    const { cells } = app.selection;
    const colours = this.chosen === "colour";
    if (
      app.change(
        (game, aids) => (colours && moves.eraseColours(game, cells)) || moves.erase(game, cells, aids),
      )
    ) {
      this.#announce(cells);
    } else if (cells.every((cell) => app.game.givens[cell])) app.say(this.#refusal(cells, "digit", 0));
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    const { app } = this;
    if (!app.change((game) => game[direction]())) return app.announce(`Nothing to ${direction}`);
    const { moves: all, done, size } = app.game;
    const move = all[direction === "undo" ? done : done - 1];
    const written = move.some(([layer]) => layer === LAYER.entry)
      ? move.filter(([layer]) => layer === LAYER.entry)
      : move;
    const inCells = written.filter(([layer]) => layer !== LAYER.struck && layer !== LAYER.clock);
    const cells = new Set(
      inCells.map(([layer, index]) => (layer === LAYER.tint ? Math.floor(index / size) : index)),
    );
    this.#announce([...cells], direction === "undo" ? "Undone. " : "Redone. ");
  }

  /** @param {number[]} cells */
  #announce(cells, lead = "") {
    if (!cells.length) return this.app.announce(lead);
    const { app } = this;
    const news = `${cellName(app.game.size, cells[0])}: ${contentsOf(app, cells[0])}`;
    app.announce(lead + (cells.length > 1 ? `${counted(cells.length, "cell")} changed` : news));
  }

  /** @param {number[]} cells @param {Mode} mode @param {number} digit */
  #refusal(cells, mode, digit) {
    const { game } = this.app;
    const [cell] = cells;
    if (!cells.length) return "Select a cell first.";
    if (mode === "colour") return `There is no mark ${symbolOf(this.target)} here to colour.`;
    if (cells.every((each) => game.givens[each])) {
      const given = `The ${symbolOf(game.givens[cell])} in ${cellName(game.size, cell)} is a given`;
      return `${given}: it is part of the puzzle, so it cannot be changed.`;
    }
    if (cells.every((each) => game.digitAt(each))) return "Marks go in empty cells. Erase the digit first.";
    return `${symbolOf(digit)} is not a candidate here.`;
  }

  /** @param {Partial<Pick<Entry, "chosen" | "held" | "armed" | "target">>} state */
  #set(state) {
    Object.assign(this, state);
    this.app.emit("entry");
  }
}
