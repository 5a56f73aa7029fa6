/** The Print dialog's fields, other than those that choose the puzzles. */

import { LONGEST_HEADING, PAPERS, PER_PAGE } from "../../storage/print-settings.js";
import { div, el, stack } from "../../ui/dom.js";
import { choices, field, toggle } from "../../ui/forms.js";
import { MOST_GRIDS } from "./plan.js";

/** @import {PrintSettings} from "../../storage/print-settings.js" */

const HIGHEST_NUMBER = 99_999;

/**
 * `read` gives undefined for an empty field, and throws an Error that names a wrong one.
 * @param {string} label @param {{min: number, max: number, value?: number, placeholder: number}} attributes
 * @param {() => unknown} oninput
 */
export function numberField(label, attributes, oninput) {
  const input = el("input", { type: "number", inputmode: "numeric", ...attributes, oninput });
  function read() {
    if (input.validity.valid) return input.value ? input.valueAsNumber : undefined;
    throw new Error(`${label} must be a whole number from ${attributes.min} to ${attributes.max}.`);
  }
  return { element: field(label, input), input, read };
}

/**
 * Copies and the first number belong to one job, so they are not among the settings.
 * @param {PrintSettings} settings @param {(change?: Partial<PrintSettings>) => unknown} onChange
 */
export function formatFields(settings, onChange) {
  const copies = numberField("Copies", { min: 1, max: MOST_GRIDS, value: 1, placeholder: 1 }, () => choose());
  const first = numberField("First number", { min: 1, max: HIGHEST_NUMBER, placeholder: 1 }, () => choose());
  const oninput = () => choose({ heading: heading.value });
  /** @type {HTMLInputElement} */
  const heading = el("input", { value: settings.heading, maxlength: LONGEST_HEADING, dir: "auto", oninput });
  const inForce = el("small", { class: "muted" });

  /** @param {Partial<PrintSettings>} [change] */
  function choose(change) {
    onChange(change);
    sumUp();
  }

  /** What is remembered must not be hidden by the fold. */
  function sumUp() {
    const { heading, nameLine, code } = settings;
    const set = [heading.trim() && `“${heading.trim()}”`, nameLine && "Name line", !code && "No QR code"];
    inForce.textContent = set.filter(Boolean).join(" · ") || "Heading, name line, first number, QR code";
  }

  const perPage = PER_PAGE.map((value) => ({ value, label: String(value) }));
  const papers = Object.entries(PAPERS).map(([value, label]) => ({ value, label }));
  sumUp();
  return {
    read: () => ({ copies: copies.read() ?? 1, first: first.read() }),
    copies: copies.input,
    first: first.input,
    format: div(
      "row print-format",
      choices("Puzzles to a page", perPage, settings.perPage, (perPage) => choose({ perPage })),
      choices("Paper", papers, settings.paper, (paper) => choose({ paper })),
      copies.element,
    ),
    solutions: toggle(
      "Solutions",
      settings.solutions,
      (solutions) => choose({ solutions }),
      "On pages of their own",
    ),
    fold: el(
      "details",
      { class: "print-more" },
      el("summary", {}, "For a worksheet or a book", inForce),
      stack(
        div("print-naming", field("Heading", heading), first.element),
        toggle("Name line", settings.nameLine, (nameLine) => choose({ nameLine })),
        toggle("QR code", settings.code, (code) => choose({ code }), "Opens the puzzle here, with its hints"),
      ),
    ),
  };
}
