/** Each day's puzzles: a classic for each level, and a Killer. */

import { faultOf } from "../../engine/client.js";
import { LEVELS } from "../../game/notation.js";
import { keyOf } from "../../game/puzzle.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Meta, Summary} from "../../game/types.js"
 */

export const DAILIES = [...LEVELS, "killer"];

/** Which of a day's puzzles a daily game is. @param {Summary} game */
export const nameOf = ({ puzzle, meta }) => (puzzle.cages?.length ? "killer" : meta.level);

/** A solved game if there is one, or else the latest. @param {Summary[]} games @param {string} date @param {string} name */
export function gameOf(games, date, name) {
  const played = games.filter(
    (game) => game.meta.daily === date && !game.meta.cameFull && nameOf(game) === name,
  );
  return played.find((game) => game.solved) ?? played.at(0);
}

/** A Killer's level comes with its rating. @param {string} daily @param {string} name @returns {Meta} */
const metaOf = (daily, name) => (name === "killer" ? { daily } : { daily, level: name });

/**
 * A function that starts a day's puzzle. One that has been begun needs no Python.
 * @param {Parts} parts @param {Summary[]} games @param {ReturnType<typeof import("../new-game/start.js").startFrom>} start
 */
export function dailyStarter({ engine }, games, start) {
  /** @param {string} date @param {string} level */
  return (date, level) => {
    const game = gameOf(games, date, level);
    /** @param {AbortSignal} signal */
    const position = async (signal) =>
      game ? { ...game.puzzle, ...game.start } : engine.call("generate.daily", { date, level }, { signal });
    return start(position, metaOf(date, level));
  };
}

/** Count the game in hand as the daily that its link says it is, but only if it is.
 * @param {Parts} parts @param {{opened?: number}} [options] Which game in hand, as another may be by now. */
export async function checkClaim({ state, engine, session, status }, { opened } = {}) {
  const { game } = state;
  const { claimed: date = "", daily = date } = game.meta;
  let found = "";
  try {
    for (const level of game.puzzle.cages?.length ? ["killer"] : LEVELS)
      if (keyOf(await engine.call("generate.daily", { date, level })) === game.key) found = level;
  } catch (error) {
    // The claim waits for Python, unless there is no such date.
    if (faultOf(error) !== "input") return;
  }
  if (state.opened !== opened) return;
  session.noteMeta({ ...(found && daily === date && metaOf(date, found)), claimed: undefined });
  if (!found) status.say("This link's date is left out, because this is not that day's puzzle.");
  // A Killer comes round again after four years, as a game of its own.
  else if (daily !== date) await session.start(game.puzzle, metaOf(date, found));
}
