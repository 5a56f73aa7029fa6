/** Everything that is not on the main screen. */

import { restore } from "../../game/moves.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, icon } from "../../ui/dom.js";
import { section } from "./section.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @typedef {[label: string, icon: string, run: () => unknown, available?: boolean]} Item
 */

/** @param {Parts} parts @returns {Record<string, Item[]>} */
function sectionsOf({ state: { game }, status, session, referee, launch }) {
  function setCheckpoint() {
    session.setCheckpoint();
    status.say("Checkpoint set. The menu takes you back to it.");
  }

  function returnToCheckpoint() {
    const moved = session.change((game) => restore(game, game.checkpoint ?? []));
    status.say(
      moved ? "Back at the checkpoint. Undo returns to where you were." : "You are at the checkpoint.",
    );
  }

  return {
    "This game": [
      ["Fill in candidates", "pencil", () => referee.fillCandidates().catch(status.report)],
      ["Why this cell?", "hint", () => launch("hint", { why: "cell" })],
      ["Walk through the solution", "steps", () => launch("walkthrough")],
      ["Set a checkpoint", "flag", setCheckpoint],
      ["Back to the checkpoint", "first", returnToCheckpoint, game.checkpoint !== null],
      ["Redo", "redo", () => session.change(() => game.redo()), game.done < game.moves.length],
      ["Restart", "restart", () => session.restart()],
      ["Rules and rating", "info", () => launch("rules")],
    ],
    Puzzles: [
      ["New game", "plus", () => launch("newGame")],
      ["Daily puzzle", "calendar", () => launch("daily")],
      ["My games", "list", () => launch("games")],
      ["Import a puzzle", "import", () => launch("importing")],
      ["Set your own", "edit", () => launch("editor")],
      ["Print", "print", () => launch("print")],
    ],
    Help: [
      ["Learn", "book", () => launch("learn")],
      ["Settings", "settings", () => launch("settings")],
      ["Keys", "keys", () => launch("keys")],
    ],
  };
}

/** @param {Parts} parts */
export function open(parts) {
  /** @param {Item} item */
  const row = ([label, picture, run]) => {
    const onclick = () => [dialog.close(), run()];
    return el("li", {}, el("button", { class: "item", onclick }, icon(picture), label));
  };
  const sections = Object.entries(sectionsOf(parts)).map(([title, items]) =>
    section(title, el("ul", { class: "list" }, items.filter((item) => item[3] !== false).map(row))),
  );
  const licences = el("a", { href: "licences.txt", target: "_blank" }, "Licences");
  const about = el("p", { class: "about muted small" }, "Sudoku that never asks you to guess. ", licences);
  const dialog = openDialog({ title: "Ninefold" }, div("menu", sections), about);
}
