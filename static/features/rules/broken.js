/** A clue that the digits break is marked along with its cells. */

import { drawClues } from "../../board/overlay.js";
import { rulesOf } from "../../game/puzzle.js";
import { isNotAmong } from "../../game/state.js";
import { svg } from "../../ui/dom.js";

/** One of these rules may shade many cells, and only the cell that is marked is at fault. */
const SCATTERED = ["odd", "even"];

/** @param {import("../../app/parts.js").Parts} parts */
export function markBrokenClues({ state, board }) {
  const layer = svg("g");

  /** Only the mistakes that are marked count, so a clue tells nothing that its cells do not. */
  function places() {
    const isUnmarked = isNotAmong(state.mistakes);
    return state.broken.flatMap((mistake) => (isUnmarked(mistake) ? [] : (mistake.rules ?? [])));
  }

  function draw() {
    const [{ drawing }, broken] = [board, places()];
    const rules = rulesOf(drawing.puzzle).filter(
      ({ kind }, place) => broken.includes(place) && !SCATTERED.includes(kind),
    );
    layer.replaceChildren(...drawClues(drawing, rules, "broken"));
    drawing.picked.before(layer);
  }

  state.when(() => [board.drawing, String(places())], draw);
  draw();
}
