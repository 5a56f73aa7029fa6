/** JSON in Web Storage, which unlike IndexedDB is written at once. A browser may deny it, so nothing here throws. */

import { unlessDenied } from "./denial.js";

const PREFIX = "ninefold.";

/** @param {"localStorage" | "sessionStorage"} area */
function notesIn(area) {
  /** @template T @param {(storage: Storage) => T} use */
  const attempt = (use) => unlessDenied(() => use(globalThis[area]));
  return {
    /** @param {string} name @returns {any} */
    get: (name) => attempt((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null")),
    /** @param {string} name @param {unknown} value */
    set: (name, value) => attempt((storage) => storage.setItem(PREFIX + name, JSON.stringify(value))),
    /** @param {string} name */
    delete: (name) => attempt((storage) => storage.removeItem(PREFIX + name)),
    /** @param {string} start */
    names: (start) =>
      (attempt(Object.keys) ?? [])
        .filter((key) => key.startsWith(PREFIX + start))
        .map((key) => key.slice(PREFIX.length)),
  };
}

/** Shared by every tab. */
export const notes = notesIn("localStorage");

/** This tab's own, which outlive a reload. */
export const tabNotes = notesIn("sessionStorage");
