/** The grid of a copy, with its doubts marked, and the straightened picture beside or behind it. */

import { CELL } from "../../board/geometry.js";
import { createGrid } from "../../board/grid.js";
import { cellName, symbolOf } from "../../game/notation.js";
import { div, el, setAttribute, svg } from "../../ui/dom.js";
import { BLANK, digitAt, isGiven, SIZE } from "./copy.js";

export class Sheet {
  #spot = div("photo-spot");
  #picture = div("photo-straight");

  /** @param {(cell: number) => void} onPress */
  constructor(onPress) {
    this.grid = createGrid(BLANK, { label: "The puzzle that you are copying", onPress });
    this.grid.table.removeAttribute("aria-multiselectable");
    this.element = div("photo-sheet", this.#picture, this.grid.element);
    this.#picture.addEventListener("click", ({ clientX, clientY }) => {
      const { x, y, width } = this.#picture.getBoundingClientRect();
      const [row, column] = [clientY - y, clientX - x].map((at) => Math.floor((at * SIZE) / width));
      if (this.grid.cells[row * SIZE + column]) onPress(row * SIZE + column);
      this.grid.focus();
    });
  }

  /**
   * @param {import("./copy.js").Copy} copy @param {number} cursor
   * @param {{clashes: number[], suspects: number[]}} verdict @param {HTMLCanvasElement} [picture]
   */
  show(copy, cursor, { clashes, suspects }, picture) {
    const { drawing, cells } = this.grid;
    const signs = cells.flatMap((element, cell) => {
      const [digit, given, mistake] = [digitAt(copy, cell), isGiven(copy, cell), clashes.includes(cell)];
      const doubt = copy.repaired.includes(cell) ? "repaired" : copy.doubtful.includes(cell) && "doubtful";
      drawing.paint(cell, { digit, given, mistake, shade: doubt ? "open" : "" });
      const words = [
        cellName(SIZE, cell),
        digit ? `${given ? "given" : "your"} ${digit}` : "empty",
        doubt,
        mistake && "conflicts",
        suspects.includes(cell) && "check this one",
      ];
      setAttribute(element, "aria-label", words.filter(Boolean).join(", "));
      setAttribute(element, "aria-selected", String(cell === cursor));
      setAttribute(element, "aria-invalid", mistake ? "true" : null);
      setAttribute(element, "data-digit", digit ? symbolOf(digit) : "");
      return doubt || suspects.includes(cell) ? flag(drawing.geometry.origin(cell), doubt) : [];
    });
    drawing.over.replaceChildren(...signs);
    drawing.select([cursor]);
    this.grid.setCursor(cursor);

    this.#picture.hidden = !picture;
    if (picture && !picture.parentNode) this.#picture.replaceChildren(picture, this.#spot);
    this.#spot.style.translate = `${100 * (cursor % SIZE)}% ${100 * Math.floor(cursor / SIZE)}%`;
  }
}

/** What the inks mean, and the signs that are on the grid. @param {import("./copy.js").Copy} copy */
export function keyTo({ doubtful, repaired }) {
  /** @param {string} kind @param {string} sample @param {string} meaning */
  const item = (kind, sample, meaning) => el("span", {}, el("b", { class: kind }, sample), ` ${meaning}`);
  return [
    item("", "5", "printed"),
    item("photo-own", "5", "by hand"),
    doubtful.length > repaired.length && item("photo-sign", "?", "unclear"),
    repaired.length > 0 && item("photo-sign", "!", "corrected"),
  ].filter((each) => each !== false);
}

/** A dashed frame, and a sign for the kind of doubt. @param {import("../../board/geometry.js").Point} origin @param {string | false} doubt */
function flag({ x, y }, doubt) {
  return svg(
    "g",
    { class: "photo-flag", transform: `translate(${x} ${y})` },
    svg("rect", { x: 9, y: 9, width: CELL - 18, height: CELL - 18 }),
    doubt && [
      svg("circle", { cx: 12, cy: 12, r: 19 }),
      svg("text", { x: 12, y: 23 }, doubt === "repaired" ? "!" : "?"),
    ],
  );
}
