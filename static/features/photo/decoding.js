/** From a file to a canvas of the size that Python reads. */

import { el } from "../../ui/dom.js";
import { checkBytes, checkContents, checkPixels } from "./limits.js";

const LONGEST_SIDE = 1024;

/** @param {Blob} file */
export async function decode(file) {
  checkBytes(file.size);
  checkContents(new Uint8Array(await file.arrayBuffer()));
  const image = el("img", { src: URL.createObjectURL(file) });
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error(whyUnreadable(file)));
    });
    checkPixels(image.naturalWidth, image.naturalHeight);
    return shrunk(image, image.naturalWidth || LONGEST_SIDE, image.naturalHeight || LONGEST_SIDE);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {Blob} file */
function whyUnreadable({ type }) {
  const form = /^image\/(hei[cf]|tiff|jxl)/.exec(type)?.[1].toUpperCase();
  return form
    ? `This browser cannot open ${form} pictures. Save it as a JPEG or a PNG, or take a screenshot of it.`
    : "This picture is damaged, or is in a form that this browser cannot open.";
}

/**
 * By halves, because in one step some browsers skip pixels, and lose the grid's thin lines.
 * @param {CanvasImageSource} source @param {number} width @param {number} height
 * @returns {HTMLCanvasElement}
 */
export function shrunk(source, width, height) {
  const wanted = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const scale = Math.max(wanted, 0.5);
  const [across, down] = [width, height].map((length) => Math.max(1, Math.round(length * scale)));
  const canvas = el("canvas", { width: across, height: down });
  const pen = penOf(canvas);
  // What is transparent is paper.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, across, down);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(source, 0, 0, across, down);
  return scale === wanted ? canvas : shrunk(canvas, across, down);
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
