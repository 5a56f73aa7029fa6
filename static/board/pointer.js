/** What pressing, dragging and holding on the board do. */

import { LAYER } from "../game/game.js";
import { counted } from "../game/notation.js";

/** @import {App} from "../app/session.js" */

/** Select the cells like this one: by its digit, or else its centre marks, corner marks or colours. @param {App} app @param {number} cell */
export function selectMatching(app, cell) {
  const { game } = app;
  /** @type {((cell: number) => number)[]} */
  const layers = [
    (each) => game.digitAt(each),
    (each) => (game.digitAt(each) ? 0 : app.centreAt(each)),
    (each) => (game.digitAt(each) ? 0 : game.get(LAYER.corner, each)),
    (each) => game.get(LAYER.colour, each),
  ];
  const read = layers.find((layer) => layer(cell));
  if (!read) return;
  const wanted = read(cell);
  const matching = game.cells.filter(
    (each) => (read === layers[0] ? read(each) : read(each) & wanted) === wanted,
  );
  app.selection.set(matching, cell);
  app.announce(`${counted(matching.length, "matching cell")} selected`);
}

/** A finger has no Esc key, so a tap on bare page clears the selection. @param {App} app */
export function deselectOnBarePage(app) {
  const bare = "body, .page, main, #top, #stage, #side, #feed, #status, #cages, #legend, .notice, .notice p";
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && target.matches(bare)) app.select([]);
  });
}

/** @param {App} app @param {import("./entry.js").Entry} entry @returns {Required<import("./grid.js").Gestures>} */
export function gesturesOf(app, entry) {
  const { selection } = app;
  let removing = false;
  let writing = false;
  return {
    onPress(cell, event) {
      const toggling = event.ctrlKey || event.metaKey || event.shiftKey;
      removing = toggling && selection.has(cell);
      writing = entry.armed > 0;
      if (removing) selection.remove(cell);
      else if (toggling && !writing) selection.add(cell);
      else selection.set([cell]);
    },
    onDrag: (cell) => (removing ? selection.remove(cell) : selection.add(cell)),
    onHold(cell) {
      if (!writing && !removing) selectMatching(app, cell);
    },
    onRelease(cancelled) {
      if (writing && !cancelled && selection.cells.length) entry.write(entry.armed);
      writing = false;
    },
  };
}
