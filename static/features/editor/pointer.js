/** The pointer on the editor's board, which needs more than cells: edges, the margin and easy diagonals. */

import { distance } from "../../board/geometry.js";
import { middleOf, offset } from "./gestures/gesture.js";

/**
 * @import {Point} from "../../board/geometry.js"
 * @typedef {object} Gestures
 * @property {(cell: number, event: PointerEvent, point: Point) => unknown} onPress The point is measured in cells.
 * @property {(cell: number) => unknown} onDrag Each cell touches the last.
 * @property {(cancelled: boolean) => unknown} onRelease
 */

/** A drag takes a cell only this near its centre, so a diagonal may stray by a third of a cell either way. */
const REACH = 0.37;
/** A finger that slides less than this has only tapped. */
const SLIP = 0.3;

/** The cells that a drag takes on coming to a point, with any that it has passed by.
 * @param {number} size @param {number} from @param {Point} point */
export function cellsReached(size, from, point) {
  const cell = cellAt(size, point);
  if (distance(point, middleOf(size, cell)) > REACH) return [];
  const [down, across] = offset(size, from, cell);
  const length = Math.max(Math.abs(down), Math.abs(across));
  const part = (/** @type {number} */ whole, /** @type {number} */ at) =>
    Math.round((whole * (at + 1)) / length);
  return Array.from({ length }, (_, at) => from + part(down, at) * size + part(across, at));
}

/** The nearest cell, if the point is outside. @param {number} size @param {Point} point */
function cellAt(size, { x, y }) {
  const [row, column] = [y, x].map((at) => Math.min(size - 1, Math.max(0, Math.floor(at))));
  return row * size + column;
}

/** @param {import("../../board/grid.js").Grid} grid @param {Gestures} gestures */
export function followPointer(grid, { onPress, onDrag, onRelease }) {
  const { element, table, drawing } = grid;
  const { size } = drawing;
  /** @type {{id: number, cell: number, start: Point | null} | null} */
  let press = null;
  /** @param {PointerEvent} event */
  function pointOf({ clientX, clientY }) {
    const { left, top, width } = table.getBoundingClientRect();
    return { x: ((clientX - left) / width) * size, y: ((clientY - top) / width) * size };
  }

  element.onpointerdown = (event) => {
    if (event.button > 0 || !event.isPrimary) return;
    const start = pointOf(event);
    press = { id: event.pointerId, cell: cellAt(size, start), start };
    if (event.isTrusted && !table.contains(/** @type {Node} */ (event.target)))
      element.setPointerCapture(press.id);
    onPress(press.cell, event, start);
    grid.focus();
  };
  element.onpointermove = (event) => {
    const point = pointOf(event);
    if (press?.id !== event.pointerId || (press.start && distance(press.start, point) < SLIP)) return;
    press.start = null;
    for (const cell of cellsReached(size, press.cell, point)) {
      press.cell = cell;
      onDrag(cell);
    }
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (press?.id !== event.pointerId) return;
    press = null;
    onRelease(event.type === "pointercancel");
  };
  element.onmousedown = (event) => event.preventDefault();
}
