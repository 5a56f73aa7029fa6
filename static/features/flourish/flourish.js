/** A ripple of colour through a finished house or digit, and through the whole board for a win. */

import { CELL } from "../../board/geometry.js";
import { svg } from "../../ui/dom.js";

/** Times are in ms: how long a cell glows, and how long the ripple takes to cross the board. */
const FINISHED = { colour: "--accent", peak: 0.26, glow: 480, crossing: 340 };
const WON = { colour: "--good", peak: 0.4, glow: 900, crossing: 700 };

/** @param {import("../../app/parts.js").Parts} parts */
export function showFlourishes({ state, board, referee }) {
  const motion = matchMedia("(prefers-reduced-motion: no-preference) and (forced-colors: none)");
  const look = () => {
    const { opened, game, solved } = state;
    return { opened, solved, done: game.done, digits: game.cells.map((cell) => game.digitAt(cell)) };
  };
  let seen = look();
  /** Where the last digit went. */
  let origin = 0;

  async function follow() {
    const before = seen;
    seen = look();
    const { opened, solved, done, digits } = seen;
    const { game, layout } = state;
    if (opened !== before.opened || !motion.matches) return;
    if (solved && !before.solved) return ripple(board.drawing, game.cells, origin, WON);
    const entered = game.cells.filter((cell) => digits[cell] && digits[cell] !== before.digits[cell]);
    origin = entered[0] ?? origin;
    // A full grid is a win or a fault, and an undo is no achievement.
    if (done < before.done || digits.every(Boolean)) return;
    const houses = (layout?.houses ?? [])
      .map(({ cells }) => cells)
      .filter((cells) => cells.some((cell) => entered.includes(cell)));
    const alike = entered.map((cell) => game.cells.filter((other) => digits[other] === digits[cell]));
    const full = [...houses, ...alike].filter(
      (cells) => cells.length === game.size && cells.every((cell) => digits[cell]),
    );
    if (!full.length) return;
    await referee.review();
    if (seen.digits !== digits) return;
    // Only the mistakes that are marked count, so a flourish tells nothing that the board does not.
    const sound = full.filter((cells) => !cells.some((cell) => state.mistakesAt(cell).length));
    ripple(board.drawing, [...new Set(sound.flat())], origin, FINISHED);
  }

  state.when(() => [state.opened, state.game.entries, state.solved], follow);
}

/** @param {import("../../board/drawing.js").Drawing} drawing @param {number[]} cells @param {number} origin @param {typeof WON} style */
function ripple({ geometry, size, under }, cells, origin, { colour, peak, glow, crossing }) {
  const from = geometry.origin(origin);
  for (const cell of cells) {
    const { x, y } = geometry.origin(cell);
    const tile = svg("rect", { class: "flourish", x, y, width: CELL, height: CELL, opacity: 0 });
    const delay = (Math.hypot(x - from.x, y - from.y) / (size * CELL)) * crossing;
    tile.style.fill = `var(${colour})`;
    under.before(tile);
    const glowing = { opacity: [0, peak, 0], offset: [0, 0.3, 1], easing: "ease-out" };
    tile.animate(glowing, { duration: glow, delay }).onfinish = () => tile.remove();
  }
}
