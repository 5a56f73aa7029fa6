/** Starting a game from a dialog. */

import { ifSlow, messageOf } from "../../ui/waiting.js";

/** @import {Meta, Puzzle} from "../../game/types.js" */

/** A wait shorter than this needs no explaining. */
const NOTICEABLE_MS = 300;

/**
 * A function that fetches a puzzle, puts it in hand and closes the dialog. A second press starts no second game.
 * @param {import("../../app/parts.js").Parts} parts @param {import("../../ui/dialog.js").Dialog} dialog
 */
export function startFrom({ session, board }, dialog) {
  let busy = false;
  /** @param {(signal: AbortSignal) => Promise<Puzzle>} fetchPuzzle @param {Meta} meta */
  return async (fetchPuzzle, meta) => {
    if (busy) return;
    busy = true;
    try {
      const starting = fetchPuzzle(dialog.signal).then((puzzle) => session.start(puzzle, meta));
      await ifSlow(starting, NOTICEABLE_MS, () => dialog.say("Getting your puzzle ready…"));
      dialog.close();
      board.focus();
    } catch (error) {
      dialog.say(messageOf(error), "warn");
    }
    busy = false;
  };
}
