/** What a tool is. */

import { el } from "../../ui/dom.js";

/**
 * @import {Child} from "../../ui/dom.js"
 *
 * @typedef {object} Tool One way of editing. It changes the draft, and the editor then redraws.
 * @property {string} name That of its tab.
 * @property {() => Child[]} controls Made afresh when the tool is chosen, or the grid is replaced.
 * @property {() => void} [update] Brings the controls up to date after each change.
 * @property {(event: KeyboardEvent) => boolean} key Whether it has used the key.
 * @property {() => Child[]} [buttons] Those that stand beside the list of kinds.
 * @property {(cell: number, extending: boolean) => unknown} [arrow] This, `press` and `drag` come just before the
 *   cursor moves, and may return true to hold it back.
 * @property {import("./pointer.js").Gestures["onPress"]} [press]
 * @property {(cell: number) => unknown} [drag]
 * @property {(cancelled: boolean) => void} [release]
 * @property {() => ToolView} [view]
 * @property {() => void} [reset] Drops whatever was half done.
 *
 * @typedef {object} ToolView What a tool shows on the board.
 * @property {number[]} [selection] The cells to outline, if not just the cursor's.
 * @property {import("./gestures/gesture.js").Clue} [clue] The one in hand.
 * @property {import("./gestures/spot.js").Place[]} [places] Where a clue could go.
 * @property {boolean} [showsRegions]
 *
 * @typedef {object} Bench What a tool works with.
 * @property {import("./draft.js").Draft} draft
 * @property {(action: () => unknown) => () => void} acting Makes a listener that acts, then redraws.
 * @property {(puzzle: import("../../game/types.js").Puzzle, message: string) => void} replace
 * @property {(tool: Tool, toGrid: boolean) => void} choose
 * @property {(text: string, tone?: string) => void} say
 * @property {() => void} focus Sends typing to the grid.
 */

/** @param {string} forAll @param {string} forKeyboard */
export const help = (forAll, forKeyboard) =>
  el("p", { class: "editor-help muted small" }, forAll, el("span", { class: "for-keys" }, ` ${forKeyboard}`));

/** The cursor stops at the last cell, so that one key too many cannot spoil the first. @param {Bench["draft"]} draft */
export function advance(draft) {
  draft.cursor = Math.min(draft.cursor + 1, draft.puzzle.size ** 2 - 1);
}
