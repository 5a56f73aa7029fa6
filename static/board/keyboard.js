/** The keys of the main screen. docs/playing.md and features/menu/keys.js list them. */

import { dialogIsOpen } from "../ui/dialog.js";
import { MODES } from "./entry.js";
import { cellAfterKey, digitOfKey, letterOfKey } from "./keys.js";
import { selectMatching } from "./pointer.js";
import { readingOf } from "./speech.js";

/**
 * @import {App} from "../app/session.js"
 * @import {Entry, Mode} from "./entry.js"
 */

/** N stands in for C on grids where C is a digit. @type {Record<string, Mode>} */
const MODE_KEYS = { KeyZ: "digit", KeyX: "corner", KeyC: "centre", KeyN: "centre", KeyV: "colour" };

/** @type {Record<string, string>} */
const READING_KEYS = { KeyR: "row", KeyL: "column", KeyO: "box", KeyK: "cage", KeyI: "diagonal" };

/** How soon after Shift's release a number pad key can still be Windows' report of Shift with that key. */
const FALSE_RELEASE_MS = 250;

/** @param {boolean} shift @param {boolean} control @returns {Mode | null} */
function modeOf(shift, control) {
  if (control) return shift ? "colour" : "centre";
  return shift ? "corner" : null;
}

/** Whether an event is meant for a field or a dialog, not for the board. @param {Event} event */
function isElsewhere({ target }) {
  return dialogIsOpen() || (target instanceof Element && target.matches("input, textarea, select"));
}

/** @param {App} app @param {Entry} entry */
export function listenToKeys(app, entry) {
  let shiftReleased = -Infinity;

  /** With Num Lock on, Windows hides Shift and sends End for the pad's 1, and so on. @param {KeyboardEvent} event */
  const shiftIsHidden = (event) =>
    /^Numpad\d$/.test(event.code) &&
    !/^\d$/.test(event.key) &&
    (event.getModifierState("NumLock") || event.timeStamp - shiftReleased < FALSE_RELEASE_MS);

  document.addEventListener("keydown", (event) => {
    if (isElsewhere(event) || event.defaultPrevented || event.altKey || event.isComposing) return;
    const control = event.ctrlKey || event.metaKey;
    entry.hold(modeOf(event.shiftKey, control));
    const mode = modeOf(event.shiftKey || shiftIsHidden(event), control) ?? entry.chosen;
    const action = app.paused ? pausedAction(app, event) : actionOf(app, entry, event, mode);
    if (!action) return;
    event.preventDefault();
    action();
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Shift") shiftReleased = event.timeStamp;
    entry.hold(isElsewhere(event) ? null : modeOf(event.shiftKey, event.ctrlKey || event.metaKey));
  });
  window.addEventListener("blur", () => entry.hold(null));
}

/** @param {App} app @param {KeyboardEvent} event */
function pausedAction(app, { code, ctrlKey, metaKey }) {
  return ["KeyP", "Escape"].includes(code) && !ctrlKey && !metaKey ? () => app.pause(false) : null;
}

/** @param {App} app @param {Entry} entry @param {KeyboardEvent} event @param {Mode} mode */
function actionOf(app, entry, event, mode) {
  const { key, shiftKey } = event;
  const control = event.ctrlKey || event.metaKey;
  const onBoard =
    event.target === document.body || app.grid.element.contains(/** @type {Node} */ (event.target));
  const letters = app.settings.letterKeys && !control;
  const digit = digitOfKey(event, mode === "colour" ? Math.max(9, app.game.size) : app.game.size);

  if (key === "?" && !control) return () => app.open("hint");
  if (digit) return () => event.repeat || entry.write(digit, mode);
  if (key === "Delete" || key === "Backspace" || (digit === 0 && !control)) return () => entry.erase();
  if (key === "Escape") return () => [app.select([]), app.emit("escape")];
  if (control && /^[azy]$/.test(letterOfKey(event)))
    return shortcutOf(app, entry, letterOfKey(event), shiftKey);
  if (onBoard && key === " ")
    return () => entry.choose(MODES[(MODES.indexOf(entry.chosen) + (shiftKey ? 3 : 1)) % 4]);
  if (onBoard && key === "Enter" && entry.armed) return () => entry.write(entry.armed, mode);

  // Arrows scroll a hint or a message that has the focus.
  const reading =
    event.target instanceof Element &&
    event.target.closest("#hint, #feed") &&
    !event.target.closest("button");
  const cell = reading
    ? null
    : (cellAfterKey(event, app.game.size, app.selection.cursor, letters) ?? edgeAfterKey(app, key));
  if (cell !== null) return () => moveTo(app, cell, shiftKey || control);
  return letters ? letterAction(app, entry, event.code) : null;
}

/** @param {App} app @param {Entry} entry @param {string} letter @param {boolean} shift */
function shortcutOf(app, entry, letter, shift) {
  if (letter === "a") return () => app.selection.set(shift ? [] : app.game.cells, app.selection.cursor);
  return () => entry.step(letter === "y" || shift ? "redo" : "undo");
}

/** @param {App} app @param {Entry} entry @param {string} code */
function letterAction(app, entry, code) {
  if (code in MODE_KEYS) return () => entry.choose(MODE_KEYS[code]);
  if (code in READING_KEYS) return () => app.say(readingOf(app, READING_KEYS[code]));
  if (code === "KeyT") return () => entry.aim(entry.targets.find((digit) => digit > entry.target) ?? 0);
  if (code === "KeyH") return () => selectMatching(app, app.selection.cursor);
  return code === "KeyP" ? () => app.pause(true) : null;
}

/** @param {App} app @param {string} key */
function edgeAfterKey({ selection: { cursor }, game: { size } }, key) {
  const column = cursor % size;
  const edges = {
    Home: cursor - column,
    End: cursor - column + size - 1,
    PageUp: column,
    PageDown: size * (size - 1) + column,
  };
  return new Map(Object.entries(edges)).get(key) ?? null;
}

/** With nothing selected and the focus off the board, the first press shows where the cursor is.
 * @param {App} app @param {number} cell @param {boolean} extend */
function moveTo(app, cell, extend) {
  const { selection } = app;
  if (!selection.cells.length && !app.grid.element.contains(document.activeElement))
    selection.set([selection.cursor]);
  else if (extend) selection.add(cell);
  else selection.set([cell]);
  app.focusBoard();
}
