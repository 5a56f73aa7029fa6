/** Fetches the checking screen, which a first visit leaves out. */

import { fetchExtra } from "../../offline/extras.js";
import { el } from "../../ui/dom.js";

/** @typedef {typeof import("../photo/photo.js")} Screen */

const [script, href] = ["./photo.js", "./photo.css"].map((name) => new URL(name, import.meta.url).href);

/** @type {Promise<Screen> | undefined} */
let loading;

export const saveScreen = () => Promise.all([fetchExtra(script), fetchExtra(href)]);

export function loadScreen() {
  loading ??= load().catch((cause) => {
    loading = undefined;
    throw new Error(
      "This needs a connection the first time, and then works offline. Try again when you have one.",
      { cause },
    );
  });
  return loading;
}

/** @returns {Promise<Screen>} */
async function load() {
  await saveScreen();
  await new Promise((onload, onerror) =>
    document.head.append(el("link", { rel: "stylesheet", href, onload, onerror })),
  );
  return import(script);
}
