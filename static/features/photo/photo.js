/**
 * The checking screen: a picture or typing becomes a position, which is then played.
 * It ships as a bundle of its own, so whatever has state, as the dialogs do, is handed to it.
 */

import { cellName } from "../../game/notation.js";
import { button, div, el, filePicker, note, setAttribute } from "../../ui/dom.js";
import { Latest, messageOf } from "../../ui/waiting.js";
import { Checking, draftOf } from "./checking.js";
import { BLANK, loadTyped, positionOf, SIZE, saveTyped } from "./copy.js";
import { framed, withHandles } from "./corners.js";
import { decode, shrunk } from "./decoding.js";
import { prepare, read, straightenedOf } from "./reader.js";
import { viewfinder } from "./webcam.js";

/**
 * @import {Sighting} from "../../engine/reading.js"
 * @import {Draft} from "../editor/draft.js"
 * @typedef {import("../../app/parts.js").Parts & Pick<typeof import("../../ui/dialog.js"), "openDialog" | "closeDialogs">} Host
 * @typedef {File | "camera" | "typing" | "last picture"} Source
 * @typedef {{picture: HTMLCanvasElement, corners: number[][], views: HTMLCanvasElement[], draft?: Draft}} Shot
 *   A picture, and what has been made of it.
 */

const NAMED_DOUBTS = 6;

/** @type {Screen | null} */
let current = null;
/** The last picture is in memory only, so that a slip of the Back button loses no corrections. @type {Shot | undefined} */
let last;
/** @type {Draft | undefined} */
let typed;

export const hasPicture = () => Boolean(last);

/** @param {Host} host @param {Source} source */
export function open(host, source) {
  current ??= new Screen(host);
  if (source === "typing") current.type();
  else if (source === "camera") current.film();
  else if (source !== "last picture") current.take(source);
  else if (last) current.review(last);
}

class Screen {
  #work = new Latest();
  /** @type {Checking | undefined} */
  #checking;

  /** @param {Host} host */
  constructor(host) {
    this.host = host;
    const onClose = () => {
      this.#leave();
      current = null;
    };
    this.dialog = host.openDialog({ title: "", size: "full editor-dialog photo-dialog", onClose });
    this.dialog.element.addEventListener("keydown", (event) => this.#checking?.onKey(event));
    this.picker = filePicker({ accept: "image/*" }, ([file]) => this.take(file));
    this.dialog.element.append(this.picker);
  }

  type() {
    this.#leave();
    const stored = loadTyped();
    const draft = typed ?? draftOf(stored ?? BLANK);
    typed = draft;
    if (stored) draft.edit(stored); // Another tab may have typed more.
    const clear = () => {
      this.#checking?.act(() => startAfresh(draft));
      this.#checking?.focus();
    };
    this.#check("Type a puzzle in", draft, [], [button("Clear", clear, { icon: "trash", kind: "quiet" })]);
  }

  async film() {
    await this.#attempt(null, () => this.film(), async (signal, report) => {
      report("Waiting for the camera…");
      const video = await viewfinder(signal);
      signal.throwIfAborted();
      const snap = () => this.#read({ picture: shrunk(video, video.videoWidth, video.videoHeight), corners: [], views: [] });
      const shutter = button("Take the photo", snap, { icon: "camera", kind: "primary" });
      this.#stage("Take a photo", note("Hold the puzzle still, so that all of its grid is in view."), video, [shutter]);
    });
  }

  /** @param {File} file */
  take(file) {
    return this.#attempt(null, null, async (signal, report) => {
      report("Opening the picture…");
      const picture = await decode(file);
      if (!signal.aborted) this.#read({ picture, corners: [], views: [] });
    });
  }

  /** @param {Shot} shot @param {number[][]} [corners] */
  #read(shot, corners) {
    const { engine } = this.host;
    return this.#attempt(shot, () => this.#read(shot, corners), async (signal, report) => {
      report("Reading the picture…");
      await prepare(engine, signal, report);
      report("Reading the picture…");
      const sighting = await read(engine, signal, shot.picture, corners);
      signal.throwIfAborted();
      if (!sighting.problem) return this.#accept(shot, sighting);
      const anyway = sighting.problem === "variant";
      const overrule = anyway && button("It is a classic Sudoku", () => this.#accept(shot, sighting));
      this.#adjust(shot, corners ?? sighting.corners, sighting.message, overrule);
    });
  }

  /** Undo leads back to an earlier reading of the same picture. @param {Shot} shot @param {Sighting} sighting */
  #accept(shot, sighting) {
    const { givens, entries, doubtful, repaired, corners } = sighting;
    const copy = { size: SIZE, givens, entries, doubtful, repaired, view: shot.views.length };
    shot.views.push(straightenedOf(sighting));
    shot.corners = corners;
    shot.draft ??= draftOf(copy);
    shot.draft.edit(copy);
    shot.draft.cursor = doubtful[0] ?? 0;
    last = shot;
    this.review(shot);
  }

  /** @param {Shot} shot */
  review(shot) {
    this.#leave();
    const adjust = button("Corners", () => this.#adjust(shot, shot.corners), { icon: "corners", kind: "quiet" });
    const toggle = button("Picture", () => showPicture(this.dialog.element.classList.contains("bare")), {
      icon: "picture",
      kind: "quiet photo-toggle",
    });
    /** @param {boolean} shown */
    const showPicture = (shown) => {
      this.dialog.element.classList.toggle("bare", !shown);
      toggle.setAttribute("aria-pressed", String(shown));
    };
    showPicture(true);
    if (shot.draft) this.#check("Check the digits", shot.draft, shot.views, [adjust, toggle]);
  }

  /** @param {Shot} shot @param {number[][]} found @param {string} [problem] @param {HTMLElement | false} [overrule] */
  #adjust(shot, found, problem, overrule) {
    this.#leave();
    const corners = structuredClone(found);
    const how = ["Drag each ring to a corner of the grid.", el("span", { class: "for-keys" }, " Arrow keys move one too.")];
    const words = div(`note stack ${problem ? "warn" : ""}`, el("p", { role: problem ? "alert" : null }, problem ?? how), overrule);
    this.#stage("Find the corners", words, withHandles(shot.picture, corners), [
      shot.draft ? button("Back", () => this.review(shot), { icon: "back", kind: "quiet" }) : this.#another(),
      button("Read the grid", () => this.#read(shot, corners), { kind: "primary" }),
    ]);
  }

  /**
   * Show the progress of some work, and then why it failed, if it does.
   * @param {Shot | null} shot @param {(() => unknown) | null} again
   * @param {(signal: AbortSignal, report: (text: string, part?: number) => void) => Promise<unknown>} work
   */
  async #attempt(shot, again, work) {
    const signal = this.#leave();
    const [words, bar] = [el("p", { "aria-live": "polite" }), el("progress", { "aria-label": "Progress" })];
    const picture = shot && framed(shot.picture);
    /** @param {string} text */
    const fail = (text) => {
      this.#leave();
      const alert = el("p", { class: "note warn", role: "alert" }, text);
      const retry = again && button("Try again", again, { icon: "restart", kind: "primary" });
      const way = shot?.draft
        ? button("Back", () => this.review(shot), { icon: "back", kind: "quiet" })
        : button("Type it in", () => this.type(), { kind: "quiet" });
      this.#stage("Read a picture", alert, picture, [way, retry || this.#another("primary")]);
    };
    const cancel = button("Cancel", () => fail("Cancelled. The picture has not been read."));
    this.#stage("Read a picture", div("note stack", words, bar), picture, [cancel]);
    try {
      await work(signal, (text, part) => {
        if (words.textContent !== text) words.textContent = text;
        setAttribute(bar, "value", part ? String(part) : null);
      });
    } catch (error) {
      if (!signal.aborted) fail(messageOf(error));
    }
  }

  /** @param {string} title @param {Draft} draft @param {HTMLCanvasElement[]} views @param {HTMLElement[]} tools */
  #check(title, draft, views, tools) {
    const hint = button("Hint", () => this.#play(checking, true), { icon: "hint", kind: "photo-hint" });
    const play = button("Play", () => this.#play(checking, false), { icon: "play", kind: "primary" });
    let saved = draft.puzzle;
    const checking = new Checking(this.host.engine, draft, views, (copy) => {
      hint.disabled = play.disabled = copy.givens === BLANK.givens;
      if (draft === typed && copy !== saved) saveTyped(copy);
      saved = copy;
    });
    this.#checking = checking;
    this.#fill(title, checking.element, [div("row", tools), hint, play]);
    checking.act();
    checking.focus();
  }

  /** @param {Checking} checking @param {boolean} hint */
  async #play({ copy, draft, typing }, hint) {
    const { session, status, board, launch, closeDialogs } = this.host;
    await session.start(positionOf(copy));
    closeDialogs();
    if (typing) saveTyped(startAfresh(draft));
    board.focus();
    const names = copy.doubtful.map((cell) => cellName(SIZE, cell));
    const doubts = names.length > NAMED_DOUBTS ? `${names.length} cells` : names.join(", ");
    if (doubts) status.warn(`The picture was hard to read at ${doubts}. Compare with the original.`);
    else if (!hint) status.say("Your last game is kept in My games.");
    if (hint) await launch("hint");
  }

  #another(kind = "quiet") {
    return button("Another picture", () => this.picker.click(), { kind });
  }

  /** Stop whatever the screen was doing, and give the signal for what it does next. */
  #leave() {
    this.#checking?.verdict.stop();
    this.#checking = undefined;
    return this.#work.next();
  }

  /** @param {string} title @param {HTMLElement} words @param {HTMLElement | null} picture @param {HTMLElement[]} buttons */
  #stage(title, words, picture, buttons) {
    this.#fill(title, div("photo-stage", words, div("photo-room", picture)), buttons);
    this.dialog.element.querySelector("h2")?.focus();
  }

  /** @param {string} title @param {HTMLElement} content @param {HTMLElement[]} buttons */
  #fill(title, content, buttons) {
    this.dialog.setTitle(title);
    this.dialog.body.replaceChildren(content);
    this.dialog.footer.replaceChildren(...buttons);
  }
}

/** Undo brings back what was there. @param {Draft} draft */
function startAfresh(draft) {
  draft.edit(BLANK);
  draft.cursor = 0;
  return BLANK;
}
