// Puzzles ready to play: those that ship with the site, and those that the worker makes when it is idle.

import { engine } from "../engine/client.js";
import { readLink, writeLink } from "../game/link.js";
import { randomBelow } from "../game/notation.js";
import { hasPlayed, values } from "../storage/store.js";

/** @typedef {import("../game/types.js").Puzzle} Puzzle */
/** @typedef {{variant: string, size: number, level: string, hardestPossible?: boolean}} Kind */
/** @typedef {Record<string, string[]>} Shelves Links to puzzles, by the name of their kind. */
/** @typedef {{kinds: Shelves, hardest_possible: Record<string, string>}} Stock */

const SEEN = "stock.seen";
const MADE = "cache.stock";

/** How many unseen puzzles to hold of each kind that the player has tried. */
const RESERVE = 3;
/** Topping up leaves the start of a visit, and of a game, alone. */
const QUIET_MS = 5000;
/** A puzzle that takes longer is not worth the battery. */
const PATIENCE_MS = 120_000;
/** A Killer has only 16 guises, and an arrow puzzle 8, so they can all have been seen. */
const DISGUISES = 40;

/** @type {Promise<Stock> | undefined} */
let shipping;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let toppingUp = false;
/** The kinds that took too long on this visit. */
const givenUp = new Set();

/** @returns {Promise<Kind[]>} */
export async function kindsOnOffer() {
  const { kinds, hardest_possible: hardest } = await loadStock();
  return Object.keys(kinds)
    .map(kindNamed)
    .map((kind) => ({ ...kind, hardestPossible: hardest[`${kind.variant} ${kind.size}`] === kind.level }));
}

/** A puzzle that shows what a kind looks like. It stays in the stock. @param {Kind} kind */
export async function specimenOf(kind) {
  return puzzleAt((await shipped())[nameOf(kind)][0]);
}

/**
 * A puzzle that this player has not met, unless in another guise. Only a kind that has run dry needs Python.
 * @param {Kind} kind @param {AbortSignal} [signal] @returns {Promise<{puzzle: Puzzle, disguised: boolean}>}
 */
export async function takeFromStock(kind, signal) {
  try {
    for await (const { link, disguised = false } of offers(kind, signal)) {
      signal?.throwIfAborted();
      if (await claim(link)) return { puzzle: puzzleAt(link), disguised };
    }
    throw new Error("You have had every puzzle of this kind that could be found. Try another kind.");
  } finally {
    keepStocked();
  }
}

/** After a quiet moment, replace what has been taken. Then rest until more is. */
export function keepStocked() {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    if (toppingUp) return;
    toppingUp = true;
    // Nobody is waiting on this, and the next game tries again.
    await topUp().catch(() => {});
    toppingUp = false;
  }, QUIET_MS);
}

/**
 * Links to try, the quickest to come by first: unseen stock, old stock in disguise, then new work.
 * @param {Kind} kind @param {AbortSignal} [signal]
 */
async function* offers(kind, signal) {
  const name = nameOf(kind);
  const stock = await unseen(name);
  while (stock.length) yield { link: stock.splice(randomBelow(stock.length), 1)[0] };
  const old = (await shipped())[name] ?? [];
  for (let tries = 0; old.length && tries < DISGUISES; tries++) {
    const puzzle = puzzleAt(old[randomBelow(old.length)]);
    const guise = await engine.call("generate.disguised", { puzzle, seed: newSeed() }, { signal });
    yield { link: writeLink(guise), disguised: true };
  }
  for (let tries = 0; tries < DISGUISES; tries++) yield { link: await make(kind, { signal }) };
}

/** Mark a puzzle as seen, and tell whether it was new. Of two tabs, only one is told so. @param {string} link */
async function claim(link) {
  const mark = fingerprint(link);
  let isNew = false;
  await values.update(SEEN, (seen) => {
    isNew = !listed(seen).includes(mark);
    return isNew ? [...listed(seen), mark] : seen;
  });
  return isNew && !(await hasPlayed(puzzleAt(link)));
}

async function topUp() {
  for (let name = await lowKind(); name; name = await lowKind()) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const link = await make(kindNamed(name), { signal, background: true }).catch(() => "");
    const seen = await seenMarks();
    if (!link || seen.has(fingerprint(link))) {
      givenUp.add(name);
      continue;
    }
    await values.update(MADE, (made) => {
      const kept = listed(made?.[name]).filter((old) => !seen.has(fingerprint(old)));
      return { ...made, [name]: [...kept, link] };
    });
  }
}

/** The name of a kind that the player has tried, and that is running low. */
async function lowKind() {
  const seen = await seenMarks();
  for (const [name, links] of Object.entries(await shipped())) {
    const tried = links.some((link) => seen.has(fingerprint(link)));
    if (tried && !givenUp.has(name) && (await unseen(name)).length < RESERVE) return name;
  }
  return undefined;
}

/** @param {Kind} kind @param {{signal?: AbortSignal, background?: boolean}} options */
async function make({ variant, size, level }, options) {
  return writeLink(await engine.call("generate.make", { variant, size, level, seed: newSeed() }, options));
}

/** @param {string} name @returns {Promise<string[]>} */
async function unseen(name) {
  const [shelves, made, seen] = await Promise.all([shipped(), values.get(MADE), seenMarks()]);
  return [...(shelves[name] ?? []), ...listed(made?.[name])].filter((link) => !seen.has(fingerprint(link)));
}

const shipped = async () => (await loadStock()).kinds;

function loadStock() {
  shipping ??= fetch(new URL("./puzzles.json", import.meta.url))
    .then((response) => response.json())
    .catch(() => {
      shipping = undefined;
      throw new Error("The puzzles could not be loaded. Check your connection, and try again.");
    });
  return shipping;
}

const seenMarks = async () => new Set(listed(await values.get(SEEN)));

/** A saved list, or an empty one if it is missing or damaged. @param {unknown} saved */
const listed = (saved) => (Array.isArray(saved) ? saved : []);

/** @param {string} link */
const puzzleAt = (link) => /** @type {Puzzle} */ (readLink(link));

/** @param {Kind} kind */
const nameOf = ({ variant, size, level }) => `${variant} ${size} ${level}`;

/** @param {string} name @returns {Kind} */
function kindNamed(name) {
  const [variant, size, level] = name.split(" ");
  return { variant, size: Number(size), level };
}

/** The 32-bit FNV-1a hash. Players' saved data holds these, so it must not change. @param {string} link */
function fingerprint(link) {
  let hash = 0x811c9dc5;
  for (let at = 0; at < link.length; at++) hash = Math.imul(hash ^ link.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

const newSeed = () => randomBelow(2 ** 48);
