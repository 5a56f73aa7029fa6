/** Starting a game from a dialog. */

import { takeFromStock } from "../../stock/stock.js";
import { ifSlow, messageOf } from "../../ui/waiting.js";

/** @import {Meta, Puzzle} from "../../game/types.js" */

/** A wait shorter than this needs no explaining. */
const NOTICEABLE_MS = 300;
const DISGUISE_NOTICE =
  "Fresh puzzles of this kind have run out, so this is an earlier one in disguise. More are on the way.";

/**
 * A function that fetches a puzzle, puts it in hand and closes the dialog. A second press starts no second game.
 * @param {import("../../app/parts.js").Parts} parts @param {import("../../ui/dialog.js").Place} dialog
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

/**
 * As `startFrom`, for a new puzzle of some kind. The player is told if it is an old one in disguise.
 * @param {import("../../app/parts.js").Parts} parts @param {import("../../ui/dialog.js").Place} dialog
 */
export function startFromStock(parts, dialog) {
  const start = startFrom(parts, dialog);
  /** @param {import("../../stock/stock.js").Kind} kind */
  return async (kind) => {
    let disguised = false;
    /** @param {AbortSignal} signal */
    async function take(signal) {
      const taken = await takeFromStock(kind, signal);
      disguised = taken.disguised;
      return taken.puzzle;
    }
    await start(take, { level: kind.level });
    if (disguised) parts.status.say(DISGUISE_NOTICE);
  };
}
