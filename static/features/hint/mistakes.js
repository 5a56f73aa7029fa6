/** What must be put right before a hint. These pages have no `onward`: only their own buttons change the board. */

import { clearOverlay, drawPicture } from "../../board/overlay.js";
import { LAYER } from "../../game/game.js";
import { cellName, counted, digitOf, symbolOf } from "../../game/notation.js";
import { eraseDigit, goBack, mendMarks, movesSinceSound } from "../../game/slips.js";
import { button, el, remark } from "../../ui/dom.js";
import { primary } from "./panel.js";
import { spoken } from "./step-view.js";
import { inline, lead, page, withCells } from "./words.js";

/**
 * @import {Answer} from "../../engine/methods.js"
 * @import {Panel} from "./panel.js"
 * @typedef {{whyWrong: (cell: number) => unknown, recheck: () => unknown}} Asker
 */

/** @param {Panel} panel @param {Answer} answer @param {Asker} asker */
export function showMistakes(panel, answer, { whyWrong, recheck }) {
  panel.parts.session.noteHint();
  const { mistakes, slips, mends } = answer;
  const [{ state }, { drawing }] = [panel.parts, panel];
  const [{ kind, cells, text }] = mistakes;
  const rest = (slips.length || mistakes.length) - 1;
  const more = rest ? ` ${rest} more ${rest === 1 ? "mistake is" : "mistakes are"} marked.` : "";
  const words = el("p", {}, withCells(drawing, text + more));
  if (kind === "marks") {
    drawPicture(drawing, {}, { marked: mends.map(([cell]) => cell) });
    const [, mask = 0] = mends.find(([cell]) => cell === cells[0]) ?? [];
    const offer = remark("Mending puts back each digit that could go there, and changes no other cell.");
    const actions = [mendButton(panel, cells[0], mask)];
    return panel.show({ text: page(lead("Check your marks first"), words, offer), actions, follow: recheck });
  }
  clearOverlay(drawing);
  state.flag(mistakes);
  // Where no one digit is to blame, it is the last that was entered.
  const entered = cells.filter((cell) => state.game.get(LAYER.entry, cell));
  const [latest] = entered.toSorted((a, b) => state.game.entering(b) - state.game.entering(a));
  const cell = cells.find((each) => slips.includes(each)) ?? latest;
  const why = kind === "wrong" && inline("Why is it wrong?", () => whyWrong(cell));
  const actions = [eraseButton(panel, cell), backButton(panel, slips.length ? slips : [cell])];
  panel.show({ text: page(lead("First, a mistake", why), words), actions, follow: recheck });
}

/** @param {Panel} panel @param {number} cell @param {Answer} answer */
export function showWhyWrong(panel, cell, { steps: [step] }) {
  panel.parts.session.noteHint();
  const { text, controls } = panel.view(step, step.chain && { launch: undefined });
  panel.show({ text, actions: [controls, eraseButton(panel, cell)], heard: spoken(step) });
}

/** @param {Panel} panel @param {number} cell */
function eraseButton({ parts: { state, session, status } }, cell) {
  const name = cellName(state.game.size, cell);
  const symbol = symbolOf(state.game.digitAt(cell));
  return primary(`Erase ${name}`, () => {
    if (session.change((game, aids) => eraseDigit(game, cell, aids)))
      status.say(`Erased the ${symbol} at ${name}. Undo brings it back.`);
  });
}

/** It is offered only where it does more than erasing. @param {Panel} panel @param {number[]} slips */
function backButton({ parts: { state, session, status } }, slips) {
  const { game, verdict } = state;
  // The solution only finds the move: a digit that was wrong, and has been changed since, is no place to stop.
  /** @param {number} cell @param {number} digit */
  const isWrong = (cell, digit) =>
    verdict?.verdict === "proper"
      ? digit !== digitOf(verdict.solutions[0][cell])
      : slips.includes(cell) && digit === game.digitAt(cell);
  const count = movesSinceSound(game, isWrong);
  const moves = counted(count, "move");
  const back = () => {
    if (session.change(() => goBack(game, count)))
      status.say(`Took back ${moves}, to just before the slip. Undo brings them back.`);
  };
  return count > 1 && button(`Go back ${moves}`, back);
}

/** @param {Panel} panel @param {number} cell @param {number} mask */
function mendButton({ parts: { state, session, status } }, cell, mask) {
  const name = cellName(state.game.size, cell);
  return primary(`Mend ${name}`, () => {
    if (session.change((game, aids) => mendMarks(game, cell, mask, aids)))
      status.say(`Mended the marks at ${name}. Undo brings yours back.`);
  });
}
