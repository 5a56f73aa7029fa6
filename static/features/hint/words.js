/** Setting a hint's words: names that light up their cells, and buttons that read as part of a sentence. */

import { pointAt } from "../../board/overlay.js";
import { el } from "../../ui/dom.js";

/**
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Child} from "../../ui/dom.js"
 */

/** The listeners that light up cells under a pointer, or from one touch until the next. @param {Drawing} drawing @param {number[]} cells */
export function lighting(drawing, cells) {
  let putOut = () => {};
  return {
    onpointerenter() {
      putOut();
      putOut = pointAt(drawing, cells);
    },
    /** @param {PointerEvent} event */
    onpointerleave(event) {
      if (event.pointerType === "mouse") putOut();
      else document.addEventListener("pointerdown", putOut, { once: true });
    },
  };
}

/** Typesets the names of cells. @param {Drawing} drawing @param {string} text */
export function withCells(drawing, text) {
  return text.split(/\b(r\d+c\d+)\b/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [row, column] = part.slice(1).split("c").map(Number);
    const lit = lighting(drawing, [(row - 1) * drawing.size + column - 1]);
    return el("span", { class: "cell-name", title: `row ${row}, column ${column}`, ...lit }, part);
  });
}

/** @param {string} label @param {() => unknown} onclick */
export const inline = (label, onclick) => el("button", { class: "step-inline", onclick }, label);

/** The words of one page of a hint, which scroll if they must. @param {...Child} children */
export const page = (...children) => el("div", { class: "step-text", tabindex: 0 }, ...children);

/** A page's first line: its point, and perhaps a link beside it. @param {Child} point @param {HTMLElement | false} [link] */
export const lead = (point, link) => el("p", { class: "step-lead" }, el("strong", {}, point), " ", link);
