/**
 * Where storage is blocked, a browser may throw on the mere look at anything that belongs to it.
 * @template T @param {() => T} use @returns {T | null} Null if it threw.
 */
export function unlessDenied(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
