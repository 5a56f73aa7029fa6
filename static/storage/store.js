/**
 * Saved data, in IndexedDB. Nothing here rejects: what cannot be stored is kept in memory for as long as the tab lives.
 * A game's summary and its history are stored apart, so that listing a thousand games reads no moves.
 */

import { openDB } from "idb";
import { newId } from "../game/game.js";
import { keyOf } from "../game/puzzle.js";
import { isNewer, isSavedGame, isSummary } from "./saved.js";

/**
 * @import {IDBPDatabase, IDBPObjectStore} from "idb"
 * @import {Puzzle, SavedGame, Summary} from "../game/types.js"
 */

/** A browser can leave a request to open unanswered, and the board must not wait for ever. */
const OPEN_LIMIT_MS = 4000;
/** Safari can fail to open the database, and succeed a moment later. These are the waits before each retry. */
const RETRIES_MS = [50, 250];
const DATABASE = "ninefold";
const GAME_STORES = ["games", "histories"];

/** @type {Promise<IDBPDatabase> | null} */
let connection = null;
let stalled = false;
/** @type {Map<string, SavedGame>} */
const unstoredGames = new Map();
/** @type {Map<string, any>} */
const unstoredValues = new Map();
/** @type {Set<{abort: () => void}>} */
const underWay = new Set();
/** Settles when a frozen page is shown again. @type {Promise<unknown> | undefined} */
let thawed;

// A page kept for the Back button is frozen, locks and all. The journal has any move that this drops.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  if (!persisted) return;
  thawed = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  for (const transaction of underWay) {
    try {
      transaction.abort();
    } catch {
      // It is already committing, which needs no more of this page.
    }
  }
});

/** @param {unknown} error @param {...string} names */
const isNamed = (error, ...names) => error instanceof DOMException && names.includes(error.name);

/** Only the first connection is retried at once. After that, each use of the store is another try.
 * @returns {Promise<IDBPDatabase>} */
function connectPatiently() {
  return connect().catch(async (error) => {
    const wait = isNamed(error, "UnknownError", "AbortError") && RETRIES_MS.shift();
    if (!wait) {
      connection = null;
      throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
    return connectPatiently();
  });
}

async function connect() {
  const forget = () => {
    connection = null;
  };
  // With no version named, a database that a newer release has upgraded still opens.
  const database = await openDB(DATABASE, undefined, {
    upgrade(empty) {
      const games = empty.createObjectStore("games", { keyPath: "id" });
      games.createIndex("key", "key");
      games.createIndex("updated", "updated");
      empty.createObjectStore("histories");
      empty.createObjectStore("values");
    },
    blocking() {
      database.close();
      forget();
    },
    terminated: forget,
  });
  // A frozen page can hold a transaction open for ever, and even one that only reads would hold up our saves.
  // Waiting for it here puts it under the same limit.
  await database.transaction(GAME_STORES, "readwrite").objectStore("games").getKey("");
  stalled = false;
  return database;
}

/**
 * @template T, F
 * @param {(database: IDBPDatabase) => Promise<T>} use @param {F} fallback
 * @returns {Promise<T | F>}
 */
async function attempt(use, fallback) {
  let timer = 0;
  try {
    connection ??= connectPatiently();
    /** @type {Promise<null>} */
    const limit = new Promise((resolve) => {
      timer = setTimeout(() => resolve(null), stalled ? 0 : OPEN_LIMIT_MS);
    });
    const database = await Promise.race([connection, limit]);
    stalled = !database;
    await thawed;
    return database ? await use(database) : fallback;
  } catch (error) {
    // The connection has closed under us, as Safari's does in the background. The next attempt opens another.
    if (isNamed(error, "InvalidStateError", "UnknownError")) connection = null;
    return fallback;
  } finally {
    clearTimeout(timer);
  }
}

/** Opening the database is the longest wait before the first board, so it begins before anything is drawn. */
export const openStore = () => attempt(async () => {}, null);

/** Any other use of the store makes the database. */
export async function hasDatabase() {
  try {
    const limit = new Promise((resolve) => setTimeout(resolve, OPEN_LIMIT_MS, []));
    /** @type {IDBDatabaseInfo[]} */
    const all = await Promise.race([indexedDB.databases(), limit]);
    return all.some(({ name }) => name === DATABASE);
  } catch {
    return false;
  }
}

/** Note a transaction until it ends, so that it can be let go if the page freezes.
 * @template {{abort: () => void, done: Promise<void>}} T @param {T} transaction */
function watched(transaction) {
  const forget = () => underWay.delete(transaction);
  underWay.add(transaction);
  transaction.done.then(forget, forget);
  return transaction;
}

/**
 * Run `edit` in one transaction, which takes effect whole or not at all.
 * @template T
 * @param {string[]} names
 * @param {(...stores: IDBPObjectStore<unknown, string[], string, "readwrite">[]) => Promise<T>} edit
 * @returns {Promise<T | null>} Null when it failed.
 */
function transact(names, edit) {
  return attempt(async (database) => {
    const transaction = watched(database.transaction(names, "readwrite"));
    const edited = edit(...names.map((name) => transaction.objectStore(name))).catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return (await Promise.all([edited, transaction.done]))[0];
  }, null);
}

/** Small pieces of JSON under names of their own: drafts, the stock and the like. */
export const values = {
  /** @param {string} key @returns {Promise<any>} */
  async get(key) {
    return unstoredValues.has(key)
      ? unstoredValues.get(key)
      : attempt((db) => watched(db.transaction("values")).store.get(key), undefined);
  },

  /** @param {string} key @param {unknown} value */
  async set(key, value) {
    await values.update(key, () => value);
  },

  /** `change` is also given what the database holds, which differs from `old` after a failure to store.
   * @template T @param {string} key @param {(old: any, stored?: any) => T} change @returns {Promise<T>} */
  async update(key, change) {
    /** @type {T[]} */
    const made = [];
    const stored = await transact(["values"], async (store) => {
      const old = await store.get(key);
      made.push(change(unstoredValues.has(key) ? unstoredValues.get(key) : old, old));
      await (made[0] === undefined ? store.delete(key) : store.put(made[0], key));
      return true;
    });
    if (!made.length) made.push(change(unstoredValues.get(key)));
    if (stored) unstoredValues.delete(key);
    else unstoredValues.set(key, made[0]);
    return made[0];
  },

  /** Whether the last change to a value reached the database. @param {string} key */
  isStored: (key) => !unstoredValues.has(key),

  async keys() {
    const stored = await attempt((db) => watched(db.transaction("values")).store.getAllKeys(), []);
    return [...new Set([...stored.map(String), ...unstoredValues.keys()])];
  },
};

/** @param {unknown[]} records @param {(summary: Summary) => boolean} wanted */
function withUnstored(records, wanted = () => true) {
  const stored = records.filter(isSummary).filter(({ id }) => !unstoredGames.has(id));
  return [...stored, ...unstoredGames.values()].filter(wanted).sort((a, b) => b.updated - a.updated);
}

/** The readable games, newest first, and how many others there are. */
export async function surveyGames() {
  const records = (await readGames((games) => games.getAll())) ?? [];
  const unreadable = records.filter((record) => !isSummary(record));
  const newer = unreadable.filter(isNewer).length;
  return { games: withUnstored(records), newer, damaged: unreadable.length - newer };
}

export const listGames = async () => (await surveyGames()).games;

/** The games of one puzzle, newest first. @param {Puzzle} puzzle */
export async function gamesOf(puzzle) {
  const key = keyOf(puzzle);
  const records = (await readGames((games) => games.index("key").getAll(key))) ?? [];
  return withUnstored(records, (summary) => summary.key === key);
}

/** @param {Puzzle} puzzle */
export const hasPlayed = async (puzzle) => (await gamesOf(puzzle)).length > 0;

/**
 * Read games as they are stored, sound or not. `whole` joins a summary to its history.
 * @template T
 * @param {(games: IDBPObjectStore<unknown, string[], "games">, whole: (summary: any) => Promise<any>) => Promise<T>} read
 */
function readGames(read) {
  return attempt((database) => {
    const transaction = watched(database.transaction(GAME_STORES));
    const histories = transaction.objectStore("histories");
    const whole = async (/** @type {any} */ summary) =>
      summary && { ...summary, history: await histories.get(summary.id) };
    return read(transaction.objectStore("games"), whole);
  }, null);
}

/** A game with its history, sound or not. @param {string} id @returns {Promise<any>} */
export const loadRecord = async (id) =>
  structuredClone(unstoredGames.get(id)) ?? (await readGames((games, whole) => games.get(id).then(whole)));

/** @param {string} id */
export async function loadGame(id) {
  const record = await loadRecord(id);
  return isSavedGame(record) ? record : null;
}

/** The last game played that can be read. */
export async function latestGame() {
  const unstored = withUnstored([])[0];
  const stored = await readGames(async (games, whole) => {
    for await (const { value } of games.index("updated").iterate(null, "prev")) {
      const record = await whole(value);
      if (isSavedGame(record)) return record;
    }
    return null;
  });
  return unstored && unstored.updated >= (stored?.updated ?? 0) ? loadGame(unstored.id) : stored;
}

/** Every game with its history, sound or not, for a backup. @returns {Promise<unknown[]>} */
export async function allRecords() {
  const stored =
    (await readGames(async (games, whole) => Promise.all((await games.getAll()).map(whole)))) ?? [];
  return [...stored.filter(({ id }) => !unstoredGames.has(id)), ...unstoredGames.values()];
}

/**
 * Store a game. If its record has been changed by someone else since the save stamped `base`,
 * that record is left alone and the game is stored under a new id.
 * @param {SavedGame} saved @param {string} base
 * @returns {Promise<string | null>} The id that it has now, or null if it could not be stored.
 */
export async function storeGame(saved, base) {
  const id = await transact(GAME_STORES, async (games, histories) => {
    const stored = await games.get(saved.id);
    const [tab, count] = saved.stamp.split(":");
    const [storedTab, storedCount] = isSummary(stored) ? stored.stamp.split(":") : [];
    if (storedTab === tab && Number(storedCount) >= Number(count)) return saved.id;
    const unchanged = storedTab === tab || (isSummary(stored) && stored.stamp === base);
    // A win has no stamp of its own, and a tab that has not heard of it must not undo it.
    const follows = !stored || (unchanged && (saved.solved || !stored.solved));
    const { history, ...summary } = { ...saved, id: follows ? saved.id : newId() };
    await games.put(summary);
    await histories.put(history, summary.id);
    return summary.id;
  });
  if (id) unstoredGames.delete(saved.id);
  else unstoredGames.set(saved.id, saved);
  return id;
}

/** Change facts about a game that are not moves, such as its rating.
 * @param {string} id @param {(stored: Summary) => Partial<Summary>} factsFor */
export async function amendGame(id, factsFor) {
  const unstored = unstoredGames.get(id);
  if (unstored) Object.assign(unstored, factsFor(unstored));
  await transact(["games"], async (games) => {
    const stored = await games.get(id);
    if (isSummary(stored)) await games.put({ ...stored, ...factsFor(stored) });
  });
}

/** @param {string} id */
export async function deleteGame(id) {
  unstoredGames.delete(id);
  await transact(GAME_STORES, (...stores) => Promise.all(stores.map((store) => store.delete(id))));
}
