/** Anti-knight holds everywhere, so it has nothing to draw, and is named beside the board. */

/** @type {import("./kinds.js").Kind<{}>} */
export const antiKnight = { variant: "Anti-knight" };
