/** The puzzles of a file, a page at a time, so that thousands open as fast as two. */

import { drawBoard } from "../../board/drawing.js";
import { clueCounts, kindOf } from "../../board/rules/kinds.js";
import { capitalised, counted } from "../../game/notation.js";
import { givenCount, keyOf } from "../../game/puzzle.js";
import { lengthOf, loadList } from "../../storage/imported-list.js";
import { div, el, iconButton, remark, stack } from "../../ui/dom.js";
import { Latest } from "../../ui/waiting.js";
import { levelOf, rateAll } from "./levels.js";

/**
 * @import {Found} from "../../engine/reading.js"
 * @import {Summary} from "../../game/types.js"
 */

const PAGE = 10;

/**
 * It opens where the player left off, and `next` is the button of the puzzle to take from there.
 * @param {import("../../storage/imported-list.js").ImportedList} imported
 * @param {Summary[]} games The newest first.
 * @param {{engine: import("../../engine/client.js").Engine, signal: AbortSignal, choose: (found: Found) => unknown}} handling
 *   The signal says that the list is no longer in view.
 */
export function puzzleList(imported, games, { engine, signal, choose }) {
  const { name, puzzles } = imported;
  const { played, last, next } = standingOf(puzzles, games);
  const list = el("ul", { class: "list import-list" });
  const first = el("input", { type: "number", min: 1, max: lengthOf(imported), inputmode: "numeric" });
  const earlier = iconButton("Earlier", "back", () => showFrom(start - PAGE));
  const later = iconButton("Later", "next", () => showFrom(start + PAGE));
  const rating = new Latest();
  signal.addEventListener("abort", () => rating.stop());
  let start = 0;

  /** @param {number} index */
  function showFrom(index) {
    if (index >= puzzles.length) return;
    start = Math.max(0, index);
    first.value = String(puzzles[start].number);
    // A button that is truly disabled would drop the focus.
    earlier.setAttribute("aria-disabled", String(start === 0));
    later.setAttribute("aria-disabled", String(start + PAGE >= puzzles.length));
    const page = puzzles.slice(start, start + PAGE);
    const items = new Map(page.map((found, at) => [found.position, item(found, played[start + at], choose)]));
    list.replaceChildren(...[...items.values()].map(({ element }) => element));
    rateAll(engine, [...items.keys()], rating.next(), (position) => items.get(position)?.showFacts());
    list.children[last - start]?.firstElementChild?.setAttribute("aria-current", "true");
  }

  first.addEventListener("change", () =>
    showFrom(puzzles.findLastIndex(({ number }) => number <= Number(first.value))),
  );
  showFrom(next - (next % PAGE));
  const pager = div("row import-pager", el("label", {}, "From number", first), earlier, later);
  const solved = played.filter((game) => game?.solved).length;
  const started = played.filter(Boolean).length - solved;
  const about = [name, solved && `${solved} solved`, started && `${started} started`]
    .filter(Boolean)
    .join(" · ");
  return {
    element: stack(about && remark(about), puzzles.length > PAGE && pager, list),
    next: /** @type {HTMLElement} */ (list.children[next % PAGE].firstElementChild),
  };
}

/**
 * Each puzzle's game, if it has one; the place of the `last` one played, or -1; and of the `next` that is not solved.
 * @param {Found[]} puzzles @param {Summary[]} games The newest first.
 */
export function standingOf(puzzles, games) {
  // Of one puzzle's games a win counts, or else the newest.
  const telling = [...games.toReversed(), ...games.filter(({ solved }) => solved)];
  const byKey = new Map(telling.map((game) => [game.key, game]));
  const keys = puzzles.map(({ position }) => keyOf(position));
  const played = keys.map((key) => byKey.get(key));
  const listed = new Set(keys);
  const last = keys.indexOf(games.find(({ key }) => listed.has(key))?.key ?? "");
  const unsolved = (/** @type {number} */ from) =>
    played.findIndex((game, at) => at >= from && !game?.solved);
  return { played, last, next: [unsolved(last), unsolved(0)].find((place) => place >= 0) ?? 0 };
}

/**
 * Where the list that is kept goes on from a won game: `next` is a place among `count`, gaps included, or -1 if all
 * `count` are solved. Null if the game is not of it.
 * @param {Summary} game @param {Summary[]} games
 */
export async function placeAfter(game, games) {
  const { puzzles = [], faultCount = 0 } = (await loadList()) ?? {};
  if (!puzzles.some(({ position }) => position.givens === game.puzzle.givens && keyOf(position) === game.key))
    return null;
  const { played, next } = standingOf(puzzles, [game, ...games]);
  if (played[next]?.solved) return { next: -1, count: puzzles.length };
  return { next: puzzles[next].number - 1, count: lengthOf({ puzzles, faultCount }) };
}

/** @param {Found} found @param {Summary | undefined} game @param {(found: Found) => unknown} choose */
function item(found, game, choose) {
  const { position, number } = found;
  const clues = clueCounts(position).join(", ") || counted(givenCount(position), "given");
  const facts = el("span", { class: "muted small" });
  function showFacts() {
    const level = capitalised(game?.meta.level ?? levelOf(position) ?? "");
    const all = [level, position.title && kindOf(position), clues, position.entries && "with progress"];
    facts.textContent = all.filter(Boolean).join(" · ");
  }
  showFacts();
  const words = el(
    "span",
    {},
    el("strong", {}, `${number}. ${position.title || kindOf(position)}`),
    facts,
    game && el("span", { class: game.solved ? "badge solved" : "badge" }, game.solved ? "Solved" : "Started"),
  );
  const opener = el(
    "button",
    { class: "item", onclick: () => choose(found) },
    drawBoard(game ? { ...position, entries: game.entries } : position).svg,
    words,
  );
  return { element: el("li", {}, opener), showFacts };
}
