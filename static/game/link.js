/**
 * Our own links. docs/links.md defines them, and py/ninefold/formats/link.py is this file's twin:
 * the board opens a link before Python has started.
 */

import {
  COLOURS,
  counted,
  digitOf,
  digitsOf,
  maskOf,
  range,
  readMask,
  symbolOf,
  writeMask,
} from "./notation.js";
import { fieldsOf, SIZES } from "./puzzle.js";

/** @import {Position, Rule} from "./types.js" */

/** The second adds `rules`, `colours` and `rules_text`, and is written only for a position that has any. */
const [PLAIN, EXTENDED] = ["1", "2"];
const ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = 62n;
const [HEAD, CHECK] = [4, 4];
const CHECK_PRIME = 14_776_331;
const LONGEST_BODY = 12_000;
const [MAX_LABEL, MAX_RULES_TEXT] = [1000, 4000];
const [MOST_RULES, FAR] = [1000, 8];
const [LEFT, ABOVE, OTHER] = [0, 1, 2];
const DAMAGED = "This link is damaged: some of its characters were changed. Ask for it to be sent again.";

/**
 * The link from `#` onwards. Any solution in the position is left out.
 * @param {Position} position
 */
export function writeLink(position) {
  const { givens } = position;
  const number = pack(position);
  if (givens.length === 81 && number === pack({ size: 9, givens }))
    return `#p=${givens.replaceAll(".", "0")}`;
  const body = spell(number);
  if (body.length > LONGEST_BODY)
    throw new Error("A link cannot hold so many rules, or so much text. Use JSON.");
  const isExtended = position.rules?.length || position.rules_text || masksIn(position.colours).some(Boolean);
  const text = (isExtended ? EXTENDED : PLAIN) + spell(BigInt(body.length), HEAD - 1) + body;
  return `#g=${text}${checksum(text)}`;
}

/**
 * The position in a link's `#` part, or null when that names no puzzle. Throws when it is damaged.
 * @param {string} hash
 * @returns {Position | null}
 */
export function readLink(hash) {
  const text = hash
    .replace(/%(?:25){0,3}([0-7][0-9A-Fa-f])/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/^#/, "");
  if (text.startsWith("p=")) return readClassic(text.slice(2));
  if (!text.startsWith("g=")) return null;
  const run = text.slice(2).replace(/[ \t\r\n]/g, "");
  return unpack(new Reader(bodyOf(run)), run[0] === EXTENDED);
}

/** @param {string} text */
function readClassic(text) {
  const [run = ""] = text.split(/[^0-9A-Za-z._*-]/, 1);
  // Punctuation at the end belongs to the sentence around the link, unless it is needed as blanks.
  let end = run.length;
  while (end && "._*-".includes(run.charAt(end - 1))) end -= 1;
  const cells = run.slice(0, run.includes("0") || end > 81 ? end : 81);
  const stray = cells.match(/[A-WYZa-wyz]/);
  if (stray) throw new Error(`This link is damaged: it has "${stray[0]}" where a digit should be.`);
  if (cells.length !== 81) {
    const fault = cells.length < 81 ? "was cut short" : "is too long";
    throw new Error(`This link ${fault}: it has ${counted(cells.length, "cell")}, but a puzzle has 81.`);
  }
  return { size: 9, box: [3, 3], givens: cells.replace(/[^1-9]/g, ".") };
}

/** @param {string} text */
function bodyOf(text) {
  const [run = ""] = text.split(/[^0-9A-Za-z]/, 1);
  if (run.charAt(0) > EXTENDED) {
    throw new Error("This link was made by a newer version of Ninefold. Update Ninefold to open it.");
  }
  if (run.length < HEAD) throw new Error("This link was cut short: nearly all of it is missing.");
  const length = Number(numberOf(run.slice(1, HEAD)));
  const end = HEAD + length;
  if (run.charAt(0) < PLAIN || length > LONGEST_BODY) throw new Error(DAMAGED);
  if (run.length < end + CHECK) {
    throw new Error(`This link was cut short: it has ${run.length} of its ${end + CHECK} characters.`);
  }
  if (run.slice(end, end + CHECK) !== checksum(run.slice(0, end))) throw new Error(DAMAGED);
  return numberOf(run.slice(HEAD, end));
}

/**
 * A number in base 62, lowest place first.
 * @param {bigint} number
 */
function spell(number, width = 0) {
  let letters = "";
  for (let rest = number; rest; rest /= BASE) letters += ALPHABET[Number(rest % BASE)];
  return letters.padEnd(width, "0");
}

/** @param {string} letters */
function numberOf(letters) {
  return [...letters].reduceRight((number, letter) => number * BASE + BigInt(ALPHABET.indexOf(letter)), 0n);
}

/** @param {string} text */
function checksum(text) {
  const total = [...text].reduce((sum, letter) => (sum * 131 + letter.charCodeAt(0)) % CHECK_PRIME, 0);
  return spell(BigInt(total), CHECK);
}

/** Packs small numbers into one large one, each in just the room that its range needs. */
class Writer {
  number = 0n;
  scale = 1n;
  /** @type {string[]} */
  words = [];

  /** @type {(value: number | boolean, limit: number) => void} */
  put(value, limit) {
    this.number += BigInt(value) * this.scale;
    this.scale *= BigInt(limit);
  }

  /** A value for each cell, where most are 0. @type {(values: number[], limit: number) => void} */
  layer(values, limit) {
    const used = values.some(Boolean);
    this.put(used, 2);
    for (const value of used ? values : []) {
      this.put(value > 0, 2);
      if (value) this.put(value - 1, limit - 1);
    }
  }

  /**
   * A value for each cell, where most are the same as a neighbour's.
   * @type {(values: number[], limit: number, size: number) => void}
   */
  areas(values, limit, size) {
    for (const [cell, value] of values.entries()) {
      const source = value === values[cell - 1] ? LEFT : value === values[cell - size] ? ABOVE : OTHER;
      this.put(source, 3);
      if (source === OTHER) this.put(value, limit);
    }
  }

  text(text = "", most = MAX_LABEL) {
    const codes = [...text].slice(0, most).map((letter) => letter.codePointAt(0) ?? 0);
    this.put(codes.length, most + 1);
    for (const code of codes) {
      this.put(code >= 128, 2);
      this.put(code, code < 128 ? 128 : 0x110000);
    }
  }

  /**
   * A number of any size, a place at a time; or a word, which is spelt out only the first time.
   * @type {(value: number | string, base: number) => void}
   */
  item(value, base) {
    if (typeof value === "number") {
      this.put(value % base, base);
      this.put(value >= base, 2);
      if (value >= base) this.item(Math.floor(value / base), base);
      return;
    }
    this.put(this.words.indexOf(value) + 1, this.words.length + 1);
    if (this.words.includes(value)) return;
    this.text(value);
    this.words.push(value);
  }

  /**
   * Any kind at all: one word for its kind and the shape of its fields, and then their values.
   * @type {(rule: Rule, size: number) => void}
   */
  rule(rule, size) {
    const fields = fieldsOf(rule).filter(([name]) => name !== "kind");
    this.item([rule.kind, ...fields.map(([name, value]) => name + shapeOf(value))].join(" "), size ** 2);
    for (const [, value] of fields) {
      const items = [value].flat();
      if (Array.isArray(value)) this.put(items.length, size ** 2 + 1);
      for (const [place, item] of items.entries()) {
        const step = stepsOf(size).indexOf(Number(item) - Number(items[place - 1]));
        if (place && typeof item === "number") this.put(step < 0 ? FAR : step, FAR + 1);
        if (step < 0) this.item(item, size ** 2);
      }
    }
  }
}

/** Takes back what a Writer packed. */
class Reader {
  /** @type {string[]} */
  words = [];

  /** @param {bigint} number */
  constructor(number) {
    this.number = number;
  }

  /** @param {number} limit */
  take(limit) {
    const value = this.number % BigInt(limit);
    this.number /= BigInt(limit);
    return Number(value);
  }

  /** @type {(limit: number, size: number) => number[]} */
  layer(limit, size) {
    const used = this.take(2);
    return range(size ** 2).map(() => (used && this.take(2) ? this.take(limit - 1) + 1 : 0));
  }

  /** @type {(limit: number, size: number) => number[]} */
  areas(limit, size) {
    /** @type {number[]} */
    const values = [];
    for (let cell = 0; cell < size ** 2; cell += 1) {
      const source = this.take(3);
      const value = source === OTHER ? this.take(limit) : values[cell - (source === LEFT ? 1 : size)];
      if (value === undefined) throw new Error(DAMAGED);
      values.push(value);
    }
    return values;
  }

  text(most = MAX_LABEL) {
    const codes = range(this.take(most + 1)).map(() => this.take(this.take(2) ? 0x110000 : 128));
    return String.fromCodePoint(...codes.map((code) => (code >= 0xd800 && code <= 0xdfff ? 0xfffd : code)));
  }

  /** @type {(isWord: number, base: number) => number | string} */
  item(isWord, base) {
    if (isWord) return this.words[(this.take(this.words.length + 1) || this.words.push(this.text())) - 1];
    let value = this.take(base);
    for (let scale = base; this.take(2); scale *= base) value += this.take(base) * scale;
    return value;
  }

  /** @type {(size: number) => Rule} */
  rule(size) {
    const [kind, ...shapes] = String(this.item(1, size ** 2)).split(" ");
    const fields = shapes.map((field) => {
      const shape = field.at(-1);
      /** @type {number | string} */
      let item = 0;
      const items = range(shape === "#" ? 1 : this.take(size ** 2 + 1)).map((place) => {
        const step = place && shape === "*" && stepsOf(size)[this.take(FAR + 1)];
        item = step ? Number(item) + step : this.item(Number(shape === "$"), size ** 2);
        return item;
      });
      return [field.slice(0, -1), shape === "#" ? item : items];
    });
    return { kind, ...Object.fromEntries(fields) };
  }
}

/** A number, a list of numbers, or a list of words. @param {unknown} value */
const shapeOf = (value) => (Array.isArray(value) ? (typeof value[0] === "string" ? "$" : "*") : "#");

/** From a cell to each of its neighbours. @param {number} size */
const stepsOf = (size) => [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1];

const digitsIn = (symbols = "") => [...symbols].map(digitOf);

const masksIn = (runs = "") => runs.split(",").map(readMask);

/** @param {number[]} masks */
const runsOf = (masks) => masks.map(writeMask).join(",");

/** @param {number[]} digits */
const symbolsOf = (digits) => digits.map(symbolOf).join("");

/** @param {Position} position */
function pack(position) {
  const { size, regions, cages = [], rules = [] } = position;
  const usualHeight = Math.floor(Math.sqrt(size));
  const out = new Writer();
  out.put(size, 17);
  out.put(regions ? 0 : (position.box?.[0] ?? usualHeight), 17);
  out.put(Boolean(position.diagonals), 2);
  if (regions) {
    const names = [...new Set(regions)].sort((first, second) => first - second);
    const numbers = regions.map((region) => names.indexOf(region));
    out.areas(numbers, size, size);
  }
  out.layer(digitsIn(position.givens), size + 1);
  out.put(cages.length, size ** 2 + 1);
  if (cages.length) {
    const numbers = range(size ** 2).map((cell) => cages.findIndex((cage) => cage.cells.includes(cell)) + 1);
    out.areas(numbers, cages.length + 1, size);
  }
  for (const cage of cages) out.put(cage.sum ?? 0, (size * (size + 1)) / 2 + 1);
  out.layer(digitsIn(position.entries), size + 1);
  for (const marks of [position.centre_marks, position.corner_marks]) out.layer(masksIn(marks), 1 << size);
  const removed = range(size ** 2).map(() => 0);
  for (const [cell = 0, digit = 0] of position.removed ?? [])
    removed[cell] = (removed[cell] ?? 0) | maskOf([digit]);
  out.layer(removed, 1 << size);
  out.text(position.title);
  out.text(position.author);
  // Zeros at the end add nothing to the number, so with none of what follows this is version 1.
  out.put(rules.length, MOST_RULES + 1);
  for (const rule of rules) out.rule(rule, size);
  out.layer(masksIn(position.colours), 1 << COLOURS.length);
  out.text(position.rules_text, MAX_RULES_TEXT);
  return out.number;
}

/** @param {Reader} source @param {boolean} isExtended */
function unpack(source, isExtended) {
  const [size, height, diagonals] = [source.take(17), source.take(17), source.take(2)];
  if (!SIZES.includes(size) || (height && size % height)) throw new Error(DAMAGED);
  const shape = height ? { box: [height, size / height] } : { regions: source.areas(size, size) };
  /** @type {Position} */
  const position = { size, ...shape, givens: symbolsOf(source.layer(size + 1, size)) };
  if (diagonals) position.diagonals = true;

  const count = source.take(size ** 2 + 1);
  const numbers = count ? source.areas(count + 1, size) : [];
  const cages = range(count).map((index) => ({
    sum: source.take((size * (size + 1)) / 2 + 1) || null,
    cells: numbers.flatMap((owner, cell) => (owner === index + 1 ? [cell] : [])),
  }));
  if (count) position.cages = cages;

  const entries = source.layer(size + 1, size);
  if (entries.some(Boolean)) position.entries = symbolsOf(entries);
  for (const key of /** @type {const} */ (["centre_marks", "corner_marks"])) {
    const masks = source.layer(1 << size, size);
    if (masks.some(Boolean)) position[key] = runsOf(masks);
  }
  const removed = source
    .layer(1 << size, size)
    .flatMap((mask, cell) => digitsOf(mask).map((digit) => [cell, digit]));
  if (removed.length) position.removed = removed;
  for (const key of /** @type {const} */ (["title", "author"])) {
    const text = source.text();
    if (text) position[key] = text;
  }
  const rules = range(isExtended ? source.take(MOST_RULES + 1) : 0).map(() => source.rule(size));
  if (rules.length) position.rules = rules;
  const colours = isExtended ? source.layer(1 << COLOURS.length, size) : [];
  if (colours.some(Boolean)) position.colours = runsOf(colours);
  const prose = isExtended && source.text(MAX_RULES_TEXT);
  if (prose) position.rules_text = prose;
  if (source.number || cages.some((cage) => !cage.cells.length)) throw new Error(DAMAGED);
  return position;
}
