/** The bar above the board: the menu, our name, the puzzle's, the timer and the ways out. */

import { kindOf, variantName } from "../../board/rules/kinds.js";
import { briefDailyName, capitalised, clockText } from "../../game/notation.js";
import { titled } from "../../game/puzzle.js";
import { dialogIsOpen } from "../../ui/dialog.js";
import { button, byId, el, icon, iconButton, setAttribute, unseen } from "../../ui/dom.js";

/** @import {Parts} from "../../app/parts.js" */

/** How often the time is saved while nothing else is. */
const SAVE_SECONDS = 10;

/** How much of a puzzle's name and level the narrowest phone can show. */
const PHONE_LETTERS = 19;

/** Words that a phone has no room to show. @param {string} text */
const aside = (text) => el("span", { class: "aside" }, text);

/** @param {Parts} parts */
export function showHeader(parts) {
  const { launch } = parts;
  const newGame = button("New", () => launch("newGame"), { icon: "plus", kind: "quiet new-game-entry" });
  newGame.lastElementChild?.append(aside(" game"));
  const places = [
    button("Today", () => launch("home"), { icon: "calendar", kind: "quiet" }),
    button("Learn", () => launch("learn"), { icon: "book", kind: "quiet roomy" }),
    newGame,
    button("Share", () => launch("share"), { icon: "share", kind: "quiet" }),
  ];
  byId("top").prepend(iconButton("Menu", "menu", () => launch("menu"), "quiet"));
  byId("top").append(puzzleButton(parts), timerButton(parts), el("nav", { "aria-label": "Games" }, places));
}

/** The usual size and a daily's year go without saying. @param {import("../../game/game.js").Game} game */
const briefName = ({ puzzle, meta: { daily } }) =>
  puzzle.title ||
  (daily ? briefDailyName(daily, puzzle) : (puzzle.size === 9 ? variantName : kindOf)(puzzle));

/** @param {Parts} parts */
function puzzleButton({ state, launch }) {
  const [name, detail, sign] = [el("strong"), el("small"), icon("info")];
  const draw = () => {
    const { level, rating, estimate } = state.game.meta;
    const { title } = titled(state.game);
    const flaw = { multiple: "Several solutions", none: "No solution" }[state.verdict?.verdict ?? ""];
    const figure = !flaw && level && rating ? ` ${estimate ? "≈" : ""}${rating.toFixed(1)}` : "";
    const whole = title || kindOf(state.puzzle);
    const facts = flaw ?? (level ? capitalised(level) : "");
    // On a phone, a flaw outranks the name, and that the level.
    const brief = flaw ? "" : briefName(state.game);
    const shown = (brief + facts).length > PHONE_LETTERS ? "" : facts;
    const rest = facts.slice(shown.length) + (facts ? `${figure} · Rules` : "Rules");
    name.replaceChildren(brief, aside(whole.slice(brief.length)));
    detail.replaceChildren(shown, aside(rest));
    sign.classList.toggle("crowded", (brief + shown).length > PHONE_LETTERS - 4);
    document.title = `${whole} · Ninefold`;
  };
  state.when(() => [state.opened, state.puzzle, state.game.meta, state.verdict], draw);
  const attributes = { class: "button quiet puzzle", onclick: () => launch("rules") };
  return el("button", attributes, name, " ", detail, sign);
}

/** @param {Parts} parts */
function timerButton(parts) {
  const { state, session } = parts;
  const time = el("span", { role: "timer" });
  const label = unseen("");
  const element = el("button", { class: "button quiet timer", onclick: () => session.pause(!state.paused) });
  const tick = () => {
    const text = clockText(state.game.seconds);
    if (time.textContent !== text) time.textContent = text;
  };
  const draw = () => {
    time.hidden = !state.settings.timer;
    label.textContent = state.game.solved ? "Time " : state.paused ? "Paused " : "Pause ";
    element.replaceChildren(label, time, icon(state.game.solved ? "check" : state.paused ? "play" : "pause"));
    setAttribute(element, "aria-disabled", state.game.solved ? "true" : null);
  };
  state.when(() => [state.game.solved, state.paused, state.settings], draw);
  state.watch(tick);
  runClock(parts, tick);
  return element;
}

/** The clock runs while the game is in view and unfinished. @param {Parts} parts @param {() => void} onTick */
function runClock({ state, keeper }, onTick) {
  let last = performance.now();
  let unsaved = 0;
  setInterval(() => {
    // A long gap means that the device slept.
    const passed = Math.min(2, (performance.now() - last) / 1000);
    last = performance.now();
    if (!state.opened || state.paused || state.game.solved || document.hidden || dialogIsOpen()) return;
    const shown = Math.floor(state.game.seconds);
    state.game.seconds += passed;
    if (Math.floor(state.game.seconds) === shown) return;
    onTick();
    if (++unsaved % SAVE_SECONDS === 0) keeper.saveFacts();
  }, 250);
}
