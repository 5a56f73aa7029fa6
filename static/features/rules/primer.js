/** The rules that a player has not met before, shown beside the board so that play can start at once. */

import { notes } from "../../storage/notes.js";
import { byId, div, el, iconButton } from "../../ui/dom.js";
import { setterText, statementList, statementsOf } from "./list.js";

const NOTE = "kinds-met";

/** @returns {unknown[]} */
function kindsMet() {
  const kinds = notes.get(NOTE)?.kinds;
  return Array.isArray(kinds) ? kinds : [];
}

/** @param {import("../../app/parts.js").Parts} parts @param {{opened?: number}} [options] Which game it is for. */
export function open({ state, launch, board }, { opened } = {}) {
  if (opened !== state.opened) return;
  const { puzzle, revision, game } = state;
  const met = kindsMet();
  const unmet = () => statementsOf(puzzle, state.layout).filter(({ rule }) => !met.includes(rule.kind));
  const kinds = unmet().map(({ rule }) => rule.kind);
  // A setter's words may hold what no rule says, so they are shown with every puzzle that is not yet begun.
  const words = !game.done && setterText(puzzle);
  if (state.solved || !(kinds.length || words)) return;

  /** A rule has been met once its sentence has been in view, and the player has gone on. */
  const remember = () =>
    state.layout && notes.set(NOTE, { version: 1, kinds: [...new Set([...kindsMet(), ...kinds])] });
  const dismiss = () => {
    remember();
    close();
    board.focus();
  };
  const body = div("stack");
  const closer = iconButton("Dismiss the rules", "close", dismiss, "quiet");
  const primer = el("section", { id: "primer", "aria-label": "This puzzle's rules" }, closer, body);
  const learn = (/** @type {string} */ technique) => launch("learn", { technique });
  const draw = () => body.replaceChildren(statementList(unmet(), puzzle.size, learn) || "", words || "");
  const stops = [
    state.when(() => [state.opened], close),
    state.when(() => [state.layout], draw),
    state.when(() => [state.revision !== revision && state.layout], remember),
  ];
  function close() {
    for (const stop of stops) stop();
    primer.remove();
  }
  draw();
  byId("feed").append(primer);
}
