// Registers the service worker, and tells the page when it can work offline and when a new build is in.

import { engine } from "../engine/client.js";
import { unlessDenied } from "../storage/denial.js";
import { BUILD, CACHE, ROOT } from "./place.js";

const UPDATE_CHECK_MS = 60 * 60 * 1000;
const NUDGE_MS = 2000;

const UNAVAILABLE = {
  insecure: "Ninefold won't work offline from this address, because it is not served over HTTPS.",
  refused: "Ninefold won't work offline in this window, because the browser does not allow it.",
  incomplete: "Ninefold won't work offline yet, because its files could not all be saved.",
};

/**
 * Call once, as the page starts. Sets `<html data-offline>` to "ready" or "unavailable".
 * @param {object} listeners
 * @param {(apply: () => void) => void} listeners.onUpdate A whole new build is saved; `apply` reloads into it.
 * @param {(message: string) => void} listeners.onUnavailable
 * @param {() => void} listeners.onReady All is saved, whatever was said before.
 */
export async function keepOffline({ onUpdate, onUnavailable, onReady }) {
  const { dataset } = document.documentElement;
  /** @param {string} message */
  const unavailable = (message) => {
    if (dataset.offline !== "unavailable") onUnavailable(message);
    dataset.offline = "unavailable";
  };
  const ready = () => {
    dataset.offline = "ready";
    onReady();
  };
  const workers = unlessDenied(() => navigator.serviceWorker);
  if (!workers) return unavailable(isSecureContext ? UNAVAILABLE.refused : UNAVAILABLE.insecure);

  // The service worker keeps this build's files for as long as a tab holds this lock.
  unlessDenied(() =>
    navigator.locks.request(CACHE, { mode: "shared" }, () => new Promise(() => {})).catch(ignore),
  );

  let offered = BUILD;
  workers.onmessage = ({ data }) => {
    // Until ours is installed, the page may be in the hands of another copy further up the path.
    if (data.scope !== ROOT) return;
    if (data.complete) ready();
    else unavailable(UNAVAILABLE.incomplete);
    if (data.build === BUILD || data.build === offered) return;
    offered = data.build;
    onUpdate(() => location.reload());
  };
  workers.controller?.postMessage("report");

  // Python goes first. Its files are then in the browser's cache, and are not downloaded twice.
  await until(engine, "state", () => engine.state !== "loading");
  const save = async () => {
    const problem = await install(workers);
    if (problem) unavailable(problem);
  };
  workers.addEventListener("controllerchange", () => workers.controller?.postMessage("report"));
  engine.addEventListener("state", () => engine.state === "ready" && save());
  addEventListener("online", save);
  onReturnAfter(UPDATE_CHECK_MS, save);
  await save();
}

/**
 * Install or update the service worker, and ask it to check its files. It answers with a message.
 * @param {ServiceWorkerContainer} workers
 * @returns {Promise<string | undefined>} Why the page will not work offline, if it will not.
 */
async function install(workers) {
  let registration = await unlessDenied(() => workers.getRegistration(ROOT).catch(ignore));
  try {
    // A registration with a wider scope belongs to another site on this host.
    if (registration?.scope === ROOT) await registration.update().catch(ignore);
    else registration = await workers.register(`${ROOT}sw.js`, { updateViaCache: "none" });
  } catch (error) {
    return error instanceof TypeError ? UNAVAILABLE.incomplete : UNAVAILABLE.refused;
  }
  if (!registration) return UNAVAILABLE.refused;
  const arriving = registration.installing ?? registration.waiting;
  if (arriving) await settled(arriving);
  registration.active?.postMessage("report");
  return registration.active ? undefined : UNAVAILABLE.incomplete;
}

/** @param {ServiceWorker} worker */
async function settled(worker) {
  // Chromium can leave a worker waiting, if a request wakes the old one just as it is being stopped.
  const nudge = setInterval(() => worker.state === "installed" && worker.postMessage("take over"), NUDGE_MS);
  await until(worker, "statechange", () => worker.state === "activated" || worker.state === "redundant");
  clearInterval(nudge);
}

/**
 * @param {EventTarget} target
 * @param {string} type
 * @param {() => boolean} condition
 */
async function until(target, type, condition) {
  while (!condition()) await new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/**
 * An installed app may stay open for weeks, and browsers look for updates only on navigation.
 * @param {number} milliseconds
 * @param {() => void} action
 */
function onReturnAfter(milliseconds, action) {
  let last = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Date.now() - last < milliseconds) return;
    last = Date.now();
    action();
  });
}

function ignore() {
  return undefined;
}
