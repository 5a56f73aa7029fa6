/** Fetches the features that wait until they are wanted. The build puts every bundle in one folder. */

import { el } from "../ui/dom.js";

/** @import {Features, Parts} from "./parts.js" */

/** @type {Promise<unknown> | undefined} */
let styled;

async function loadFeatures() {
  styled ??= new Promise((onload, onerror) => {
    const href = new URL("./lazy.css", import.meta.url).href;
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror }));
  }).catch(() => {
    styled = undefined; // A feature works without its styles, and the next one asks for them again.
  });
  const [features] = await Promise.all([import("../features/lazy.js"), styled]);
  return features;
}

/** @param {Parts} parts @param {keyof Features} name @param {object} [options] */
export async function openFeature(parts, name, options) {
  /** @type {Record<keyof Features, (parts: Parts, options?: object) => unknown> | null} */
  const features = await loadFeatures().catch(() => null);
  try {
    if (features) await features[name](parts, options);
    else parts.status.warn("That part of Ninefold could not be loaded. Check your connection and reload.");
  } catch (error) {
    parts.status.report(error);
  }
}
