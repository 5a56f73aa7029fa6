/** Puzzles that are to hand for printing: the one on the board, saved games and the imported list. */

import { Game, progressOf } from "../../game/game.js";
import { counted } from "../../game/notation.js";
import { puzzleOf, titled } from "../../game/puzzle.js";
import { lengthOf } from "../../storage/imported-list.js";
import { loadGame } from "../../storage/store.js";
import { button, div, el, remark, stack } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { describe } from "../games/games.js";
import { faceOf, paged } from "../games/saved-list.js";
import { checkLimit, MOST_GRIDS, numbersIn } from "./plan.js";

/**
 * @import {Summary} from "../../game/types.js"
 * @import {Entry} from "./plan.js"
 *
 * @typedef {object} Source
 * @property {HTMLElement} [element] Its own fields.
 * @property {() => Promise<Entry[]>} chosen Throws an Error that says what is wrong with the fields.
 * @property {string} [nothing] What to say while none is chosen.
 * @property {(signal: AbortSignal, report: Report) => Promise<Entry[]>} [take] If those chosen only stand for the real ones.
 *
 * @typedef {(doing: string, done: number, total: number) => void} Report
 */

/** @param {Game} game @returns {Entry} */
export const entryOf = (game) => ({
  puzzle: titled(game),
  level: game.meta.level,
  progress: progressOf(game.position()),
});

/** @param {Entry} entry @returns {Source} */
export const onePuzzle = (entry) => ({ chosen: async () => [{ ...entry, name: "This puzzle" }] });

/** @param {Summary[]} games @param {() => unknown} onChange @returns {Source} */
export function savedGames(games, onChange) {
  /** In the order that they were ticked. @type {Map<Summary, Promise<Entry>>} */
  const ticked = new Map();

  /** Its marks are in its history, which may be damaged. @param {Summary} game */
  async function load(game) {
    const saved = await loadGame(game.id);
    const { name, detail } = describe(game);
    const bare = { puzzle: titled(game), level: game.meta.level, progress: { entries: game.entries } };
    return { ...(saved ? entryOf(new Game(saved)) : bare), name: `${name} (${detail})` };
  }

  /** @param {Summary} game */
  function rowOf(game) {
    const onchange = () => {
      if (!ticked.delete(game)) ticked.set(game, load(game));
      changed();
    };
    const box = el("input", { type: "checkbox", checked: ticked.has(game), onchange });
    return el("li", {}, el("label", { class: "item" }, box, faceOf(describe(game))));
  }

  function tickAll() {
    if (ticked.size) ticked.clear();
    else for (const game of games) ticked.set(game, load(game));
    for (const box of list.querySelectorAll("input")) box.checked = ticked.size > 0;
    changed();
  }

  function changed() {
    all.textContent = ticked.size ? "Untick all" : "Tick all";
    onChange();
  }

  const all = button("Tick all", tickAll);
  const list = div("print-games", paged(games, rowOf));
  return {
    element: stack(div("print-ticking", remark("They print in the order that you tick them."), all), list),
    chosen: () => Promise.all(ticked.values()),
    nothing: "Tick the games to print.",
  };
}

/** @param {import("../../storage/imported-list.js").ImportedList} list @param {() => unknown} oninput @returns {Source} */
export function importedList(list, oninput) {
  const { name, puzzles, faultCount } = list;
  const places = new Map(puzzles.map(({ number }, place) => [number, place]));
  const isLong = puzzles.length > MOST_GRIDS;
  const which = el("input", {
    value: isLong ? `1-${puzzles[MOST_GRIDS - 1].number}` : "",
    placeholder: "All, or 1-4, 7",
    oninput,
  });
  /** @type {Entry[]} */
  const entries = [];

  /** @param {number} number */
  function entryNumbered(number) {
    const place = /** @type {number} */ (places.get(number));
    const { position } = puzzles[place];
    const name = `Puzzle ${number} of the list`;
    entries[place] ??= { puzzle: puzzleOf(position), progress: progressOf(position), name, number };
    return entries[place];
  }

  const about = [
    `${name || "The list"} has ${counted(puzzles.length, "puzzle")}.`,
    faultCount > 0 && ` ${counted(faultCount, "other part")} of it could not be read.`,
    isLong && ` The limit is ${MOST_GRIDS} at a time.`,
  ];
  return {
    element: stack(field("Which puzzles", which), remark(about)),
    async chosen() {
      const numbers = numbersIn(which.value, lengthOf(list), (number) => places.has(number));
      checkLimit(numbers.length);
      return numbers.map(entryNumbered);
    },
  };
}
