/** Whether the page is part of another, and how much of it is wanted there. */

import { DEFAULTS } from "../game/settings.js";

export const framed = top !== self;

/** A frame with a link to a puzzle shows that puzzle alone. With no link, it is the whole app. */
export const embedded = framed && /^#[pg][=%]/.test(location.hash);

/** The same for every reader. A clock would run while they read the page around it, and Finish would crowd it. */
export const EMBED_SETTINGS = { ...DEFAULTS, timer: false, offerFinish: false, gamesSurveyed: true };

/** What stays with the puzzle in hand, and so may open in an embed. @type {string[]} */
const IN_EMBED = ["hint", "primer", "walkthrough"];

/**
 * An embed has no course, editor or other games.
 * @param {import("./parts.js").Parts} parts @param {keyof import("./parts.js").Features} name
 */
export function featureInEmbed({ status }, name) {
  if (name === "rules") return "embedRules";
  if (IN_EMBED.includes(name)) return name;
  status.say("That is in the full app. Open takes this puzzle there.");
  return null;
}

/** Resolves when any of the frame has come on screen. */
export function whenSeen() {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) resolve(observer.disconnect());
    });
    observer.observe(document.body);
  });
}
