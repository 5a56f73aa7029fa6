/** The board in words, for screen readers. */

import { LAYER } from "../game/game.js";
import { COLOURS, capitalised, cellInFull, cellName, digitsOf, symbolOf } from "../game/notation.js";

import { rulesOf } from "../game/puzzle.js";
import { canShow, rulesAt, undrawnIn } from "./rules/kinds.js";

/** @import {State} from "../game/state.js" */

/** These go without saying, or are read out as rules. */
const UNSPOKEN_HOUSES = ["row", "column", "box", "extra region"];

/** What is written in a cell. @param {State} state @param {number} cell */
export function contentsOf(state, cell) {
  const { game } = state;
  const digit = game.digitAt(cell);
  const colours = digitsOf(game.get(LAYER.colour, cell)).map((colour) => COLOURS[colour - 1]);
  /** @param {number} mark */
  const spoken = (mark) => {
    const tint = game.get(LAYER.tint, cell * game.size + mark - 1);
    return symbolOf(mark) + (tint ? ` (${COLOURS[tint - 1]})` : "");
  };
  /** @param {string} kind @param {number} mask */
  const marks = (kind, mask) => !digit && mask && `${kind} marks ${digitsOf(mask).map(spoken).join(" ")}`;
  const parts = [
    digit ? symbolOf(digit) : "empty",
    game.givens[cell] && "given",
    marks("centre", state.centreAt(cell)),
    marks("corner", game.get(LAYER.corner, cell)),
    colours.length && `coloured ${colours.join(" and ")}`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** What the puzzle's `rules` demand of a cell, in Python's words. @param {State} state @param {number} cell */
function meaningAt({ puzzle, layout }, cell) {
  const own = rulesAt(puzzle, cell).map(({ rule }) => rule);
  const isHere = (/** @type {import("../game/types.js").Rule} */ rule) =>
    canShow(rule) && (!rule.cells || own.includes(rule));
  const places = rulesOf(puzzle).flatMap((rule, index) => (isHere(rule) && layout?.stated[index]) || []);
  return [...new Set(places)].map((at) => layout?.rules[at]).join(" ");
}

/** What never changes about a cell: its place, and the rules that only some cells are under. @param {State} state @param {number} cell */
export function surroundingsOf(state, cell) {
  const houses = state.layout?.houses.filter(
    ({ kind, cells }) => !UNSPOKEN_HOUSES.includes(kind) && cells.includes(cell),
  );
  const within = [
    ...(houses ?? []).map(({ name }) => `, in ${name}`),
    ...rulesAt(state.puzzle, cell).map(({ name }) => `, ${name}`),
    ...undrawnIn(state.puzzle).map((name) => `, ${name.toLowerCase()}`),
  ];
  return {
    place: capitalised(cellInFull(state.puzzle.size, cell)),
    within: within.join(""),
    meaning: meaningAt(state, cell),
  };
}

/** Read out the cursor's houses of a kind; or, for "cage", all its clues. @param {State} state @param {string} kind */
export function readingOf(state, kind) {
  const { cursor, game } = state;
  const digit = (/** @type {number} */ cell) => (game.digitAt(cell) ? symbolOf(game.digitAt(cell)) : "empty");
  const placed = (/** @type {number} */ cell) => `${cellName(state.puzzle.size, cell)} ${digit(cell)}`;
  if (kind === "cage") {
    const rules = rulesAt(state.puzzle, cursor);
    const readings = rules.map(({ name, cells }) => `${capitalised(name)}: ${cells.map(placed).join(", ")}.`);
    const none = state.puzzle.rules?.length ? "This cell has no clue." : "This cell is in no cage.";
    return [...readings, meaningAt(state, cursor)].join(" ").trim() || none;
  }
  if (!state.layout) return "The rules are still loading.";
  const kinds = kind === "box" ? ["box", "region"] : [kind];
  const houses = state.layout.houses.filter(
    (house) => kinds.includes(house.kind) && house.cells.includes(cursor),
  );
  const readings = houses.map(
    (house) =>
      `${capitalised(house.name)}: ${house.cells.map(house.kind === "region" ? placed : digit).join(", ")}.`,
  );
  return readings.join(" ") || `This cell is on no ${kind}.`;
}
