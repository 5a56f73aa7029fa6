/** Making elements and buttons. Strings always become text, never markup. */

import { once } from "./double-taps.js";
import { ICONS } from "./icons.js";

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | (Leaf | (Leaf | Leaf[])[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 */

/**
 * @template {Element} E
 * @param {E} element @param {Attributes} attributes @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice(2), name === "onclick" ? once(value) : value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children.flat(3)) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(String(child));
  }
  return element;
}

/**
 * An HTML element. An attribute such as `onclick` whose value is a function becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export const el = (tag, attributes = {}, ...children) =>
  fill(
    document.createElement(tag),
    tag === "button" ? { type: "button", ...attributes } : attributes,
    children,
  );

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} name Its class. @param {string} d @param {string} stroke @param {number} width */
export const line = (name, d, stroke, width) =>
  svg("path", { class: name, d, stroke, "stroke-width": width, fill: "none" });

/** An element of index.html. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Set an attribute, or remove it when the value is null. Leaves it alone if it is right already.
 * @param {Element} element @param {string} name @param {string | null} value */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: ICONS[name] }));

/** @param {string} label @param {(event: MouseEvent) => unknown} onclick @param {{icon?: string, kind?: string}} [options] */
export const button = (label, onclick, { icon: name, kind = "" } = {}) =>
  el("button", { class: `button ${kind}`, onclick }, name && icon(name), el("span", {}, label));

/** Words for screen readers alone. @param {string} text */
export const unseen = (text) => el("span", { class: "visually-hidden" }, text);

/** Screen readers say whatever is put in it. */
export const announcer = () => el("p", { class: "visually-hidden", "aria-live": "polite" });

/** A button whose label is only a tip, and for screen readers.
 * @param {string} label @param {string} name @param {() => unknown} onclick */
export function iconButton(label, name, onclick, kind = "") {
  return el(
    "button",
    { class: `button icon-only ${kind}`, onclick, title: label },
    icon(name),
    unseen(label),
  );
}

/** Whether this is a touch screen with no sign of a keyboard. */
export const lacksKeys = () => document.body.classList.contains("no-keys");

/** For `onmousedown`: a click leaves the focus where it was, so that typing carries on. @param {Event} event */
export const leaveFocus = (event) => event.preventDefault();

/** @param {string} name Its class. @param {...Child} children */
export const div = (name, ...children) => el("div", { class: name }, ...children);

/** @param {...Child} children */
export const row = (...children) => div("row", ...children);

/** @param {...Child} children */
export const stack = (...children) => div("stack", ...children);

/** @param {string[]} texts */
export const paragraphs = (texts) => texts.map((text) => el("p", {}, text));

/** Small print. @param {...Child} children */
export const remark = (...children) => el("p", { class: "muted small" }, ...children);

/** @param {string} text @param {string} [tone] "warn" or "good". */
export const note = (text, tone = "") => el("p", { class: `note ${tone}` }, text);

/** The first of each row is its heading. @param {Child[][]} rows */
export function tableBody(rows) {
  const cell = (/** @type {Child} */ value, /** @type {number} */ column) =>
    column ? el("td", {}, value) : el("th", { scope: "row" }, value);
  return el("tbody", {}, ...rows.map((values) => el("tr", {}, values.map(cell))));
}

/** @param {string} filename @param {Blob} blob */
export function download(filename, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
