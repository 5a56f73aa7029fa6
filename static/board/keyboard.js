/** The keys of the main screen. docs/playing.md and features/menu/keys.js list them. */

import { dialogIsOpen } from "../ui/dialog.js";
import { MODES } from "./entry.js";
import { cellAfterKey, digitOfKey, historyKey, letterOfKey } from "./keys.js";
import { readingOf } from "./speech.js";

/**
 * @import {Parts} from "../app/parts.js"
 * @import {Mode, State} from "../game/state.js"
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

/** @param {Parts} parts */
export function listenToKeys(parts) {
  const { state, entry } = parts;
  let shiftReleased = -Infinity;
  // A touch screen hides what needs a keyboard, until a key shows that it has one.
  const { classList } = document.body;
  classList.toggle("no-keys", matchMedia("(hover: none)").matches);

  /** With Num Lock on, Windows hides Shift and sends End for the pad's 1, and so on. @param {KeyboardEvent} event */
  const shiftIsHidden = (event) =>
    /^Numpad\d$/.test(event.code) &&
    !/^\d$/.test(event.key) &&
    (event.getModifierState("NumLock") || event.timeStamp - shiftReleased < FALSE_RELEASE_MS);

  document.addEventListener("keydown", (event) => {
    if (isElsewhere(event) || event.defaultPrevented || event.altKey || event.isComposing) return;
    const control = event.ctrlKey || event.metaKey;
    entry.hold(modeOf(event.shiftKey, control));
    const mode = modeOf(event.shiftKey || shiftIsHidden(event), control) ?? state.chosenMode;
    const action = state.paused ? pausedAction(parts, event) : actionOf(parts, event, mode);
    if (!action) return;
    classList.remove("no-keys");
    event.preventDefault();
    action();
  });
  document.addEventListener("keyup", (event) => {
    if (event.key === "Shift") shiftReleased = event.timeStamp;
    entry.hold(isElsewhere(event) ? null : modeOf(event.shiftKey, event.ctrlKey || event.metaKey));
  });
  window.addEventListener("blur", () => entry.hold(null));
}

/** @param {Parts} parts @param {KeyboardEvent} event */
function pausedAction({ session }, { code, ctrlKey, metaKey }) {
  return ["KeyP", "Escape"].includes(code) && !ctrlKey && !metaKey ? () => session.pause(false) : null;
}

/** @param {Parts} parts @param {KeyboardEvent} event @param {Mode} mode */
function actionOf(parts, event, mode) {
  const { state, entry, board, launch } = parts;
  const { size } = state.game;
  const { key, shiftKey } = event;
  const control = event.ctrlKey || event.metaKey;
  const onBoard = event.target === document.body || board.hasFocus;
  const letters = state.settings.letterKeys && !control;
  const digit = digitOfKey(event, mode === "colour" ? Math.max(9, size) : size);

  if (key === "?" && !control) return () => launch("hint");
  // Even where A is a digit.
  if (control && letterOfKey(event) === "a")
    return () => state.select(shiftKey ? [] : state.game.cells, state.cursor);
  if (digit) return () => event.repeat || entry.write(digit, mode);
  if (key === "Delete" || key === "Backspace" || (digit === 0 && !control)) return () => entry.erase();
  if (key === "Escape") return () => state.set({ selected: [], armed: 0, target: 0, hinting: false });
  const direction = historyKey(event);
  if (direction) return () => entry.step(direction);
  if (onBoard && key === " ")
    return () => entry.choose(MODES[(MODES.indexOf(state.chosenMode) + (shiftKey ? 3 : 1)) % 4]);
  if (onBoard && key === "Enter" && state.armed) return () => entry.write(state.armed, mode);

  // Arrows scroll a hint or a message that has the focus.
  const reading =
    event.target instanceof Element &&
    event.target.closest("#hint, #feed") &&
    !event.target.closest("button");
  const cell = reading
    ? null
    : (cellAfterKey(event, size, state.cursor, letters) ?? edgeAfterKey(state, key));
  if (cell !== null) return () => moveTo(parts, cell, shiftKey || control);
  return letters ? letterAction(parts, event.code) : null;
}

/** @param {Parts} parts @param {string} code */
function letterAction({ state, status, session, entry }, code) {
  if (code in MODE_KEYS) return () => entry.choose(MODE_KEYS[code]);
  if (code in READING_KEYS) return () => status.say(readingOf(state, READING_KEYS[code]));
  if (code === "KeyT") return () => entry.aim(entry.targets.find((digit) => digit > state.target) ?? 0);
  if (code === "KeyH") return () => entry.selectMatching(state.cursor);
  return code === "KeyP" ? () => session.pause(true) : null;
}

/** @param {State} state @param {string} key */
function edgeAfterKey({ cursor, game: { size } }, key) {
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
 * @param {Parts} parts @param {number} cell @param {boolean} extend */
function moveTo({ state, board }, cell, extend) {
  if (!state.selected.length && !board.hasFocus) state.select([state.cursor]);
  else state.select(extend ? [...state.selected, cell] : [cell]);
  board.focus();
}
