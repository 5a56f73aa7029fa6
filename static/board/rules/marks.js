/** Marks on the edge between two cells: dots, X and V, and greater-than signs. */

import { cellName } from "../../game/notation.js";
import { towards } from "../geometry.js";
import { BLANK, barbs, disc, label, midway, path, pen } from "./ink.js";
import { stepOf } from "./routes.js";

/**
 * @import {Point} from "../geometry.js"
 * @import {Kind} from "./kinds.js"
 * @typedef {{kind: string, cells: number[], value?: number}} Mark
 */

/** Writing keeps clear of the edges. */
const room = { x: 12, y: 11, width: 76, height: 78, digitSize: 58, digitDrop: 0 };

/** @param {import("../../game/types.js").Rule} rule */
const edgeOf = ({ kind, cells = [] }) => kind in marks && stepOf(cells[0], cells[1]);

/**
 * @param {string} noun
 * @param {(at: Point, rule: Mark, from: Point) => SVGElement[]} look `from` is on the side of its first cell.
 * @returns {Kind<Mark>}
 */
const markKind = (noun, look) => ({
  noun,
  room,
  onTop: true,
  sample: { cells: [0, 1] },
  name({ kind, cells, value }, cell, size) {
    const other = cellName(size, cells[0] === cell ? cells[1] : cells[0]);
    if (kind === "greater-than") return `${cells[0] === cell ? "greater" : "less"} than ${other}`;
    return `${noun}${value ? ` numbered ${value}` : ""} with ${other}`;
  },
  draw: (all, { centre }, { rules = [] }) =>
    all.flatMap((rule) => {
      if (rule.cells.length !== 2) return [];
      const [from, to] = rule.cells.map(centre);
      // Marks that share an edge stand side by side along it.
      const sharing = rules.filter((other) => edgeOf(other) === edgeOf(rule));
      const shift = sharing.length > 1 ? (sharing.indexOf(rule) - (sharing.length - 1) / 2) * 32 : 0;
      const moved = (/** @type {Point} */ { x, y }) =>
        from.y === to.y ? { x, y: y + shift } : { x: x + shift, y };
      return look(moved(midway(from, to)), rule, moved(from));
    }),
});

/** White stays white and black stays black in either theme. @param {string} fill @param {string} ink Of its number. */
const dot =
  (fill, ink) =>
  (/** @type {Point} */ at, /** @type {Mark} */ { value }) => [
    disc(at, value ? 14 : 10.5, { ...pen("currentColor", 2.5), fill }),
    ...(value ? [label(at, value, value > 9 ? 18 : 23, ink)] : []),
  ];

/** @param {string} letter */
const numeral = (letter) => (/** @type {Point} */ at) => [disc(at, 14, BLANK), label(at, letter, 31)];

/** @type {Record<string, Kind<Mark>>} */
export const marks = {
  "white-dot": markKind("white dot", dot("#fff", "#000")),
  "black-dot": markKind("black dot", dot("#000", "#fff")),
  x: markKind("X mark", numeral("X")),
  v: markKind("V mark", numeral("V")),
  "greater-than": markKind("greater-than sign", (at, _, from) => [
    disc(at, 13, BLANK),
    path(barbs(from, towards(at, from, -7), 13, 15), pen("currentColor", 4)),
  ]),
};
