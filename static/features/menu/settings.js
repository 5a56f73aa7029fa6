/** The settings. Every aid can be turned off. */

import { openDialog } from "../../ui/dialog.js";
import { div, lacksKeys } from "../../ui/dom.js";
import { choices, toggle } from "../../ui/forms.js";
import { section } from "./section.js";

/** @typedef {Exclude<keyof import("../../game/settings.js").Settings, "theme">} Switch */

/** @type {Record<string, [name: Switch, label: string, note?: string][]>} */
const SECTIONS = {
  Playing: [
    ["allTools", "Corner marks and colours", "Their buttons go by the keypad, with Redo and Check."],
    ["digitFirst", "Digit first", "Choose a digit, then tap its cells."],
    ["timer", "Show the timer"],
    ["counts", "Count what remains", "Each key shows how many of its digit are left."],
    ["offerFinish", "Offer to finish", "When only singles remain."],
    ["letterKeys", "Letter shortcuts", "Single letters move, change the mode and read out houses."],
  ],
  Mistakes: [
    ["markRepeats", "Mark repeats", "And cages that cannot make their sum."],
    ["checkAtOnce", "Show wrong digits at once", "Without waiting for Check."],
    ["noGuess", "No-guess mode", "Puts a ? by a digit that logic had not forced yet, right or wrong."],
  ],
  Hints: [
    ["expertHints", "Hints for experts", "With cell names, ratings, counts of facts and Eureka notation."],
    ["uniqueness", "Uniqueness steps", "Unique rectangles and others that assume one solution."],
    ["coordinates", "Number the rows and columns", "Always, and not only while a hint is open."],
  ],
  Marks: [
    ["tidyMarks", "Tidy marks", "A digit clears its marks from the cells that it sees."],
    [
      "autoCandidates",
      "Keep candidates up to date",
      "They show in place of your centre marks, which are kept.",
    ],
    ["fixedMarks", "Marks in fixed places", "Each digit always has the same place in a cell."],
    ["cageHelp", "Cage combinations", "In a Killer, list the ways to make the selected cage."],
  ],
  Highlights: [
    ["highlightDigit", "Highlight the chosen digit", "In cells and in marks."],
    [
      "highlightHouses",
      "Highlight the chosen cell's houses",
      "Its row, column and box, and any diagonal or cage.",
    ],
    ["highlightPairs", "Highlight two-candidate cells", "Those with just two centre marks."],
    ["numberedColours", "Number the colours", "Coloured cells also show the colour's number."],
  ],
};

const THEMES = [
  { value: "auto", label: "Match device" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

/** @param {import("../../app/parts.js").Parts} parts */
export function open({ state, session, entry }) {
  const { settings } = state;
  /** @param {Switch} name @param {boolean} on */
  function change(name, on) {
    // No mode may outlast its button.
    if (name === "allTools" && !on) entry.choose("digit");
    session.configure({ [name]: on });
  }
  const sections = Object.entries(SECTIONS).map(([title, rows]) => {
    const switches = rows
      .filter(([name]) => name !== "letterKeys" || !lacksKeys())
      .map(([name, label, note]) => toggle(label, settings[name], (on) => change(name, on), note));
    return section(title, switches, "switches");
  });
  const theme = choices("Theme", THEMES, settings.theme, (chosen) => session.configure({ theme: chosen }));
  openDialog({ title: "Settings" }, div("sheet", theme, sections));
}
