/** Everything that is not on the main screen. */

import { restore } from "../../game/moves.js";
import { openDialog } from "../../ui/dialog.js";
import { el, icon } from "../../ui/dom.js";

/**
 * @import {App} from "../../app/session.js"
 * @typedef {[label: string, icon: string, run: () => unknown, available?: boolean]} Item
 */

/** @param {App} app @returns {Record<string, Item[]>} */
function sectionsOf(app) {
  const { game } = app;
  const panel =
    (/** @type {string} */ name, options = {}) =>
    () =>
      app.open(name, options);
  return {
    "This game": [
      ["Fill in candidates", "pencil", () => app.fillCandidates().catch((error) => app.report(error))],
      ["Why this cell?", "hint", panel("hint", { why: "cell" })],
      ["Walk through the solution", "steps", panel("walkthrough")],
      ["Set a checkpoint", "flag", () => setCheckpoint(app)],
      ["Back to the checkpoint", "first", () => returnToCheckpoint(app), game.checkpoint !== null],
      ["Redo", "redo", () => app.change(() => game.redo()), game.done < game.moves.length],
      ["Restart", "restart", () => app.restart()],
      ["Rules and rating", "info", panel("rules")],
    ],
    Puzzles: [
      ["New game", "plus", panel("newGame")],
      ["Daily puzzle", "calendar", panel("daily")],
      ["My games", "list", panel("games")],
      ["Import a puzzle", "import", panel("importing")],
      ["Set your own", "edit", panel("editor")],
      ["Print", "print", panel("print")],
    ],
    Help: [
      ["Learn", "book", panel("learn")],
      ["Settings", "settings", panel("settings")],
      ["Keys", "keys", panel("keys")],
    ],
  };
}

/** @param {App} app */
function setCheckpoint(app) {
  app.game.checkpoint = app.game.snapshot();
  app.keeper.save();
  app.say("Checkpoint set. The menu takes you back to it.");
}

/** @param {App} app */
function returnToCheckpoint(app) {
  const changed = app.change((game) => restore(game, game.checkpoint ?? []));
  app.say(changed ? "Back at the checkpoint. Undo returns to where you were." : "You are at the checkpoint.");
}

/** @param {App} app */
export async function open(app) {
  /** @param {Item} item */
  const row = ([label, picture, run]) => {
    const onclick = () => [dialog.close(), run()];
    return el("li", {}, el("button", { type: "button", class: "item", onclick }, icon(picture), label));
  };
  const sections = Object.entries(sectionsOf(app)).map(([title, items]) =>
    el(
      "section",
      {},
      el("h3", { class: "section-title" }, title),
      el("ul", { class: "list" }, items.filter((item) => item[3] !== false).map(row)),
    ),
  );
  const licences = el("a", { href: "licences.txt", target: "_blank" }, "Licences");
  const about = el("p", { class: "about muted small" }, "Sudoku that never asks you to guess. ", licences);
  const dialog = openDialog({ title: "Ninefold" }, el("div", { class: "menu" }, sections), about);
}
