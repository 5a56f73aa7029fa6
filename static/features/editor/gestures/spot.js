/** Clues that are a number at a spot, outside the grid or on a corner: choose the spot, then type. */

import { distance, least } from "../../../board/geometry.js";
import { placeOf } from "../../../board/rules/outside.js";
import { isSame, range } from "../../../game/notation.js";
import { withRule } from "../edits.js";
import { Gesture, middleOf } from "./gesture.js";

/**
 * @import {Point} from "../../../board/geometry.js"
 * @typedef {Point & {cells: number[], home: string, way?: Point}} Place
 *   Measured in cells. The two directions of a little killer have one home.
 */

/** How far a spot leans from the middle of its home, towards the cells that it looks along. */
const LEAN = 0.15;

/** @param {number} size @returns {Place[]} */
export const corners = (size) =>
  range((size - 1) ** 2).map((at) => {
    const [x, y] = [1 + (at % (size - 1)), 1 + Math.floor(at / (size - 1))];
    const last = y * size + x;
    return { x, y, cells: [last - size - 1, last - size, last - 1, last], home: String(at) };
  });

/** @param {boolean} slanting @returns {(size: number) => Place[]} */
export const outside = (slanting) => (size) => {
  const inside = (/** @type {Point} */ { x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) < size;
  /** @param {number} side */
  const square = (side) =>
    range(side ** 2).map((at) => ({ x: (at % side) - 1, y: Math.floor(at / side) - 1 }));
  const ways = square(3).filter(({ x, y }) => Math.abs(x) + Math.abs(y) === (slanting ? 2 : 1));
  return square(size + 2).flatMap((home) =>
    ways.flatMap((way) => {
      const line = range(size).map((at) => ({ x: home.x + way.x * (at + 1), y: home.y + way.y * (at + 1) }));
      if (inside(home) || !inside(line[0])) return [];
      const cells = line.filter(inside).map(({ x, y }) => y * size + x);
      // A corner cell can be pointed at from two sides, but is drawn from one.
      if (!isSame(placeOf({ kind: "", cells }, size).way, way)) return [];
      const [x, y] = [home.x + 0.5 + way.x * LEAN, home.y + 0.5 + way.y * LEAN];
      return { x, y, cells, way, home: `${home.x} ${home.y}` };
    }),
  );
};

export class Spot extends Gesture {
  /** @type {Place | undefined} */
  #chosen;
  /** Whether the next key adds to the clue, or starts it again. */
  #typing = false;

  get places() {
    return this.kind.places?.(this.size) ?? [];
  }

  /** Until one is chosen, it is the nearest to the cursor. */
  get place() {
    const centre = middleOf(this.size, this.draft.cursor);
    return this.#chosen ?? least(this.places, (place) => distance(place, centre));
  }

  get shown() {
    return this.selected ?? { kind: this.kind.kind, cells: this.place.cells };
  }

  get actions() {
    return this.kind.turns ? [{ label: "Turn", icon: "restart", key: "r", run: () => this.#turn() }] : [];
  }

  /** With none, it stays at its spot, and the number is finished. @param {number} index */
  select(index) {
    const clue = this.rules[index];
    const kept = this.places.find((place) => isSame(place, this.#chosen));
    this.#choose((clue && this.places.find((place) => this.#clueAt(place) === index)) ?? kept ?? null);
    if (clue) this.index = index;
  }

  /** A second tap goes to the spot's other direction. @param {number} _cell @param {Point} [point] */
  tap(_cell, point = this.place) {
    const nearest = least(this.places, (place) => distance(place, point));
    const twin = this.#twinOf(nearest);
    if (nearest.home === this.#chosen?.home) this.#choose(this.#twinOf(this.#chosen));
    else this.#choose(this.#clueAt(nearest) < 0 && this.#clueAt(twin) >= 0 ? twin : nearest);
    this.draft.cursor = this.place.cells[0];
  }

  /** Go to the next spot in the direction of an arrow key. @param {number} down @param {number} across */
  move(down, across) {
    const { x, y } = this.place;
    const ahead = (/** @type {Point} */ to) => (to.x - x) * across + (to.y - y) * down;
    const aside = (/** @type {Point} */ to) => Math.abs((to.x - x) * down + (to.y - y) * across);
    const onward = this.places.filter((to) => ahead(to) > LEAN / 2);
    this.#choose(least(onward, (to) => ahead(to) + 20 * aside(to)) ?? this.place);
    this.draft.cursor = this.place.cells[0];
  }

  /** One key too many starts the clue again. @param {number} digit */
  type(digit) {
    const { keys } = this.kind;
    if (!digit && keys !== "figures") return;
    const most = keys === "digits" ? 4 : keys === "digit" ? 1 : String(this.size ** 2).length;
    this.#write([...(this.#typing && this.#keyed.length < most ? this.#keyed : []), digit]);
  }

  back() {
    this.#write(this.#keyed.slice(0, -1));
  }

  /** The keys that would type the selected clue. @returns {number[]} */
  get #keyed() {
    const value = this.selected?.[this.kind.field ?? ""] ?? [];
    return this.kind.keys === "figures" ? [...String(value)].map(Number) : [value].flat();
  }

  /** @param {number[]} keyed */
  #write(keyed) {
    const { field = "", keys } = this.kind;
    const value = keys === "digits" ? keyed : Number(keyed.join(""));
    this.#chosen = this.place;
    this.put(keyed.length ? { cells: this.place.cells, [field]: value } : null);
    this.#typing = true;
  }

  /** @param {Place | null} place */
  #choose(place) {
    [this.#chosen, this.#typing] = [place ?? undefined, false];
    this.index = this.#clueAt(this.place);
    this.draft.endRun();
  }

  /** A corner's cells may be listed in any order. @param {Place} place */
  #clueAt({ cells, way }) {
    return this.find((clue) => isSame(way ? clue.cells : clue.cells?.toSorted((a, b) => a - b), cells));
  }

  /** @param {Place} place */
  #twinOf(place) {
    return this.places.find(({ home, way }) => home === place.home && !isSame(way, place.way)) ?? place;
  }

  /** The clue points the other way, and any that pointed that way takes its place. */
  #turn() {
    const [{ place }, twin] = [this, this.#twinOf(this.place)];
    const other = this.#clueAt(twin);
    if (other >= 0)
      this.draft.edit(
        withRule(this.draft.puzzle, other, { ...this.rules[other], cells: place.cells }),
        "clue",
      );
    if (this.selected) this.put({ ...this.selected, cells: twin.cells });
    this.#choose(twin);
  }
}
