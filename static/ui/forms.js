/** The controls of forms. The first screen has none, so these are apart from dom.js. */

import { el, row } from "./dom.js";

/** A hidden input, to be clicked by a button. @param {import("./dom.js").Attributes} attributes @param {(files: File[]) => unknown} onChoose */
export function filePicker(attributes, onChoose) {
  const picker = el("input", { type: "file", hidden: true, ...attributes });
  picker.onchange = () => {
    const files = [...(picker.files ?? [])];
    picker.value = ""; // Or the same file could not be chosen twice.
    if (files.length) onChoose(files);
  };
  return picker;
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
  const chips = options.map(({ value, label, note, disabled }) => {
    const radio = {
      type: "radio",
      name,
      checked: value === chosen,
      disabled,
      onchange: () => onchange(value),
    };
    const words = [el("span", {}, label), note && el("small", {}, note)];
    return el("label", { class: "choice" }, el("input", radio), words);
  });
  return el("fieldset", { class: "choices" }, el("legend", {}, legend), row(chips));
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} onchange @param {string} [note] */
export function toggle(label, checked, onchange, note) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onchange(input.checked));
  return el("label", { class: "toggle" }, el("span", {}, label, note && el("small", {}, note)), input);
}

/** @param {string} label @param {HTMLElement} control */
export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);
