/** Arrows and between lines: thin lines that run from the rims of circles. */

import { cellName, counted } from "../../game/notation.js";
import { svg } from "../../ui/dom.js";
import { distance, pathThrough } from "../geometry.js";
import { barbs, disc, GREY, midway, path, pen } from "./ink.js";
import { placeOn, shortened } from "./lines.js";
import { router } from "./routes.js";

/**
 * @import {Geometry} from "../geometry.js"
 * @import {Kind} from "./kinds.js"
 */

const RADIUS = 40;

/** @type {Kind<{kind: string, circle: number[], cells: number[]}>} */
export const arrow = {
  noun: "arrow",
  route: "line",
  sample: { circle: [0], cells: [1, 2] },
  name({ circle, cells }, cell, size) {
    const names = (/** @type {number[]} */ some) => some.map((each) => cellName(size, each)).join(" ");
    if (!circle.includes(cell))
      return `on an arrow of ${counted(cells.length, "cell")} from ${names(circle)}`;
    const part = circle.length > 1 ? `digit ${circle.indexOf(cell) + 1} in the pill` : "in the circle";
    return `${part} of an arrow along ${names(cells)}`;
  },
  draw(all, geometry, puzzle) {
    const shafts = all.map(router(puzzle, geometry)).map((points) => {
      // The head stops short of the centre, where two may meet and the digit stands.
      const back = shortened(shortened(points, RADIUS).reverse(), points.length > 2 ? 14 : 8);
      return pathThrough(back) + barbs(back[1], back[0], 17);
    });
    const circles = all.map(({ circle }) => pill(circle, geometry));
    return [svg("g", { ...pen(GREY, 4.5), opacity: 0.75 }, path(shafts.join(""), {}), circles)];
  },
};

/** A circle, stretched over its cells if they are in a line. @param {number[]} cells @param {Geometry} geometry */
function pill(cells, geometry) {
  const points = cells.map(geometry.centre);
  const [first, last] = [points[0], points[points.length - 1]];
  const straight = points.length < 3 || !distance(points[1], midway(first, last));
  const length = distance(first, last);
  if (!straight || length > 150 * (points.length - 1)) return path(geometry.outline(cells, 10), {});
  const turn = (Math.atan2(last.y - first.y, last.x - first.x) * 180) / Math.PI;
  const box = { x: -RADIUS, y: -RADIUS, width: length + 2 * RADIUS, height: 2 * RADIUS, rx: RADIUS };
  return svg("rect", { ...box, transform: `translate(${first.x} ${first.y})rotate(${turn})` });
}

/** @type {Kind<import("./lines.js").Line>} */
export const between = {
  noun: "between line",
  route: "line",
  sample: { cells: [0, 1, 2] },
  name(rule, cell, size) {
    const ends = [rule.cells[0], rule.cells[rule.cells.length - 1]];
    const [from, to] = ends.map((end) => cellName(size, end));
    const where = ends.includes(cell) ? "in a circle of" : "on";
    return `${where} a between line ${placeOn(rule, cell)} from ${from} to ${to}`;
  },
  draw(all, geometry, puzzle) {
    const lines = all
      .map(router(puzzle, geometry))
      .map((points) => pathThrough(shortened(shortened(points, RADIUS + 2).reverse(), RADIUS + 2)));
    const ends = new Set(all.flatMap(({ cells }) => [...cells.slice(0, 1), ...cells.slice(-1)]));
    const rim = { ...pen(GREY, 6), fill: GREY, "fill-opacity": 0.25 };
    const circles = [...ends].map((cell) => disc(geometry.centre(cell), RADIUS, rim));
    return [svg("g", { opacity: 0.55 }, path(lines.join(""), pen(GREY, 9)), circles)];
  },
};
