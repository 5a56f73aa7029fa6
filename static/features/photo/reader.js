/** Asking Python what a picture shows. The first picture brings the reader with it. */

import { extras } from "../../engine/extras.js";
import { fetchExtra } from "../../offline/extras.js";
import { el } from "../../ui/dom.js";
import { base64Of } from "../import/reading.js";
import { penOf } from "./decoding.js";

/** @import {Engine} from "../../engine/client.js" */

const BYTES = extras.reduce((sum, { bytes }) => sum + bytes, 0);
const NO_DOWNLOAD =
  "The picture reader could not be downloaded. It needs a connection the first time, and then works offline.";

/** A fault inside Python comes in Python's own terms. @param {Error & {kind?: string}} error @returns {never} */
function inPlainWords(error) {
  if (error.kind !== "engine") throw error;
  console.warn(error);
  throw new Error("The picture reader stopped working before it had finished.");
}

/**
 * @param {Engine} engine @param {AbortSignal} signal
 * @param {(text: string, part?: number) => void} report Told what is going on, and how much of it is done.
 */
export async function prepare(engine, signal, report) {
  engine.retry();
  if (engine.state === "ready" && (await engine.call("extras.installed", {}, { signal }))) return;
  let received = 0;
  /** @param {number} bytes */
  const count = (bytes) => {
    received += bytes;
    report(`Loading the picture reader (${(BYTES / 1e6).toFixed(1)} MB)…`, received / BYTES);
  };
  count(0);
  const archives = [];
  for (const { url, bytes } of extras) {
    const file = await fetchExtra(url, { signal, bytes, count }).catch((cause) => {
      throw new Error(NO_DOWNLOAD, { cause });
    });
    archives.push(await base64Of(file));
  }
  report("Starting the picture reader…");
  await engine.call("extras.install", { archives }, { signal, starting: true }).catch(inPlainWords);
}

/** @param {Engine} engine @param {AbortSignal} signal @param {HTMLCanvasElement} picture @param {number[][]} [corners] */
export async function read(engine, signal, picture, corners) {
  const { width, height } = picture;
  const pixels = await base64Of(new Blob([penOf(picture).getImageData(0, 0, width, height).data]));
  return engine.call("photo.read", { width, height, pixels, corners }, { signal }).catch(inPlainWords);
}

/** @param {import("../../engine/reading.js").Sighting} sighting */
export function straightenedOf({ side, straightened }) {
  const text = atob(straightened);
  const bytes = new Uint8ClampedArray(text.length).map((_, at) => text.charCodeAt(at));
  const canvas = el("canvas", {
    width: side,
    height: side,
    role: "img",
    "aria-label": "Your picture, straightened",
  });
  penOf(canvas).putImageData(new ImageData(bytes, side), 0, 0);
  return canvas;
}
