/** The controls under the thumb: digits, modes and tools. */

import { MODES } from "../../board/entry.js";
import { LAYER } from "../../game/game.js";
import { COLOURS, capitalised, legendOf, range, symbolOf, writeMask } from "../../game/notation.js";
import { byId, el, icon, leaveFocus, setAttribute } from "../../ui/dom.js";
import { keypad, wordKey } from "../../ui/keypad.js";
import { keepAllTools, usesAllTools } from "./habits.js";

/** @import {Parts} from "../../app/parts.js" */

/** @param {string} label @param {string} picture @param {string} tip @param {() => unknown} onclick */
const tool = (label, picture, tip, onclick) =>
  el("button", { class: `tool ${picture}`, title: tip, onclick }, icon(picture), el("span", {}, label));

/** @param {Parts} parts */
export function showKeypad(parts) {
  const { state, session } = parts;
  for (const show of [showModes, showTools, showKeys, showNotes, showTargets, showLegend]) show(parts);
  state.when(
    () => [state.opened],
    // Not in the midst of the redraw that brought the game.
    () => usesAllTools(state.game.start, state.game.moves) && queueMicrotask(() => keepAllTools(session)),
  );
  const stopWaiting = state.watch(async () => {
    if (!state.layout) return;
    stopWaiting();
    (await import("../lazy.js").catch(() => null))?.later(parts);
  });
  for (const group of ["modes", "keys", "tools", "notes", "targets"].map(byId)) {
    group.onmousedown = leaveFocus;
    group.addEventListener("click", (event) => session.mayLook() || event.stopPropagation(), true);
  }
}

/** @param {Parts} parts */
function showModes({ state, entry }) {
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
  state.watch(() => {
    byId("modes").toggleAttribute("hidden", !state.settings.allTools);
    for (const [index, mode] of MODES.entries())
      setAttribute(buttons[index], "aria-pressed", String(mode === state.mode));
  });
}

/** @param {Parts} parts */
function showTools({ state, status, referee, entry, launch }) {
  const undo = tool("Undo", "undo", "Ctrl + Z", () => entry.step("undo"));
  const redo = tool("Redo", "redo", "Ctrl + Y", () => entry.step("redo"));
  const check = tool("Check", "check", "Show wrong digits", () => referee.check().catch(status.report));
  const hint = tool("Hint", "hint", "Show the next step (?)", () => launch("hint"));
  const notes = tool("Notes", "pencil", "Write small digits (C, or hold Ctrl)", () =>
    entry.choose(state.chosenMode === "centre" ? "digit" : "centre"),
  );
  byId("tools").append(undo, notes, redo, check, hint);
  state.watch(() => {
    for (const each of [notes, redo, check])
      each.toggleAttribute("hidden", state.settings.allTools === (each === notes));
    setAttribute(notes, "aria-pressed", String(state.mode === "centre"));
    // They look idle, but stay enabled: a disabled button would drop the focus.
    undo.classList.toggle("idle", state.solved ? !entry.mayReopen : state.game.done === 0);
    redo.classList.toggle("idle", state.solved || state.game.done === state.game.moves.length);
  });
}

/** @param {Parts} parts */
function showKeys({ state, entry }) {
  const pad = byId("keys");
  /** @type {HTMLElement[]} */
  let keys = [];

  state.watch(() => {
    const { game, settings, armed } = state;
    const colouring = state.mode === "colour";
    const count = colouring ? COLOURS.length : game.size;
    const digits = game.cells.map((cell) => game.digitAt(cell));
    if (keys.length !== count) {
      const erase = wordKey("Erase", () => entry.erase(), "erase");
      const made = keypad("Keypad", count, (digit) => entry.press(digit), [erase]);
      pad.replaceChildren(made.element);
      keys = made.keys;
      for (const [index, key] of keys.entries()) key.children[1].id = `left-${index + 1}`;
    }
    setAttribute(pad, "data-mode", state.mode);
    setAttribute(document.body, "data-size", String(game.size));
    for (const [index, key] of keys.entries()) {
      const left = Math.max(0, game.size - digits.filter((digit) => digit === index + 1).length);
      const counting = settings.counts && !colouring;
      const text = counting && left ? `${left} left` : counting ? "done" : "";
      key.classList.toggle(`colour-${index + 1}`, colouring);
      key.classList.toggle("spent", counting && !left);
      if (key.children[1].textContent !== text) key.children[1].textContent = text;
      setAttribute(key, "aria-describedby", counting ? key.children[1].id : null);
      setAttribute(key, "aria-label", colouring ? `${index + 1}, ${COLOURS[index]}` : null);
      setAttribute(key, "aria-pressed", armed || settings.digitFirst ? String(armed === index + 1) : null);
    }
  });
}

/** While the keys write notes, the ways on from there. @param {Parts} parts */
function showNotes({ state, status, session, referee, board }) {
  const strip = byId("notes");
  /** Each goes once it has done its work, and must not take the focus with it.
   * @param {string} label @param {() => unknown} run */
  const chip = (label, run) => {
    const onclick = () => {
      if (strip.contains(document.activeElement)) board.focus();
      return run();
    };
    return el("button", { class: "chip", onclick }, label);
  };
  const fill = chip("Fill in notes", () => referee.fillCandidates().catch(status.report));
  const more = chip("Corner marks and colours", () => {
    session.configure({ allTools: true });
    status.say("Notes are now called Centre. Settings can bring back the simple keypad.");
  });
  more.classList.add("app-only");
  strip.append(fill, more);
  state.watch(() => {
    const { game, settings } = state;
    const empty = state.chosenMode === "centre" ? game.cells.filter((cell) => !game.digitAt(cell)) : [];
    const bare = empty[settings.allTools ? "every" : "some"]((cell) => !state.centreAt(cell));
    fill.toggleAttribute("hidden", !bare || settings.autoCandidates);
    more.toggleAttribute("hidden", settings.allTools);
    strip.toggleAttribute("hidden", !empty.length || Boolean(fill.hidden && more.hidden));
  });
}

/** In colour mode, a choice between colouring cells and colouring one of their marks. @param {Parts} parts */
function showTargets({ state, entry }) {
  const strip = byId("targets");
  const chips = range(17).map((digit) =>
    el(
      "button",
      { class: "chip", onclick: () => entry.aim(digit) },
      digit ? `Mark ${symbolOf(digit)}` : "Whole cell",
    ),
  );
  strip.append(...chips);
  state.watch(() => {
    const targets = state.chosenMode === "colour" ? entry.targets : [];
    strip.toggleAttribute("hidden", !targets.length);
    for (const [digit, chip] of chips.entries()) {
      chip.toggleAttribute("hidden", digit > 0 && !targets.includes(digit));
      setAttribute(chip, "aria-pressed", String(digit === state.target));
    }
  });
}

/** A large grid's marks are small, so those of the selected cell are shown large. Otherwise its letters are explained.
 * @param {Parts} parts */
function showLegend({ state }) {
  const legend = byId("legend");
  state.watch(() => {
    const { game, selected } = state;
    const letters = legendOf(game.size);
    legend.toggleAttribute("hidden", !letters);
    if (!letters) return;
    const [cell] = selected;
    const empty = selected.length === 1 && !game.digitAt(cell);
    const masks = empty ? { Centre: state.centreAt(cell), Corner: game.get(LAYER.corner, cell) } : {};
    const marks = Object.entries(masks).flatMap(([kind, mask]) =>
      mask ? [`${kind} `, el("strong", {}, [...writeMask(mask)].join(" ")), " "] : [],
    );
    const line = el("span", {}, marks.length ? marks : letters);
    if (line.textContent !== legend.textContent) legend.replaceChildren(line);
  });
}
