/** The daily puzzles: one for each level, for today or any day gone by. */

import { capitalised, clockText, dayOf, LEVELS } from "../../game/notation.js";
import { listGames } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, icon } from "../../ui/dom.js";
import { DEMANDS } from "../new-game/picker.js";
import { startFrom } from "../new-game/start.js";
import { calendar, longDate } from "./calendar.js";

/** @import {Summary} from "../../game/types.js" */

/** @param {import("../../app/parts.js").Parts} parts */
export async function open(parts) {
  const games = await listGames();
  const dailies = games.filter((game) => game.meta.daily);
  const heading = el("h3");
  const list = el("ul", { class: "list daily-levels" });

  /** A solved game if there is one, or else the latest. @param {string} date @param {string} level */
  function gameOf(date, level) {
    const played = dailies.filter(({ meta }) => meta.daily === date && meta.level === level);
    return played.find((game) => game.solved) ?? played.at(0);
  }

  /** @param {string} date @param {string} level */
  const play = (date, level) =>
    start((signal) => parts.engine.call("generate.daily", { date, level }, { signal }), {
      level,
      daily: date,
    });

  /** @param {Date} day */
  function show(day) {
    const date = dayOf(day);
    heading.textContent = longDate(day);
    list.replaceChildren(
      ...LEVELS.map((level) => levelItem(level, gameOf(date, level), () => play(date, level))),
    );
  }

  const today = new Date();
  const month = calendar(today, (date) => LEVELS.filter((level) => gameOf(date, level)?.solved), show);
  const content = div("daily", el("div", {}, heading, list), month);
  const dialog = openDialog({ title: "Daily puzzle", size: "wide" }, content);
  const start = startFrom(parts, dialog);
  show(today);
}

/** @param {string} level @param {Summary | undefined} game @param {() => unknown} onclick */
function levelItem(level, game, onclick) {
  const progress = game?.solved ? `Solved in ${clockText(game.seconds)}` : "In progress";
  const words = [
    el("strong", {}, capitalised(level)),
    " ",
    el("small", { class: game ? null : "daily-demand" }, game ? progress : DEMANDS[level]),
  ];
  const solved = Boolean(game?.solved);
  const face = [el("span", {}, words), icon(solved ? "check" : "next")];
  return el("li", {}, el("button", { class: "item", "data-solved": solved, onclick }, face));
}
