/** Everything in one file, and merging such a file back in. A restore adds, and never takes away. */

import { notes } from "./notes.js";
import { isRecord, isSavedGame } from "./saved.js";
import { allRecords, storeGame, values } from "./store.js";

/** @import {SavedGame} from "../game/types.js" */

const FORMAT = "ninefold-backup";
const VERSION = 1;

/** Far above ten thousand games, and below what a phone cannot parse. */
const MOST_BYTES = 200_000_000;

export async function makeBackup() {
  const keys = (await values.keys()).filter((key) => !key.startsWith("cache."));
  const entries = await Promise.all(keys.map(async (key) => [key, await values.get(key)]));
  const games = await allRecords();
  const backup = {
    format: FORMAT,
    version: VERSION,
    settings: notes.get("settings"),
    values: Object.fromEntries(entries),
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
    throw new Error("That file is not a Ninefold backup. To open a puzzle, use Import.");
  if (backup.version > VERSION)
    throw new Error("That backup is from a newer version of Ninefold. Update, then try again.");
  if (!Array.isArray(backup.games)) throw new Error("That backup is damaged: it has no list of games.");
  return backup;
}

/** @param {unknown} first @param {unknown} second */
const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** Whether one save holds every move of another, its checkpoint and its win. @param {SavedGame} later @param {SavedGame} earlier */
function covers(later, earlier) {
  const [own, other] = [later.history.moves, earlier.history.moves];
  const { checkpoint } = earlier.history;
  if (earlier.solved && !later.solved) return false;
  if (checkpoint && !same(checkpoint, later.history.checkpoint)) return false;
  return same(own.slice(0, other.length), other);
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
  return (await storeGame(incoming, related ? own.stamp : "")) ? "added" : "failed";
}

/** Lists are joined. Any other value that is here already stays, and the backup's is returned.
 * @param {Record<string, unknown>} incoming */
async function mergeValues(incoming) {
  /** @type {Map<string, unknown>} */
  const unused = new Map();
  for (const [key, value] of Object.entries(incoming)) {
    const kept = await values.update(key, (own) =>
      Array.isArray(own) && Array.isArray(value) ? [...new Set([...own, ...value])] : (own ?? value),
    );
    if (!Array.isArray(kept) && !same(kept, value)) unused.set(key, value);
  }
  return unused;
}

/** Throws an Error, with a message for the player, if the file is no backup. @param {Blob} file */
export async function restoreBackup(file) {
  const backup = await readBackup(file);
  const stored = new Map((await allRecords()).filter(isRecord).map((record) => [record.id, record]));
  /** @type {SavedGame[]} */
  const readable = backup.games.filter(isSavedGame);
  const counts = { added: 0, known: 0, failed: 0, unreadable: backup.games.length - readable.length };
  for (const outcome of await Promise.all(readable.map((game) => merge(game, stored)))) counts[outcome]++;
  const unused = await mergeValues(isRecord(backup.values) ? backup.values : {});
  if (isRecord(backup.settings)) notes.set("settings", { ...backup.settings, ...notes.get("settings") });
  return { ...counts, unused };
}
