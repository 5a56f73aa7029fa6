/** Making elements and the shared controls. Strings always become text, never markup. */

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
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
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
  fill(document.createElement(tag), attributes, children);

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Attributes} [attributes] @param {...Child} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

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

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{icon?: string, kind?: string, iconOnly?: boolean}} [options]
 */
export function button(label, onclick, { icon: name, kind, iconOnly } = {}) {
  const classes = ["button", kind, iconOnly && "icon-only"].filter(Boolean).join(" ");
  return el(
    "button",
    { type: "button", class: classes, onclick, title: iconOnly ? label : null },
    name && icon(name),
    el("span", { class: iconOnly ? "visually-hidden" : null }, label),
  );
}

let choiceGroups = 0;

/**
 * Radio buttons that look like chips.
 * @template T
 * @param {string} legend
 * @param {{value: T, label: string, note?: string, disabled?: boolean}[]} options
 * @param {T} chosen @param {(value: T) => unknown} onchange
 */
export function choices(legend, options, chosen, onchange) {
  const name = `choices-${++choiceGroups}`;
  const chips = options.map(({ value, label, note, disabled }) =>
    el(
      "label",
      { class: "choice" },
      el("input", {
        type: "radio",
        name,
        checked: value === chosen,
        disabled,
        onchange: () => onchange(value),
      }),
      el("span", {}, label),
      note && el("small", {}, note),
    ),
  );
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), el("div", { class: "row" }, chips));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange @param {string} [note] */
export function toggle(label, checked, onchange, note) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onchange(input.checked));
  return el("label", { class: "toggle" }, el("span", {}, label, note && el("small", {}, note)), input);
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

/** @param {string} filename @param {Blob} blob */
export function download(filename, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
