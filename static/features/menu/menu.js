/** Everything that is not on the main screen. */

import { LAYER } from "../../game/game.js";
import { restore } from "../../game/moves.js";
import { counted, isSame } from "../../game/notation.js";
import { hasList } from "../../storage/imported-list.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, icon, lacksKeys } from "../../ui/dom.js";
import { section } from "./section.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @typedef {[label: string, icon: string, run: () => unknown, warning?: string | false]} Item
 *   One that would replace the player's work says so in its warning.
 */

/** @param {Parts} parts @returns {(Item | false)[]} */
function thisGame({ state, status, keeper, session, referee, entry, launch }) {
  const { game, solved } = state;

  function setCheckpoint() {
    const last = game.checkpoint;
    session.setCheckpoint();
    if (!last || isSame(last, game.checkpoint))
      return status.say("Checkpoint set. The menu takes you back to it.");
    // It is no move, so Undo would take back a digit instead.
    const keep = () => {
      game.checkpoint = last;
      keeper.save();
      status.say("The checkpoint is back where it was.");
    };
    status.say("Checkpoint moved to here.", { actions: [{ label: "Keep the old one", run: keep }] });
  }

  function returnToCheckpoint() {
    const moved = session.change((game) => restore(game, game.checkpoint ?? []));
    status.say(
      moved ? "Back at the checkpoint. Undo returns to where you were." : "You are at the checkpoint.",
    );
  }

  const own = state.candidates ? LAYER.dismissed : LAYER.centre;
  const marked = game.cells.filter((cell) => !game.digitAt(cell) && game.get(own, cell)).length;
  const fill = () => referee.fillCandidates().catch(status.report);
  const written = game.snapshot().filter(([layer]) => layer !== LAYER.clock);
  const checkpoint = !solved && game.checkpoint;
  const away = checkpoint && !isSame(checkpoint, game.snapshot());
  const restarting = game.solved ? "Keeps your win" : written.length > 0 && "Clears your work and the timer";
  return [
    !solved && [
      "Fill in notes",
      "pencil",
      fill,
      marked > 0 && `Replaces your marks in ${counted(marked, "cell")}`,
    ],
    !solved && ["Check my digits", "check", () => referee.check().catch(status.report)],
    ["Why this cell?", "hint", () => launch("hint", { why: "cell" })],
    !solved && ["Every step available here", "list", () => launch("hint", { all: true })],
    ["Walk through the solution", "steps", () => launch("walkthrough")],
    !solved && ["Set a checkpoint", "flag", setCheckpoint, away ? "Replaces the last one" : ""],
    checkpoint
      ? ["Back to the checkpoint", "first", returnToCheckpoint, away ? "Takes back your moves since" : ""]
      : false,
    !solved && game.done < game.moves.length && ["Redo", "redo", () => entry.step("redo")],
    ["Restart", "restart", () => session.restart(), restarting],
  ];
}

/** @param {Parts} parts @param {boolean} listed Whether there is an imported list. @returns {Record<string, (Item | false)[]>} */
function sectionsOf(parts, listed) {
  const { session, launch } = parts;
  /** @param {Item} item @returns {Item} */
  const inView = ([label, picture, run, warning]) => [
    label,
    picture,
    () => session.mayLook() && run(),
    warning,
  ];
  return {
    "This game": [
      ...thisGame(parts)
        .filter((item) => item !== false)
        .map(inView),
      ["Rules and rating", "info", () => launch("rules")],
    ],
    Puzzles: [
      ["New game", "plus", () => launch("newGame")],
      ["Daily puzzle", "calendar", () => launch("daily")],
      ["My games", "list", () => launch("games")],
      listed && ["Imported list", "import", () => launch("importedList")],
      ["Solve a puzzle from elsewhere", "camera", () => launch("importing")],
      ["Set your own", "edit", () => launch("editor")],
      ["Print", "print", () => launch("print")],
    ],
    Help: [
      ["Learn", "book", () => launch("learn")],
      ["Settings", "settings", () => launch("settings")],
      [lacksKeys() ? "Gestures" : "Keys", "keys", () => launch("keys")],
    ],
  };
}

/** @param {Parts} parts */
export async function open(parts) {
  /** @param {Item} item */
  const row = ([label, picture, run, warning]) => {
    const onclick = () => [dialog.close(), run()];
    const small = warning ? el("small", { id: `warning-${picture}`, "aria-hidden": true }, warning) : null;
    const attributes = { class: "item", onclick, "aria-describedby": small?.id };
    return el("li", {}, el("button", attributes, icon(picture), el("span", {}, label, small)));
  };
  const sections = Object.entries(sectionsOf(parts, await hasList())).map(([title, items]) =>
    section(title, el("ul", { class: "list" }, items.filter((item) => item !== false).map(row))),
  );
  const licences = el("a", { href: "licences.txt", target: "_blank" }, "Licences");
  const about = el("p", { class: "about muted small" }, "Sudoku that never asks you to guess. ", licences);
  const dialog = openDialog({ title: "Ninefold" }, div("menu", sections), about);
}
