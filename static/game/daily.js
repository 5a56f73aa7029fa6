/** A daily puzzle's date in its link. It follows the puzzle, where every reader of links has stopped reading. */

/** @import {Meta} from "./types.js" */

/** What to add to a game's link: nothing, unless it is a daily. @param {Meta} meta */
export function dateTag({ daily, claimed }) {
  const date = daily ?? claimed;
  return date ? `&daily=${date}` : "";
}

/** The date that a link gives. Anyone can write one, so it is only a claim. @param {string} text @returns {Meta} */
export function claimIn(text) {
  const [, claimed] = text.match(/(?:&|&amp;|%26)daily(?:=|%3D)(\d{4}-\d\d-\d\d)/i) ?? [];
  return claimed ? { claimed } : {};
}
