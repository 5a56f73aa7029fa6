/** What an embedded puzzle has in place of the bar: its name, its rules, and the way to the full app. */

import { kindOf } from "../../board/rules/kinds.js";
import { claimIn, dateTag } from "../../game/daily.js";
import { writeLink } from "../../game/link.js";
import { openDialog } from "../../ui/dialog.js";
import { byId, div, el, icon, remark, stack } from "../../ui/dom.js";
import { setterText, statementList, statementsOf, usualRules } from "../rules/list.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Puzzle} from "../../game/types.js"
 */

const NOT_KEPT = "This browser will not keep your progress here.";
const NO_TABS = "This page does not let a puzzle open a tab. Right-click or hold Open to get its link.";

/** @param {Puzzle} puzzle */
const nameOf = (puzzle) => (puzzle.title || kindOf(puzzle)) + (puzzle.author ? ` by ${puzzle.author}` : "");

/** Call before the game is in hand. @param {Parts} parts */
export function open(parts) {
  const { state, keeper, launch } = parts;
  const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
  const unkept = el("p", {}, NOT_KEPT);
  const rules = el("button", { class: "tool", onclick: () => launch("rules") }, icon("info"), "Rules");
  document.body.id = "embed";
  byId("feed").append(div("caption", heading, unkept));
  byId("side").append(el("nav", { "aria-label": "This puzzle" }, rules, wayOut(parts)));
  state.when(
    () => [state.opened],
    () => {
      heading.textContent = nameOf(state.puzzle);
      document.title = `${heading.textContent} · Ninefold`;
    },
  );
  // The board holds a swipe still, but here it must scroll the page around the frame.
  byId("stage").addEventListener("touchmove", (event) => event.stopPropagation(), {
    capture: true,
    passive: true,
  });
  state.watch(() => unkept.toggleAttribute("hidden", !keeper.failing));
}

/** @param {Parts} parts */
function wayOut({ state, status }) {
  const label = "Open in Ninefold";
  const tip = "Carry on in the full app, in a new tab";
  const link = el(
    "a",
    { class: "tool", target: "_blank", "aria-label": label, title: tip },
    icon("link"),
    "Open",
  );
  state.when(
    () => [state.revision, state.solved],
    () => {
      // The progress of a won game is its solution, which a link never holds.
      const position = state.solved ? state.puzzle : { ...state.position(), colours: state.game.colours };
      try {
        link.href = location.pathname + writeLink(position) + dateTag(claimIn(location.hash));
      } catch {
        link.href = location.href; // The puzzle's own link has no room left for progress.
      }
    },
  );
  // A sandbox may forbid new tabs. A link would then fail in silence, whereas this says so.
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const tab = window.open(link.href);
    if (tab) tab.opener = null;
    else status.say(NO_TABS);
  });
  return link;
}

/** The rules, without the lessons and the editor that the full app offers beside them. @param {Parts} parts */
export function openRules({ state }) {
  const sheet = div("sheet");
  const draw = () => {
    const { puzzle, layout } = state;
    const usual = layout ? el("p", {}, usualRules(layout).join(" ")) : remark("Loading the rules…");
    const further = statementList(statementsOf(puzzle, layout), puzzle.size);
    sheet.replaceChildren(stack(usual, further, setterText(puzzle)));
  };
  openDialog({ title: nameOf(state.puzzle), onClose: state.when(() => [state.layout], draw) }, sheet);
  draw();
}
