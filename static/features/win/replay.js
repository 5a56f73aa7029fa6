/** A won game's moves, played back on a board of their own. */

import { drawBoard } from "../../board/drawing.js";
import { Game, LAYER } from "../../game/game.js";
import { cellName, symbolOf } from "../../game/notation.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, icon } from "../../ui/dom.js";

/** The wait after a digit, and after a move of marks alone, of which there can be hundreds. */
const [DIGIT_MS, MARKS_MS] = [350, 90];

/** @param {Game} won */
export function openReplay(won) {
  const game = new Game(won.toSaved(""));
  const last = game.done;
  // What came before a Restart was another attempt.
  const first = game.moves
    .slice(0, last - 1)
    .findLastIndex((move) => move.some(([layer]) => layer === LAYER.clock));
  const count = last - first - 1;
  const drawing = drawBoard(game.puzzle, { label: "The board after this move" });
  const caption = el("p", { class: "muted" });
  const slider = el("input", { type: "range", max: count, "aria-label": "Move", oninput: scrub });
  const control = button("", () => (timer ? pause() : play()), { kind: "primary" });
  let timer = 0;

  /** @param {number} moves @returns {boolean} Whether the last of them changed a digit. */
  function show(moves) {
    game.goTo(first + 1 + moves);
    const changes = (moves ? game.moves[game.done - 1] : []).filter(([layer]) => layer === LAYER.entry);
    for (const cell of game.cells) {
      const [centre, corner, colours] = [LAYER.centre, LAYER.corner, LAYER.colour].map((layer) =>
        game.get(layer, cell),
      );
      drawing.paint(cell, {
        digit: game.digitAt(cell),
        given: game.givens[cell] > 0,
        centre,
        corner,
        colours,
      });
    }
    drawing.select(changes.map(([, cell]) => cell));
    const [, cell = 0, , digit = 0] = changes.length === 1 ? changes[0] : [];
    const entry = digit ? `: ${symbolOf(digit)} in ${cellName(game.size, cell)}` : "";
    caption.textContent = moves ? `Move ${moves} of ${count}${entry}` : "The start";
    slider.valueAsNumber = moves;
    slider.setAttribute("aria-valuetext", caption.textContent);
    return changes.length > 0;
  }

  /** @param {number} moves */
  function run(moves) {
    const wait = show(moves) || !moves ? DIGIT_MS : MARKS_MS;
    if (moves < count) timer = setTimeout(() => run(moves + 1), wait);
    else pause();
  }

  function play() {
    control.replaceChildren(icon("pause"), "Pause");
    run(slider.valueAsNumber < count ? slider.valueAsNumber : 0);
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    control.replaceChildren(icon("play"), "Play");
  }

  function scrub() {
    pause();
    show(slider.valueAsNumber);
  }

  const dialog = openDialog(
    { title: "Replay", size: "replay", onClose: pause },
    div("stack", drawing.svg, caption),
  );
  dialog.footer.append(control, slider);
  show(0);
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pause();
  else play();
}
