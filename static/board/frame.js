/** The part of a drawing that play never changes: its lines, its borders, and what its rules draw. */

import { range } from "../game/notation.js";
import { regionsOf } from "../game/puzzle.js";
import { line, svg } from "../ui/dom.js";
import { CELL } from "./geometry.js";
import { canShow } from "./rules/kinds.js";

/**
 * @import {Puzzle} from "../game/types.js"
 * @import {Geometry} from "./geometry.js"
 */

/** @param {Puzzle} puzzle @param {Geometry} geometry @param {ReturnType<typeof import("./rules/kinds.js").kindsIn>} kinds */
export function drawFrame(puzzle, geometry, kinds) {
  const side = puzzle.size * CELL;
  const lines = range(puzzle.size - 1).map(
    (index) => `M${(index + 1) * CELL} 0v${side}M0 ${(index + 1) * CELL}h${side}`,
  );
  const borders = line("borders", bordersOf(puzzle, geometry), "#000", 4.5);
  borders.setAttribute("stroke-linecap", "square");
  /** @param {boolean} top */
  const layer = (top) =>
    kinds.map(
      ({ onTop = false, draw, rules }) =>
        onTop === top &&
        svg("g", { class: !top && canShow(rules[0]) ? "clues" : null }, draw(rules, geometry, puzzle)),
    );
  const frame = svg("g", {}, layer(false), line("rules", lines.join(""), "#999", 1.4), borders, layer(true));
  // What is written on a line stands above the grid's lines too.
  frame.append(...frame.querySelectorAll(".raised"));
  return frame;
}

/** The edge of the board, and each side between two boxes or regions. @param {Puzzle} puzzle @param {Geometry} geometry */
function bordersOf(puzzle, geometry) {
  const [{ size }, regions] = [puzzle, regionsOf(puzzle)];
  let path = `M0 0h${size * CELL}v${size * CELL}H0z`;
  for (const [cell, region] of regions.entries()) {
    const { x, y } = geometry.origin(cell);
    if (x && region !== regions[cell - 1]) path += `M${x} ${y}v${CELL}`;
    if (y && region !== regions[cell - size]) path += `M${x} ${y}h${CELL}`;
  }
  return path;
}

/** The numbers of the rows and columns, beyond any clues. @param {Geometry} geometry */
export function drawNumbers({ size, box, margins: [top, right, , left] }) {
  // Beside a clue, a row's number would read as part of it.
  const side =
    left > right
      ? { x: size * CELL + right, dx: "0.2em", "text-anchor": "start" }
      : { x: -left, dx: "-0.13em", "text-anchor": "end" };
  const labels = range(size).flatMap((index) => {
    const middle = (index + 0.5) * CELL;
    // Two figures must fit in a phone's margin too.
    const squeezed = index < 9 ? {} : { textLength: "0.72em", lengthAdjust: "spacingAndGlyphs" };
    return [
      svg("text", { x: middle, y: -top, dy: "-0.24em" }, index + 1),
      svg("text", { ...side, y: middle, dy: "0.36em", ...squeezed }, index + 1),
    ];
  });
  const numbers = svg("g", { class: "numbers" }, labels);
  numbers.style.setProperty("--size", String(box.side / CELL));
  return numbers;
}
