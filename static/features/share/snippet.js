/** The HTML that puts a puzzle in another page. docs/sharing.md defines it. */

/** It narrows with a phone, but stays tall enough for the keys. Where styles are stripped, the attributes serve. */
const SIZE =
  'width="480" height="640" style="max-width:100%;height:auto;aspect-ratio:3/4;min-height:540px;border:0"';

/** @param {string} text */
const escaped = (text) =>
  text
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .replaceAll("&", "&amp;")
    .replace(/[<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** @param {string} link @param {string} name What a screen reader calls the puzzle. */
export const snippetOf = (link, name) =>
  `<iframe src="${escaped(link)}" title="Sudoku: ${escaped(name)}" ${SIZE} loading="lazy"></iframe>`;
