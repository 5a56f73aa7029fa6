/**
 * A board as layered SVG, for play, the editor, lessons, thumbnails and print.
 * Its attributes make a black and white picture that stands alone; in the page, board.css themes it.
 */

import { digitOf, digitsOf, range, readMask, symbolOf } from "../game/notation.js";
import { setAttribute, svg } from "../ui/dom.js";
import { drawFrame, drawNumbers } from "./frame.js";
import { CELL, Geometry, pathThrough, RING } from "./geometry.js";
import { kindsIn, roomOf } from "./rules/kinds.js";

/**
 * @import {Attributes} from "../ui/dom.js"
 * @import {Point} from "./geometry.js"
 * @import {Position, Puzzle} from "../game/types.js"
 *
 * @typedef {object} Look What a cell shows.
 * @property {number} [digit]
 * @property {boolean} [given]
 * @property {number} [centre]
 * @property {number} [corner]
 * @property {number} [colours] A mask of colour numbers.
 * @property {number[]} [tints] The colour of each mark, by digit - 1.
 * @property {number} [lit] The digit to pick out among the marks.
 * @property {boolean} [mistake]
 * @property {boolean} [unforced]
 * @property {string} [shade]
 * @property {boolean} [fixed] Whether each mark takes a fixed place.
 *
 * @typedef {{key: string, text: SVGElement}[]} Marks Each mark of a cell as it was last drawn.
 * @typedef {{label?: string, fixedMarks?: boolean, margin?: number, small?: boolean, outside?: boolean}} Options
 *   On a `small` board, rules that take room from the digits are left out. `outside` leaves room for clues
 *   on every side, and none for captions, so that a grid stays put while it is edited.
 */

/** @param {Position} position @param {Options} [options] */
export function drawBoard(position, options = {}) {
  const drawing = new Drawing(position, options);
  const layers = [position.centre_marks, position.corner_marks, position.colours];
  const [centres, corners, colours] = layers.map((runs) => runs?.split(","));
  for (const cell of range(position.size ** 2)) {
    const given = digitOf(position.givens.charAt(cell));
    drawing.paint(cell, {
      digit: given || digitOf(position.entries?.charAt(cell) ?? ""),
      given: given > 0,
      centre: readMask(centres?.[cell] ?? ""),
      corner: readMask(corners?.[cell] ?? ""),
      colours: readMask(colours?.[cell] ?? ""),
    });
  }
  return drawing;
}

/** In black on white, whatever the theme. @param {Position} position @param {Options} [options] */
export function drawOnPaper(position, options) {
  const picture = drawBoard(position, options).svg;
  picture.classList.add("paper");
  return picture;
}

/** A digit centred on a point. @param {Point} point @param {number} digit @param {number | string} size @param {Attributes} [ink] */
export const drawDigit = ({ x, y }, digit, size, ink) =>
  svg("text", { x, y, dy: "0.36em", "font-size": size, ...ink }, symbolOf(digit));

export class Drawing {
  #fills = svg("g");
  #writing = svg("g");
  #selection = svg("path", { class: "selection", fill: "none", "fill-rule": "evenodd" });
  /** @type {SVGElement | undefined} */
  #numbers;
  /** @type {Map<number, {fill: SVGElement, writing: SVGElement, look: Look, shown: string, filled: string, marks: Marks}>} */
  #cells = new Map();

  /** @param {Puzzle} puzzle @param {Options} options */
  constructor(puzzle, { label, fixedMarks = false, margin = 3, small, outside }) {
    this.puzzle = puzzle;
    this.size = puzzle.size;
    this.fixedMarks = fixedMarks;
    const kinds = kindsIn(puzzle).filter(
      ({ room, margins, caption }) => !(small ? room || margins : outside && caption),
    );
    const wanted = kinds.map(({ margins }) => margins?.(puzzle) ?? []);
    const margins = range(4).map((at) =>
      Math.max(outside ? RING : 0, ...wanted.map((each) => each[at] ?? 0)),
    );
    this.geometry = new Geometry(puzzle.size, small ? undefined : roomOf(puzzle), margins);
    const frame = drawFrame(puzzle, this.geometry, kinds);
    this.under = svg("g");
    /** Clues that are picked out, drawn again above the rest. */
    this.picked = svg("g", { class: "picked" });
    this.over = svg("g");
    const [side, { box }] = [puzzle.size * CELL, this.geometry];
    this.svg = svg(
      "svg",
      {
        class: puzzle.rules?.length ? "drawing lined" : "drawing",
        viewBox: `${box.x - margin} ${box.y - margin} ${box.side + 2 * margin} ${box.side + 2 * margin}`,
        "font-family": "Inter, system-ui, Helvetica, Arial, sans-serif",
        "text-anchor": "middle",
        ...(label ? { role: "img", "aria-label": label } : { "aria-hidden": true }),
      },
      svg("rect", { class: "ground", width: side, height: side, fill: "#fff" }),
      [this.#fills, this.under, this.#selection, frame, this.picked, this.#writing, this.over],
    );
  }

  /** Replace what a cell shows. It costs little when nothing has changed. @param {number} cell @param {Look} look */
  paint(cell, look) {
    const parts = this.#partsOf(cell);
    parts.look = look;
    const { shade, colours, ...written } = look;
    const shown = JSON.stringify(written);
    if (parts.shown !== shown) {
      parts.shown = shown;
      const shapes = look.digit ? this.#digit(cell, look) : this.#marks(cell, look, parts.marks);
      if (look.mistake) shapes.push(this.#mistakeFlag(cell));
      keepOnly(parts.writing, shapes);
    }
    const fill = `${look.mistake ? "mistake" : (shade ?? "")} ${colours ?? 0}`;
    if (parts.filled !== fill) {
      parts.filled = fill;
      parts.fill.replaceChildren(...this.#fill(cell, look));
    }
  }

  /** @param {Iterable<number>} cells */
  select(cells) {
    setAttribute(this.#selection, "d", this.geometry.outline(cells, 3));
  }

  /** Number the rows and columns, in the page's margin, so that the board keeps its place. @param {boolean} shown */
  showNumbers(shown) {
    if (shown) this.#numbers ??= this.svg.appendChild(drawNumbers(this.geometry));
    if (this.#numbers) setAttribute(this.#numbers, "display", shown ? null : "none");
  }

  /** What a cell shows. @param {number} cell @returns {Look} */
  lookAt(cell) {
    return { fixed: this.fixedMarks, ...this.#partsOf(cell).look };
  }

  /** Hide the digits of these cells, and show all others. @param {number[]} cells */
  setAside(cells) {
    for (const [cell, { writing }] of this.#cells)
      writing.classList.toggle("set-aside", cells.includes(cell));
  }

  /** @param {number} cell */
  #partsOf(cell) {
    const parts = this.#cells.get(cell) ?? {
      fill: this.#fills.appendChild(svg("g")),
      writing: this.#writing.appendChild(svg("g")),
      look: {},
      shown: "",
      filled: "",
      marks: [],
    };
    this.#cells.set(cell, parts);
    return parts;
  }

  /** @param {number} cell @param {Look} look */
  #fill(cell, { shade, mistake, colours = 0 }) {
    const { x, y } = this.geometry.origin(cell);
    const name = mistake ? "mistake" : shade;
    const shapes = digitsOf(colours).flatMap((colour, index, all) => [
      svg("path", {
        class: `colour-${colour}`,
        d: wedge(this.geometry.centre(cell), index, all.length),
        fill: "#ddd",
      }),
      svg(
        "text",
        { class: "colour-number", x: x + 50 + (index - (all.length - 1) / 2) * 11, y: y + 96 },
        colour,
      ),
    ]);
    if (!name) return shapes;
    return [
      svg("rect", { class: `shade-${name}`, x, y, width: CELL, height: CELL, fill: "#eee" }),
      ...shapes,
    ];
  }

  /** @param {number} cell @param {Look} look @returns {SVGElement[]} */
  #digit(cell, { digit = 0, given, mistake, unforced }) {
    const { x, y } = this.geometry.centre(cell);
    const { digitSize, digitDrop } = this.geometry.room;
    const name = `${given ? "given" : "entry"}${mistake ? " wrong" : ""}`;
    const ink = { class: name, "font-weight": given ? 600 : 400, fill: given ? "#000" : "#2451b8" };
    const text = drawDigit({ x, y: y + digitDrop }, digit, digitSize, ink);
    return unforced
      ? [text, svg("text", { class: "unforced", x: x + 33, y: y + 38, "font-size": 34 }, "?")]
      : [text];
  }

  /** @param {number} cell @param {Look} look @param {Marks} drawn @returns {SVGElement[]} */
  #marks(cell, { centre = 0, corner = 0, tints, lit, fixed = this.fixedMarks }, drawn) {
    if (!(centre | corner)) return [];
    const patches = [];
    const texts = [];
    for (const { x, y, digit, size, corner: atCorner } of this.geometry.marks(cell, centre, corner, fixed)) {
      const tint = tints?.[digit - 1];
      const patch = tint ? `tint colour-${tint}` : digit === lit ? "lit" : "";
      const box = { x: x - size * 0.36, y: y - size / 2, width: size * 0.72, height: size, rx: 4 };
      if (patch) patches.push(svg("rect", { class: `mark patch ${patch}`, ...box }));
      const classes = `mark ${atCorner ? "corner" : "centre"} ${patch && (tint ? "tinted" : "lit")}`;
      const font = { "font-weight": atCorner ? 600 : 400, fill: "#444" };
      const [slot, key] = [atCorner ? this.size + digit : digit, `${x} ${y} ${size}`];
      if (drawn[slot]?.key !== key)
        drawn[slot] = { key, text: drawDigit({ x, y }, digit, size.toFixed(1), font) };
      setAttribute(drawn[slot].text, "class", classes);
      texts.push(drawn[slot].text);
    }
    return [...patches, ...texts];
  }

  /** A folded corner, so that a mistake does not show by colour alone. @param {number} cell */
  #mistakeFlag(cell) {
    const { x, y } = this.geometry.origin(cell);
    return svg("path", { class: "mistake-flag", d: `M${x + CELL} ${y}v24l-24-24z` });
  }
}

/**
 * Like replaceChildren, but children that stay are not laid out again. Choosing a digit touches one mark
 * in each of dozens of cells.
 * @param {SVGElement} parent @param {SVGElement[]} children
 */
function keepOnly(parent, children) {
  for (const child of [...parent.children]) if (!children.some((kept) => kept === child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = child.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** One of `count` equal slices of a cell. @param {Point} centre @param {number} index @param {number} count */
function wedge(centre, index, count) {
  const [from, to] = [index / count + 0.07, (index + 1) / count + 0.07];
  const corners = range(5).map((corner) => (corner + 0.5) / 4);
  const rim = [from, ...corners.filter((turn) => turn > from && turn < to), to].map((turn) => {
    const [across, down] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
    const reach = CELL / 2 / Math.max(Math.abs(across), Math.abs(down));
    return { x: Math.round(centre.x + across * reach), y: Math.round(centre.y + down * reach) };
  });
  return `${pathThrough(count > 1 ? [centre, ...rim] : rim)}Z`;
}
