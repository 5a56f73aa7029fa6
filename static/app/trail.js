/**
 * The browser's history. Each link that is followed is a stop on it, and each open dialog or inner page an entry above it.
 * So Back closes a dialog, or returns to the game that was in hand before a link; nothing else adds an entry.
 */

import { newId } from "../game/game.js";
import { closeDialogs, dialogCount, watchDialogs } from "../ui/dialog.js";

/**
 * @import {Features, Parts} from "./parts.js"
 * @typedef {keyof Features | null} Opener The feature that would open a dialog again, if any would.
 * @typedef {{stop: string, game?: string, dialogs: Opener[]}} Entry
 */

export class Trail {
  /** The one that the browser is at. @type {Entry} */
  #entry = { stop: newId(), dialogs: [] };
  #address = location.href;
  /** @type {Opener} */
  opening = null;
  /** Whether the next traversal is our own, to take away the entries of closed dialogs. */
  #rewinding = false;
  /** The page follows the history while these are under way, and the history must be left alone. */
  #following = 0;
  #queue = Promise.resolve();

  /**
   * @param {Pick<Parts, "state" | "launch">} parts
   * @param {(id?: string) => Promise<void>} arrive Puts that game in hand, or else the one that the address calls for.
   */
  constructor({ state, launch }, arrive) {
    this.state = state;
    this.launch = launch;
    this.arrive = arrive;
  }

  /** Resolves when the first game is in hand. */
  start() {
    const { state } = this;
    const known = entryOf(history.state);
    this.#entry = known ?? this.#entry;
    // Left in the address, a link would win over the game in hand at the next reload.
    const dropLink = () => {
      if (!this.#following) this.#address = new URL(location.pathname + location.search, location.href).href;
    };
    state.when(() => [state.opened], dropLink);
    state.when(() => [state.opened, state.game.id], this.#record);
    watchDialogs(this.#record);
    window.addEventListener("popstate", (event) => this.#moved(entryOf(event.state)));
    // After a reload, the tab's own note of its game is the fresher.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    const game = visit?.type === "back_forward" ? known?.game : undefined;
    return this.#follow(() => this.arrive(game).finally(() => this.#leaveOldDialogs()));
  }

  /**
   * The entries of dialogs outlive a reload. If one opened meanwhile, Chromium misreports which entry this is, and
   * to count back would leave the site. A key cannot lead out of it; where a browser has no keys, the entries stay.
   */
  #leaveOldDialogs() {
    const { navigation } = /** @type {any} */ (globalThis);
    const old = this.#entry.dialogs.splice(0).length;
    const beneath = old && navigation?.entries()[navigation.currentEntry?.index - old];
    if (!beneath) return;
    this.#rewinding = true;
    navigation.traverseTo(beneath.key).committed.catch(() => {
      this.#rewinding = false;
      this.#record();
    });
  }

  /** @param {Entry | null} entry A link that has just been followed has none. */
  #moved(entry) {
    const [last, ours] = [this.#entry, this.#rewinding];
    const linked = !entry && location.href !== this.#address;
    this.#rewinding = false;
    this.#entry = entry ?? (linked ? { stop: newId(), dialogs: [] } : last);
    const { stop, game, dialogs } = this.#entry;
    const elsewhere = stop !== last.stop;
    if (elsewhere) this.#address = location.href;
    else if (ours) return this.#record();
    return this.#follow(async () => {
      closeDialogs(elsewhere ? 0 : dialogs.length);
      if (elsewhere) await this.arrive(game);
      const opener = dialogs.length > dialogCount() && dialogs.at(-1);
      // A feature may go on working long after its dialog has opened.
      if (opener) await Promise.race([this.launch(opener), nextDialog()]);
    });
  }

  /** @param {() => Promise<void>} task */
  #follow(task) {
    this.#following++;
    const followed = this.#queue.then(task).finally(() => {
      this.#following--;
      this.#record();
    });
    this.#queue = followed.catch(() => {});
    return followed;
  }

  /** Make the history say what the page shows. */
  #record = () => {
    if (this.#following || this.#rewinding || !this.state.opened) return;
    const entry = Object.assign(this.#entry, { game: this.state.game.id });
    history.replaceState(entry, "", this.#address);
    while (entry.dialogs.length < dialogCount()) {
      entry.dialogs.push(this.opening);
      this.opening = null;
      history.pushState(entry, "");
    }
    this.#rewinding = entry.dialogs.length > dialogCount();
    if (this.#rewinding) history.go(dialogCount() - entry.dialogs.length);
  };
}

/** @param {any} stored @returns {Entry | null} */
const entryOf = (stored) => (stored?.stop ? structuredClone(stored) : null);

const nextDialog = () => new Promise((resolve) => watchDialogs(resolve, { once: true }));
