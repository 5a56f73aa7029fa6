/** Lists of steps. Away from its picture, a step is given by its cells' names. */

import { el, icon } from "../../ui/dom.js";
import { techniqueName } from "../common/techniques.js";

/** @import {Step} from "../../engine/methods.js" */

/** @param {string} label What sets the step apart in its list. @param {Step} step @param {() => unknown} onclick */
export function stepRow(label, { named }, onclick, kind = "") {
  const words = el("span", {}, label && el("small", {}, label), " ", named);
  return el("li", {}, el("button", { class: `step-row ${kind}`, onclick }, words, icon("next")));
}

/** @param {Step} step */
export const titleOf = ({ title, technique }) => title ?? techniqueName(technique);

/** @param {number} number @param {Step} step */
export const numbered = (number, step) => `${number}. ${titleOf(step)}`;

/** @param {HTMLElement[]} rows */
export const stepList = (rows) => el("ul", { class: "list step-list" }, rows);

/** Rows that stay out of sight until they are asked for. @param {string} title @param {HTMLElement[]} rows */
export const folded = (title, rows, open = false) =>
  el("details", { class: "step-fold", open }, el("summary", {}, title), stepList(rows));
