/** Carrying the player's work over from a flawed puzzle to the mended one. */

import { Game, LAYER, newGame, progressOf } from "../../game/game.js";
import { bitOf, cellName, isSame } from "../../game/notation.js";
import { givenCount, keyOf } from "../../game/puzzle.js";

/** @import {Change, Meta, Puzzle} from "../../game/types.js" */

/** A slip can shift a whole row, but a grid that differs far more is another puzzle. @param {Game} game @param {Puzzle} puzzle */
export function isMendOf({ puzzle: flawed, cells }, { size, givens }) {
  const differing = cells.filter((cell) => givens[cell] !== flawed.givens[cell]);
  return size === flawed.size && differing.length <= Math.max(size, givenCount(flawed) / 2);
}

/**
 * A new game with the same moves and time. It leaves out what was written where there is now a given, and
 * what hints ruled out, since they reasoned from the flaw.
 * @param {Game} game @param {Puzzle} puzzle @param {Meta} meta
 */
export function carriedOver(game, puzzle, meta) {
  const { size } = game;
  const ruledOut = game.cells.map(() => 0);
  for (const [layer, cell, , after] of game.moves.flat())
    if (layer === LAYER.removed) ruledOut[cell] |= after;
  for (const [cell, digit] of game.start.removed ?? []) ruledOut[cell] |= bitOf(digit);

  /** @param {Change} change */
  function stands([layer, index]) {
    if (layer === LAYER.struck) return isSame(cageAt(puzzle, index), cageAt(game.puzzle, index));
    if (layer === LAYER.clock || layer === LAYER.colour) return true;
    const cell = layer === LAYER.tint ? Math.floor(index / size) : index;
    return layer !== LAYER.removed && puzzle.givens[cell] === ".";
  }
  /** @param {Puzzle} owner @param {number} index A place in the layer of struck combinations. */
  const cageAt = (owner, index) => owner.cages?.[index >> size];
  /** @param {Change[]} changes @returns {Change[]} */
  const kept = (changes) =>
    changes
      .filter(stands)
      .map(([layer, index, before, after]) => {
        const own = (/** @type {number} */ value) =>
          layer === LAYER.dismissed ? value & ~ruledOut[index] : value;
        return /** @type {Change} */ ([layer, index, own(before), own(after)]);
      })
      .filter(([, , before, after]) => before !== after);
  /** @param {Change[][]} moves */
  const keptMoves = (moves) => moves.map(kept).filter((move) => move.length);

  const history = {
    moves: keptMoves(game.moves),
    done: keptMoves(game.past).length,
    checkpoint: game.checkpoint && kept(game.checkpoint),
    unforced: [],
  };
  const start = progressOf({ ...puzzle, ...game.start, removed: [] });
  const { seconds, hinted } = game;
  return new Game({ ...newGame(puzzle, meta).toSaved(""), start, seconds, hinted: [...hinted], history });
}

/** The flawed game stays in My games, as it was.
 * @param {import("../../app/parts.js").Parts} parts @param {Puzzle} puzzle @param {Meta} meta */
export async function playMended({ state, session, keeper, status }, puzzle, meta) {
  const { game } = state;
  if (keyOf(puzzle) === game.key) return session.start({ ...puzzle, ...game.start }, meta);
  if (!game.snapshot().length) return session.start(puzzle, meta);
  const covered = game.cells.filter((cell) => game.get(LAYER.entry, cell) && puzzle.givens[cell] !== ".");
  const names = covered.map((cell) => cellName(game.size, cell)).join(", ");
  keeper.saveFacts();
  session.take(carriedOver(game, puzzle, meta));
  const kept = names ? `Your work is kept, except under the given at ${names}.` : "Your work is kept.";
  status.show("mended", `${kept} Some of it may rest on the slip: Check will tell.`);
}
