/** A month of days to choose from, each with a pip for every puzzle solved. */

import { dayOf, range } from "../../game/notation.js";
import { div, el, iconButton, remark } from "../../ui/dom.js";
import { DAILIES } from "./dailies.js";

const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

/** @type {Record<string, number>} */
const DAYS_FOR_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

/** @param {Date} day */
export const longDate = (day) => day.toLocaleDateString("en-GB", { dateStyle: "full" });

/** Noon, so that a clock change cannot move the date. @param {Date} day @param {number} date @param {number} [months] */
const dayNear = (day, date, months = 0) => new Date(day.getFullYear(), day.getMonth() + months, date, 12);

/**
 * @param {Date} today No later day can be chosen.
 * @param {(date: string) => string[]} solvedOn The puzzles solved on a date.
 * @param {(day: Date) => unknown} onChoose
 */
export function calendar(today, solvedOn, onChoose) {
  let chosen = today;
  const title = el("h3", { "aria-live": "polite" });
  const weeks = el("tbody", { onkeydown: moveByKey });
  const previous = iconButton("Previous month", "back", () => turn(-1), "quiet");
  const next = iconButton("Next month", "next", () => turn(1), "quiet");

  /** @param {Date} day */
  const isFuture = (day) => dayOf(day) > dayOf(today);

  /** @param {Date} day */
  function choose(day) {
    const focused = weeks.contains(document.activeElement);
    chosen = isFuture(day) ? today : day;
    draw();
    if (focused) /** @type {HTMLElement} */ (weeks.querySelector("[aria-pressed=true]")).focus();
    onChoose(chosen);
  }

  /** @param {number} months */
  function turn(months) {
    const lastDate = dayNear(chosen, 0, months + 1).getDate();
    if (!isFuture(dayNear(chosen, 1, months)))
      choose(dayNear(chosen, Math.min(chosen.getDate(), lastDate), months));
  }

  /** @param {KeyboardEvent} event */
  function moveByKey(event) {
    if (!(event.key in DAYS_FOR_KEY)) return;
    event.preventDefault();
    choose(dayNear(chosen, chosen.getDate() + DAYS_FOR_KEY[event.key]));
  }

  /** @param {Date} day */
  function dayButton(day) {
    const solved = solvedOn(dayOf(day));
    const isChosen = dayOf(day) === dayOf(chosen);
    const attributes = {
      "aria-label": `${longDate(day)}${solved.length ? `: solved ${solved.join(", ")}` : ""}`,
      "aria-pressed": isChosen,
      "aria-current": dayOf(day) === dayOf(today) ? "date" : null,
      "data-solved": solved.length > 0,
      tabindex: isChosen ? 0 : -1,
      disabled: isFuture(day),
      onclick: () => choose(day),
    };
    const pips = solved.length
      ? DAILIES.map((name) => el("i", { "data-solved": solved.includes(name) }))
      : [];
    return el("button", attributes, day.getDate(), el("span", { class: "daily-pips" }, pips));
  }

  function draw() {
    const name = chosen.toLocaleDateString("en-GB", { month: "long", year: "numeric" });
    if (title.textContent !== name) title.textContent = name;
    next.setAttribute("aria-disabled", String(isFuture(dayNear(chosen, 1, 1))));
    const rows = weeksOf(chosen).map((week) => week.map((day) => el("td", {}, day && dayButton(day))));
    weeks.replaceChildren(...rows.map((cells) => el("tr", {}, cells)));
  }

  draw();
  const names = WEEKDAYS.map((name) => el("th", { scope: "col", abbr: name }, name.slice(0, 3)));
  return div(
    "daily-calendar",
    div("daily-month", previous, title, next),
    el("table", { "aria-label": "Calendar" }, el("thead", {}, el("tr", {}, names)), weeks),
    remark("A filled dot for each puzzle solved. Missed a day? It is still open."),
  );
}

/** The weeks of a day's month, from Monday, with null for the days of other months. @param {Date} day */
function weeksOf(day) {
  const before = (dayNear(day, 1).getDay() + 6) % 7;
  const length = dayNear(day, 0, 1).getDate();
  return range(Math.ceil((before + length) / 7)).map((week) =>
    range(7)
      .map((weekday) => week * 7 + weekday - before + 1)
      .map((date) => (date >= 1 && date <= length ? dayNear(day, date) : null)),
  );
}
