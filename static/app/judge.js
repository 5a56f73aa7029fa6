/** Asks for the verdict on the puzzle in hand, and for its rating. A slow verdict shows its progress, and can be cancelled. */

import { ifSlow, Latest } from "../ui/waiting.js";
import { embedded } from "./framing.js";

/** @import {Verdict} from "../game/types.js" */

/** A verdict that comes sooner than this needs no progress bar. */
const SLOW_MS = 500;

/** @type {Verdict} */
const UNKNOWN = {
  verdict: "unknown",
  solutions: [],
  cells: [],
  message: "Whether this puzzle has one solution is not known yet.",
};

export class Judge {
  #asking = new Latest();
  /** Whether the notice with the progress bar is up. */
  isSlow = false;

  /**
   * @param {Pick<import("./parts.js").Parts, "state" | "status" | "engine" | "session" | "launch">} parts
   * @param {(error: unknown) => void} onFault
   */
  constructor({ state, status, engine, session, launch }, onFault) {
    this.state = state;
    this.status = status;
    this.engine = engine;
    this.session = session;
    this.launch = launch;
    this.onFault = onFault;
  }

  /** Any question that needs the verdict would take up the search for it again, so none may be asked unbidden. */
  get gaveUp() {
    return this.state.verdict === UNKNOWN;
  }

  ask = () => this.#ask(this.#asking.next()).catch(this.onFault);

  stop() {
    this.#asking.stop();
    this.isSlow = false;
  }

  /** @param {string} text */
  showWait(text) {
    const cancel = { label: "Cancel", run: () => this.#giveUp() };
    this.isSlow = true;
    this.status.show("verdict", text, { progress: true, actions: [cancel] });
  }

  /** @param {string} text */
  showFlaw(text) {
    const run = () => this.launch("editor", { puzzle: this.state.puzzle, mend: true });
    this.status.show("verdict", text, { tone: "warn", actions: embedded ? [] : [{ label: "Mend it", run }] });
  }

  /** @param {AbortSignal} signal */
  async #ask(signal) {
    const { state, status, engine } = this;
    const { puzzle } = state;
    if (this.gaveUp) state.set({ verdict: null });
    const onProgress = (/** @type {number | null} */ part) => status.advance("verdict", part);
    const asked = engine.call("play.verdict", { puzzle }, { signal, onProgress });
    // Nobody is waiting for the verdict on a grid that is won.
    const showWait = () =>
      this.isSlow || state.solved || this.showWait("Checking that this puzzle has one solution…");
    const verdict = await ifSlow(asked, SLOW_MS, showWait).catch(() => null);
    if (signal.aborted) return;
    if (!verdict) return this.#giveUp();
    this.isSlow = false;
    if (verdict.verdict === "proper") status.hide("verdict");
    else this.showFlaw(verdict.message);
    state.set({ verdict });
    if (verdict.verdict !== "proper" || (state.game.meta.rating && state.game.meta.techniques)) return;
    const rating = await engine.call("hints.rate", { puzzle }, { signal, background: true });
    if (rating) this.session.noteMeta(rating);
  }

  /** Python's search goes on for as long as anyone waits for it. A hint does, and the referee hears of this too. */
  #giveUp() {
    this.stop();
    this.state.set({ verdict: UNKNOWN, hinting: false });
    this.status.show("verdict", UNKNOWN.message, {
      actions: [{ label: "Find out", run: () => void this.ask() }],
    });
  }
}
