/** Work that the player waits for: overtaking it, showing that it goes on, and saying why it failed. */

/** Work of which only the newest piece matters. */
export class Latest {
  #controller = new AbortController();

  get signal() {
    return this.#controller.signal;
  }

  /** Stop the last piece, and give the signal for the next. */
  next() {
    this.stop();
    this.#controller = new AbortController();
    return this.signal;
  }

  stop() {
    this.#controller.abort();
  }
}

/** @template T @param {Promise<T>} work @param {number} ms @param {() => unknown} explain Called if it takes longer. */
export function ifSlow(work, ms, explain) {
  const timer = setTimeout(explain, ms);
  return work.finally(() => clearTimeout(timer));
}

/** An `onProgress` that fills a bar. @param {Element} bar */
export const filling = (bar) => (/** @type {number | null} */ part) =>
  part && bar.setAttribute("value", String(part));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
