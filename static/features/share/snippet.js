/** The HTML that puts a puzzle in another page. docs/sharing.md defines it. */

/** It narrows with a phone, and is tall enough for the keys but no taller than the screen.
 * Where styles are stripped, the attributes serve. */
const SIZE =
  'width="480" height="640" style="max-width:100%;height:auto;aspect-ratio:3/4;min-height:min(540px,100svh);max-height:max(320px,100svh);border:0"';

/** @param {string} text */
const escaped = (text) =>
  text
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .replaceAll("&", "&amp;")
    .replace(/[<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} link @param {string} name What a screen reader calls the puzzle. */
export const snippetOf = (link, name) =>
  `<iframe src="${escaped(link)}" title="Sudoku: ${escaped(name)}" ${SIZE} loading="lazy"></iframe>`;
