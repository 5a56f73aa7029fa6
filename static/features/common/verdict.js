/** The parts of a live verdict, for the editor and the checking screen. */

import { button, div, el, icon } from "../../ui/dom.js";

/** Advice costs more than a verdict, and a half-typed sum is no fault, so both wait for a pause in the typing. */
export const PAUSE_MS = 350;

/** @type {Record<string, [title: string, icon: string, tone: string]>} */
const HEADLINES = {
  empty: ["An empty grid", "info", ""],
  ungiven: ["No givens yet", "info", ""],
  checking: ["Checking…", "info", ""],
  proper: ["One solution", "check", "good"],
  clashing: ["Your digits clash", "warning", "warn"],
  multiple: ["Several solutions", "info", "warn"],
  none: ["No solution", "warning", "danger"],
  invalid: ["Not a puzzle yet", "warning", "warn"],
  unknown: ["Not known yet", "info", ""],
};

/** @param {HTMLElement} aside It stands beside the headline. @param {...HTMLElement} body */
export function verdictPanel(aside, ...body) {
  const headline = el("h3", { "aria-live": "polite" });
  const attributes = { class: "verdict-panel", "aria-label": "Verdict" };
  const element = el("section", attributes, div("verdict-headline", headline, aside), body);
  return {
    element,
    /** @param {string} kind A key of HEADLINES. */
    announce(kind) {
      const [title, picture, tone] = HEADLINES[kind] ?? HEADLINES.unknown;
      // Or a screen reader would say it again at every key.
      if (headline.textContent !== title) headline.replaceChildren(icon(picture), title);
      element.dataset.tone = tone;
      return { title, tone };
    },
  };
}

/** @param {string} text @param {() => unknown} mend */
export const mendButton = (text, mend) => button(text, mend, { icon: "edit" });

/** @param {...import("../../ui/dom.js").Child} buttons */
export const mendRow = (...buttons) => div("row verdict-mends", ...buttons);
