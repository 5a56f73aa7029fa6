// The files that a first visit leaves out. Each is saved as it comes, and the service worker then serves it.

import { CACHE } from "./place.js";

/**
 * @param {string} address Relative to the bundles.
 * @param {{signal?: AbortSignal, bytes?: number, count?: (bytes: number) => void}} [options]
 *   `bytes` is the size that it must have, and `count` is told of each chunk.
 */
export async function fetchExtra(address, { signal, bytes, count } = {}) {
  const url = new URL(address, import.meta.url);
  const response = await fetch(url, { signal });
  const reader = response.body?.getReader();
  if (!response.ok || !reader) throw new Error(`${address} answered ${response.status}`);
  const chunks = [];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    chunks.push(chunk.value);
    count?.(chunk.value.length);
  }
  const file = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  if (bytes && file.size !== bytes) throw new Error(`${address} has ${file.size} bytes, not ${bytes}`);
  try {
    await (await caches.open(CACHE)).put(url, new Response(file));
  } catch {
    // Storage is full or forbidden. The file still serves for this visit.
  }
  return file;
}
