/** What a key press means on a grid. */

/** @typedef {Pick<KeyboardEvent, "code" | "key">} Key */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Record<string, number[]>} */
const WASD = { KeyW: [-1, 0], KeyS: [1, 0], KeyA: [0, -1], KeyD: [0, 1] };

/** The letter on a key, in lower case. Where the layout has no Latin letters, the one in its place. @param {Key} event */
export function letterOfKey({ code, key }) {
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  return /^Key[A-Z]$/.test(code) && !/^[ -~]$/.test(key) ? code.charAt(3).toLowerCase() : "";
}

/**
 * The digit of a key, 0 for the zero key, or null. Figures go by the physical key, which Shift and
 * French layouts leave the same; letters go by what is printed on the key.
 * @param {Key} event @param {number} size
 */
export function digitOfKey(event, size) {
  const figure = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? /^\d$/.exec(event.key)?.[0];
  const digit = Number.parseInt(figure ?? letterOfKey(event), 36);
  return digit <= size ? digit : null;
}

/**
 * The cell that an arrow leads to, wrapping at the edges, or null.
 * WASD counts only when asked for.
 * @param {Key} event @param {number} size @param {number} cell
 */
export function cellAfterKey({ code, key }, size, cell, wasd = false) {
  const step = (/^Numpad\d$/.test(code) ? null : ARROWS[key]) ?? (wasd ? WASD[code] : null);
  if (!step) return null;
  const [down = 0, across = 0] = step;
  return ((Math.floor(cell / size) + down + size) % size) * size + ((cell + across + size) % size);
}

/** "undo" or "redo", for the keys that mean one. @param {KeyboardEvent} event */
export function historyKey(event) {
  const letter = (event.ctrlKey || event.metaKey) && letterOfKey(event);
  if (letter === "z") return event.shiftKey ? "redo" : "undo";
  return letter === "y" ? "redo" : null;
}
