/** A clue that the digits break is marked along with its cells. */

import { drawClues } from "../../board/overlay.js";
import { kindsIn } from "../../board/rules/kinds.js";
import { rulesOf } from "../../game/puzzle.js";
import { isNotAmong } from "../../game/state.js";
import { svg } from "../../ui/dom.js";

/** One of these rules draws several clues, and only the part that Python names is at fault. */
const SCATTERED = ["odd", "even", "diagonals"];

/** @param {import("../../app/parts.js").Parts} parts */
export function markBrokenClues({ state, board }) {
  const layer = svg("g");

  /** Only the mistakes that are marked count, so a clue tells nothing that its cells do not. */
  function clues() {
    const isUnmarked = isNotAmong(state.mistakes);
    return state.broken.flatMap((mistake) => (isUnmarked(mistake) ? [] : (mistake.rules ?? [])));
  }

  function draw() {
    const [{ drawing }, broken] = [board, clues()];
    const { puzzle, geometry } = drawing;
    const rules = rulesOf(puzzle);
    const whole = rules.filter(
      ({ kind }, place) => !SCATTERED.includes(kind) && broken.some(([each]) => each === place),
    );
    const parts = kindsIn(puzzle).flatMap(({ draw, rules: [{ kind }] }) => {
      const some = broken.flatMap(([place, cells]) => (rules[place]?.kind === kind ? { cells } : []));
      if (!SCATTERED.includes(kind) || !some.length) return [];
      return svg("g", { class: "recoloured broken" }, draw(some, geometry, puzzle));
    });
    layer.replaceChildren(...parts, ...drawClues(drawing, whole, "broken"));
    drawing.picked.before(layer);
  }

  state.when(() => [board.drawing, String(clues())], draw);
  draw();
}
