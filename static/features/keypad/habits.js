/** Corner marks and colours stay on for anyone who has used them. */

import { LAYER } from "../../game/game.js";
import { isChosen } from "../../storage/settings.js";

const LAYERS = [LAYER.corner, LAYER.colour, LAYER.tint];

/** @param {import("../../game/types.js").Progress} start @param {import("../../game/types.js").Change[][]} moves */
export const usesAllTools = (start, moves) =>
  Boolean(start.corner_marks || start.colours) ||
  moves.some((move) => move.some(([layer]) => LAYERS.includes(layer)));

/** A player who has switched them off keeps them off, whatever a game holds.
 * @param {import("../../app/session.js").Session} session */
export function keepAllTools(session) {
  if (!session.state.settings.allTools && !isChosen("allTools")) session.configure({ allTools: true });
}
