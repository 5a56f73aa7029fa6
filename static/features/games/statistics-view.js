/** The statistics in My games. */

import { capitalised, clockText, counted } from "../../game/notation.js";
import { div, el, tableBody } from "../../ui/dom.js";
import { hintsOf, streaksOf, timesOf } from "../common/statistics.js";
import { techniqueName } from "../common/techniques.js";

/** @param {string} title @param {string[]} heads @param {(string | number | Node)[][]} rows */
function table(title, heads, rows) {
  if (!rows.length) return null;
  const head = el("tr", {}, ...heads.map((text) => el("th", { scope: "col" }, text)));
  return el("section", {}, el("h3", {}, title), el("table", {}, el("thead", {}, head), tableBody(rows)));
}

/** @param {import("../../game/types.js").Summary[]} games @param {import("../../app/parts.js").Launch} launch */
export function showStatistics(games, launch) {
  const { current, longest } = streaksOf(games, Date.now());
  const figures = [
    ["Solved", games.filter(({ solved }) => solved).length],
    ["Streak", counted(current, "day")],
    ["Longest streak", counted(longest, "day")],
  ].map(([name, value]) => div("card", el("dt", {}, name), el("dd", {}, value)));
  const times = timesOf(games).map(({ kind, level, wins, best, mean }) => [
    kind,
    capitalised(level) || "Unrated",
    wins,
    ...[best, mean].map((seconds) => (seconds === null ? "–" : clockText(seconds))),
  ]);
  const hints = hintsOf(games).map(([technique, count]) => {
    const name = techniqueName(technique);
    const onclick = () => launch("learn", { technique, practice: true });
    const practise = el("button", { class: "chip", "aria-label": `Practise ${name}`, onclick }, "Practise");
    return [name, count, practise];
  });
  return div(
    "statistics",
    el("dl", {}, figures),
    table("Times", ["Kind", "Level", "Won", "Best", "Mean"], times),
    table("Where you needed a hint", ["Technique", "Games", "Practice"], hints),
  );
}
