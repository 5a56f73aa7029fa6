// Keeps one whole build of the site on the device. It is served as sw.js, beside index.html.
//
// A build's files have addresses of their own, so a new build can take over the moment that it is whole:
// open tabs go on using the old build's cache, which stays until the last of them has closed.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Caches are shared by a whole host, so each name says which copy of the site it belongs to.
const PREFIX = `ninefold ${SCOPE} `;
const CACHE = PREFIX + BUILD.id;
const PAGE = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) =>
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : report(event.source)),
);
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const path = address.slice(SCOPE.length) || PAGE;
  if (BUILD.extras.includes(path)) event.respondWith(serveExtra(path, request));
  else if (Object.hasOwn(BUILD.files, path)) event.respondWith(serve(path, event));
  else if (/^(static|python|pyodide)\//.test(path)) event.respondWith(serveOtherBuild(request));
});

/** If any file is missing or wrong, this rejects, and the browser keeps the build that it had. */
async function install() {
  if (!(await fill())) throw new Error(`Build ${BUILD.id} is not all there.`);
  await worker.skipWaiting();
}

/** Save every file that is not yet saved, and say whether all now are. An extra counts if an earlier build had it. */
async function fill() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  const earlier = (await ownCaches()).filter((name) => name !== CACHE);
  const used = await namesIn(earlier);
  const missing = Object.keys(BUILD.files).filter(
    (path) => !saved.has(SCOPE + path) && (!BUILD.extras.includes(path) || used.includes(nameOf(path))),
  );
  const results = await Promise.allSettled(
    missing.map(async (path) => cache.put(SCOPE + path, await obtain(path, earlier))),
  );
  return results.every((result) => result.status === "fulfilled");
}

/** @param {string} address */
const nameOf = (address) => address.split("/").pop();

/** @param {string[]} cacheNames */
async function namesIn(cacheNames) {
  const requests = await Promise.all(cacheNames.map(async (name) => (await caches.open(name)).keys()));
  return requests.flat().map(({ url }) => nameOf(url));
}

/**
 * The page saves an extra itself, so that it can show progress and cancel.
 * @param {string} path
 * @param {Request} request
 */
async function serveExtra(path, request) {
  return (await findSaved(path).catch(() => undefined)) ?? fetch(request);
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function serve(path, event) {
  const saved = await findSaved(path).catch(() => undefined);
  if (saved) return saved;
  try {
    const response = await download(path);
    await keep(path, response.clone());
    return response;
  } catch (error) {
    if (error instanceof WrongFileError) await abandon(event);
    return fetch(event.request);
  }
}

/**
 * The cache is damaged and the site has moved on, so this build is lost. Load whatever the site now has.
 * @param {FetchEvent} event
 */
async function abandon({ clientId, request }) {
  if (!(await worker.registration.unregister()) || request.mode === "navigate") return;
  const client = await worker.clients.get(clientId);
  if (!(client instanceof WindowClient)) return;
  const address = new URL(client.url);
  address.search = address.search ? "" : "afresh"; // Going to the very same "#..." link would not load anything.
  client.navigate(address).catch(() => undefined);
}

/** @param {Request} request */
async function serveOtherBuild(request) {
  for (const cacheName of await ownCaches()) {
    const saved = await caches.match(request, { cacheName, ignoreVary: true });
    if (saved) return saved;
  }
  return fetch(request);
}

/**
 * A file from a cache, if it is there and sound. A damaged one is thrown away.
 * @param {string} path
 */
async function findSaved(path, cacheName = CACHE) {
  const saved = await caches.match(SCOPE + path, { cacheName, ignoreVary: true });
  if (!saved || (await isSound(path, saved))) return saved;
  if (cacheName === CACHE) await (await caches.open(CACHE)).delete(SCOPE + path, { ignoreVary: true });
  return undefined;
}

/**
 * A file from an earlier build that has the same one, or else from the site.
 * @param {string} path
 * @param {string[]} earlier
 */
async function obtain(path, earlier) {
  for (const cacheName of earlier) {
    const saved = await findSaved(path, cacheName);
    if (saved) return saved;
  }
  return download(path);
}

class WrongFileError extends Error {}

/**
 * The browser's own cache is tried first, because the page has just fetched most of these files.
 * @param {string} path
 */
async function download(path) {
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(SCOPE + path, { cache });
    if (response.status >= 500) throw new Error(`${path} answered ${response.status}.`);
    // Some hosts redirect index.html, and a redirected response cannot answer a navigation.
    if (await isSound(path, response))
      return response.redirected ? new Response(response.body, response) : response;
  }
  throw new WrongFileError(`${path} is not the file that build ${BUILD.id} has.`);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function keep(path, response) {
  try {
    await (await caches.open(CACHE)).put(SCOPE + path, response);
  } catch {
    // Storage is full or forbidden. The page has its file, and `report` will say that it is not saved.
  }
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isSound(path, response) {
  const bytes =
    response.ok &&
    (await response
      .clone()
      .arrayBuffer()
      .catch(() => null));
  if (!bytes) return false;
  if (path === PAGE) {
    // Some hosts add to every page, so it is enough that this one is whole and belongs to this build.
    const text = new TextDecoder().decode(bytes);
    return text.includes(`static/${BUILD.id}/`) && text.includes("</html>");
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return BUILD.files[path] === `sha256-${btoa(String.fromCharCode(...digest))}`;
}

/**
 * Tell a page whether the site is all saved, mending it first if need be, and which build that is.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function report(page) {
  const complete = await fill().catch(() => false);
  await worker.clients.claim();
  if (complete) await sweep();
  page?.postMessage({ scope: SCOPE, build: BUILD.id, complete });
}

/** Delete the caches of other builds, but for those that a tab is running and one that is on its way in. */
async function sweep() {
  const names = await ownCaches();
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = names.filter((name) => name !== CACHE && !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}
