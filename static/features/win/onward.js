/** A finished grid needs no keypad. In its place goes the win or, for a player who has come back, what to do today. */

import { watchDialogs } from "../../ui/dialog.js";
import { button, byId, el } from "../../ui/dom.js";
import { Latest } from "../../ui/waiting.js";
import { offers, survey } from "../home/home.js";
import { winView } from "./win.js";

/** @import {Parts} from "../../app/parts.js" */

let made = false;

/** Once made, it follows the state by itself. @param {Parts} parts */
export function open(parts) {
  if (!made) new Onward(parts);
  made = true;
}

class Onward {
  #element = el("section", { id: "onward", tabindex: -1 });
  #drawing = new Latest();
  /** Lasts as long as one finished game is in hand. */
  #stay = new Latest();
  #seen = Date.now();

  /** @param {Parts} parts */
  constructor(parts) {
    const { state } = parts;
    this.parts = parts;
    state.when(() => [state.opened, state.solved], this.#clear);
    state.when(
      () => [state.opened, state.solved, state.returning, state.game.meta, state.settings],
      this.#draw,
    );
    // A lesson may have been done in it, or a game deleted.
    watchDialogs(this.#draw);
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) state.comeBack(this.#seen);
      this.#seen = Date.now();
      this.#draw();
    });
    this.#draw();
  }

  #clear = () => {
    const focused = this.#element.contains(document.activeElement);
    this.#stay.next();
    this.#element.remove();
    this.#element.replaceChildren();
    if (focused) this.parts.board.focus();
  };

  #draw = async () => {
    const { parts } = this;
    const { state, status } = parts;
    const signal = this.#drawing.next();
    if (!state.solved) return;
    // Games are started from here as from a dialog, but with nothing to close.
    /** @type {import("../../ui/dialog.js").Place} */
    const place = {
      signal: this.#stay.signal,
      say: (text, tone) => status.say(text, { tone }),
      close() {},
    };
    const back = button("See your last result", () => state.set({ returning: false }), { kind: "quiet" });
    const views = state.returning
      ? [offers(parts, place, await survey(parts)), back]
      : [await winView(parts, place)];
    if (!signal.aborted) this.#show(views, state.returning ? "Today" : "Your win");
  };

  /** @param {HTMLElement[]} views @param {string} name */
  #show(views, name) {
    const element = this.#element;
    // To redraw the same words would only lose the focus.
    if (views.map((view) => view.textContent).join("") === element.textContent) return;
    const focused = document.activeElement?.matches("#onward *, #keys *, #modes *");
    if (!element.isConnected) byId("tools").before(element);
    element.ariaLabel = name;
    element.replaceChildren(...views);
    if (focused) element.focus();
  }
}
