/** What a tool is, and the keypad that most of them show. */

import { el, leaveFocus } from "../../ui/dom.js";

/**
 * @import {Child} from "../../ui/dom.js"
 *
 * @typedef {object} Tool One way of editing. It changes the draft, and the editor then redraws.
 * @property {string} name
 * @property {() => Child[]} controls Made afresh when the tool is chosen, or the grid is replaced.
 * @property {() => void} [update] Brings the controls up to date after each change.
 * @property {(event: KeyboardEvent) => boolean} key Whether it has used the key.
 * @property {(cell: number, extending: boolean) => void} [arrow] Comes just before the cursor moves.
 * @property {(cell: number, event: PointerEvent) => void} [press]
 * @property {(cell: number) => void} [drag]
 * @property {() => void} [release]
 * @property {() => number[]} [selection] The cells to outline, if not just the cursor's.
 * @property {() => void} [reset] Drops whatever was half done.
 * @property {boolean} [showsRegions]
 *
 * @typedef {object} Desk What a tool works with.
 * @property {import("./draft.js").Draft} draft
 * @property {(action: () => unknown) => () => void} acting Makes a listener that acts, then redraws.
 * @property {(puzzle: import("../../game/types.js").Puzzle, message: string) => void} replace
 */

/** @typedef {{face: Child, press: () => unknown, label?: string, kind?: string}} Key */

/** @param {Desk} desk @param {string} name @param {Key[]} keys */
export function keypad({ acting }, name, keys) {
  const buttons = keys.map(({ face, press, label, kind = "" }) => {
    const clicks = { onclick: acting(press), onmousedown: leaveFocus };
    return el("button", { class: `editor-key ${kind}`, "aria-label": label, ...clicks }, face);
  });
  return el("div", { class: "editor-pad", role: "group", "aria-label": name }, buttons);
}

/** @param {string} forAll @param {string} forKeyboard */
export const help = (forAll, forKeyboard) =>
  el("p", { class: "editor-help muted small" }, forAll, el("span", { class: "for-keys" }, ` ${forKeyboard}`));

/** The cursor stops at the last cell, so that one key too many cannot spoil the first. @param {Desk["draft"]} draft */
export function advance(draft) {
  draft.cursor = Math.min(draft.cursor + 1, draft.puzzle.size ** 2 - 1);
}
