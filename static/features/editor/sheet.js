/** The editor's board: the draft, with what the verdict has to say about each cell. */

import { CELL } from "../../board/geometry.js";
import { createGrid } from "../../board/grid.js";
import { rulesAt } from "../../board/rules/kinds.js";
import { bitOf, cellName, digitOf, digitsOf, symbolOf } from "../../game/notation.js";
import { cellsOf, regionsOf, rulesOf } from "../../game/puzzle.js";
import { div, setAttribute, svg } from "../../ui/dom.js";
import { describe } from "./describing.js";
import { cageAt } from "./edits.js";
import { followPointer } from "./pointer.js";
import { around, outline, ring, vacancies } from "./signs.js";

/**
 * @import {Puzzle} from "../../game/types.js"
 * @import {Clue} from "./gestures/gesture.js"
 *
 * @typedef {object} Marks What is marked depends on the verdict.
 * @property {string} verdict
 * @property {number[]} cells
 * @property {Clue[]} rules Cages too.
 * @property {number[]} [suspects] Where the puzzle was probably copied wrongly.
 *
 * @typedef {object} View
 * @property {number} cursor
 * @property {Marks} marks
 * @property {number[]} unmatched The cells that symmetry wants a given in.
 * @property {import("../../engine/advice.js").Survey} [survey]
 */

/** @type {Marks} */
export const NO_MARKS = { verdict: "", cells: [], rules: [] };

/** @type {Record<string, string>} */
const MEANINGS = { proper: "could go", multiple: "not forced", none: "conflicts", invalid: "needs mending" };

export class Sheet {
  element = div("editor-sheet");
  /** @type {Puzzle | null} */
  #drawn = null;
  #outside = false;

  /** @param {Puzzle} puzzle @param {import("./pointer.js").Gestures} gestures */
  constructor(puzzle, gestures) {
    this.gestures = gestures;
    this.grid = this.#newGrid(puzzle);
  }

  /** @param {Puzzle} puzzle @param {View & import("./tool.js").ToolView} view */
  show(puzzle, view) {
    const { cursor, selection = [cursor], marks, showsRegions, survey, places = [] } = view;
    this.#frame(
      puzzle,
      places.some(({ way }) => way),
    );
    const { drawing, cells } = this.grid;
    const regions = regionsOf(puzzle);
    const meaning = MEANINGS[marks.verdict];
    // While most of a grid is open, as it is half-way through typing one in, shading it all would only glare.
    const shadesOpen = marks.verdict === "multiple" && !survey && marks.cells.length <= cells.length / 3;
    cells.forEach((element, cell) => {
      const given = digitOf(puzzle.givens.charAt(cell));
      const [seen, open] = survey && !given ? [survey.seen[cell], survey.open[cell]] : [0, 0];
      const [only, ...more] = digitsOf(seen);
      const region = (regions[cell] ?? 0) + 1;
      const marked = marks.cells.includes(cell);
      const blamed = marks.rules.filter((rule) => cellsOf(rule).includes(cell));
      const conflicts = marks.verdict === "none" && (marked || blamed.some(({ kind }) => kind === "cage"));
      drawing.paint(cell, {
        digit: given || (more.length || open ? 0 : only),
        given: given > 0,
        centre: seen,
        corner: open,
        fixed: true,
        mistake: conflicts && marked,
        shade: conflicts ? "mistake" : shadesOpen && marked && !given ? "open" : "",
        colours: showsRegions ? bitOf(region) : 0,
      });
      const words = [
        cellName(puzzle.size, cell),
        given ? puzzle.givens[cell] : "empty",
        marked && meaning,
        seen && `can be ${spelt(seen)}`,
        open && `not known yet: ${spelt(open)}`,
        marks.suspects?.includes(cell) && "check this one",
        view.unmatched.includes(cell) && "needs a given for symmetry",
        cageWords(puzzle, cell),
        ...rulesAt(puzzle, cell).map(({ rule, name }) => rule.kind !== "cage" && name),
        ...blamed.map((rule) => `${describe(rule, puzzle.size)}, ${meaning}`),
        (showsRegions || puzzle.regions) && `region ${region}`,
      ];
      setAttribute(element, "aria-label", words.filter(Boolean).join(", "));
      setAttribute(element, "aria-selected", String(selection.includes(cell)));
      setAttribute(element, "aria-invalid", conflicts ? "true" : null);
      setAttribute(element, "data-digit", given ? puzzle.givens.charAt(cell) : "");
    });

    const signs = marks.rules.map((rule) => around(marks.verdict, rule, drawing.geometry, puzzle));
    if (view.clue) signs.push(around("selected", view.clue, drawing.geometry, puzzle));
    drawing.under.replaceChildren(vacancies(places, puzzle), ...signs.flatMap(({ under = [] }) => under));
    drawing.over.replaceChildren(
      ...(showsRegions ? this.#regionNumbers(regions) : this.#cellSigns(puzzle, view)),
      ...signs.flatMap(({ over = [] }) => over),
    );
    drawing.select(selection);
    this.grid.element.classList.toggle("several", selection.length > 1);
    this.grid.setCursor(cursor);
  }

  /** @param {Puzzle} puzzle @param {boolean} outside Whether to leave room for clues on every side. */
  #frame(puzzle, outside) {
    if (puzzle.size !== this.grid.drawing.size || outside !== this.#outside) {
      const focused = this.element.contains(document.activeElement);
      this.#outside = outside;
      this.grid = this.#newGrid(puzzle);
      if (focused) this.grid.focus();
    } else if (frameOf(puzzle) !== frameOf(this.#drawn)) this.grid.redraw(puzzle);
    this.#drawn = puzzle;
  }

  /** @param {Puzzle} puzzle */
  #newGrid(puzzle) {
    const grid = createGrid(puzzle, {
      label: "The puzzle being edited",
      outside: this.#outside,
      onPress() {},
    });
    followPointer(grid, this.gestures);
    this.element.replaceChildren(grid.element);
    return grid;
  }

  /** @param {number[]} regions */
  #regionNumbers(regions) {
    return regions.map((region, cell) => {
      const { x, y } = this.grid.drawing.geometry.origin(cell);
      return svg("text", { class: "editor-region", x: x + CELL - 17, y: y + CELL - 11 }, region + 1);
    });
  }

  /** A ring round each given that could go, or a question mark in each cell that is not forced.
   * @param {Puzzle} puzzle @param {View} view */
  #cellSigns({ givens }, { marks: { verdict, cells, suspects = [] }, unmatched, survey }) {
    const { centre, outline: edge } = this.grid.drawing.geometry;
    const spare = verdict === "proper" ? cells.filter((cell) => givens[cell] !== ".") : [];
    const open = verdict === "multiple" && !survey ? cells.filter((cell) => givens[cell] === ".") : [];
    const telling = open.length < givens.split(".").length - 1; // To mark them all says nothing.
    return [
      ...(telling ? open : []).map((cell) =>
        svg("text", { class: "editor-open", ...centre(cell), dy: "0.36em" }, "?"),
      ),
      ...spare.map((cell) => ring(verdict, centre(cell), 38)),
      ...suspects.map((cell) => ring("suspect", centre(cell), 40)),
      ...unmatched.map((cell) => outline("unmatched", edge([cell], 12))),
    ];
  }
}

/** @param {number} mask */
const spelt = (mask) => digitsOf(mask).map(symbolOf).join(" ");

/** @param {Puzzle | null} puzzle */
const frameOf = (puzzle) => puzzle && JSON.stringify([puzzle.box, puzzle.regions, rulesOf(puzzle)]);

/** @param {Puzzle} puzzle @param {number} cell */
function cageWords(puzzle, cell) {
  const cage = cageAt(puzzle, cell);
  return cage && `in the ${cage.sum ?? "sumless"} cage at ${cellName(puzzle.size, Math.min(...cage.cells))}`;
}
