/** The one keypad, for play, practice and the editor. A digit has the same place in each. */

import { range, symbolOf } from "../game/notation.js";
import { el, icon, leaveFocus } from "./dom.js";

/** A digit's key. Its last child takes small print. @param {string} symbol @param {() => unknown} onclick */
export const digitKey = (symbol, onclick) =>
  el(
    "button",
    { class: "key", onclick },
    el("span", { class: "symbol" }, symbol),
    el("span", { class: "count", "aria-hidden": true }),
  );

/** A key that follows the digits, such as Erase. @param {string} label @param {() => unknown} onclick @param {string} [picture] */
export const wordKey = (label, onclick, picture) =>
  el("button", { class: "key word", onclick }, picture && icon(picture), el("span", {}, label));

/**
 * Its keys are as high as `--key-height`. A click on one leaves the focus where it was.
 * @param {string} name @param {number} size @param {(digit: number) => unknown} press
 * @param {HTMLElement[]} [others] Keys to follow the digits. The last fills its row.
 */
export function keypad(name, size, press, others = []) {
  const keys = range(size).map((index) => digitKey(symbolOf(index + 1), () => press(index + 1)));
  const columns = size > 14 ? 6 : Math.min(5, (size >> 1) + 1);
  const attributes = { class: "keypad", role: "group", "aria-label": name, onmousedown: leaveFocus };
  const element = el("div", attributes, keys, others);
  element.style.setProperty("--columns", String(columns));
  others.at(-1)?.style.setProperty("grid-column", `span ${columns - ((size + others.length - 1) % columns)}`);
  return { element, keys };
}
