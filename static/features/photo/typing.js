/** Typing a puzzle in. What is typed is saved at every key, until it is played. */

import { button } from "../../ui/dom.js";
import { draftOf } from "./checking.js";
import { BLANK, loadTyped, saveTyped } from "./copy.js";

const draft = draftOf(loadTyped() ?? BLANK);

/** Undo brings back what was there. */
function startAfresh() {
  draft.edit(BLANK);
  draft.cursor = 0;
  saveTyped(BLANK);
}

/** @param {import("./screen.js").Screen} screen */
export function typeIn(screen) {
  draft.edit(loadTyped() ?? draft.puzzle); // Another tab may have typed more.
  const clear = () => [screen.checking?.act(startAfresh), screen.checking?.focus()];
  const tools = [button("Clear", clear, { icon: "trash", kind: "quiet" })];
  screen.check("Type a puzzle in", { draft, views: [], tools, onEdit: saveTyped, onPlayed: startAfresh });
}
