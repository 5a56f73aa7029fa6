/** Where things go on a drawn board, in units of a hundredth of a cell. */

import { bitOf, digitsOf } from "../game/notation.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {typeof WHOLE_CELL} Room The part of a cell that marks may use, and how its digit is set.
 * @typedef {Point & {digit: number, size: number, corner: boolean}} PlacedMark
 */

export const CELL = 100;

/** The depth of one ring of clues outside the grid. */
export const RING = 68;

const WHOLE_CELL = { x: 6, y: 6, width: 88, height: 88, digitSize: 60, digitDrop: 0 };

/** Directions, clockwise from east. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];

/** Places for corner marks in the order that they come into use, as 3 × row + column. */
const CORNER_PLACES = [0, 2, 6, 8, 1, 7, 3, 5];

/** The width of a digit, as a part of its font size. */
export const DIGIT_WIDTH = 0.62;
const LETTER_WIDTH = 0.7;

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The first of those that cost least, such as the nearest. @template T @param {T[]} items @param {(item: T) => number} cost */
export const least = (items, cost) => items.toSorted((a, b) => cost(a) - cost(b))[0];

/** The point that lies a length along the way. @param {Point} from @param {Point} to @param {number} length */
export function towards(from, to, length) {
  const share = length / (distance(from, to) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** @param {Point[]} points */
export const pathThrough = (points) => `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;

/** Whether a cell's marks are too many to read as corner and centre marks. @param {number} centre @param {number} corner */
export function areCrowded(centre, corner) {
  const [middle, edge] = [digitsOf(centre).length, digitsOf(corner).length];
  return middle && edge ? edge > 6 || middle > 7 : edge > 8 || middle > 9;
}

/** @param {number} turns */
const headingAt = (turns) => HEADINGS[turns % 4];

/** `origin`, `centre`, `candidate` and `outline` are bound, so that they can be passed around. */
export class Geometry {
  /** @param {number} size @param {Room} [room] @param {number[]} [margins] Beyond the grid, clockwise from the top. */
  constructor(size, room = WHOLE_CELL, margins = [0, 0, 0, 0]) {
    this.size = size;
    this.room = room;
    this.margins = margins;
    const [top, right, bottom, left] = margins;
    const extra = Math.max(top + bottom, left + right);
    /** The square that holds the grid and its margins. Every picture of a board is square, whatever its clues. */
    this.box = { x: (right - left - extra) / 2, y: (bottom - top - extra) / 2, side: size * CELL + extra };
    this.columns = Math.ceil(Math.sqrt(size));
    this.rows = Math.ceil(size / this.columns);
    const fit = Math.min(this.room.height / this.rows, (this.room.width / this.columns) * 1.15);
    this.candidateSize = Math.round(Math.min(28, fit * 1.05));
  }

  /** A cell's top left corner. @param {number} cell */
  origin = (cell) => {
    return { x: (cell % this.size) * CELL, y: Math.floor(cell / this.size) * CELL };
  };

  /** @param {number} cell */
  centre = (cell) => {
    const { x, y } = this.origin(cell);
    return { x: x + CELL / 2, y: y + CELL / 2 };
  };

  /** The centre of a digit's fixed place in a cell. @param {number} cell @param {number} digit */
  candidate = (cell, digit) => {
    const [row, column] = [Math.floor((digit - 1) / this.columns), (digit - 1) % this.columns];
    return this.within(cell, (column + 0.5) / this.columns, (row + 0.5) / this.rows);
  };

  /**
   * Lay out a cell's marks. When they are crowded, each takes its fixed place.
   * @param {number} cell @param {number} centre @param {number} corner @param {boolean} fixed
   * @returns {PlacedMark[]}
   */
  marks(cell, centre, corner, fixed) {
    const [middle, edge] = [digitsOf(centre), digitsOf(corner)];
    if (fixed || areCrowded(centre, corner)) {
      return digitsOf(centre | corner).map((digit) => ({
        ...this.candidate(cell, digit),
        digit,
        size: this.candidateSize,
        corner: Boolean(corner & bitOf(digit)),
      }));
    }
    const places = CORNER_PLACES.slice(0, edge.length).sort();
    const size = Math.min(26, this.room.height / 2.8);
    const corners = edge.map((digit, index) => {
      const place = places[index] ?? 0;
      const point = this.within(cell, 0.14 + (place % 3) * 0.36, 0.16 + Math.floor(place / 3) * 0.34);
      return { ...point, digit, size, corner: true };
    });
    const half = Math.ceil(middle.length / 2);
    const lines =
      middle.length > (this.size > 9 ? 3 : 4) && !corner
        ? [middle.slice(0, half), middle.slice(half)]
        : [middle];
    return [...corners, ...this.#centred(cell, lines, corner > 0)];
  }

  /** The path round any set of cells. @param {Iterable<number>} cells */
  outline = (cells, inset = 0) => {
    return this.loops(cells, inset)
      .map((loop) => `${pathThrough(loop)}Z`)
      .join("");
  };

  /**
   * The corners of each closed line round a set of cells, walked with the cells on the right.
   * The first loop starts at the top left of the first cell.
   * @param {Iterable<number>} cells @param {number} inset
   */
  loops(cells, inset) {
    const members = new Set([...cells].sort((a, b) => a - b));
    /** @param {number} cell @param {number} heading */
    const next = (cell, heading) => {
      const { x, y } = headingAt(heading);
      const column = (cell % this.size) + x;
      const neighbour = cell + x + y * this.size;
      return column >= 0 && column < this.size && members.has(neighbour) ? neighbour : -1;
    };
    const walked = new Set();
    const loops = [];
    for (const first of members) {
      // Heading north along the first cell's left side, the first corner is its top left.
      for (const side of [3, 0, 1, 2]) {
        if (next(first, side + 3) >= 0) continue;
        const loop = [];
        for (let [cell, heading] = [first, side]; !walked.has(cell * 4 + heading); ) {
          walked.add(cell * 4 + heading);
          const ahead = next(cell, heading);
          const round = ahead < 0 ? -1 : next(ahead, heading + 3);
          if (ahead < 0 || round >= 0)
            loop.push(this.#turn(cell, heading, ahead < 0 ? -inset : inset, inset));
          if (ahead < 0) heading = (heading + 1) % 4;
          else if (round >= 0) [cell, heading] = [round, (heading + 3) % 4];
          else cell = ahead;
        }
        if (loop.length) loops.push(loop);
      }
    }
    return loops;
  }

  /** Where a line along a cell's side turns: short of the cell's end at an outer corner, past it at an inner one.
   * @param {number} cell @param {number} heading @param {number} overshoot @param {number} inset */
  #turn(cell, heading, overshoot, inset) {
    const [{ x, y }, forward, left] = [this.centre(cell), headingAt(heading), headingAt(heading + 3)];
    const [along, across] = [CELL / 2 + overshoot, CELL / 2 - inset];
    return { x: x + forward.x * along + left.x * across, y: y + forward.y * along + left.y * across };
  }

  /** @param {number} cell @param {number[][]} lines @param {boolean} hemmedIn */
  #centred(cell, lines, hemmedIn) {
    const { x, y } = this.within(cell, 0.5, 0.5);
    // A large grid has small cells, so its marks take all the room that there is.
    const usual = lines.length > 1 ? this.candidateSize : 28;
    const most = this.size > 9 && !hemmedIn ? Math.min(36, this.room.height / 2.2) : usual;
    const pitch = this.size > 9 ? LETTER_WIDTH : DIGIT_WIDTH;
    const size = Math.min(most, this.room.width / (lines[0].length * pitch));
    return lines.flatMap((line, row) =>
      line.map((digit, index) => ({
        x: x + (index - (line.length - 1) / 2) * size * pitch,
        y: y + (row - (lines.length - 1) / 2) * size,
        digit,
        size,
        corner: false,
      })),
    );
  }

  /** A point in the room for marks, by its shares of that room. @param {number} cell @param {number} across @param {number} down */
  within(cell, across, down) {
    const [{ x, y }, room] = [this.origin(cell), this.room];
    return {
      x: Math.round(x + room.x + room.width * across),
      y: Math.round(y + room.y + room.height * down),
    };
  }
}
