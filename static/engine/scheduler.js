// Shares one Python among several calls, a slice at a time, so that short ones overtake long ones.

/**
 * @typedef {object} Api ninefold.worker, whose replies are JSON text.
 * @property {(request: string) => string} start
 * @property {(id: number) => string} resume
 * @property {(id: number) => void} cancel
 */
/** @typedef {{id: number, request: string, background: boolean, slices: number}} Job */

const UNFINISHED = /^\{"id":\d+,"progress":/;
const SLICES_PER_REPORT = 8;

export class Scheduler {
  /** @type {Job[]} */
  #jobs = [];

  /**
   * @param {Api} api
   * @param {(reply: string) => void} send
   */
  constructor(api, send) {
    this.api = api;
    this.send = send;
  }

  get idle() {
    return this.#jobs.length === 0;
  }

  /** @param {Omit<Job, "slices">} call */
  add(call) {
    this.#jobs.push({ ...call, slices: 0 });
  }

  /** @param {number} id */
  cancel(id) {
    this.#jobs = this.#jobs.filter((job) => job.id !== id);
    this.api.cancel(id);
  }

  /** Give one slice to the call that has had the fewest. Background calls wait for all the others. */
  work() {
    const [job] = this.#jobs.toSorted(
      (a, b) => Number(a.background) - Number(b.background) || a.slices - b.slices,
    );
    if (!job) return;
    const reply = job.slices === 0 ? this.api.start(job.request) : this.api.resume(job.id);
    const finished = !UNFINISHED.test(reply);
    if (finished) this.#jobs.splice(this.#jobs.indexOf(job), 1);
    if (finished || job.slices % SLICES_PER_REPORT === 0) this.send(reply);
    job.slices += 1;
  }
}
