/** What joins the main screen unbidden, once Python is ready. */

import { isSavedGame } from "../storage/saved.js";
import { saveSettings } from "../storage/settings.js";
import { allRecords } from "../storage/store.js";
import { offerToFinish } from "./finish/finish.js";
import { showFlourishes } from "./flourish/flourish.js";
import { keepAllTools, usesAllTools } from "./keypad/habits.js";
import { markBrokenClues } from "./rules/broken.js";

/** @param {import("../app/parts.js").Parts} parts */
export async function join(parts) {
  showFlourishes(parts);
  offerToFinish(parts);
  markBrokenClues(parts);
  if (parts.state.settings.gamesSurveyed) return;
  // Release 1 showed every tool to everyone, so only its games say who used them.
  const games = (await allRecords()).filter(isSavedGame);
  if (games.some(({ start, history }) => usesAllTools(start, history.moves))) keepAllTools(parts.session);
  // On a new device, they may yet come from a backup.
  if (games.length > 1) saveSettings({ gamesSurveyed: true });
}
