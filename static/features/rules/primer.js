/** The rules that a player has not met before, shown beside the board so that play can start at once. */

import { kindsMet, meetKinds } from "../../storage/kinds-met.js";
import { button, byId, div, el, iconButton } from "../../ui/dom.js";
import { setterText, statementList, statementsOf, watchStatements } from "./list.js";

/** No more than the primer's own padding may be out of sight. */
const SLACK = 6;
/** A feed of this height is comfortable to scroll. */
const ROOMY = 240;

/** @param {import("../../app/parts.js").Parts} parts @param {{opened?: number}} [options] Which game it is for. */
export function open({ state, launch, board }, { opened } = {}) {
  if (opened !== state.opened) return;
  const { puzzle, game } = state;
  const met = kindsMet();
  const unmet = () => statementsOf(puzzle, state.layout).filter(({ rule }) => !met.includes(rule.kind));
  // A setter's words may hold what no rule says, so they are shown with every puzzle that is not yet begun.
  const words = !game.done && setterText(puzzle);
  if (state.solved || !(unmet().length || words)) return;

  /** A rule has been met once its sentence has been in view, and the player has gone on. */
  const seen = new Set();
  const remember = () => meetKinds(seen);
  const reading = watchStatements((kind) => seen.add(kind));
  const dismiss = () => {
    remember();
    close();
    board.focus();
  };
  const body = div("stack");
  const closer = iconButton("Dismiss the rules", "close", dismiss, "quiet");
  const reread = button("Read the rules", () => launch("rules"), { icon: "info", kind: "quiet reread" });
  const primer = el("section", { id: "primer", "aria-label": "This puzzle's rules" }, closer, reread, body);
  const feed = byId("feed");
  let [begun, cramped] = [game.done > 0, false];
  /** Rules that are cramped above the keys scroll there, and fold away once the player turns to the board. */
  function fit() {
    cramped ||= primer.offsetHeight > 0 && feed.clientHeight < Math.min(feed.scrollHeight - SLACK, ROOMY);
    primer.classList.toggle("folded", cramped && begun);
  }
  function begin() {
    begun = true;
    fit();
  }
  const fitting = new ResizeObserver(() => requestAnimationFrame(fit));
  const learn = (/** @type {string} */ technique) => launch("learn", { technique });
  function draw() {
    body.replaceChildren(statementList(unmet(), puzzle.size, learn) || "", words || "");
    fit();
    // Until Python has spoken there are only names.
    if (state.layout) reading.follow(body);
  }
  const stops = [
    state.when(() => [state.opened], close),
    state.when(() => [state.layout], draw),
    state.when(() => [String(state.selected), state.revision], begin),
    () => fitting.disconnect(),
    reading.stop,
    state.when(() => [state.revision], remember),
  ];
  function close() {
    for (const stop of stops) stop();
    primer.remove();
  }
  feed.append(primer);
  draw();
  for (const part of [feed, ...feed.children]) fitting.observe(part);
}
