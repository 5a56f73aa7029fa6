/**
 * What the drawings share. They need no style sheet: `currentColor` is the theme's ink, and the other
 * colours are middle tones, faded so that they suit either ground and digits stand out from them.
 */

import { svg } from "../../ui/dom.js";

/**
 * @import {Attributes} from "../../ui/dom.js"
 * @import {Point} from "../geometry.js"
 * @typedef {(centre: Point, half: number, ink: Attributes) => SVGElement} Shape
 */

export const GREY = "#888";

/** Hides what lies beneath, in the colour of the board. */
export const BLANK = { class: "blank", fill: "#fff" };

/** @param {string} stroke @param {number} width @param {number} [opacity] */
export const pen = (stroke, width, opacity = 1) => ({
  fill: "none",
  stroke,
  "stroke-width": width,
  "stroke-opacity": opacity,
  "stroke-linecap": "round",
  "stroke-linejoin": "round",
});

/** @param {string} d @param {Attributes} ink */
export const path = (d, ink) => svg("path", { d, ...ink });

/** @param {Point} centre @param {number} r @param {Attributes} ink */
export const disc = ({ x, y }, r, ink) => svg("circle", { cx: x, cy: y, r, ...ink });

/** @param {Point} centre @param {number} half Of its side. @param {Attributes} ink */
export const square = ({ x, y }, half, ink) =>
  svg("rect", { x: x - half, y: y - half, width: 2 * half, height: 2 * half, rx: 3, ...ink });

/** @param {Point} centre @param {string | number} text @param {number} size */
export const label = ({ x, y }, text, size, fill = "currentColor") =>
  svg("text", { x, y, dy: "0.36em", "font-size": size, "font-weight": 600, fill }, text);

/** @param {Point} a @param {Point} b */
export const midway = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/** The two strokes of an arrowhead. @param {Point} from @param {Point} tip @param {number} back @param {number} [wide] */
export function barbs(from, tip, back, wide = back * 0.8) {
  const angle = Math.atan2(tip.y - from.y, tip.x - from.x);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const end = (/** @type {number} */ side) =>
    `${tip.x - cos * back - sin * side} ${tip.y - sin * back + cos * side}`;
  return `M${end(wide)}L${tip.x} ${tip.y}L${end(-wide)}`;
}
