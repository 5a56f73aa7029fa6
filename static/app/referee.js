/** Asks Python what is true of the game in hand. Replies about a board that has since changed are dropped. */

import { LAYER } from "../game/game.js";
import { cellName, readMask, symbolOf } from "../game/notation.js";

/**
 * @import {App} from "./session.js"
 * @import {Layout, Mistake, Position, Verdict} from "../game/types.js"
 * @typedef {Mistake & {seen: string}} Flag A mistake, with what its cells held when it was found.
 */

/** A verdict that comes sooner than this needs no progress bar. */
const SLOW_MS = 500;

export class Referee {
  /** @type {Layout | null} */
  layout = null;
  /** @type {Verdict | null} */
  verdict = null;
  /** Each cell's candidates, while they are kept up to date. @type {number[] | undefined} */
  candidates;
  /** Broken rules. @type {Flag[]} */
  #broken = [];
  /** What Check and hints have found. @type {Flag[]} */
  #flags = [];
  /** The entries that Python was last asked about. */
  #asked = "";
  #game = new AbortController();
  #board = new AbortController();

  /** @param {App} app */
  constructor(app) {
    this.app = app;
  }

  /** The mistakes to mark on the board. @returns {Mistake[]} */
  get mistakes() {
    const { verdict, cells = [], message = "" } = this.verdict ?? {};
    const clash = verdict === "none" ? [{ kind: "clash", cells, text: message }] : [];
    return [...(this.app.settings.markRepeats ? this.#broken : []), ...this.#flags, ...clash];
  }

  /** Forget the last game. */
  reset() {
    this.#game.abort();
    this.#board.abort();
    this.#game = new AbortController();
    if (this.layout) this.app.engine.call("memory.forget", {}).catch(this.#ignore);
    [this.layout, this.verdict, this.candidates, this.#broken, this.#flags] = [null, null, undefined, [], []];
    this.#asked = "";
  }

  /** Learn the rules, the verdict and the rating of the puzzle. */
  async meetPuzzle() {
    const { app } = this;
    const { signal } = this.#game;
    try {
      this.layout = await app.engine.call("play.layout", { puzzle: app.puzzle }, { signal });
    } catch (error) {
      if (isKind(error, "input")) this.#flawed(error.message, false);
      else this.#ignore(error);
      return;
    }
    app.emit("layout");
    await this.#judge(signal).catch(this.#ignore);
  }

  /** Follow a change to the board. With `anew`, ask again even though no digit has changed. */
  review(anew = false) {
    const { app } = this;
    const stands = (/** @type {Flag} */ flag) => flag.seen === this.#contents(flag);
    [this.#broken, this.#flags] = [this.#broken.filter(stands), this.#flags.filter(stands)];
    const { entries } = app.game;
    if (entries === this.#asked && !anew) return;
    this.#asked = entries;
    this.#board.abort();
    this.#board = new AbortController();
    if (!app.settings.autoCandidates) this.candidates = undefined;
    this.#examine({ ...app.puzzle, entries }, this.#board.signal).catch(this.#ignore);
  }

  /** @param {Mistake[]} mistakes */
  flag(mistakes) {
    const known = new Set(mistakes.map(({ kind, cells }) => `${kind} ${cells}`));
    this.#flags = [
      ...this.#flags.filter(({ kind, cells }) => !known.has(`${kind} ${cells}`)),
      ...this.#seen(mistakes),
    ];
    this.app.emit("mistakes");
  }

  unflag() {
    this.#flags = [];
    this.app.emit("mistakes");
  }

  /** Show every wrong digit. */
  async check() {
    const { app } = this;
    const { signal } = this.#board;
    app.say("Checking…");
    const { mistakes, complete } = await app.engine.call(
      "play.check",
      { position: app.position() },
      { signal },
    );
    this.flag(mistakes);
    if (mistakes.length) {
      const more = mistakes.length > 1 ? ` That is one of ${mistakes.length} mistakes, all marked.` : "";
      const why = () => {
        app.select(mistakes[0].cells.slice(0, 1));
        app.open("hint", { why: "wrong" });
      };
      app.say(mistakes[0].text + more, {
        tone: "warn",
        actions: mistakes[0].kind === "wrong" ? [{ label: "Why?", run: why }] : [],
      });
    } else if (this.verdict?.verdict === "none")
      app.say("This puzzle has no solution to check against.", { tone: "warn" });
    else app.say(complete ? "Solved: every digit is right." : "No mistakes so far.", { tone: "good" });
  }

  /** Mark a digit, right or wrong, if logic did not force it. @param {Position} before @param {number} cell @param {number} digit */
  async askIfForced(before, cell, digit) {
    const { app } = this;
    const move = app.game.past.at(-1) ?? [];
    const options = { signal: this.#game.signal, background: true };
    const reply = await app.engine
      .call("hints.forced", { position: before, cell, digit }, options)
      .catch(this.#ignore);
    const index = app.game.moves.indexOf(move);
    const entered = move.some(([layer, changed]) => layer === LAYER.entry && changed === cell);
    if (!reply || reply.forced || index < 0 || !entered) return;
    app.game.unforced.push([index, cell]);
    app.keeper.save();
    if (!app.game.isUnforced(cell)) return;
    app.emit("mistakes");
    app.say(
      `The ${symbolOf(digit)} in ${cellName(before.size, cell)} was not forced yet. It may be right or wrong.`,
    );
  }

  /** @param {Position} position @param {AbortSignal} signal */
  async #examine(position, signal) {
    const { app } = this;
    const { mistakes, complete } = await app.engine.call("play.conflicts", { position }, { signal });
    const known = new Set(this.#broken.map(({ text }) => text));
    this.#broken = this.#seen(mistakes);
    app.emit("mistakes");
    const fresh = this.#broken.find(
      ({ text, cells }) => !known.has(text) && cells.some((cell) => app.game.get(LAYER.entry, cell)),
    );
    if (complete) app.win();
    else if (fresh && app.settings.markRepeats) app.say(fresh.text, { tone: "warn" });
    else if (app.game.cells.every((cell) => app.digitAt(cell)))
      app.say("The grid is full, but it breaks a rule.", { tone: "warn" });
    if (app.settings.autoCandidates) {
      this.candidates = (await app.engine.call("play.candidates", { position }, { signal })).candidates.map(
        readMask,
      );
      app.emit("mistakes");
    }
    if (app.settings.checkAtOnce && !complete) await this.#checkAtOnce(position, signal);
  }

  /** @param {Position} position @param {AbortSignal} signal */
  async #checkAtOnce(position, signal) {
    const { mistakes } = await this.app.engine.call("play.check", { position }, { signal });
    const wrong = mistakes.filter(({ kind }) => kind === "wrong" || !this.app.settings.markRepeats);
    const fresh = wrong.find(({ text }) => !this.#flags.some((flag) => flag.text === text));
    this.flag(wrong);
    if (fresh) this.app.say(fresh.text, { tone: "warn" });
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    const { app } = this;
    const verdict = await this.#verdictWithProgress(signal);
    if (verdict.verdict === "unknown") {
      const again = { label: "Find out", run: () => this.#judge(signal).catch(this.#ignore) };
      app.status.show("verdict", verdict.message, { actions: [again] });
    } else if (verdict.verdict === "proper") app.status.hide("verdict");
    else this.#flawed(verdict.message, true);
    this.verdict = verdict;
    app.emit("verdict");
    if (verdict.verdict !== "proper" || (app.game.meta.rating && app.game.meta.techniques)) return;
    const rating = await app.engine.call("hints.rate", { puzzle: app.puzzle }, { signal, background: true });
    if (rating) app.noteMeta(rating);
  }

  /** @param {AbortSignal} gameSignal @returns {Promise<Verdict>} */
  async #verdictWithProgress(gameSignal) {
    const { app } = this;
    const asking = new AbortController();
    const stop = () => asking.abort();
    gameSignal.addEventListener("abort", stop);
    const waiting = { progress: true, actions: [{ label: "Cancel", run: stop }] };
    const timer = setTimeout(
      () => app.status.show("verdict", "Checking that this puzzle has one solution…", waiting),
      SLOW_MS,
    );
    const onProgress = (/** @type {number | null} */ part) => app.status.advance("verdict", part);
    try {
      return await app.engine.call(
        "play.verdict",
        { puzzle: app.puzzle },
        { signal: asking.signal, onProgress },
      );
    } catch (error) {
      if (gameSignal.aborted) throw error;
      return {
        verdict: "unknown",
        solutions: [],
        cells: [],
        message: "Whether this puzzle has one solution is not known yet.",
      };
    } finally {
      clearTimeout(timer);
      gameSignal.removeEventListener("abort", stop);
    }
  }

  /** @param {string} message @param {boolean} playable */
  #flawed(message, playable) {
    const { app } = this;
    const mend = { label: "Mend it", run: () => app.open("editor", { puzzle: app.puzzle }) };
    const text = playable ? message : `This puzzle cannot be played. ${message}`;
    app.status.show("verdict", text, { tone: "warn", actions: [mend] });
  }

  /** A failed engine and an unplayable puzzle have notices of their own. @param {unknown} error */
  #ignore = (error) => {
    if (!isKind(error, "failed") && !isKind(error, "input")) this.app.report(error);
  };

  /** @param {Mistake[]} mistakes */
  #seen(mistakes) {
    return mistakes.map((mistake) => ({ ...mistake, seen: this.#contents(mistake) }));
  }

  /** @param {Mistake} mistake */
  #contents({ kind, cells }) {
    return cells
      .map((cell) => `${this.app.digitAt(cell)} ${kind === "marks" ? this.app.centreAt(cell) : ""}`)
      .join();
  }
}

/** @param {unknown} error @param {string} kind @returns {error is Error & {kind: string}} */
const isKind = (error, kind) => error instanceof Error && "kind" in error && error.kind === kind;
