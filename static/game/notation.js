/** How digits, cells and times are written. A mask is a set of digits, with digit d at bit d - 1. */

export const SYMBOLS = ".123456789ABCDEFG";
export const LEVELS = ["easy", "medium", "hard", "expert", "master", "extreme"];
export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "grey"];

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {unknown} first @param {unknown} second */
export const isSame = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** @param {number} limit */
export const randomBelow = (limit) => Math.floor(Math.random() * limit);

/** @param {number} digit */
export const symbolOf = (digit) => SYMBOLS.charAt(digit);

/** @param {string} symbol */
export const digitOf = (symbol) => Math.max(0, SYMBOLS.indexOf(symbol));

/** @param {number} digit */
export const bitOf = (digit) => (digit ? 1 << (digit - 1) : 0);

/** @param {number} mask */
export function digitsOf(mask) {
  const digits = [];
  for (let digit = 1; mask >> (digit - 1); digit++) if (mask & bitOf(digit)) digits.push(digit);
  return digits;
}

/** @param {Iterable<number>} digits */
export const maskOf = (digits) => [...digits].reduce((mask, digit) => mask | bitOf(digit), 0);

/** @param {number} mask */
export const writeMask = (mask) => digitsOf(mask).map(symbolOf).join("");

/** @param {string} symbols */
export const readMask = (symbols) => maskOf([...symbols].map(digitOf));

/** @param {number} size @param {number} cell */
export const cellName = (size, cell) => `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;

/** @param {number} size @param {number} cell */
export const cellInFull = (size, cell) => `row ${Math.floor(cell / size) + 1}, column ${(cell % size) + 1}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Such as "a, b and c". @param {string[]} items */
export const listing = (items) => new Intl.ListFormat("en-GB").format(items);

/** What a large grid's letters stand for, or "" if it has none. @param {number} size */
export function legendOf(size) {
  const letters = range(size + 1).slice(10);
  return letters.map((digit) => `${symbolOf(digit)}\u00a0=\u00a0${digit}`).join(", ");
}

/** @param {number} number */
const twoFigures = (number) => String(number).padStart(2, "0");

/** Such as "4:07" or "1:04:07". @param {number} seconds */
export function clockText(seconds) {
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoFigures(minutes % 60)}`;
  return `${lead}:${twoFigures(Math.floor(seconds % 60))}`;
}

/** Such as "Daily, 3 Mar". @param {string} day As YYYY-MM-DD. @param {{cages?: unknown[]}} [puzzle] */
export function briefDailyName(day, { cages } = {}) {
  const [, month, date] = day.split("-").map(Number);
  return `Daily${cages?.length ? " Killer" : ""}, ${date} ${MONTHS[month - 1]}`;
}

/** The same, with its year. @type {typeof briefDailyName} */
export const dailyName = (day, puzzle) => `${briefDailyName(day, puzzle)} ${day.slice(0, 4)}`;

/** The local date, as YYYY-MM-DD. @param {Date} date */
export const dayOf = (date) =>
  `${date.getFullYear()}-${twoFigures(date.getMonth() + 1)}-${twoFigures(date.getDate())}`;
