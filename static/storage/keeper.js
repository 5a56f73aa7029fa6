/** Keeps the game in hand saved, and in step with other tabs that have it open. */

import { Game, LAYER, newGame, newId, progressOf } from "../game/game.js";
import { unlessDenied } from "./denial.js";
import { notes, tabNotes } from "./notes.js";
import { isSavedGame } from "./saved.js";
import { amendGame, gamesOf, latestGame, loadGame, storeGame } from "./store.js";

/** @import {Meta, Position} from "../game/types.js" */

const NOT_SAVED =
  "This game could not be saved: the browser's storage is full or blocked. You can play on, and Share gives a link that holds your progress.";

export class Keeper {
  #tab = newId();
  #saves = 0;
  #waiting = 0;
  #queue = Promise.resolve();
  /** The stamp of each game's newest save, which is the only one worth storing. @type {WeakMap<Game, string>} */
  #newest = new WeakMap();
  /** Whether the last save was refused. */
  failing = false;
  #channel = unlessDenied(() => new BroadcastChannel("ninefold.games"));

  /** @param {import("../game/state.js").State} state @param {import("../ui/status.js").Status} status */
  constructor(state, status) {
    this.state = state;
    this.status = status;
    unlessDenied(() =>
      this.#channel?.addEventListener("message", ({ data }) => data === state.game?.id && this.catchUp()),
    );
  }

  /** Store what tabs left in the journal when they were killed. */
  async recover() {
    const journal = notes
      .names("journal.")
      .map((name) => ({ ...notes.get(name), name }))
      .filter(({ saved }) => isSavedGame(saved))
      .sort((a, b) => a.saved.updated - b.saved.updated);
    for (const { name, saved, base } of journal) {
      const superseded = journal.some((later) => later.base === saved.stamp);
      if ((await storeGame(saved, base)) || superseded) notes.delete(name);
    }
  }

  /** The game that this tab had before a reload, or else the last one played. */
  async lastGame() {
    const id = tabNotes.get("game")?.id;
    const saved = (typeof id === "string" && (await loadGame(id))) || (await latestGame());
    return saved && this.#open(saved);
  }

  /** The saved game that began from this position, or else a new one. Each date's daily is its own game.
   * @param {Position} position @param {Meta} meta */
  async gameFrom(position, meta) {
    await this.#queue;
    const start = JSON.stringify(progressOf(position));
    const ids = (await gamesOf(position))
      .filter((game) => JSON.stringify(game.start) === start)
      .filter(({ meta: { daily } }) => !daily || !meta.daily || daily === meta.daily)
      .map(({ id }) => id);
    const own = tabNotes.get("game")?.id;
    for (const id of ids.includes(own) ? [own, ...ids] : ids) {
      const saved = await loadGame(id);
      if (saved) return this.#open({ ...saved, meta: { ...saved.meta, ...meta } });
    }
    return newGame(position, meta);
  }

  /** @param {string} id */
  async load(id) {
    await this.#queue;
    const saved = await loadGame(id);
    return saved && this.#open(saved);
  }

  /** IndexedDB takes a moment, in which a tab can be killed. So a save goes first to a journal that is written at once. */
  save(game = this.state.game) {
    const saved = game.toSaved(`${this.#tab}:${++this.#saves}`);
    const journal = `journal.${this.#tab}.${game.id}`;
    notes.set(journal, { saved, base: game.base });
    this.noteTab(game);
    this.#newest.set(game, saved.stamp);
    this.#waiting++;
    this.#queue = this.#queue.then(async () => {
      if (this.#newest.get(game) === saved.stamp) {
        const id = await storeGame({ ...saved, id: game.id }, game.base);
        if (id && this.#newest.get(game) === saved.stamp) notes.delete(journal);
        this.#stored(game, id);
      }
      this.#waiting--;
    });
  }

  /** Save the time, rating, hints and win, which are not moves. */
  saveFacts(game = this.state.game) {
    if (this.failing && this.#newest.has(game)) this.save(game);
    this.noteTab(game);
    // A win must not be stored ahead of the move that made it, which would then seem to undo it.
    const { solved, won } = game;
    this.#queue = this.#queue.then(async () => {
      await amendGame(game.id, (stored) => {
        const { seconds, meta } = game;
        // A tab that is behind, in time or by a Restart, must not set the clock for the others.
        const timed = stored.stamp === this.#stampOf(game) && !stored.solved;
        return {
          meta,
          hinted: [...new Set([...stored.hinted, ...game.hinted])],
          ...(game.hints > (stored.hints ?? 0) && { hints: game.hints }),
          ...(timed && { seconds: Math.max(seconds, stored.seconds) }),
          ...(solved && !stored.solved && { solved, won }),
          updated: Date.now(),
        };
      });
      this.#tellTabs(game.id);
    });
  }

  /** No save may undo a stored win, so one that is taken back goes first. */
  dropWin({ id } = this.state.game) {
    this.#queue = this.#queue.then(() => amendGame(id, () => ({ solved: 0, won: "" })));
  }

  noteTab({ id, seconds } = this.state.game) {
    tabNotes.set("game", { id, seconds });
  }

  /** Resolves when all that there is to save has been saved. */
  flush() {
    this.saveFacts();
    return this.#queue;
  }

  /** Resolves when the saves already asked for are done. */
  settled() {
    return this.#queue;
  }

  /** Take up the moves that another tab has made in the game in hand, and the time that it has spent. */
  async catchUp() {
    const { game, revision } = this.state;
    const saved = this.#waiting ? null : await loadGame(game.id);
    if (!saved || revision !== this.state.revision || this.#waiting) return;
    const sameBoard = saved.stamp === this.#stampOf(game) || saved.stamp.startsWith(`${this.#tab}:`);
    if (sameBoard && (game.solved || !saved.solved)) {
      if (this.failing || !(saved.solved || saved.seconds > game.seconds)) return;
      game.seconds = saved.seconds;
      return this.state.set();
    }
    const next = new Game({ ...saved, meta: { ...game.meta, ...saved.meta } });
    const restarted = next.get(LAYER.clock, 0) !== game.get(LAYER.clock, 0);
    if (!restarted && !next.solved) next.seconds = Math.max(next.seconds, game.seconds);
    this.state.moved(next);
  }

  /** @param {string} id */
  #tellTabs(id) {
    unlessDenied(() => this.#channel?.postMessage(id));
  }

  /** The stamp of the save that has this game's board. @param {Game} game */
  #stampOf(game) {
    return this.#newest.get(game) ?? game.base;
  }

  /** @param {import("../game/types.js").SavedGame} saved */
  #open(saved) {
    const noted = tabNotes.get("game");
    const seconds = noted?.id === saved.id && noted.seconds > saved.seconds ? noted.seconds : saved.seconds;
    return new Game({ ...saved, seconds });
  }

  /** @param {Game} game @param {string | null} id */
  #stored(game, id) {
    const { status } = this;
    if (!id && !this.failing) status.show("storage", NOT_SAVED, { tone: "warn" });
    if (id && this.failing) status.hide("storage");
    this.failing = !id;
    if (id && id !== game.id) {
      game.id = id;
      this.noteTab();
      status.show("tabs", "This game was also changed in another tab. My games has both versions.");
    }
    if (id) this.#tellTabs(id);
  }
}
