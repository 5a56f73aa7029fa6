/** The tool for any kind of clue that a gesture draws: it passes on the pointer and the keys. */

import { digitOfKey, letterOfKey } from "../../board/keys.js";
import { announcer } from "../../ui/dom.js";
import { digitKey, keypad, wordKey } from "../../ui/keypad.js";
import { describe } from "./describing.js";
import { Area, Cell } from "./gestures/cells.js";
import { Edge } from "./gestures/edge.js";
import { adjoin, offset } from "./gestures/gesture.js";
import { Path } from "./gestures/path.js";
import { Spot } from "./gestures/spot.js";
import { help } from "./tool.js";

/**
 * @import {Bench, Tool} from "./tool.js"
 * @import {Point} from "../../board/geometry.js"
 * @import {ClueKind} from "./clue-kinds.js"
 */

/** For everyone, and for a keyboard. @type {Map<unknown, string[]>} */
const HELP = new Map(
  /** @type {[unknown, string[]][]} */ ([
    [
      Path,
      [
        "Drag, or tap cell by cell. Drag from a selected line to lengthen or branch it.",
        "Shift with an arrow draws; Space taps, for a diagonal step; Enter finishes.",
      ],
    ],
    [
      Edge,
      ["Tap an edge to add a mark, or to remove it.", "Shift with an arrow marks the edge that it crosses."],
    ],
    [Cell, ["Tap or drag to mark cells, or to clear them.", "Space taps; Shift with an arrow drags."]],
    [Area, ["Drag or tap to pick its cells. Done starts another.", "Space taps; Enter finishes."]],
    [Spot, ["Tap beside the grid, then enter the number.", "The arrows go from place to place."]],
  ]),
);

/** @implements {Tool} */
export class RuleTool {
  name = "Clues";
  /** A press that is a tap until it is dragged. @type {{cell: number, point: Point} | null} */
  #tap = null;
  /** Whether the last key was Shift with an arrow. */
  #dragging = false;
  /** What `controls` and `buttons` leave to be brought up to date. @type {(() => void)[]} */
  #updates = [];

  /** @param {Bench} bench @param {ClueKind} kind */
  constructor(bench, kind) {
    this.bench = bench;
    this.draft = bench.draft;
    this.kind = kind;
    this.gesture = new kind.gesture(bench.draft, kind);
  }

  buttons() {
    const { gesture } = this;
    /** @param {string} label @param {string} icon @param {() => unknown} run @param {() => unknown} usable */
    const action = (label, icon, run, usable) => {
      const key = wordKey(
        label,
        this.bench.acting(() => this.#apart(run)),
        icon,
      );
      this.#updates.push(() => key.toggleAttribute("disabled", !usable()));
      return key;
    };
    const finishes = gesture instanceof Path || gesture instanceof Area;
    this.#updates = [];
    return [
      ...gesture.actions.map(({ label, icon, run }) =>
        action(label, icon, run, () => gesture.selected || gesture instanceof Spot),
      ),
      action(
        "Remove",
        "trash",
        () => gesture.remove(),
        () => gesture.selected,
      ),
      finishes &&
        action(
          "Done",
          "check",
          () => gesture.select(-1),
          () => gesture.shown,
        ),
    ];
  }

  controls() {
    const { gesture, kind, bench } = this;
    const [forAll, forKeys] = HELP.get(kind.gesture) ?? [];
    const type = (/** @type {number} */ digit) => bench.acting(() => gesture.type(digit))();
    const name = `${kind.label}: ${kind.field}`;
    const pad =
      kind.keys === "figures"
        ? keypad(name, 9, type, [digitKey("0", () => type(0))])
        : kind.keys &&
          keypad(name, gesture.size, type, [
            wordKey(
              "Erase",
              bench.acting(() => gesture.back()),
              "erase",
            ),
          ]);
    const spoken = announcer();
    this.#updates.push(() => {
      const words = gesture.shown ? describe(gesture.selected ?? gesture.shown, gesture.size) : "";
      if (spoken.textContent !== words) spoken.textContent = words;
      for (const [index, key] of (pad && kind.usual ? pad.keys : []).entries())
        key.setAttribute("aria-pressed", String(gesture.number === index + 1));
    });
    const advice = (pad && kind.help) || `${forAll} ${kind.help ?? ""}`;
    const shortcuts = gesture.actions.map(({ label, key }) => ` ${key.toUpperCase()} is ${label}.`);
    return [pad?.element, help(advice, forKeys + shortcuts.join("")), spoken];
  }

  update() {
    for (const update of this.#updates) update();
  }

  view() {
    const { gesture } = this;
    return { clue: gesture.shown, ...(gesture instanceof Spot && { places: gesture.places, selection: [] }) };
  }

  reset() {
    this.gesture.select(-1);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { gesture, draft } = this;
    const digit = this.kind.keys ? digitOfKey(event, this.kind.keys === "figures" ? 9 : gesture.size) : null;
    const action = {
      " ": () => gesture.tap(draft.cursor),
      Enter: () => gesture.select(-1),
      Escape: gesture.shown && !(gesture instanceof Spot) && (() => gesture.select(-1)),
      Backspace: () => gesture.back(),
      Delete: () => gesture.remove(),
    }[event.key];
    const run = action || gesture.actions.find(({ key }) => key === letterOfKey(event))?.run;
    if (digit !== null) gesture.type(digit);
    else if (run) this.#apart(run);
    this.#dragging = false;
    return digit !== null || Boolean(run);
  }

  /** @param {number} cell @param {boolean} extending */
  arrow(cell, extending) {
    const { gesture, draft } = this;
    const within = adjoin(gesture.size, draft.cursor, cell);
    if (gesture instanceof Spot) {
      // The cursor has gone round to the far side if it did not move to a neighbour.
      const [down, across] = offset(gesture.size, draft.cursor, cell).map((by) =>
        Math.sign(within ? by : -by),
      );
      gesture.move(down, across);
      return true;
    }
    if (extending && !within) return true;
    if (extending && !this.#dragging) this.#apart(() => gesture.begin(draft.cursor));
    if (extending) gesture.step(cell);
    this.#dragging = extending;
    return false;
  }

  /** @param {number} cell @param {PointerEvent} _event @param {Point} point */
  press(cell, _event, point) {
    [this.#tap, this.#dragging] = [{ cell, point }, false];
    return this.gesture instanceof Spot;
  }

  /** @param {number} cell */
  drag(cell) {
    if (this.gesture instanceof Spot) return true;
    const tap = this.#tap;
    if (tap) this.#apart(() => this.gesture.begin(tap.cell));
    this.#tap = null;
    this.gesture.step(cell);
    return false;
  }

  /** @param {boolean} cancelled */
  release(cancelled) {
    const tap = this.#tap;
    this.#tap = null;
    if (tap && !cancelled) this.#apart(() => this.gesture.tap(tap.cell, tap.point));
  }

  /** Begin a new step for Undo. @param {() => unknown} action */
  #apart(action) {
    this.draft.endRun();
    action();
  }
}
