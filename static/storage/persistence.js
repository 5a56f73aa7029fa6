/** Asking the browser not to delete what is stored, and saying once that it may. */

import { unlessDenied } from "./denial.js";
import { notes } from "./notes.js";
import { DRAFT } from "./saved.js";
import { listGames, values } from "./store.js";

/** @import {Parts} from "../app/parts.js" */

const AT_RISK = "This browser may delete your saved games, as Safari does after a week away.";

/** A game with fewer digits than this was only a look. */
const FEW_DIGITS = 5;

/** A tab can stay open for weeks, and to come back to it after this long is another visit. */
const VISIT_MS = 6 * 3_600_000;

/** The browser's own way to install the app, which only Chromium offers. @type {(Event & {prompt: () => Promise<unknown>}) | undefined} */
export let installer;
globalThis.addEventListener?.("beforeinstallprompt", (event) => {
  installer = /** @type {typeof installer} */ (event);
});

/** Firefox asks the player about this, so it waits until there is work to keep. */
export const askToKeep = () => unlessDenied(() => navigator.storage.persist().catch(() => false));

/** Safari spares an installed app, whatever it says of persistence. */
export async function isAtRisk() {
  if (matchMedia("(display-mode: standalone)").matches) return false;
  return !(await unlessDenied(() => navigator.storage.persisted().catch(() => false)));
}

/** Call once, when the first game is in hand. @param {Parts} parts */
export function keepSafe(parts) {
  const { state } = parts;
  const firstRevision = state.revision;
  const stopWaitingForMove = state.watch(() => {
    if (state.revision === firstRevision || !state.game.moves.length) return;
    stopWaitingForMove();
    askToKeep();
  });
  const consider = () => document.hidden || warnOnce(parts);
  state.when(() => [showsWin(state)], consider);
  document.addEventListener("visibilitychange", consider);
  consider();
}

/** @param {Parts["state"]} state */
const showsWin = (state) => state.solved && !state.returning;

/** It waits for a win to leave the screen. @param {Parts} parts */
async function warnOnce({ state, status, keeper, launch }) {
  if (notes.get("warned") || !(await isAtRisk())) return;
  await keeper.settled();
  if (!(await hasMuchToLose()) || notes.get("warned") || showsWin(state)) return;
  notes.set("warned", true);
  /** @param {string} label @param {"install" | "backUp"} task */
  const action = (label, task) => ({ label, run: () => launch("games", { task }) });
  const actions = [action("Install", "install"), action("Back up", "backUp")];
  status.show("risk", AT_RISK, { actions, minor: true });
}

/** Never on a first visit. */
async function hasMuchToLose() {
  const [games, keys] = await Promise.all([listGames(), values.keys()]);
  const visitBegan = Math.max(performance.timeOrigin, Date.now() - VISIT_MS);
  if (!games.some(({ created }) => created < visitBegan)) return false;
  const digitsIn = (entries = "") => entries.replaceAll(".", "").length;
  return (
    games.some(
      ({ solved, entries, start }) => solved || digitsIn(entries) - digitsIn(start.entries) >= FEW_DIGITS,
    ) || keys.some((key) => key.startsWith(DRAFT))
  );
}
