// Draws a step's reasoning over any board. Each role has a shape of its own as well as a colour.

import { digitsOf } from "../game/notation.js";
import { svg } from "../ui/dom.js";
import { drawDigit } from "./drawing.js";
import { CELL } from "./geometry.js";

/**
 * @import {Arrow, Candidate, Picture} from "../engine/methods.js"
 * @import {Drawing} from "./drawing.js"
 * @import {Point} from "./geometry.js"
 */

/** @param {Drawing} drawing */
export function clearOverlay(drawing) {
  drawing.under.replaceChildren();
  drawing.over.replaceChildren();
  drawing.hideMarks([]);
}

/**
 * With `masks`, the cells that take part show all their candidates. `past` pictures are drawn faintly,
 * as are the `earlier` digits that the step builds on but the board does not hold yet.
 * @param {Drawing} drawing
 * @param {Picture} picture
 * @param {{place?: Candidate[], eliminate?: Candidate[], masks?: number[], past?: Picture[],
 *   earlier?: Candidate[]}} [more]
 */
export function drawPicture(drawing, picture, more = {}) {
  const { place = [], eliminate = [], masks, past = [], earlier = [] } = more;
  const { centre, outline } = drawing.geometry;
  drawing.under.replaceChildren(
    ...(picture.covers ?? []).map((cells) => svg("path", { class: "hint-cover", d: outline(cells, 9) })),
    ...(picture.areas ?? []).map((cells) => svg("path", { class: "hint-area", d: outline(cells, 3) })),
    ...(picture.cells ?? []).map((cell) => svg("path", { class: "hint-cell", d: outline([cell], 7) })),
  );

  /** @type {Map<number, Map<number, string>>} */
  const roles = new Map();
  /** @param {Candidate[] | undefined} candidates @param {string} role */
  const cast = (candidates, role) => {
    for (const [cell, digit] of candidates ?? []) {
      roles.set(cell, (roles.get(cell) ?? new Map()).set(digit, role));
    }
  };
  for (const { on, off } of past) {
    cast(off, "off past");
    cast(on, "on past");
  }
  cast(picture.off, "off");
  cast(picture.on, "on");
  cast(eliminate, "struck");
  const alone = place.filter(([cell, digit]) =>
    [...(roles.get(cell)?.keys() ?? [])].every((d) => d === digit),
  );
  cast(place, "placed");
  for (const cell of picture.cells ?? []) if (masks?.[cell] && !roles.has(cell)) roles.set(cell, new Map());
  drawing.hideMarks([...roles.keys(), ...earlier.map(([cell]) => cell)]);
  for (const [cell] of alone) roles.delete(cell);

  drawing.over.replaceChildren(
    ...past.flatMap(({ arrows }) => arrows ?? []).map((arrow) => drawArrow(drawing, arrow, "past")),
    ...(picture.arrows ?? []).map((arrow) => drawArrow(drawing, arrow, "")),
    ...[...roles].flatMap(([cell, digits]) =>
      [...new Set([...digitsOf(masks?.[cell] ?? 0), ...digits.keys()])].map((digit) =>
        drawCandidate(drawing, [cell, digit], digits.get(digit) ?? "plain", digits.size > 3),
      ),
    ),
    ...alone.map(([cell, digit]) => drawDigit(centre(cell), digit, 62, { class: "hint-digit" })),
    ...earlier.map(([cell, digit]) => drawDigit(centre(cell), digit, 62, { class: "hint-digit past" })),
  );
}

/** @param {Drawing} drawing */
const radiusOf = (drawing) => drawing.geometry.candidateSize * 0.58;

/**
 * In a crowded cell, rings and discs would run together, so the digits and their strokes stand alone.
 * @param {Drawing} drawing @param {Candidate} candidate @param {string} role @param {boolean} crowded
 */
function drawCandidate(drawing, [cell, digit], role, crowded) {
  const point = drawing.geometry.candidate(cell, digit);
  const { x, y } = point;
  const r = radiusOf(drawing);
  const square = { x: x - r * 0.9, y: y - r * 0.9, width: r * 1.8, height: r * 1.8, rx: r * 0.25 };
  return svg(
    "g",
    { class: `hint-candidate ${role}${crowded ? " crowded" : ""}` },
    role.startsWith("off") ? svg("rect", square) : role !== "plain" && svg("circle", { cx: x, cy: y, r }),
    drawDigit(point, digit, drawing.geometry.candidateSize),
    role === "struck" &&
      svg("path", { d: `M${x - r * 0.85} ${y + r * 0.85}L${x + r * 0.85} ${y - r * 0.85}` }),
  );
}

/** @param {Drawing} drawing @param {Arrow} arrow @param {string} age */
function drawArrow(drawing, arrow, age) {
  const [starts, ends] = [arrow.start, arrow.end].map((group) =>
    group.map(([cell, digit]) => drawing.geometry.candidate(cell, digit)),
  );
  const [from, to] = starts
    .flatMap((start) => ends.map((end) => [start, end]))
    .reduce((best, pair) => (distance(pair[0], pair[1]) < distance(best[0], best[1]) ? pair : best));
  const length = distance(from, to) || 1;
  // Bowed, so that links along one line miss each other and the candidates between.
  const bow = (length < 75 ? 30 : Math.min(60, 18 + length * 0.07)) / length;
  const bend = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * bow,
    y: (from.y + to.y) / 2 - (to.x - from.x) * bow,
  };
  const side = drawing.size * CELL;
  if (Math.min(bend.x, bend.y) < 0 || Math.max(bend.x, bend.y) > side) {
    [bend.x, bend.y] = [from.x + to.x - bend.x, from.y + to.y - bend.y];
  }
  const tail = towards(from, bend, radiusOf(drawing));
  const tip = towards(to, bend, radiusOf(drawing) + 1);
  const neck = towards(tip, bend, 12);
  const [dx, dy] = [(tip.y - neck.y) / 2, (neck.x - tip.x) / 2];
  const groups = [starts, ends].filter((group) => group.length > 1);
  return svg(
    "g",
    { class: `hint-arrow ${arrow.strong ? "strong" : "weak"} ${age}` },
    groups.map((group) => svg("path", { class: "group", d: `M${group.map(at).join("L")}` })),
    svg("path", { class: "shaft", d: `M${at(tail)}Q${at(bend)} ${at(neck)}` }),
    svg("path", {
      class: "head",
      d: `M${at(tip)}L${neck.x + dx} ${neck.y + dy}L${neck.x - dx} ${neck.y - dy}Z`,
    }),
  );
}

/** @param {Point} point */
const at = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Point} from @param {Point} to @param {number} length */
function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
