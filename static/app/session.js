/** The game in hand, and all that the board and the panels may do with it. */

import { LAYER, newGame } from "../game/game.js";
import * as moves from "../game/moves.js";
import { cellName, clockText, digitOf, digitsOf, readMask } from "../game/notation.js";
import { Selection } from "../game/selection.js";
import { Keeper } from "../storage/keeper.js";
import { loadSettings, saveSettings } from "../storage/settings.js";
import { Referee } from "./referee.js";

/**
 * @import {Game} from "../game/game.js"
 * @import {Meta, Mistake, Position} from "../game/types.js"
 * @import {NoticeOptions, Status} from "../ui/status.js"
 *
 * @typedef {object} Page The parts of the page that the app hands on to panels.
 * @property {Status} status
 * @property {HTMLElement} hintRegion
 * @property {HTMLElement} cageStrip
 * @property {(name: string) => Promise<{open: (app: App, options: object) => unknown}>} loadPanel
 */

/**
 * Events: "game" (another is in hand), "change" (to what is written), "select", "mistakes", "layout",
 * "verdict", "meta", "settings", "pause" and "escape".
 */
export class App extends EventTarget {
  /** Set by `take`, which comes before any use. */
  game = /** @type {Game} */ (/** @type {unknown} */ (undefined));
  /** Set by the board's view, for each game. */
  grid = /** @type {import("../board/grid.js").Grid} */ (/** @type {unknown} */ (undefined));
  /** Goes up with every change to the board. */
  revision = 0;
  paused = false;
  settings = loadSettings();
  selection = new Selection(() => this.emit("select"));

  /** @param {typeof import("../engine/client.js").engine} engine @param {Page} page */
  constructor(engine, { status, hintRegion, cageStrip, loadPanel }) {
    super();
    this.engine = engine;
    this.status = status;
    this.hintRegion = hintRegion;
    this.cageStrip = cageStrip;
    this.loadPanel = loadPanel;
    this.keeper = new Keeper(this);
    this.referee = new Referee(this);
  }

  /** Listen for one event or several. @param {string | string[]} types @param {() => unknown} listener */
  on(types, listener) {
    const listening = new AbortController();
    for (const type of [types].flat())
      this.addEventListener(type, () => listener(), { signal: listening.signal });
    return () => listening.abort();
  }

  /** @param {string} type */
  emit(type) {
    this.dispatchEvent(new Event(type));
  }

  get puzzle() {
    return this.game.puzzle;
  }

  get layout() {
    return this.referee.layout;
  }

  get verdict() {
    return this.referee.verdict;
  }

  get drawing() {
    return this.grid.drawing;
  }

  /** Whether the board shows what Python accepted as a win. */
  get solved() {
    return this.game.won === this.game.entries;
  }

  /** @returns {moves.Aids} */
  get aids() {
    return {
      peers: this.settings.tidyMarks ? this.layout?.peers : undefined,
      candidates: this.referee.candidates,
    };
  }

  position() {
    return this.game.position((cell) => this.centreAt(cell));
  }

  /** @param {number} cell */
  digitAt(cell) {
    return this.game.digitAt(cell);
  }

  /** @param {number} cell */
  centreAt(cell) {
    return moves.centreAt(this.game, cell, this.aids);
  }

  /** @param {number[]} cells */
  select(cells) {
    this.selection.set(cells);
  }

  focusBoard() {
    this.grid.focus();
  }

  /** Put a puzzle or position in hand, resuming it if it has been opened before. @param {Position} position @param {Meta} [meta] */
  async start(position, meta = {}) {
    if (this.game) this.keeper.saveFacts();
    this.take(await this.keeper.gameFrom(position, meta));
    const changed = this.game.cells.filter((cell) => {
      const [given, entry] = [this.game.givens[cell], digitOf(position.entries?.charAt(cell) ?? "")];
      return given && entry && given !== entry;
    });
    const names = changed.map((cell) => cellName(position.size, cell)).join(", ");
    if (names)
      this.say(`A given cannot be changed, so what was entered at ${names} is left out.`, { tone: "warn" });
  }

  /** @param {string} id @returns {Promise<boolean>} Whether the game could be read. */
  async resume(id) {
    this.keeper.saveFacts();
    const game = await this.keeper.load(id);
    if (game) this.take(game);
    return game !== null;
  }

  /** @param {Game} game */
  take(game) {
    this.game = game;
    this.paused = false;
    [this.selection.cells, this.selection.cursor] = [[], 0];
    this.referee.reset();
    for (const notice of ["verdict", "win", "tabs", "link"]) this.status.hide(notice);
    if (!game.base) this.keeper.save();
    this.keeper.saveFacts();
    this.revision++;
    this.emit("game");
    this.#changed();
    this.emit("select");
    this.referee.meetPuzzle();
  }

  /** Carry on from another tab's save of the game in hand. @param {Game} game */
  adopt(game) {
    game.meta = { ...this.game.meta, ...game.meta };
    this.game = game;
    this.#changed();
    this.emit("meta");
  }

  /** Make a move, or undo one, and save the game if that changed it. @param {(game: Game, aids: moves.Aids) => boolean} edit */
  change(edit) {
    this.pause(false);
    if (!edit(this.game, this.aids)) return false;
    this.keeper.save();
    this.#changed();
    return true;
  }

  /** @param {moves.Deduction} deduction */
  play(deduction) {
    return this.change((game, aids) => moves.deduce(game, deduction, aids));
  }

  /** @param {number | number[]} cells */
  goBackBefore(cells) {
    return this.change((game) => moves.goBackBefore(game, [cells].flat()));
  }

  /** @param {number} cell @param {number} [digit] */
  goBackBeforeMarks(cell, digit) {
    return this.change((game) => moves.goBackBeforeMarks(game, cell, digit));
  }

  /** Write each empty cell's candidates as its centre marks. */
  async fillCandidates() {
    const { revision, game } = this;
    /** @type {{candidates: string[]}} */
    const { candidates } = await this.engine.call("play.candidates", { position: this.position() });
    if (revision !== this.revision) return;
    const left = (/** @type {number} */ cell) =>
      digitsOf(readMask(candidates[cell]) & ~game.get(LAYER.removed, cell));
    this.play({ centre: game.cells.filter((cell) => !game.digitAt(cell)).map((cell) => [cell, left(cell)]) });
  }

  /** A game that has been won stays among the finished ones, and its puzzle starts afresh. */
  restart() {
    const { game } = this;
    if (game.solved) return this.take(newGame(game.puzzle, game.meta));
    this.change(moves.restart);
    this.say("Restarted. Undo brings back your work and your time.");
  }

  win() {
    const { game } = this;
    if (!this.solved) {
      game.solved ||= Date.now();
      game.won = game.entries;
      this.keeper.saveFacts();
      this.select([]);
      this.emit("meta");
    }
    const another = { label: "Play another", run: () => this.open("newGame") };
    const text = this.settings.timer
      ? `Solved in ${clockText(game.seconds)}. Well done!`
      : "Solved. Well done!";
    this.status.show("win", text, { tone: "good", actions: [another] });
  }

  /** @param {boolean} paused */
  pause(paused) {
    if (paused === this.paused || (paused && this.game.solved)) return;
    this.paused = paused;
    if (paused) this.keeper.saveFacts();
    this.emit("pause");
  }

  /** @param {Mistake[]} mistakes */
  flag(mistakes) {
    this.referee.flag(mistakes);
  }

  /** @param {string} technique */
  noteHint(technique) {
    if (!this.game.hinted.includes(technique)) this.game.hinted.push(technique);
    this.keeper.saveFacts();
  }

  /** @param {Meta} meta */
  noteMeta(meta) {
    // A daily puzzle stays under the level that it was published at.
    const { daily, level } = this.game.meta;
    this.game.meta = { ...this.game.meta, ...meta, ...(daily && level ? { level } : {}) };
    this.keeper.saveFacts();
    this.emit("meta");
  }

  /** @param {number} cage @param {number[]} combinations */
  setStruck(cage, combinations) {
    this.change((game) => moves.strike(game, cage, combinations));
    this.emit("meta");
  }

  /** @param {Partial<import("../storage/settings.js").Settings>} changes */
  configure(changes) {
    Object.assign(this.settings, changes);
    saveSettings(changes);
    if (changes.checkAtOnce === false) this.referee.unflag();
    this.referee.review(true);
    this.emit("settings");
  }

  /** Open static/panels/NAME.js. @param {string} name @param {object} [options] */
  async open(name, options = {}) {
    const panel = await this.loadPanel(name).catch(() => null);
    if (!panel)
      return this.say("That part of Ninefold could not be loaded. Check your connection and reload.", {
        tone: "warn",
      });
    try {
      await panel.open(this, options);
    } catch (error) {
      this.report(error);
    }
  }

  /** Show a message until the next move. @param {string} text @param {NoticeOptions} [options] */
  say(text, options) {
    if (text) this.status.show("message", text, { ...options, passing: true });
    else this.status.hide("message");
  }

  /** Tell screen readers alone. @param {string} text */
  announce(text) {
    this.status.announce(text);
  }

  /** @param {unknown} error */
  report(error) {
    if (error instanceof Error && error.name === "AbortError") return;
    this.say(error instanceof Error ? error.message : String(error), { tone: "warn" });
  }

  #changed() {
    this.revision++;
    this.status.hide("message");
    if (!this.solved) this.status.hide("win");
    this.referee.review();
    this.emit("change");
  }
}
