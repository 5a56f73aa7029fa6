/** What the editor draws on its board besides the puzzle: the selected clue, and the verdict's marks. */

import { CELL, pathThrough, towards } from "../../board/geometry.js";
import { barbs } from "../../board/rules/ink.js";
import { outsideClues, placeOf, standOf } from "../../board/rules/outside.js";
import { visits } from "../../board/rules/routes.js";
import { cellsOf } from "../../game/puzzle.js";
import { svg } from "../../ui/dom.js";
import { clueKind } from "./clue-kinds.js";
import { Edge } from "./gestures/edge.js";
import { Path } from "./gestures/path.js";
import { corners, Spot } from "./gestures/spot.js";

/** @import {Geometry, Point} from "../../board/geometry.js" */

/** @param {string} name @param {Point} point @param {number} r */
export const ring = (name, { x, y }, r) => svg("circle", { class: `editor-sign ${name}`, cx: x, cy: y, r });

/** @param {string} name @param {string} d */
export const outline = (name, d) => svg("path", { class: `editor-sign ${name}`, d });

/**
 * A line round a clue. That of a line is a wide stroke with its middle painted out, so it goes under the rules.
 * @param {string} name @param {import("./gestures/gesture.js").Clue} clue @param {Geometry} geometry
 * @param {import("../../game/types.js").Puzzle} puzzle
 * @returns {{under?: SVGElement[], over?: SVGElement[]}}
 */
export function around(name, clue, geometry, puzzle) {
  const [cells, kind] = [cellsOf(clue), clueKind(clue.kind)];
  const points = cells.map(geometry.centre);
  const wider = name === "selected" ? 7 : 0; // So that a verdict's ring shows inside it.
  if (!cells.length) return {};
  if (kind?.gesture === Path) {
    const lines = [clue.circle ?? [], visits(clue, geometry)].filter((line) => line.length);
    const d = lines.map((line) => `${pathThrough(line.map(geometry.centre))}h0`).join("");
    return { under: [outline(`${name} sleeve`, d), outline(`${name} lining`, d)] };
  }
  if (kind?.gesture === Edge || kind?.places === corners) {
    const mean = (/** @type {"x" | "y"} */ axis) =>
      points.reduce((sum, point) => sum + point[axis] / cells.length, 0);
    return { over: [ring(name, { x: mean("x"), y: mean("y") }, (cells.length > 2 ? 32 : 21) + wider)] };
  }
  if (kind?.gesture === Spot) {
    const { number, entry } = standOf(clue, puzzle);
    const ray = name === "selected" ? [outline(`${name} ray`, pathThrough([entry, ...points]))] : [];
    return { under: ray, over: [ring(name, number, 32 + wider)] };
  }
  if (clue.kind !== "cage" || !clue.sum) return { over: [outline(name, geometry.outline(cells, 7))] };
  const { x, y } = geometry.origin(Math.min(...cells));
  return { over: [ring(name, { x: x + 17, y: y + 15 }, 21)] };
}

/** Where a clue could go: a dot on a corner, or a chevron outside where no number stands.
 * @param {import("./gestures/spot.js").Place[]} places @param {import("../../game/types.js").Puzzle} puzzle */
export function vacancies(places, { size, rules = [] }) {
  const taken = rules.filter((rule) => rule.cells?.length && rule.kind in outsideClues);
  const homes = taken.map((rule) => placeOf(rule, size));
  const marks = places.map(({ x, y, way }) => {
    if (way && homes.some((home) => home.x === Math.floor(x) && home.y === Math.floor(y))) return "";
    const at = { x: x * CELL, y: y * CELL };
    if (!way) return `M${at.x - 4} ${at.y}a4 4 0 1 0 0-.1`;
    const ahead = { x: at.x + way.x, y: at.y + way.y };
    return barbs(at, towards(at, ahead, 8), 11);
  });
  return outline("vacant", marks.join(""));
}
