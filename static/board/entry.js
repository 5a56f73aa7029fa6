/** What digits do to the selected cells: the modes, digit-first entry, matching, and the reasons for a refusal. */

import { LAYER } from "../game/game.js";
import * as moves from "../game/moves.js";
import { bitOf, COLOURS, capitalised, cellName, counted, digitsOf, symbolOf } from "../game/notation.js";
import { contentsOf } from "./speech.js";

/** @import {Mode} from "../game/state.js" */

/** @type {Mode[]} */
export const MODES = ["digit", "corner", "centre", "colour"];

export class Entry {
  /** @param {Pick<import("../app/parts.js").Parts, "state" | "status" | "session" | "referee">} parts */
  constructor({ state, status, session, referee }) {
    this.state = state;
    this.status = status;
    this.session = session;
    this.referee = referee;
  }

  /** The digits whose marks could be coloured. */
  get targets() {
    const { game, aids, selected, armed, target, settings } = this.state;
    const cells = armed || settings.digitFirst ? game.cells : selected;
    return digitsOf(cells.reduce((mask, cell) => mask | moves.marksAt(game, cell, aids), bitOf(target)));
  }

  /** A win can be undone only if its last digits were filled in for the player, so that it set no time. */
  get mayReopen() {
    const { game, solved } = this.state;
    if (!solved || !game.meta.autoFinished) return false;
    return (game.past.at(-1) ?? []).filter(([layer]) => layer === LAYER.entry).length > 1;
  }

  /** @param {Mode} mode */
  choose(mode) {
    const { chosenMode, armed } = this.state;
    const crossing = (mode === "colour") !== (chosenMode === "colour");
    this.#showToolsFor(mode);
    this.state.set({ chosenMode: mode, target: 0, armed: crossing ? 0 : armed });
    this.status.announce(`${capitalised(mode)} mode`);
  }

  /** @param {Mode | null} heldMode */
  hold(heldMode) {
    if (heldMode !== this.state.heldMode) this.state.set({ heldMode });
  }

  /** @param {number} digit */
  aim(digit) {
    this.#showToolsFor("colour");
    this.state.set({ chosenMode: "colour", target: digit });
    this.status.announce(digit ? `Colouring the mark ${symbolOf(digit)}` : "Colouring whole cells");
  }

  /** A key of the keypad. With no cell selected, it starts digit-first entry. @param {number} digit */
  press(digit) {
    const { state } = this;
    if (!this.session.mayPlay()) return;
    if (state.selected.length && !state.armed && !state.settings.digitFirst) return this.write(digit);
    state.set({ armed: state.armed === digit ? 0 : digit, selected: [] });
    const name = state.mode === "colour" ? COLOURS[digit - 1] : symbolOf(digit);
    this.status.say(state.armed ? `Now tap the cells for ${name}. Tap ${name} again to stop.` : "");
  }

  /** @param {number} digit */
  write(digit, mode = this.state.mode) {
    const { game, settings, chosenMode, target, selected: cells } = this.state;
    if (digit > (mode === "colour" ? COLOURS.length : game.size) || !this.session.mayPlay()) return;
    const before = mode === "digit" && settings.noGuess ? this.state.position() : null;
    const changed = this.session.change((game, aids) => {
      if (mode === "digit") return moves.enter(game, cells, digit, aids);
      if (mode !== "colour") return moves.mark(game, cells, LAYER[mode], digit, aids);
      if (chosenMode === "colour" && target) return moves.tint(game, cells, target, digit, aids);
      return moves.colour(game, cells, digit);
    });
    if (!changed) return this.status.say(this.#refusal(cells, mode, digit));
    this.#showToolsFor(mode);
    this.#announce(cells);
    for (const cell of cells) {
      if (before && game.get(LAYER.entry, cell) === digit) this.referee.askIfForced(before, cell, digit);
    }
  }

  erase() {
    if (!this.session.mayPlay()) return;
    const { game, chosenMode, selected: cells } = this.state;
    const changed = this.session.change(
      (game, aids) =>
        (chosenMode === "colour" && moves.eraseColours(game, cells)) || moves.erase(game, cells, aids),
    );
    if (changed) this.#announce(cells);
    else if (cells.every((cell) => game.givens[cell])) this.status.say(this.#refusal(cells, "digit", 0));
  }

  /** Select the cells like this one: by its digit, or else its centre marks, corner marks or colours. @param {number} cell */
  selectMatching(cell) {
    const { game } = this.state;
    /** @type {((cell: number) => number)[]} */
    const layers = [
      (each) => game.digitAt(each),
      (each) => (game.digitAt(each) ? 0 : this.state.centreAt(each)),
      (each) => (game.digitAt(each) ? 0 : game.get(LAYER.corner, each)),
      (each) => game.get(LAYER.colour, each),
    ];
    const read = layers.find((layer) => layer(cell));
    if (!read) return;
    const wanted = read(cell);
    const matching = game.cells.filter(
      (each) => (read === layers[0] ? read(each) : read(each) & wanted) === wanted,
    );
    this.state.select(matching, cell);
    this.status.announce(`${counted(matching.length, "matching cell")} selected`);
  }

  /** @param {"undo" | "redo"} direction */
  step(direction) {
    if (direction === "undo" && this.mayReopen) this.session.reopen();
    if (!this.session.mayPlay()) return;
    if (!this.session.change((game) => game[direction]()))
      return this.status.announce(`Nothing to ${direction}`);
    const { moves: all, done, size } = this.state.game;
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

  /** The keys for corner marks and colours bring out their buttons, for good. @param {Mode} mode */
  #showToolsFor(mode) {
    if (["corner", "colour"].includes(mode) && !this.state.settings.allTools)
      this.session.configure({ allTools: true });
  }

  /** @param {number[]} cells */
  #announce(cells, lead = "") {
    if (!cells.length) return this.status.announce(lead);
    const news = `${cellName(this.state.game.size, cells[0])}: ${contentsOf(this.state, cells[0])}`;
    this.status.announce(lead + (cells.length > 1 ? `${counted(cells.length, "cell")} changed` : news));
  }

  /** @param {number[]} cells @param {Mode} mode @param {number} digit */
  #refusal(cells, mode, digit) {
    const { game, target } = this.state;
    const [cell] = cells;
    if (!cells.length) return "Select a cell first.";
    if (mode === "colour") return `There is no mark ${symbolOf(target)} here to colour.`;
    if (cells.every((each) => game.givens[each])) {
      const given = `The ${symbolOf(game.givens[cell])} in ${cellName(game.size, cell)} is a given`;
      return `${given}: it is part of the puzzle, so it cannot be changed.`;
    }
    if (cells.every((each) => game.digitAt(each))) return "Marks go in empty cells. Erase the digit first.";
    return `${symbolOf(digit)} is not a candidate here.`;
  }
}
