/** New puzzles for printing: one variant and size, and so many of each level, the easiest first. */

import { least } from "../../board/geometry.js";
import { variantOf } from "../../board/rules/kinds.js";
import { faultOf } from "../../engine/client.js";
import { capitalised, LEVELS, randomBelow, range } from "../../game/notation.js";
import { keyOf } from "../../game/puzzle.js";
import { specimenOf, takeFromStock } from "../../stock/stock.js";
import { div, el, stack } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { VARIANTS } from "../new-game/variants.js";
import { numberField } from "./fields.js";
import { MOST_GRIDS } from "./plan.js";

/**
 * @import {Engine} from "../../engine/client.js"
 * @import {Puzzle} from "../../game/types.js"
 * @import {Kind} from "../../stock/stock.js"
 * @import {PrintSettings} from "../../storage/print-settings.js"
 * @import {Entry} from "./plan.js"
 */

/** How many searches in a row may find nothing, or a puzzle that we have. */
const TRIES = 20;

/**
 * @param {Engine} engine @param {Kind[]} kinds @param {Entry} inHand Its kind is the first on offer.
 * @param {PrintSettings} settings @param {(change: Partial<PrintSettings>) => unknown} onChange
 * @returns {import("./sources.js").Source}
 */
export function newPuzzles(engine, kinds, inHand, settings, onChange) {
  const wish = { variant: variantOf(inHand.puzzle), size: inHand.puzzle.size, ...settings.kind };
  const supply = new Supply(engine);
  const [variants, sizes] = [el("select", { onchange: chooseKind }), el("select", { onchange: chooseKind })];
  const levels = div("print-levels");
  /** @type {{kind: Kind, read: () => number | undefined}[]} */
  let counts = [];

  function draw() {
    const named = Object.keys(VARIANTS).filter((name) => kinds.some(({ variant }) => variant === name));
    const variant = named.includes(wish.variant) ? wish.variant : named[0];
    const ofVariant = kinds.filter((kind) => kind.variant === variant);
    const { size } = least(ofVariant, (kind) => Math.abs(kind.size - wish.size));
    const offered = ofVariant.filter((kind) => kind.size === size);
    fill(variants, named, variant, (name) => VARIANTS[name].label);
    fill(sizes, [...new Set(ofVariant.map((kind) => kind.size))], size, (side) => `${side}×${side}`);
    const mix = mixFor(offered, inHand.level, settings);
    const fields = offered.map((kind) => {
      const attributes = { min: 0, max: MOST_GRIDS, value: mix[kind.level] || undefined, placeholder: 0 };
      return { kind, ...numberField(capitalised(kind.level), attributes, chooseMix) };
    });
    levels.replaceChildren(...fields.map(({ element }) => element));
    counts = fields;
  }

  function chooseKind() {
    Object.assign(wish, { variant: variants.value, size: Number(sizes.value) });
    draw();
    onChange({ kind: { ...wish } });
  }

  function chooseMix() {
    const sound = levels.querySelector(":invalid") ? [] : counts;
    const mix = Object.fromEntries(sound.map(({ kind, read }) => [kind.level, read() ?? 0]));
    onChange(sound.length ? { mix } : {});
  }

  /** Each puzzle's kind, and its place among those of that kind. */
  const wanted = () =>
    counts.flatMap(({ kind, read }) => range(read() ?? 0).map((place) => ({ kind, place })));

  draw();
  return {
    element: stack(
      div("print-kind", field("Variant", variants), field("Size", sizes)),
      el("fieldset", { class: "choices" }, el("legend", {}, "How many of each level"), levels),
    ),
    nothing: "Say how many puzzles you want of any level.",
    // Specimens stand for them, so that looking uses up none.
    chosen: async () =>
      Promise.all(wanted().map(async ({ kind }) => ({ puzzle: await specimenOf(kind), level: kind.level }))),
    async take(signal, report) {
      const [all, entries] = [wanted(), /** @type {Entry[]} */ ([])];
      for (const { kind, place } of all) {
        report("Finding puzzle", entries.length, all.length);
        entries.push({ puzzle: await supply.puzzle(kind, place, signal), level: kind.level });
      }
      return entries;
    },
  };
}

/** The remembered mix, or if it has none of these levels, as many of the nearest.
 * @param {Kind[]} offered @param {string | undefined} usual @param {PrintSettings} settings @returns {Record<string, number>} */
function mixFor(offered, usual, { mix, batch }) {
  if (offered.some(({ level }) => mix[level])) return mix;
  const wished = LEVELS.indexOf(LEVELS.find((level) => mix[level]) ?? usual ?? "");
  const { level } = least(offered, (kind) => Math.abs(LEVELS.indexOf(kind.level) - wished));
  return { [level]: Object.values(mix).reduce((sum, count) => sum + count, 0) || batch };
}

/** @template {string | number} T @param {HTMLSelectElement} select @param {T[]} values @param {T} chosen @param {(value: T) => string} labelOf */
function fill(select, values, chosen, labelOf) {
  const options = values.map((value) => el("option", { value, selected: value === chosen }, labelOf(value)));
  select.replaceChildren(...options);
}

/** Puzzles are kept once taken, so that a print that is stopped or repeated has the same ones. */
class Supply {
  /** @type {Map<Kind, Puzzle[]>} */
  #taken = new Map();
  /** Of every puzzle taken, to tell a repeat. @type {Set<string>} */
  #keys = new Set();
  /** The kinds whose stock has run out. @type {Set<Kind>} */
  #dry = new Set();

  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  /** @param {Kind} kind @param {number} place @param {AbortSignal} signal */
  async puzzle(kind, place, signal) {
    const taken = this.#taken.get(kind) ?? [];
    this.#taken.set(kind, taken);
    for (let tries = 0; !taken[place]; tries++) {
      signal.throwIfAborted();
      if (tries === TRIES)
        throw new Error(`Only ${taken.length} different ${kind.level} puzzles were found. Ask for fewer.`);
      const puzzle = await this.#find(kind, signal);
      if (!puzzle) continue;
      const key = keyOf(puzzle);
      if (!this.#keys.has(key)) taken.push(puzzle);
      this.#keys.add(key);
    }
    return taken[place];
  }

  /** A disguise will not do, since its original may be on the page before. @param {Kind} kind @param {AbortSignal} signal */
  async #find(kind, signal) {
    const stocked = this.#dry.has(kind) ? null : await takeFromStock(kind, signal);
    if (stocked && !stocked.disguised) return stocked.puzzle;
    this.#dry.add(kind);
    const { variant, size, level } = kind;
    const asked = { variant, size, level, seed: randomBelow(2 ** 48) };
    return this.engine.call("generate.make", asked, { signal }).catch((error) => {
      if (faultOf(error) === "input") return null;
      throw error;
    });
  }
}
