/** A small picture of a kind of rule, and its name, for lists of rules. */

import { capitalised } from "../../game/notation.js";
import { svg } from "../../ui/dom.js";
import { CELL, Geometry } from "../geometry.js";
import { square } from "./ink.js";
import { KINDS } from "./kinds.js";

/** The most that a sample measures, in pixels. */
const [WIDTH, HEIGHT] = [78, 32];

/** The part that is shown, where that is not just its cells. @type {Record<string, number[]>} */
const VIEWS = { quadruple: [35, 65, 130, 70], "little-killer": [-75, -68, 175, 108] };
const OUTSIDE = [-70, 0, 170, CELL];

/** Such as "White dot". @param {{kind: string}} rule */
export function titleOfRule(rule) {
  const { noun, caption, shortName } = KINDS[rule.kind] ?? {};
  return capitalised(caption?.(rule) ?? noun ?? shortName?.(rule) ?? rule.kind);
}

/** Null for a kind with nothing to draw. @param {import("../../game/types.js").Rule} rule Its numbers are kept, but not its cells. */
export function drawSample(rule, size = 9) {
  const { sample, draw, margins } = KINDS[rule.kind] ?? {};
  if (!sample) return null;
  const placed = (/** @type {number[]} */ cells = []) =>
    cells.map((cell) => Math.floor(cell / 3) * size + (cell % 3));
  const [circle, cells] =
    rule.circle?.[1] === undefined ? [placed(sample.circle), placed(sample.cells)] : [[0, 1], [2]];
  const shown = {
    sum: rule.kind === "skyscraper" ? 3 : 12,
    gap: Math.ceil(size / 2),
    ...sample,
    ...rule,
    circle,
    cells,
  };
  const geometry = new Geometry(size);
  const ground = { class: "blank", fill: "#fff", stroke: "#888", "stroke-width": 2, rx: 0 };
  const view = VIEWS[rule.kind] ?? (margins ? OUTSIDE : [0, 0, (circle.length + cells.length) * CELL, CELL]);
  const scale = Math.min(WIDTH / view[2], HEIGHT / view[3]);
  const frame = { viewBox: view.join(" "), width: view[2] * scale, height: view[3] * scale };
  return svg(
    "svg",
    { class: "drawing sample", ...frame, "text-anchor": "middle", "aria-hidden": true },
    [...circle, ...cells].map((cell) => square(geometry.centre(cell), CELL / 2, ground)),
    draw([shown], geometry, { size, givens: "", rules: [shown] }),
  );
}
