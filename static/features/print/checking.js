/** What Python has to say of the puzzles before they are printed: their rules, and their solutions or flaws. */

import { faultOf } from "../../engine/client.js";
import { counted } from "../../game/notation.js";

/**
 * @import {Layout, Puzzle, Verdict} from "../../game/types.js"
 * @import {Entry} from "./plan.js"
 */

/** The guesses spent on a puzzle whose solution is not wanted, only to warn of a flaw. */
const GLANCE = 2000;
const FLAWS_NAMED = 4;

/** @type {Record<string, string | undefined>} */
const FLAWS = { none: "has no solution", multiple: "has more than one solution" };

/** It remembers its answers, so that a print that was stopped carries on from there. */
export class Checker {
  /** @type {WeakMap<Puzzle, Verdict>} */
  #verdicts = new WeakMap();
  /** @type {WeakMap<Puzzle, Layout>} */
  #layouts = new WeakMap();

  /** @param {import("../../engine/client.js").Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** @param {Entry} entry @param {boolean} solving Whether its solution is needed. @param {AbortSignal} signal @returns {Promise<Entry>} */
  async judged(entry, solving, signal) {
    const { puzzle } = entry;
    try {
      const asked = { puzzle, budget: solving ? undefined : GLANCE };
      const found = this.#verdicts.get(puzzle) ?? (await this.engine.call("play.verdict", asked, { signal }));
      if (found.verdict !== "unknown") this.#verdicts.set(puzzle, found);
      const flaw = FLAWS[found.verdict];
      return { ...entry, flaw, solution: flaw ? undefined : found.solutions[0] };
    } catch (error) {
      if (faultOf(error) === "input") return { ...entry, flaw: "is not a valid puzzle" };
      if (solving || signal.aborted) throw error;
      return entry;
    }
  }

  /** A page is still worth having without its rules, should the engine be down. @param {Entry} entry @param {AbortSignal} signal */
  async stated(entry, signal) {
    const { puzzle } = entry;
    const layout =
      this.#layouts.get(puzzle) ??
      (await this.engine.call("play.layout", { puzzle }, { signal }).catch(() => null));
    signal.throwIfAborted();
    if (layout) this.#layouts.set(puzzle, layout);
    return { ...entry, layout };
  }
}

/** Such as "Puzzle 3 has no solution.", or "" if all are sound. @param {Entry[]} entries */
export function flawsIn(entries) {
  const flaws = entries.flatMap(({ name, flaw }) => (flaw ? `${name} ${flaw}.` : []));
  const more = flaws.length - FLAWS_NAMED;
  return [...flaws.slice(0, FLAWS_NAMED), ...(more > 0 ? [`And ${counted(more, "other")}.`] : [])].join(" ");
}
