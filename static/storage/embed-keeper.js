/** Keeps an embedded puzzle's progress under its link, apart from the player's own games and from other embeds. */

import { Game, newGame, newId } from "../game/game.js";
import { writeLink } from "../game/link.js";
import { Keeper } from "./keeper.js";
import { notes } from "./notes.js";
import { isSavedGame } from "./saved.js";
import { hasDatabase } from "./store.js";

/** @import {Position} from "../game/types.js" */

const NOTE = "embed.";

/** Nothing lists these games or deletes them, and they share their room with the journal. */
const MOST_KEPT = 30;

export class EmbedKeeper extends Keeper {
  #name = NOTE;
  /** Of the save that the game in hand was read from, or last wrote. */
  #stamp = "";
  /** Known before the first move: to delete nothing asks the browser, and leaves no trace. */
  failing = notes.delete(NOTE) === null;

  /** @param {Position} position */
  async gameFrom(position) {
    this.#name = NOTE + writeLink(position);
    addEventListener("storage", () => this.catchUp());
    return this.#read() ?? this.#inherit(position);
  }

  /** Release 1 kept a frame's games in the database, so an embed starts from a copy of the one that is there.
   * @param {Position} position */
  async #inherit(position) {
    if (this.failing || !(await hasDatabase())) return newGame(position);
    const game = await super.gameFrom(position, {});
    this.save(game);
    return game;
  }

  /** A puzzle that was only seen is not stored, but a fresh start replaces what was. */
  save(game = this.state.game) {
    if (!game.moves.length && !this.#stamp) return;
    if (!this.#stamp) makeRoom();
    this.#stamp = newId();
    this.failing = notes.set(this.#name, game.toSaved(this.#stamp)) === null;
  }

  /** Facts keep the stamp, or two frames of one puzzle would answer each other's for ever. */
  saveFacts(game = this.state.game) {
    if (this.#stamp && notes.get(this.#name)?.stamp === this.#stamp)
      notes.set(this.#name, game.toSaved(this.#stamp));
  }

  /** The move that follows saves the whole game. */
  dropWin() {}

  /** Follow another frame or tab that has the same link. */
  async catchUp() {
    const game = !this.failing && this.#read();
    if (game) this.state.moved(game);
  }

  /** The stored game, unless it is the one in hand. */
  #read() {
    const saved = notes.get(this.#name);
    if (!isSavedGame(saved) || saved.stamp === this.#stamp) return null;
    this.#stamp = saved.stamp;
    return new Game(saved);
  }
}

function makeRoom() {
  const kept = notes.names(NOTE).map((name) => ({ name, updated: notes.get(name)?.updated ?? 0 }));
  for (const { name } of kept.sort((a, b) => b.updated - a.updated).slice(MOST_KEPT - 1)) notes.delete(name);
}
