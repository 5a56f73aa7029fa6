/** Handing text and files to Python. A file goes as bytes, since Python works out its encoding. */

import { lengthOf } from "../../storage/imported-list.js";

/**
 * @import {Reading} from "../../engine/reading.js"
 * @typedef {{text?: string, files?: File[]}} Input
 */

/** As MAX_PAGE_BYTES in Python. Checked here too, so that a huge file is never even loaded. */
const MAX_MEGABYTES = 10;

const PICTURE_START = /^(.PNG|\xff\xd8\xff|GIF8|RIFF.{4}WEBP)/s;

/**
 * A clipboard may hold both files and text. Cells from a spreadsheet come with a picture of themselves, which is
 * no use, and a picture may come with its own name or address.
 * @param {Input} input @returns {Input}
 */
export function chosenFrom({ files = [], text = "" }) {
  const names = !text.trim() || /^(\w+:\S+|.+\.[a-z]{3,4})$/i.test(text.trim());
  return files.some(({ type }) => names || !type.startsWith("image/")) ? { files } : { text };
}

/** @param {File} file */
export async function isPicture(file) {
  if (file.type.startsWith("image/")) return true;
  const start = await file
    .slice(0, 12)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return PICTURE_START.test(String.fromCharCode(...new Uint8Array(start)));
}

/**
 * @param {import("../../engine/client.js").Engine} engine @param {Input} input @param {string[]} assume
 * @param {import("../../engine/client.js").CallOptions} options
 * @returns {Promise<Reading>}
 */
export async function readInput(engine, { text = "", files = [] }, assume, options) {
  for (const file of files)
    if (await isPicture(file)) throw new Error(`${file.name} is a picture. Bring pictures one at a time.`);
  if (files.reduce((total, file) => total + file.size, text.length) > MAX_MEGABYTES * 1e6) {
    throw new Error(`This is too large: the limit is ${MAX_MEGABYTES} MB. The command line takes more.`);
  }
  if (!files.length) return engine.call("formats.read", { text, assume }, options);
  /** @type {Reading} */
  const all = { puzzles: [], faults: [], faultCount: 0, question: null };
  for (const file of files) {
    const reading = await engine.call("formats.read", { base64: await base64Of(file), assume }, options);
    for (const found of reading.puzzles) found.number += lengthOf(all);
    all.puzzles = all.puzzles.concat(reading.puzzles);
    all.faults.push(...reading.faults.map((fault) => (files.length > 1 ? `${file.name}: ${fault}` : fault)));
    all.faultCount += reading.faultCount;
    all.question ??= reading.question;
  }
  return all;
}

/** @param {Blob & {name?: string}} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(new Error(`${file.name} cannot be opened. It may be a folder.`));
    reader.readAsDataURL(file);
  });
}
