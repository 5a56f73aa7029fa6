import { el } from "../../ui/dom.js";

/** A titled part of a sheet. @param {string} title @param {import("../../ui/dom.js").Child} content */
export const section = (title, content, kind = "") =>
  el("section", { class: kind }, el("h3", { class: "section-title" }, title), content);
