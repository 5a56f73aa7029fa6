/** The bar above the board: the menu, the puzzle's name, the timer and the ways out. */

import { capitalised, clockText, kindOf } from "../../game/notation.js";
import { dialogIsOpen } from "../../ui/dialog.js";
import { button, byId, el, icon, setAttribute } from "../../ui/dom.js";

/** @import {App} from "../../app/session.js" */

/** How often the time is saved while nothing else is. */
const SAVE_SECONDS = 10;

/** @param {App} app */
export function showHeader(app) {
  const menu = button("Menu", () => app.open("menu"), { icon: "menu", kind: "quiet", iconOnly: true });
  const places = [
    ["Daily", "calendar", "daily", "roomy"],
    ["Learn", "book", "learn", "roomy"],
    ["New game", "plus", "newGame", "shrinks new-game-entry"],
    ["Share", "share", "share", "shrinks"],
  ].map(([label, picture, panel, fit]) =>
    button(label, () => app.open(panel), { icon: picture, kind: `quiet ${fit}` }),
  );
  byId("top").prepend(menu);
  byId("top").append(puzzleButton(app), timerButton(app), el("nav", { "aria-label": "Games" }, places));
}

/** @param {App} app */
function puzzleButton(app) {
  const [name, detail] = [el("strong"), el("small")];
  app.on(["game", "meta", "verdict"], () => {
    const { level, rating, estimate, daily } = app.game.meta;
    const { title } = app.puzzle;
    const flaw = { multiple: "Several solutions", none: "No solution" }[app.verdict?.verdict ?? ""];
    const grade =
      level && `${capitalised(level)}${rating ? ` ${estimate ? "≈" : ""}${rating.toFixed(1)}` : ""}`;
    name.textContent = title || kindOf(app.puzzle);
    detail.textContent = [daily && "Daily", flaw ?? grade, "Rules"].filter(Boolean).join(" · ");
    document.title = `${name.textContent} · Ninefold`;
  });
  return el(
    "button",
    { type: "button", class: "button quiet puzzle", onclick: () => app.open("rules") },
    name,
    " ",
    detail,
  );
}

/** @param {App} app */
function timerButton(app) {
  const time = el("span", { role: "timer" });
  const label = el("span", { class: "visually-hidden" });
  const element = el("button", {
    type: "button",
    class: "button quiet timer",
    onclick: () => app.pause(!app.paused),
  });
  const tick = () => {
    const text = clockText(app.game.seconds);
    if (time.textContent !== text) time.textContent = text;
  };
  app.on(["game", "meta", "pause", "settings"], () => {
    tick();
    time.hidden = !app.settings.timer;
    label.textContent = app.game.solved ? "Time " : app.paused ? "Paused " : "Pause ";
    element.replaceChildren(label, time, icon(app.game.solved ? "check" : app.paused ? "play" : "pause"));
    setAttribute(element, "aria-disabled", app.game.solved ? "true" : null);
  });
  app.on("change", tick);
  runClock(app, tick);
  return element;
}

/** The clock runs while the game is in view and unfinished. @param {App} app @param {() => void} onTick */
function runClock(app, onTick) {
  let last = performance.now();
  let unsaved = 0;
  setInterval(() => {
    // A long gap means that the device slept.
    const passed = Math.min(2, (performance.now() - last) / 1000);
    last = performance.now();
    if (!app.game || app.paused || app.game.solved || document.hidden || dialogIsOpen()) return;
    const shown = Math.floor(app.game.seconds);
    app.game.seconds += passed;
    if (Math.floor(app.game.seconds) === shown) return;
    onTick();
    if (++unsaved % SAVE_SECONDS === 0) app.keeper.saveFacts();
  }, 250);
}
