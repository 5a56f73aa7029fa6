/** The daily puzzles, for today or any day gone by. */

import { capitalised, clockText, dayOf } from "../../game/notation.js";
import { listGames } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, icon } from "../../ui/dom.js";
import { DEMANDS } from "../new-game/picker.js";
import { startFrom } from "../new-game/start.js";
import { calendar, longDate } from "./calendar.js";
import { DAILIES, dailyStarter, gameOf } from "./dailies.js";

/** @import {Summary} from "../../game/types.js" */

/** @param {import("../../app/parts.js").Parts} parts */
export async function open(parts) {
  const dailies = (await listGames()).filter((game) => game.meta.daily);
  const heading = el("h3");
  const list = el("ul", { class: "list daily-levels" });

  /** @param {Date} day */
  function show(day) {
    const date = dayOf(day);
    heading.textContent = longDate(day);
    list.replaceChildren(
      ...DAILIES.map((name) => dailyItem(name, gameOf(dailies, date, name), () => play(date, name))),
    );
  }

  const today = new Date();
  const month = calendar(
    today,
    (date) => DAILIES.filter((name) => gameOf(dailies, date, name)?.solved),
    show,
  );
  const content = div("daily", el("div", {}, heading, list), month);
  const dialog = openDialog({ title: "Daily puzzle", size: "wide" }, content);
  const play = dailyStarter(parts, dailies, startFrom(parts, dialog));
  show(today);
}

/** @param {string} name @param {Summary | undefined} game @param {() => unknown} onclick */
function dailyItem(name, game, onclick) {
  const progress = game?.solved ? `Solved in ${clockText(game.seconds)}` : "In progress";
  const demand = DEMANDS[name] ?? "Gentle on Monday, and hard by the weekend";
  const words = [
    el("strong", {}, capitalised(name)),
    " ",
    el("small", { class: game ? null : "daily-demand" }, game ? progress : demand),
  ];
  const solved = Boolean(game?.solved);
  const face = [el("span", {}, words), icon(solved ? "check" : "next")];
  return el("li", {}, el("button", { class: "item", "data-solved": solved, onclick }, face));
}
