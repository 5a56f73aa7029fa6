/** Asks Python what is true of the game in hand. Replies about a board that has since changed are dropped. */

import { faultOf } from "../engine/client.js";
import { LAYER } from "../game/game.js";
import { deduce } from "../game/moves.js";
import { cellName, clockText, digitsOf, readMask, symbolOf } from "../game/notation.js";
import { isNotAmong } from "../game/state.js";
import { Latest, messageOf } from "../ui/waiting.js";
import { embedded } from "./framing.js";
import { Judge } from "./judge.js";

/** @import {Mistake, Position} from "../game/types.js" */

export class Referee {
  #aboutPuzzle = new Latest();
  #aboutBoard = new Latest();
  #checking = new Latest();
  /** No-guess mode's questions, which outlast later moves. */
  #aboutDigits = new Latest();
  #judge;
  /** Whether Python has anything of the last game to forget. */
  #met = false;

  /** @param {Pick<import("./parts.js").Parts, "state" | "status" | "engine" | "session" | "launch">} parts */
  constructor(parts) {
    const { state, status, engine, session, launch } = parts;
    this.state = state;
    this.status = status;
    this.engine = engine;
    this.session = session;
    this.launch = launch;
    this.#judge = new Judge(parts, this.#ignore);
    const gaveUp = () => this.#judge.gaveUp;
    state.when(() => [state.opened], this.meetPuzzle);
    state.when(() => [state.opened, state.game.entries, state.settings, gaveUp()], this.review);
    state.when(
      () => [state.opened, gaveUp()],
      () => this.#aboutDigits.next(),
    );
    state.when(
      () => [state.hinting],
      () => state.hinting && gaveUp() && this.#judge.ask(),
    );
    state.when(() => [state.selected], this.#explainSelected);
  }

  /** Learn the rules, the verdict and the rating of the puzzle. */
  meetPuzzle = async () => {
    const { state, engine } = this;
    const signal = this.#aboutPuzzle.next();
    this.#judge.stop();
    if (this.#met) engine.call("memory.forget", {}).catch(this.#ignore);
    this.#met = false;
    // The clues' drawings come with the primer, and the board waits for them.
    if (state.puzzle.rules?.length || state.puzzle.rules_text)
      this.launch("primer", { opened: state.opened }).then(() => state.set());
    try {
      state.set({ layout: await engine.call("play.layout", { puzzle: state.puzzle }, { signal }) });
    } catch (error) {
      if (faultOf(error) !== "input") return this.#ignore(error);
      return this.#judge.showFlaw(`This puzzle cannot be played. ${messageOf(error)}`);
    }
    this.#met = true;
    await this.#judge.ask();
  };

  /** Look for broken rules and a win, and bring the aids up to date. */
  review = () => {
    this.#checking.stop();
    return this.#examine(this.#aboutBoard.next()).catch(this.#ignore);
  };

  /** Show every wrong digit. */
  async check() {
    const { state, status } = this;
    const { mistakes, complete } = await this.#askForCheck();
    state.flag(mistakes);
    const more = mistakes.length > 1 ? ` That is one of ${mistakes.length} mistakes, all marked.` : "";
    if (mistakes.length) this.#tell(mistakes[0], mistakes[0].cells[0], more);
    else if (state.verdict?.verdict === "none") status.warn("This puzzle has no solution to check against.");
    else status.say(complete ? "Solved: every digit is right." : "No mistakes so far.", { tone: "good" });
  }

  /** Write each empty cell's candidates as its centre marks. */
  async fillCandidates() {
    const { state, status, engine } = this;
    const { signal } = this.#aboutPuzzle;
    const { game } = state;
    const { entries } = game;
    const { candidates } = await engine.call("play.candidates", { position: state.position() }, { signal });
    // Python may have been loading for many moves.
    if (game !== state.game || entries !== game.entries) return void (await this.fillCandidates());
    if (!this.session.mayPlay()) return;
    /** @param {number} cell @returns {[number, number[]]} */
    const left = (cell) => [cell, digitsOf(readMask(candidates[cell]) & ~game.get(LAYER.removed, cell))];
    const centre = game.cells.filter((cell) => !game.digitAt(cell)).map(left);
    const filled = this.session.change((game, aids) => deduce(game, { centre }, aids));
    status.say(
      filled ? "Notes filled in. Undo puts them back as they were." : "The notes are all there already.",
    );
  }

  /** Mark a digit, right or wrong, if logic did not force it. @param {Position} position The board before it. @param {number} cell @param {number} digit */
  async askIfForced(position, cell, digit) {
    const { state, engine } = this;
    if (this.#judge.gaveUp) return;
    const move = state.game.past.at(-1) ?? [];
    const options = { signal: this.#aboutDigits.signal, background: true };
    const reply = await engine.call("hints.forced", { position, cell, digit }, options).catch(this.#ignore);
    const index = state.game.moves.indexOf(move);
    const entered = move.some(([layer, changed]) => layer === LAYER.entry && changed === cell);
    if (!reply || reply.forced || index < 0 || !entered) return;
    this.session.noteUnforced(index, cell);
    // A digit that is marked as a mistake has had plainer words.
    if (!state.game.isUnforced(cell) || state.mistakesAt(cell).length || state.solved) return;
    const name = `The ${symbolOf(digit)} in ${cellName(position.size, cell)}`;
    const breaksRule = state.broken.some(({ cells }) => cells.includes(cell));
    this.status.say(
      breaksRule ? `${name} was not forced.` : `${name} was not forced yet. It may be right or wrong.`,
    );
  }

  /** Check needs the verdict, so while that is slow it shares the verdict's notice, and its Cancel. */
  async #askForCheck() {
    const { state, status, engine } = this;
    const sharing = this.#judge.gaveUp || this.#judge.isSlow;
    if (this.#judge.gaveUp) this.#judge.ask();
    const signal = this.#checking.next();
    status.say("");
    if (sharing) this.#judge.showWait("Checking that this puzzle has one solution, and then your digits…");
    else status.show("check", "Checking…", { passing: true });
    const hide = () => status.hide("check");
    signal.addEventListener("abort", hide);
    return engine
      .call("play.check", { position: state.position() }, { signal })
      .finally(() => signal.aborted || hide());
  }

  /** A red cell says why it is red. */
  #explainSelected = () => {
    const { selected, armed } = this.state;
    const [first, ...others] = selected.length === 1 && !armed ? this.state.mistakesAt(selected[0]) : [];
    if (first?.kind === "clash") return this.#judge.showFlaw(first.text);
    const more = new Set(others.flatMap(({ text }) => (text === first.text ? [] : ` ${text}`)));
    if (first) this.#tell(first, selected[0], [...more].join(""));
  };

  /** @param {Mistake} mistake @param {number} cell @param {string} more */
  #tell({ kind, text }, cell, more) {
    const why = () => {
      if (!this.session.mayLook()) return;
      this.state.select([cell]);
      this.launch("hint", { why: "wrong" });
    };
    this.status.warn(text + more, kind === "wrong" ? [{ label: "Why?", run: why }] : []);
  }

  /** @param {AbortSignal} signal */
  async #examine(signal) {
    const { state, status, engine } = this;
    const { game, settings } = state;
    const position = { ...game.puzzle, entries: game.entries };
    const { mistakes, complete } = await engine.call("play.conflicts", { position }, { signal });
    const fresh = mistakes
      .filter(isNotAmong(state.broken))
      .find(({ cells }) => cells.some((cell) => game.get(LAYER.entry, cell)));
    state.set({ broken: state.stamped(mistakes) });
    if (complete) this.#congratulate();
    else if (fresh && settings.markRepeats) status.warn(fresh.text);
    else if (game.cells.every((cell) => game.digitAt(cell)))
      status.warn("The grid is full, but it breaks a rule.");
    if (settings.autoCandidates) {
      const { candidates } = await engine.call("play.candidates", { position }, { signal });
      state.set({ candidates: candidates.map(readMask) });
    }
    if (settings.checkAtOnce && !complete && !this.#judge.gaveUp) await this.#checkAtOnce(position, signal);
  }

  /** @param {Position} position @param {AbortSignal} signal */
  async #checkAtOnce(position, signal) {
    const { mistakes } = await this.engine.call("play.check", { position }, { signal });
    const wrong = mistakes.filter(({ kind }) => kind === "wrong" || !this.state.settings.markRepeats);
    const fresh = wrong.find(isNotAmong(this.state.flags));
    this.state.flag(wrong);
    if (fresh) this.status.warn(fresh.text);
  }

  #congratulate() {
    const { game, settings } = this.state;
    this.session.win();
    const another = { label: "Play another", run: () => this.launch("newGame") };
    const praise = settings.timer ? `Solved in ${clockText(game.seconds)}. Well done!` : "Solved. Well done!";
    const text = game.meta.cameFull ? "Solved: every digit is right." : praise;
    this.status.show("win", text, { tone: "good", actions: embedded ? [] : [another] });
  }

  /** A failed engine and an unplayable puzzle have notices of their own. @param {unknown} error */
  #ignore = (error) => {
    if (faultOf(error) !== "failed" && faultOf(error) !== "input") this.status.report(error);
  };
}
