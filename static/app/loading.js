/** Fetches the features that wait until they are wanted. The build puts every bundle in one folder. */

import { el } from "../ui/dom.js";

/** @type {Promise<unknown> | undefined} */
let styled;

export async function loadFeatures() {
  styled ??= new Promise((onload, onerror) => {
    const href = new URL("./lazy.css", import.meta.url).href;
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  }).catch(() => {
    styled = undefined; // A feature works without its styles, and the next one asks for them again.
  });
  const [features] = await Promise.all([import("../features/lazy.js"), styled]);
  return features;
}
