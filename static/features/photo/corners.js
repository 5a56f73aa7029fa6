/** The whole picture, with a handle on each corner of the grid. */

import { cellAfterKey } from "../../board/keys.js";
import { div, el, svg } from "../../ui/dom.js";

/** How far an arrow moves a handle, as a share of the picture. */
const STEP = { plain: 0.004, shifted: 0.03 };

/** Clockwise, whichever ring was dragged where. @param {number[][]} corners */
export function inOrder(corners) {
  const [x, y] = [0, 1].map((axis) =>
    corners.reduce((sum, corner) => sum + corner[axis] / corners.length, 0),
  );
  const angle = (/** @type {number[]} */ corner) => Math.atan2(corner[1] - y, corner[0] - x);
  return corners.toSorted((a, b) => angle(a) - angle(b));
}

/** @param {HTMLCanvasElement} picture */
export function framed(picture) {
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", "Your picture");
  const frame = div("photo-frame", picture);
  frame.style.setProperty("--shape", String(picture.width / picture.height));
  return frame;
}

/** @param {HTMLCanvasElement} picture @param {number[][]} corners In its pixels. They are moved in place. */
export function withHandles(picture, corners) {
  const { width, height } = picture;
  const outline = svg("polygon");
  const frame = framed(picture);
  const handles = corners.map((_, index) => {
    const handle = el("button", { class: "photo-handle" });
    /** From the finger to the corner, so that the finger need not hide it. @type {number[] | null} */
    let offset = null;
    /** @param {PointerEvent} event */
    const pointOf = ({ clientX, clientY }) => {
      const box = picture.getBoundingClientRect();
      return [((clientX - box.x) * width) / box.width, ((clientY - box.y) * height) / box.height];
    };
    handle.onpointerdown = (event) => {
      offset = pointOf(event).map((at, axis) => corners[index][axis] - at);
      handle.setPointerCapture(event.pointerId);
    };
    handle.onpointermove = (event) => offset && move(index, pointOf(event), offset);
    handle.onlostpointercapture = () => {
      offset = null;
    };
    handle.onkeydown = (event) => {
      const way = cellAfterKey(event, 3, 4);
      if (way === null) return;
      event.preventDefault();
      const step = Math.max(width, height) * STEP[event.shiftKey ? "shifted" : "plain"];
      move(index, corners[index], [((way % 3) - 1) * step, (Math.floor(way / 3) - 1) * step]);
    };
    return handle;
  });

  /** @param {number} index @param {number[]} from @param {number[]} by */
  function move(index, from, by) {
    corners[index] = [width, height].map((most, axis) => Math.max(0, Math.min(most, from[axis] + by[axis])));
    const [across, down] = [(100 * corners[index][0]) / width, (100 * corners[index][1]) / height];
    const label = `Corner ${index + 1}: ${Math.round(across)}% across, ${Math.round(down)}% down`;
    handles[index].setAttribute("aria-label", label);
    Object.assign(handles[index].style, { left: `${across}%`, top: `${down}%` });
    outline.setAttribute("points", inOrder(corners).join(" "));
  }

  for (const [index, corner] of corners.entries()) move(index, corner, [0, 0]);
  frame.append(svg("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, outline), ...handles);
  return frame;
}
