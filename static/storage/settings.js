/** The settings, as this browser keeps them. */

import { DEFAULTS } from "../game/settings.js";
import { notes } from "./notes.js";

/** @returns {typeof DEFAULTS} */
export function loadSettings() {
  const saved = notes.get("settings");
  const entries = Object.entries(DEFAULTS).map(([name, usual]) => [
    name,
    typeof saved?.[name] === typeof usual ? saved[name] : usual,
  ]);
  return Object.fromEntries(entries);
}

/** Whether a setting has ever been changed. @param {keyof typeof DEFAULTS} name */
export const isChosen = (name) => typeof notes.get("settings")?.[name] === typeof DEFAULTS[name];

/** Settings that a newer version added are kept. @param {Partial<typeof DEFAULTS>} changes */
export function saveSettings(changes) {
  notes.set("settings", { version: 1, ...notes.get("settings"), ...changes });
}
