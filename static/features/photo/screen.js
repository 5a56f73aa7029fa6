/** The dialog in which a picture is read and a copy is checked. It shows one stage at a time. */

import { cellName } from "../../game/notation.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { button, div, el, setAttribute } from "../../ui/dom.js";
import { filePicker } from "../../ui/forms.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { Checking } from "./checking.js";
import { BLANK, positionOf, SIZE } from "./copy.js";

/**
 * @import {Draft} from "../editor/draft.js"
 * @import {Copy} from "./copy.js"
 * @import {Parts} from "../../app/parts.js"
 * @typedef {(signal: AbortSignal, report: (text: string, part?: number) => void) => Promise<unknown>} Work
 *
 * @typedef {object} Task What is to be checked.
 * @property {Draft} draft
 * @property {HTMLCanvasElement[]} views
 * @property {HTMLElement[]} tools
 * @property {(copy: Copy) => void} [onEdit]
 * @property {() => void} [onPlayed]
 */

const NAMED_DOUBTS = 6;

export class Screen {
  #work = new Latest();
  /** @type {Checking | undefined} */
  checking;

  /** @param {Parts} parts @param {{onPicture: (file: File) => void, onClose: () => void}} listeners */
  constructor(parts, { onPicture, onClose }) {
    this.parts = parts;
    const size = "full editor-dialog photo-dialog";
    this.dialog = openDialog({ title: "", size, onClose: () => [this.leave(), onClose()] });
    this.dialog.element.addEventListener("keydown", (event) => this.checking?.onKey(event));
    this.picker = filePicker({ accept: "image/*" }, ([file]) => onPicture(file));
    this.dialog.element.append(this.picker);
  }

  /** Stop whatever the screen was doing, and give the signal for what it does next. */
  leave() {
    this.checking?.verdict.stop();
    this.checking = undefined;
    return this.#work.next();
  }

  anotherPicture(kind = "quiet") {
    return button("Another picture", () => this.picker.click(), { icon: "picture", kind });
  }

  /** @param {string} title @param {HTMLElement} words @param {HTMLElement | undefined} picture @param {HTMLElement[]} buttons */
  show(title, words, picture, buttons) {
    this.#fill(title, div("photo-stage", words, div("photo-room", picture)), buttons);
    this.dialog.element.querySelector("h2")?.focus();
  }

  /**
   * Show the progress of some work, and then why it failed, if it does.
   * @param {Work} work @param {{instead: HTMLElement, again?: () => unknown, picture?: HTMLElement}} options
   */
  async attempt(work, { instead, again, picture }) {
    const signal = this.leave();
    const [words, bar] = [el("p", { "aria-live": "polite" }), el("progress", { "aria-label": "Progress" })];
    /** @param {string} text */
    const fail = (text) => {
      this.leave();
      const alert = el("p", { class: "note warn", role: "alert" }, text);
      const retry = again && button("Try again", again, { icon: "restart", kind: "primary" });
      this.show("Read a picture", alert, picture, [instead, retry ?? this.anotherPicture("primary")]);
    };
    const cancel = button("Cancel", () => fail("Cancelled. The picture has not been read."), {
      kind: "photo-whole",
    });
    this.show("Read a picture", div("note stack", words, bar), picture, [div("row"), cancel]);
    try {
      await work(signal, (text, part) => {
        if (words.textContent !== text) words.textContent = text;
        setAttribute(bar, "value", part ? String(part) : null);
      });
    } catch (error) {
      if (!signal.aborted) fail(messageOf(error));
    }
  }

  /** @param {string} title @param {Task} task */
  check(title, { draft, views, tools, onEdit, onPlayed }) {
    this.leave();
    /** @param {boolean} hinted */
    const start = async (hinted) => {
      await this.#play(checking.copy, hinted);
      onPlayed?.();
    };
    const hint = button("Hint", () => start(true), { icon: "hint", kind: "photo-whole" });
    const play = button("Play", () => start(false), { icon: "play", kind: "primary" });
    let seen = draft.puzzle;
    const checking = new Checking(this.parts.engine, draft, views, (copy) => {
      hint.disabled = play.disabled = copy.givens === BLANK.givens;
      if (copy !== seen) onEdit?.(copy);
      seen = copy;
    });
    this.checking = checking;
    this.#fill(title, checking.element, [div("row", tools), hint, play]);
    checking.act();
    checking.focus();
  }

  /** @param {Copy} copy @param {boolean} hinted */
  async #play(copy, hinted) {
    const { session, status, board, launch } = this.parts;
    await session.start(positionOf(copy));
    closeDialogs();
    board.focus();
    const names = copy.doubtful.map((cell) => cellName(SIZE, cell));
    const doubts = names.length > NAMED_DOUBTS ? `in ${names.length} cells` : `at ${names.join(", ")}`;
    if (names.length) status.warn(`The picture was hard to read ${doubts}. Compare with the original.`);
    else if (!hinted) status.say("Your last game is kept in My games.");
    if (hinted) await launch("hint");
  }

  /** @param {string} title @param {HTMLElement} content @param {HTMLElement[]} buttons */
  #fill(title, content, buttons) {
    this.dialog.setTitle(title);
    this.dialog.body.replaceChildren(content);
    this.dialog.footer.replaceChildren(...buttons);
  }
}
