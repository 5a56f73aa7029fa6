/** Anti-knight holds everywhere, so it has nothing to draw, and shows in the puzzle's name. */

/** @type {import("./kinds.js").Kind<{}>} */
export const antiKnight = { variant: "Anti-knight" };
