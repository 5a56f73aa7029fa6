/** The choices that Print remembers. A copy with no version counted new puzzles in `pages`. */

import { below, isRecord } from "./saved.js";
import { values } from "./store.js";

/**
 * @typedef {object} PrintSettings
 * @property {string} paper
 * @property {number} perPage
 * @property {boolean} solutions
 * @property {boolean} progress Whether a game's digits and marks are printed.
 * @property {string} heading
 * @property {boolean} nameLine
 * @property {boolean} code Whether each puzzle has a QR code.
 * @property {{variant?: string, size?: number}} kind Of new puzzles, as far as it has been chosen.
 * @property {Record<string, number>} mix How many new puzzles of each level.
 * @property {number} batch How many new puzzles, until a mix is chosen.
 */

const KEY = "print.settings";
const VERSION = 1;

export const PER_PAGE = [1, 2, 4, 6];
export const PAPERS = { a4: "A4", letter: "Letter" };
export const LONGEST_HEADING = 120;

/** @param {string} language Such as "en-US". @returns {Promise<PrintSettings>} */
export async function loadPrintSettings(language) {
  const saved = await values.get(KEY);
  const { paper, heading, kind, mix, pages } = saved ?? {};
  const usualPaper = /-(US|CA|MX|PH)$/.test(language) ? "letter" : "a4";
  const perPage = PER_PAGE.includes(saved?.perPage) ? saved.perPage : 1;
  return {
    paper: Object.keys(PAPERS).includes(paper) ? paper : usualPaper,
    perPage,
    solutions: saved?.solutions === true,
    progress: saved?.progress === true,
    heading: typeof heading === "string" ? heading.slice(0, LONGEST_HEADING) : "",
    nameLine: saved?.nameLine === true,
    code: saved?.code !== false,
    kind: isRecord(kind) ? kind : {},
    mix: isRecord(mix) && Object.values(mix).every(below(Infinity)) ? mix : {},
    batch: pages && below(11)(pages) ? perPage * pages : Math.max(perPage, 4),
  };
}

/** Settings that a newer version added are kept. @param {Partial<PrintSettings>} changes */
export const savePrintSettings = (changes) =>
  values.update(KEY, (old) => ({ version: VERSION, ...(isRecord(old) && old), ...changes }));
