/** A position as a picture file, on white whatever the theme. */

import { drawOnPaper } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { el, svg } from "../../ui/dom.js";

/** @import {Position} from "../../game/types.js" */

const MARGIN = 24;

/** @param {Position} position */
const pixelsOf = (position) => Math.max(900, position.size * 120);

/** A file has no style sheet, so it takes the cells' colours as the page would show them. @param {SVGElement} picture */
function fixColours(picture) {
  document.body.append(picture);
  for (const shape of picture.querySelectorAll('[class^="colour-"]')) {
    const { display, fill } = getComputedStyle(shape);
    if (display === "none") shape.remove();
    else shape.setAttribute("fill", fill);
  }
  picture.remove();
}

/** @param {Position} position */
export function svgOf(position) {
  const picture = drawOnPaper(position, { margin: MARGIN });
  fixColours(picture);
  const [x, y, width, height] = (picture.getAttribute("viewBox") ?? "").split(" ");
  // XML cannot hold most control characters, even escaped.
  const title = (position.title || kindOf(position)).replace(/[\p{Cc}\p{Cs}\p{Cn}]/gu, " ");
  picture.prepend(svg("title", {}, title), svg("rect", { x, y, width, height, fill: "#fff" }));
  picture.removeAttribute("aria-hidden");
  for (const name of ["width", "height"]) picture.setAttribute(name, String(pixelsOf(position)));
  return new Blob([new XMLSerializer().serializeToString(picture)], { type: "image/svg+xml" });
}

/** @param {Position} position @returns {Promise<Blob>} */
export async function pngOf(position) {
  const image = el("img", { src: URL.createObjectURL(svgOf(position)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const side = pixelsOf(position);
  const canvas = el("canvas", { width: side, height: side });
  canvas.getContext("2d")?.drawImage(image, 0, 0, side, side);
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("The canvas is empty."))), "image/png");
  });
}
