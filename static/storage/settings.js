/** The player's choices. The defaults suit a newcomer. */

import { notes } from "./notes.js";

export const DEFAULTS = {
  theme: "auto",
  timer: true,
  digitFirst: false,
  letterKeys: true,
  counts: true,
  highlightDigit: true,
  highlightHouses: true,
  markRepeats: true,
  checkAtOnce: false,
  noGuess: false,
  tidyMarks: true,
  autoCandidates: false,
  fixedMarks: false,
  cageHelp: true,
  numberedColours: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Settings} */
export function loadSettings() {
  const saved = notes.get("settings");
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof saved?.[name] === typeof usual ? saved[name] : usual,
  ]);
  return Object.fromEntries(entries);
}

/** Settings that a newer version added are kept. @param {Partial<Settings>} changes */
export function saveSettings(changes) {
  notes.set("settings", { version: 1, ...notes.get("settings"), ...changes });
}
