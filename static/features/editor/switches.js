/** Turning on and off the rules that cover the whole grid. */

import { clueKind } from "./clue-kinds.js";
import { changed } from "./edits.js";

/**
 * @import {Puzzle} from "../../game/types.js"
 * @import {Clue} from "./gestures/gesture.js"
 */

/** @param {Puzzle} puzzle @param {string} name A key of SWITCHES. */
export function isOn({ diagonals = false, rules = [] }, name) {
  if (name === "diagonals") return diagonals;
  return rules.some((/** @type {Clue} */ rule) =>
    clueKind(name) ? rule.of?.includes(name) : rule.kind === name,
  );
}

/** @param {Puzzle} puzzle @param {string} name @param {boolean} on */
export function switched(puzzle, name, on) {
  if (name === "diagonals") return changed(puzzle, { diagonals: on });
  /** @type {Clue[]} */
  const rules = puzzle.rules ?? [];
  const twin = clueKind(name)?.twin;
  if (!twin)
    return changed(puzzle, {
      rules: on ? [...rules, { kind: name }] : rules.filter(({ kind }) => kind !== name),
    });
  // Twins share one rule, so that a dot of either colour answers for its edge.
  const own = rules.find(({ of }) => of?.includes(name)) ?? rules.find(({ of }) => of?.includes(twin));
  const of = [
    ...(own?.of ?? []).filter((/** @type {string} */ kind) => kind !== name),
    ...(on ? [name] : []),
  ];
  const rule = of.length ? [{ kind: "all-given", of }] : [];
  return changed(puzzle, { rules: [...rules.filter((each) => each !== own), ...rule] });
}
