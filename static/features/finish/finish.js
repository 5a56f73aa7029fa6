/** The offer to fill in the rest, once Python says that only singles remain. */

import { deduce } from "../../game/moves.js";
import { Latest } from "../../ui/waiting.js";

/** The offer outlasts erasing this many digits. */
const SLACK = 2;

/** @param {import("../../app/parts.js").Parts} parts */
export function offerToFinish({ state, status, engine, session }) {
  const asking = new Latest();
  /** How many cells were empty when the offer was made, or 0. */
  let offeredAt = 0;

  const ask = (background = false) =>
    engine.call(
      "play.singles",
      { position: { ...state.puzzle, entries: state.game.entries } },
      { signal: asking.next(), background },
    );

  function withdraw() {
    offeredAt = 0;
    status.hide("finish");
  }

  // A slip must not take the offer away, for that would show it to be one. Nor does it come twice.
  async function consider() {
    asking.stop();
    const { game, settings } = state;
    const empty = game.cells.filter((cell) => !game.digitAt(cell)).length;
    if (!settings.offerFinish || (offeredAt && empty > offeredAt + SLACK)) withdraw();
    if (empty < 2) return status.hide("finish");
    if (offeredAt || !settings.offerFinish || !state.layout) return;
    if (!(await ask(true).catch(() => null))?.due) return;
    offeredAt = empty;
    status.show("finish", "Only singles remain. Using Finish sets no record.", {
      actions: [{ label: "Finish", run: () => finish().catch(status.report) }],
      minor: true,
    });
  }

  async function finish() {
    if (!session.mayPlay()) return;
    const { place } = await ask();
    if (!place.length) return status.warn("Singles no longer finish this grid. A hint will show the way on.");
    session.change((game, aids) => {
      // Saved with the move itself, so that no win is ever stored without it.
      game.meta = { ...game.meta, autoFinished: true };
      return deduce(game, { place }, aids);
    });
  }

  state.when(() => [state.opened], withdraw);
  state.when(() => [state.layout, state.game.entries, state.settings], consider);
  consider();
}
