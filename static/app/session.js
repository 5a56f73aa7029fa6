/** What the player does to the game in hand. Each act is saved, and then drawn. */

import { newGame } from "../game/game.js";
import { tidyLate } from "../game/late-tidying.js";
import { restart } from "../game/moves.js";
import { cellName, digitOf } from "../game/notation.js";
import { saveSettings } from "../storage/settings.js";
import { embedded } from "./framing.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Meta, Position} from "../game/types.js"
 */

export class Session {
  /** One start at a time, so that the second of two finds the game that the first has saved. @type {Promise<unknown>} */
  #starting = Promise.resolve();
  /** The game and digits that the last hint was about. */
  #helped = "";

  /** @param {Pick<import("./parts.js").Parts, "state" | "keeper" | "status">} parts */
  constructor({ state, keeper, status }) {
    this.state = state;
    this.keeper = keeper;
    this.status = status;
    state.when(() => [state.layout], this.#tidy);
  }

  /** Put a puzzle or position in hand, resuming it if it has been opened before. @param {Position} position @param {Meta} [meta] */
  start(position, meta = {}) {
    const started = this.#starting.then(() => this.#start(position, meta));
    this.#starting = started.catch(() => {});
    return started;
  }

  /** @param {Position} position @param {Meta} meta */
  async #start(position, meta) {
    if (this.state.opened) this.keeper.saveFacts();
    const game = await this.keeper.gameFrom(position, meta);
    if (game.rename(position)) this.keeper.save(game);
    this.take(game);
    const changed = game.cells.filter((cell) => {
      const [given, entry] = [game.givens[cell], digitOf(position.entries?.charAt(cell) ?? "")];
      return given && entry && given !== entry;
    });
    const names = changed.map((cell) => cellName(position.size, cell)).join(", ");
    if (names) this.status.warn(`A given cannot be changed, so what was entered at ${names} is left out.`);
  }

  /** @param {string} id @returns {Promise<boolean>} Whether the game could be read. */
  async resume(id) {
    if (this.state.opened) this.keeper.saveFacts();
    const game = await this.keeper.load(id);
    if (game) this.take(game);
    return game !== null;
  }

  /** @param {Game} game */
  take(game) {
    for (const notice of ["verdict", "win", "tabs", "link", "paused", "mended", "risk"])
      this.status.hide(notice);
    if (!game.base) this.keeper.save(game);
    this.keeper.saveFacts(game);
    this.state.take(game);
  }

  /** Whether the board is in view. If it is not, the player is told. */
  mayLook() {
    if (this.state.paused)
      this.status.show("paused", "The game is paused. Resume it first.", { passing: true });
    return !this.state.paused;
  }

  /** Whether the board may change. If it may not, the player is told why. */
  mayPlay() {
    if (!this.mayLook()) return false;
    const again = { label: "Play again", run: () => this.restart() };
    const how = this.state.game.meta.cameFull ? "it is" : "you won it";
    if (this.state.solved) this.status.say(`A solved grid stays as ${how}.`, { actions: [again] });
    return !this.state.solved;
  }

  /** Make a move, or undo one. @param {(game: Game, aids: import("../game/moves.js").Aids) => boolean} edit */
  change(edit) {
    const { game, aids, layout, settings } = this.state;
    const { done } = game;
    if (!this.mayPlay() || !edit(game, aids)) return false;
    if (settings.tidyMarks && !layout && game.done > done)
      game.tidyFrom = Math.min(game.tidyFrom ?? done, done);
    this.keeper.save();
    this.state.moved();
    return true;
  }

  /** Digits that were entered before Python said which cells see each other tidy their marks when it has. */
  #tidy = () => {
    const { game, layout, aids } = this.state;
    const from = game.tidyFrom;
    if (!layout || from === undefined) return;
    game.tidyFrom = undefined;
    if (game.solved || !aids.peers || !tidyLate(game, from, aids.peers)) return;
    this.keeper.save();
    // Not in the midst of the redraw that brought the layout.
    queueMicrotask(() => this.state.moved());
  };

  /** A game that has been won stays among the finished ones, and its puzzle starts afresh. */
  restart() {
    const { game } = this.state;
    if (!this.mayLook()) return;
    if (game.solved) {
      const { cameFull, ...meta } = game.meta;
      this.take(newGame(game.puzzle, { ...meta, headStart: false, autoFinished: false }));
      this.status.say(embedded || cameFull ? "Restarted." : "Restarted. Your win is kept in My games.");
    } else if (this.change(restart)) this.status.say("Restarted. Undo brings back your work and your time.");
  }

  win() {
    const { game, solved } = this.state;
    if (solved) return;
    if (!game.solved && game.cameFull) game.meta = { ...game.meta, cameFull: true };
    game.solved ||= Date.now();
    game.won = game.entries;
    this.keeper.saveFacts();
    this.pause(false);
    this.state.set({ selected: [], armed: 0 });
  }

  /** Take back a win, so that play can go on in the same game. */
  reopen() {
    Object.assign(this.state.game, { solved: 0, won: "" });
    this.keeper.dropWin();
  }

  /** An embed has no clock to stop. @param {boolean} paused */
  pause(paused) {
    if (embedded || paused === this.state.paused || (paused && this.state.game.solved)) return;
    if (paused) this.keeper.saveFacts();
    else this.status.hide("paused");
    this.state.set({ paused });
  }

  setCheckpoint() {
    this.state.game.checkpoint = this.state.game.snapshot();
    this.keeper.save();
  }

  /** All the help that is shown for one board is one hint. @param {string} [technique] */
  noteHint(technique) {
    const { game } = this.state;
    if (game.solved) return;
    const board = game.id + game.entries;
    if (board !== this.#helped) game.hints++;
    this.#helped = board;
    if (technique && !game.hinted.includes(technique)) game.hinted.push(technique);
    this.keeper.saveFacts();
  }

  /** @param {number} move The index of a move that entered a digit before logic forced it. @param {number} cell */
  noteUnforced(move, cell) {
    this.state.game.unforced.push([move, cell]);
    this.keeper.save();
    this.state.set();
  }

  /** @param {Meta} meta */
  noteMeta(meta) {
    const { game } = this.state;
    // A daily puzzle stays under the level that it was published at.
    const { daily, level } = game.meta;
    game.meta = { ...game.meta, ...meta, ...(daily && level ? { level } : {}) };
    this.keeper.saveFacts();
    this.state.set();
  }

  /** @param {Partial<import("../game/settings.js").Settings>} changes */
  configure(changes) {
    if (!embedded) saveSettings(changes);
    const settings = { ...this.state.settings, ...changes };
    this.state.set({
      settings,
      flags: changes.checkAtOnce === false ? [] : this.state.flags,
      candidates: settings.autoCandidates ? this.state.candidates : undefined,
    });
  }
}
