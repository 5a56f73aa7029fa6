/** The sheet that lists the keys and gestures. */

import { openDialog } from "../../ui/dialog.js";
import { div, el, lacksKeys, remark, tableBody } from "../../ui/dom.js";
import { section } from "./section.js";

/** Each row is what it does, then how. Words in square brackets are keys. */
const SECTIONS = {
  Writing: [
    ["Enter a digit, or clear it", "[1] to [9], [A] to [G]"],
    ["Corner mark", "[Shift] + digit"],
    ["Centre mark", "[Ctrl] + digit"],
    ["Colour", "[Ctrl] + [Shift] + digit"],
    ["Digit, corner, centre, colour mode", "[Z] [X] [C] [V]"],
    ["Centre mode where C is a digit", "[N]"],
    ["Next mode", "[Space]"],
    ["Colour one mark: choose which", "[T]"],
    ["Erase, a layer at a time", "[Delete] or [0]"],
    ["Undo", "[Ctrl] + [Z]"],
    ["Redo", "[Ctrl] + [Y]"],
  ],
  Selecting: [
    ["Move", "Arrows or [W] [A] [S] [D]"],
    ["Move to an edge", "[Home] [End] [PgUp] [PgDn]"],
    ["Select several cells", "Drag, or [Shift] + arrow"],
    ["Add or drop one cell", "[Ctrl] or [Shift] + click"],
    ["Select matching cells", "Double click, long press or [H]"],
    ["Select all; none", "[Ctrl] + [A]; [Esc]"],
  ],
  Help: [
    ["Hint", "[?]"],
    ["Pause", "[P]"],
    ["Read out the row; column", "[R]; [L]"],
    ["Read out the box; cage or clues; diagonal", "[O]; [K]; [I]"],
    ["Open a puzzle or a picture", "[Ctrl] + [V], or drop a file"],
  ],
};

const GESTURES = [
  ["Enter a digit, or clear it", "Tap a cell, then the digit"],
  ["Put one digit in many cells", "With no cell selected, tap the digit, then each cell"],
  ["Select several cells", "Drag across them"],
  ["Select matching cells", "Press and hold one"],
  ["Select none", "Tap the bare page"],
  ["Zoom in", "Pinch the board"],
];

/** @param {string} text */
const withKeys = (text) => text.split(/[[\]]/).map((part, index) => (index % 2 ? el("kbd", {}, part) : part));

/** @param {string[][]} rows */
const table = (rows) =>
  el("table", { class: "keys" }, tableBody(rows.map(([does, how]) => [does, withKeys(how)])));

export function open() {
  if (lacksKeys()) return void openDialog({ title: "Gestures" }, table(GESTURES));
  const sections = Object.entries(SECTIONS).map(([title, rows]) => section(title, table(rows)));
  const note =
    "On a Mac, Cmd works as Ctrl. If your browser keeps Ctrl + digit for its tabs, use the modes. Letter shortcuts go by their place on a QWERTY keyboard.";
  openDialog({ title: "Keys and gestures" }, div("sheet", sections, remark(note)));
}
