/** Everything in one file, and merging such a file back in. A restore adds, and never takes away. */

import { Game, LAYER, newId } from "../game/game.js";
import { isSame } from "../game/notation.js";
import { BIN } from "./bin.js";
import { isDraftKey, mergeDrafts } from "./drafts.js";
import { copyOfKindsMet, mergeKindsMet } from "./kinds-met.js";
import { notes } from "./notes.js";
import { mergeProgress, PROGRESS, withJournal } from "./progress.js";
import { isRecord, isSavedGame } from "./saved.js";
import { allRecords, storeGame, values } from "./store.js";

/** @import {SavedGame} from "../game/types.js" */

const FORMAT = "ninefold-backup";
const VERSION = 1;

/** Far above ten thousand games, and below what a phone cannot parse. */
const MOST_BYTES = 200_000_000;

/** @param {string} key */
const isBackedUp = (key) => !key.startsWith("cache.") && !key.startsWith(BIN);

export async function makeBackup() {
  const keys = (await values.keys()).filter(isBackedUp);
  const entries = await Promise.all(keys.map(async (key) => [key, await values.get(key)]));
  const games = await allRecords();
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: notes.get("settings"),
    kindsMet: copyOfKindsMet(),
    values: { ...Object.fromEntries(entries), [PROGRESS]: withJournal(await values.get(PROGRESS)) },
    games,
  };
  return new Blob([JSON.stringify(backup)], { type: "application/json" });
}

/** @param {Blob} file */
async function readBackup(file) {
  if (file.size > MOST_BYTES) throw new Error("That file is over 200 MB, which is too large to be a backup.");
  let backup;
  try {
    backup = JSON.parse(await file.text());
  } catch {
    throw new Error("That file is not a Ninefold backup, or it has been cut short.");
  }
  if (backup?.format !== FORMAT)
    throw new Error(
      "That file is not a Ninefold backup. To open a puzzle, use Solve a puzzle from elsewhere.",
    );
  if (backup.version > VERSION)
    throw new Error("That backup is from a newer version of Ninefold. Update, then try again.");
  if (!Array.isArray(backup.games)) throw new Error("That backup is damaged: it has no list of games.");
  return backup;
}

/** Whether a save has wiped the board, or several digits at once, since one of its moves. @param {SavedGame} saved @param {number} since */
function wipes(saved, since) {
  const { moves, done } = saved.history;
  const game = new Game({ ...saved, history: { ...saved.history, done: since } });
  return moves.slice(since, done).some((move) => {
    game.redo();
    const erased = move.filter(([layer, , , after]) => layer === LAYER.entry && !after);
    return erased.length > 1 || game.snapshot().every(([layer]) => layer === LAYER.clock);
  });
}

/**
 * Whether one save has gone on from another: it has all its moves, its checkpoint and its win, and has neither
 * undone that work nor wiped it, as a Restart does.
 * @param {SavedGame} later @param {SavedGame} earlier
 */
function covers(later, earlier) {
  const { moves, done, checkpoint } = earlier.history;
  if (earlier.solved && !later.solved) return false;
  if (checkpoint && !isSame(checkpoint, later.history.checkpoint)) return false;
  if (later.history.done < done || !isSame(later.history.moves.slice(0, moves.length), moves)) return false;
  // A game that was never begun has nothing to wipe.
  return later.history.done === done || !(done || earlier.start.entries) || !wipes(later, done);
}

/**
 * Where two saves of a game have gone different ways, both are kept. The incoming one gets an id
 * made from its stamp, so that restoring the same file twice adds nothing.
 * @param {SavedGame} incoming @param {Map<unknown, unknown>} stored
 * @returns {Promise<"added" | "known" | "failed">}
 */
async function merge(incoming, stored) {
  const own = stored.get(incoming.id);
  const related = isSavedGame(own) && own.key === incoming.key;
  if (related && covers(own, incoming)) return "known";
  if (own && !(related && covers(incoming, own))) {
    return merge({ ...incoming, id: `${incoming.id}+${incoming.stamp}` }, stored);
  }
  // With a stamp of no tab's, it is neither taken for an old save nor overlooked by a tab that has the game open.
  const stamp = related ? `${newId()}:1` : incoming.stamp;
  return (await storeGame({ ...incoming, stamp }, related ? own.stamp : "")) ? "added" : "failed";
}

/** Lists are joined. Any other value that is here already stays. @param {[string, unknown][]} incoming */
async function mergeValues(incoming) {
  for (const [key, value] of incoming) {
    await values.update(key, (own) =>
      Array.isArray(own) && Array.isArray(value) ? [...new Set([...own, ...value])] : (own ?? value),
    );
  }
}

/** Throws an Error, with a message for the player, if the file is no backup. @param {Blob} file */
export async function restoreBackup(file) {
  const backup = await readBackup(file);
  const stored = new Map((await allRecords()).filter(isRecord).map((record) => [record.id, record]));
  /** @type {SavedGame[]} */
  const readable = backup.games.filter(isSavedGame);
  const counts = { added: 0, known: 0, failed: 0, unreadable: backup.games.length - readable.length };
  for (const outcome of await Promise.all(readable.map((game) => merge(game, stored)))) counts[outcome]++;
  const entries = Object.entries(isRecord(backup.values) ? backup.values : {}).filter(([key]) =>
    isBackedUp(key),
  );
  const drafts = await mergeDrafts(entries.filter(([key]) => isDraftKey(key)));
  const course = await mergeProgress(backup.values?.[PROGRESS]);
  await mergeValues(entries.filter(([key]) => !isDraftKey(key) && key !== PROGRESS));
  if (isRecord(backup.settings)) notes.set("settings", { ...backup.settings, ...notes.get("settings") });
  mergeKindsMet(backup.kindsMet);
  return { games: counts, drafts, course };
}
