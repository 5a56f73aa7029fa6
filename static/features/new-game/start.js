/** Starting a game from a dialog. */

/** @import {Meta, Puzzle} from "../../game/types.js" */

/** A wait shorter than this needs no explaining. */
const NOTICEABLE_MS = 300;

/**
 * A function that fetches a puzzle, puts it in hand and closes the dialog. A second press starts no second game.
 * @param {import("../../app/session.js").App} app @param {import("../../ui/dialog.js").Dialog} dialog
 */
export function startFrom(app, dialog) {
  let busy = false;
  /** @param {(signal: AbortSignal) => Promise<Puzzle>} fetchPuzzle @param {Meta} meta */
  return async (fetchPuzzle, meta) => {
    if (busy) return;
    busy = true;
    const notice = setTimeout(() => dialog.say("Getting your puzzle ready…"), NOTICEABLE_MS);
    try {
      await app.start(await fetchPuzzle(dialog.signal), meta);
      dialog.close();
      app.focusBoard();
    } catch (error) {
      if (error instanceof Error) dialog.say(error.message, "warn");
    } finally {
      clearTimeout(notice);
      busy = false;
    }
  };
}
