/** The controls under the thumb: digits, modes and tools. */

import { MODES } from "../../board/entry.js";
import { LAYER } from "../../game/game.js";
import { COLOURS, capitalised, legendOf, range, symbolOf, writeMask } from "../../game/notation.js";
import { byId, el, icon, setAttribute } from "../../ui/dom.js";

/**
 * @import {App} from "../../app/session.js"
 * @import {Entry} from "../../board/entry.js"
 */

/** @param {string} label @param {string} picture @param {string} tip @param {() => unknown} onclick */
const tool = (label, picture, tip, onclick) =>
  el(
    "button",
    { type: "button", class: `tool ${picture}`, title: tip, onclick },
    icon(picture),
    el("span", {}, label),
  );

/** @param {App} app @param {Entry} entry */
export function showKeypad(app, entry) {
  showModes(app, entry);
  showTools(app, entry);
  showKeys(app, entry);
  showTargets(app, entry);
  showLegend(app);
  // A click leaves the focus on the board, where the next key press is expected.
  for (const id of ["modes", "keys", "tools", "targets"])
    byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}

/** @param {App} app @param {Entry} entry */
function showModes(app, entry) {
  const tips = [
    "Digits (Z)",
    "Corner marks (X, or hold Shift)",
    "Centre marks (C, or hold Ctrl)",
    "Colours (V)",
  ];
  const buttons = MODES.map((mode, index) =>
    tool(capitalised(mode), mode, tips[index], () => entry.choose(mode)),
  );
  byId("modes").append(...buttons);
  app.on(["game", "entry"], () => {
    for (const [index, mode] of MODES.entries())
      setAttribute(buttons[index], "aria-pressed", String(mode === entry.mode));
  });
}

/** @param {App} app @param {Entry} entry */
function showTools(app, entry) {
  const undo = tool("Undo", "undo", "Ctrl + Z", () => entry.step("undo"));
  const redo = tool("Redo", "redo", "Ctrl + Y", () => entry.step("redo"));
  const check = tool("Check", "check", "Show wrong digits", () =>
    app.referee.check().catch((error) => app.report(error)),
  );
  const hint = tool("Hint", "hint", "Show the next step (?)", () => [app.pause(false), app.open("hint")]);
  byId("tools").append(undo, redo, check, hint);
  // They look idle, but stay enabled: a disabled button would drop the focus.
  app.on("change", () => {
    undo.classList.toggle("idle", app.game.done === 0);
    redo.classList.toggle("idle", app.game.done === app.game.moves.length);
  });
}

/** @param {App} app @param {Entry} entry */
function showKeys(app, entry) {
  const pad = byId("keys");
  const erase = tool("Erase", "erase", "Delete", () => entry.erase());
  const keys = range(16).map((index) =>
    el(
      "button",
      { type: "button", class: `key colour-${index + 1}`, onclick: () => entry.press(index + 1) },
      el("span", { class: "symbol" }, symbolOf(index + 1)),
      el("span", { class: "count", "aria-hidden": true, id: `left-${index + 1}` }),
    ),
  );
  pad.append(...keys, erase);

  app.on(["change", "entry", "settings"], () => {
    const { game, settings } = app;
    const colouring = entry.mode === "colour";
    const count = colouring ? COLOURS.length : game.size;
    const digits = game.cells.map((cell) => game.digitAt(cell));
    setAttribute(pad, "data-mode", entry.mode);
    setAttribute(pad, "data-keys", String(count));
    setAttribute(document.body, "data-size", String(game.size));
    for (const [index, key] of keys.entries()) {
      const left = Math.max(0, game.size - digits.filter((digit) => digit === index + 1).length);
      const counting = settings.counts && !colouring;
      const text = counting && left ? `${left} left` : counting ? "done" : "";
      key.toggleAttribute("hidden", index >= count);
      key.classList.toggle("spent", counting && !left);
      if (key.children[1].textContent !== text) key.children[1].textContent = text;
      setAttribute(key, "aria-describedby", counting ? key.children[1].id : null);
      setAttribute(key, "aria-label", colouring ? `${index + 1}, ${COLOURS[index]}` : null);
      setAttribute(
        key,
        "aria-pressed",
        entry.armed || settings.digitFirst ? String(entry.armed === index + 1) : null,
      );
    }
  });
}

/** In colour mode, a choice between colouring cells and colouring one of their marks. @param {App} app @param {Entry} entry */
function showTargets(app, entry) {
  const strip = byId("targets");
  const chips = range(17).map((digit) =>
    el(
      "button",
      { type: "button", class: "chip", onclick: () => entry.aim(digit) },
      digit ? `Mark ${symbolOf(digit)}` : "Whole cell",
    ),
  );
  strip.append(...chips);
  app.on(["change", "entry", "select"], () => {
    const targets = entry.chosen === "colour" ? entry.targets : [];
    strip.toggleAttribute("hidden", !targets.length);
    for (const [digit, chip] of chips.entries()) {
      chip.toggleAttribute("hidden", digit > 0 && !targets.includes(digit));
      setAttribute(chip, "aria-pressed", String(digit === entry.target));
    }
  });
}

/** A large grid's marks are small, so those of the selected cell are shown large. Otherwise its letters are explained.
 * @param {App} app */
function showLegend(app) {
  const legend = byId("legend");
  app.on(["change", "select", "mistakes"], () => {
    const { game, selection } = app;
    const letters = legendOf(game.size);
    legend.toggleAttribute("hidden", !letters);
    if (!letters) return;
    const [cell] = selection.cells;
    const empty = selection.cells.length === 1 && !game.digitAt(cell);
    const masks = empty ? { Centre: app.centreAt(cell), Corner: game.get(LAYER.corner, cell) } : {};
    const marks = Object.entries(masks).flatMap(([kind, mask]) =>
      mask ? [`${kind} `, el("strong", {}, [...writeMask(mask)].join(" ")), " "] : [],
    );
    const line = el("span", {}, marks.length ? marks : letters);
    if (line.textContent !== legend.textContent) legend.replaceChildren(line);
  });
}
