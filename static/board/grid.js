/** A drawing with clear cells laid over it, which take the pointer, the focus and a screen reader's attention. */

import { range } from "../game/notation.js";
import { div, el } from "../ui/dom.js";
import { drawBoard } from "./drawing.js";
import { CELL } from "./geometry.js";

/**
 * @import {Position} from "../game/types.js"
 *
 * @typedef {object} Gestures
 * @property {(cell: number, event: PointerEvent) => unknown} onPress
 * @property {(cell: number) => unknown} [onDrag]
 * @property {(cancelled: boolean) => unknown} [onRelease] A pinch cancels a press.
 * @property {(cell: number) => unknown} [onHold] A long press.
 *
 * @typedef {ReturnType<typeof createGrid>} Grid
 */

const HOLD_MS = 500;

/** A drag counts within this part of a cell from its centre, so that a diagonal drag misses the cells beside it. */
const DRAG_REACH = 0.46;

/** @param {Position} puzzle @param {Gestures & {label: string, fixedMarks?: boolean, outside?: boolean}} options */
export function createGrid(puzzle, options) {
  const { size } = puzzle;
  /** @type {HTMLElement[]} */
  const cells = range(size * size).map(() => el("div", { role: "gridcell", tabindex: -1 }));
  const rows = range(size).map((row) =>
    el("div", { role: "row" }, cells.slice(row * size, (row + 1) * size)),
  );
  const table = el("div", { role: "grid", "aria-label": options.label, "aria-multiselectable": true }, rows);
  /** The clear cells cover the grid, and not its margins. @param {Position} position */
  const draw = (position) => {
    const drawn = drawBoard(position, {
      margin: 0,
      fixedMarks: options.fixedMarks,
      outside: options.outside,
    });
    const { x, y, side } = drawn.geometry.box;
    const spare = side - size * CELL;
    table.style.inset = [-y, spare + x, spare + y, -x].map((length) => `${(100 * length) / side}%`).join(" ");
    return drawn;
  };
  const drawing = draw(puzzle);
  const element = div("board", drawing.svg, table);
  let cursor = -1;

  const grid = {
    element,
    table,
    drawing,
    cells,
    /** @param {number} cell */
    setCursor(cell) {
      if (cell === cursor) return;
      const focused = table.contains(document.activeElement);
      cells[cursor]?.setAttribute("tabindex", "-1");
      cursor = cell;
      cells[cursor]?.setAttribute("tabindex", "0");
      if (focused) grid.focus();
    },
    focus() {
      cells[cursor]?.focus({ preventScroll: true });
    },
    /** @param {Position} changed */
    redraw(changed) {
      const next = draw(changed);
      grid.drawing.svg.replaceWith(next.svg);
      grid.drawing = next;
    },
  };
  grid.setCursor(0);
  followPointer(table, cells, size, {
    ...options,
    onPress: (cell, event) => [options.onPress(cell, event), grid.focus()],
  });
  return grid;
}

/** @param {HTMLElement} table @param {HTMLElement[]} cells @param {number} size @param {Gestures} gestures */
function followPointer(table, cells, size, { onPress, onDrag, onRelease, onHold }) {
  /** @type {{id: number, cell: number, x: number, y: number} | null} */
  let press = null;
  let hold = 0;

  table.addEventListener("pointerdown", (event) => {
    const cell = cells.indexOf(/** @type {HTMLElement} */ (event.target));
    if (cell < 0 || event.button > 0 || (press && !event.isPrimary)) return;
    press = { id: event.pointerId, cell, x: event.clientX, y: event.clientY };
    if (event.isTrusted) cells[cell]?.setPointerCapture(event.pointerId);
    clearTimeout(hold);
    hold = window.setTimeout(() => onHold?.(cell), HOLD_MS);
    onPress(cell, event);
  });
  table.addEventListener("pointermove", (event) => {
    if (press?.id !== event.pointerId) return;
    const to = { x: event.clientX, y: event.clientY };
    for (const cell of cellsAlong(table.getBoundingClientRect(), size, press, to)) {
      if (cell === press.cell) continue;
      clearTimeout(hold);
      press.cell = cell;
      onDrag?.(cell);
    }
    Object.assign(press, to);
  });
  /** @param {PointerEvent} event */
  const release = (event) => {
    if (press?.id !== event.pointerId) return;
    clearTimeout(hold);
    press = null;
    onRelease?.(event.type === "pointercancel");
  };
  table.addEventListener("pointerup", release);
  table.addEventListener("pointercancel", release);
  // Left alone, a quick swipe becomes a fling that scrolls nothing, and the next tap is spent on stopping it.
  table.addEventListener(
    "touchmove",
    (event) => event.touches.length === 1 && event.cancelable && event.preventDefault(),
    { passive: false },
  );
  // The press has placed the focus already. A long press, or Ctrl-click on a Mac, must not open a menu.
  for (const type of ["mousedown", "contextmenu"])
    table.addEventListener(type, (event) => event.preventDefault());
}

/**
 * The cells that the pointer crossed between two events, which a quick drag leaves far apart.
 * @param {DOMRect} bounds @param {number} size @param {{x: number, y: number}} from @param {{x: number, y: number}} to
 */
function cellsAlong(bounds, size, from, to) {
  const width = bounds.width / size;
  const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) / width) * 5);
  return range(steps).flatMap((step) => {
    const part = (step + 1) / steps;
    const x = (from.x + (to.x - from.x) * part - bounds.left) / width;
    const y = (from.y + (to.y - from.y) * part - bounds.top) / width;
    const inside = Math.min(x, y) >= 0 && Math.max(x, y) < size;
    return inside && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) <= DRAG_REACH
      ? [Math.floor(y) * size + Math.floor(x)]
      : [];
  });
}
