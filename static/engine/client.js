// The page's side of the engine: promises in front of a worker that may be slow, stuck or dead.

/**
 * @import {Methods} from "./methods.js"
 * @typedef {"loading" | "ready" | "failed"} State
 *
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Stops the work, and rejects the call with an AbortError.
 * @property {(fraction: number | null) => void} [onProgress] The fraction is null when it is not known.
 * @property {boolean} [background] Runs only while no other call is waiting.
 * @property {boolean} [starting] Starts compiled code, and so may be silent for as long as Python's own start.
 *
 * @typedef {object} Call
 * @property {{id: number, request: string, background: boolean}} message
 * @property {(result: any) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {CallOptions["onProgress"]} onProgress
 * @property {boolean} starting
 * @property {boolean} resent Whether it has already seen one worker die.
 */

// A healthy worker reports every chunk that it downloads, and several times a second while it works.
// It can say nothing while it starts compiled code, which is slow on a slow device.
const PATIENCE_SECONDS = { loading: 20, ready: 10, starting: 60 };
const MOST_CRASHES_IN_A_ROW = 2;

const FAILURES = {
  download: "The puzzle engine could not be downloaded. Check your connection and try again.",
  silence: "The puzzle engine is taking too long to start. Check your connection and try again.",
  unsupported: "This browser cannot run the puzzle engine. Update it, or try another browser.",
  start: "The puzzle engine could not start.",
  crash: "The puzzle engine stopped working.",
};

class EngineError extends Error {
  /**
   * @param {"input" | "engine" | "failed"} kind Bad input, a fault in one method, or no engine at all.
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.name = "EngineError";
    this.kind = kind;
  }
}

/** Its kind, if the error came from the engine. @param {unknown} error */
export const faultOf = (error) => (error instanceof EngineError ? error.kind : null);

function newWorker() {
  const url = new URL("./worker.js", import.meta.url);
  if (globalThis.origin !== "null") return new Worker(url, { type: "module" });
  // A sandboxed frame is of no origin, so it may start only a worker of its own making, which may then import ours.
  const script = `import(${JSON.stringify(url)}).catch(() => postMessage({ failed: "download" }))`;
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** Fires "state" when `state` changes, and "progress" when `progress` does. */
export class Engine extends EventTarget {
  /** @type {State} */
  state = "loading";
  /** How much of Python has loaded, from 0 to 1. */
  progress = 0;
  /** What to tell the player while the state is "failed". */
  message = "";

  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Call>} */
  #calls = new Map();
  #lastId = 0;
  #crashes = 0;
  #downloaded = false;
  #silentSeconds = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;

  /** Begin loading Python. Calls made before then wait for it. */
  start() {
    if (this.#worker || this.state === "failed") return;
    this.#launch();
    globalThis.addEventListener?.("online", () => this.retry());
  }

  /** Load Python afresh after a failure. */
  retry() {
    if (this.state !== "failed") return;
    this.#crashes = 0;
    this.#launch();
  }

  /**
   * @template {keyof Methods} Method
   * @param {Method} method @param {Parameters<Methods[Method]>[0]} params @param {CallOptions} [options]
   * @returns {Promise<ReturnType<Methods[Method]>>}
   */
  call(method, params, { signal, onProgress, background = false, starting = false } = {}) {
    const id = ++this.#lastId;
    const abort = () => {
      const call = this.#take(id);
      if (call && this.state === "ready") this.#worker?.postMessage({ cancel: id });
      call?.reject(new DOMException("The call was cancelled.", "AbortError"));
    };
    return new Promise((resolve, reject) => {
      const message = { id, request: JSON.stringify({ id, method, params }), background };
      this.#calls.set(id, { message, resolve, reject, onProgress, starting, resent: false });
      signal?.addEventListener("abort", abort);
      if (signal?.aborted) abort();
      else if (this.state === "failed") this.#take(id)?.reject(new EngineError("failed", this.message));
      else if (this.state === "ready") this.#send(message);
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  #launch() {
    this.#stop();
    this.progress = 0;
    this.#downloaded = false;
    this.message = "";
    try {
      this.#worker = newWorker();
    } catch {
      this.#fail(FAILURES.unsupported);
      return;
    }
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      // An error with no message means that the worker's own script never arrived.
      this.#lose(event.message ? FAILURES.start : FAILURES.download);
    };
    this.#enter("loading");
  }

  #stop() {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
  }

  /** @param {any} data A message from worker.js. */
  #receive(data) {
    this.#silentSeconds = 0;
    if (data.reply) this.#answer(JSON.parse(data.reply));
    else if (data.failed) this.#lose(FAILURES[/** @type {keyof typeof FAILURES} */ (data.failed)]);
    else if (data.ready) this.#begin();
    else if (data.downloaded) this.#downloaded = true;
    else this.#advance(data.loaded);
  }

  #begin() {
    for (const call of this.#calls.values()) this.#send(call.message);
    this.#advance(1);
    this.#enter("ready");
  }

  /** @param {Call["message"]} message */
  #send(message) {
    this.#worker?.postMessage(message);
    this.#watch();
  }

  /** @param {{id: number, result?: unknown, error?: EngineError, progress?: number | null}} reply */
  #answer({ id, result, error, progress }) {
    if (progress !== undefined) {
      this.#calls.get(id)?.onProgress?.(progress);
      return;
    }
    this.#crashes = 0;
    if (error) this.#take(id)?.reject(new EngineError(error.kind, error.message));
    else this.#take(id)?.resolve(result);
  }

  /** @param {number} id */
  #take(id) {
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    this.#watch();
    return call;
  }

  /**
   * The worker is gone. Calls change nothing, so a new worker can safely be asked them again.
   * @param {string} message What to say if it had not yet started.
   */
  #lose(message) {
    if (this.state === "loading") return this.#fail(message);
    if (++this.#crashes > MOST_CRASHES_IN_A_ROW) return this.#fail(FAILURES.crash);
    for (const [id, call] of this.#calls) {
      if (call.resent) this.#take(id)?.reject(new EngineError("engine", FAILURES.crash));
      call.resent = true;
    }
    this.#launch();
  }

  /** @param {string} message */
  #fail(message) {
    this.#stop();
    this.message = message;
    for (const id of this.#calls.keys()) this.#take(id)?.reject(new EngineError("failed", message));
    this.#enter("failed");
  }

  /** Time the worker's silence while it owes us something. Ticks, unlike a clock, stop when a phone sleeps. */
  #watch() {
    const owed = this.state === "loading" ? this.#worker !== null : this.#calls.size > 0;
    if (owed) {
      this.#watchdog ??= setInterval(() => this.#tick(), 1000);
    } else {
      clearInterval(this.#watchdog);
      this.#watchdog = undefined;
      this.#silentSeconds = 0;
    }
  }

  #tick() {
    const stage = this.state === "ready" ? "ready" : "loading";
    const starting =
      stage === "ready" ? [...this.#calls.values()].some((call) => call.starting) : this.#downloaded;
    if (++this.#silentSeconds < PATIENCE_SECONDS[starting ? "starting" : stage]) return;
    this.#lose(starting ? FAILURES.start : FAILURES.silence);
  }

  /** @param {number} progress */
  #advance(progress) {
    if (progress <= this.progress) return;
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }

  /** @param {State} state */
  #enter(state) {
    this.state = state;
    this.#silentSeconds = 0;
    this.#watch();
    globalThis.document?.documentElement.setAttribute("data-engine", state);
    this.dispatchEvent(new Event("state"));
  }
}

export const engine = new Engine();
