/** What pressing, dragging and holding on the board do. */

/** @import {State} from "../game/state.js" */

/** A finger has no Esc key, so a tap on bare page clears the selection. @param {State} state */
export function deselectOnBarePage(state) {
  const bare =
    "body, .page, main, #top, #stage, #side, #feed, #status, #cages, #notes, #legend, .notice, .notice p";
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Element && target.matches(bare)) state.select([]);
  });
}

/** @param {State} state @param {import("./entry.js").Entry} entry @returns {Required<import("./grid.js").Gestures>} */
export function gesturesOf(state, entry) {
  let removing = false;
  let writing = false;
  /** @param {number} cell */
  function extend(cell) {
    const cells = removing ? state.selected.filter((other) => other !== cell) : [...state.selected, cell];
    state.select(cells, cell);
  }
  return {
    onPress(cell, event) {
      const toggling = event.ctrlKey || event.metaKey || event.shiftKey;
      removing = toggling && state.selected.includes(cell);
      writing = state.armed > 0;
      if (removing || (toggling && !writing)) extend(cell);
      else state.select([cell]);
    },
    onDrag: extend,
    onHold: (cell) => writing || removing || entry.selectMatching(cell),
    onRelease(cancelled) {
      if (writing && !cancelled && state.selected.length) entry.write(state.armed);
      writing = false;
    },
  };
}
