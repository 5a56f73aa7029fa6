/** The kinds of rule whose sentences the player has been shown. */

import { notes } from "./notes.js";

const NOTE = "kinds-met";
const VERSION = 1;

/** Whatever is damaged is dropped. @param {any} copy @returns {string[]} */
const kindsIn = (copy) =>
  Array.isArray(copy?.kinds)
    ? copy.kinds.filter((/** @type {unknown} */ kind) => typeof kind === "string")
    : [];

export const kindsMet = () => kindsIn(notes.get(NOTE));

/** @param {Iterable<string>} kinds */
export function meetKinds(kinds) {
  notes.set(NOTE, { version: VERSION, kinds: [...new Set([...kindsMet(), ...kinds])] });
}

/** For a backup. */
export const copyOfKindsMet = () => ({ version: VERSION, kinds: kindsMet() });

/** Add a backup's kinds to those here. @param {unknown} copy */
export const mergeKindsMet = (copy) => meetKinds(kindsIn(copy));
