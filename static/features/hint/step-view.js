// One step in words and on a board. A chain is walked link by link, with its side arguments folded.

import { drawPicture } from "../../board/overlay.js";
import { cellInFull, cellName, counted, techniqueName } from "../../game/notation.js";
import { div, el, iconButton, remark, svg } from "../../ui/dom.js";
import { notationToTeach } from "./pointers.js";

/**
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Candidate, Link, Step} from "../../engine/methods.js"
 */

/**
 * @param {Drawing} drawing @param {Step} step @param {(text: string) => void} announce
 * @param {Candidate[]} [earlier] Digits that the step builds on, which the board does not hold yet.
 */
export function stepView(drawing, step, announce, earlier) {
  const { masks } = step.before;
  const text = el("div", { class: "step-text", tabindex: 0 });
  const controls = div("step-links");
  /** Where the walk stands in the chain, and in each open side argument. @type {{links: Link[], at: number}[]} */
  const trail = [];

  /** @param {number} by */
  function move(by) {
    const level = trail.at(-1);
    if (!level) trail.push({ links: step.chain ?? [], at: by > 0 ? 0 : (step.chain?.length ?? 1) - 1 });
    else if (level.links[level.at + by]) level.at += by;
    else trail.pop();
    announce(show());
  }

  const back = iconButton("Previous link", "back", () => move(-1));
  const next = iconButton("Next link", "next", () => move(1));
  const count = el("span", { class: "small muted" });

  /** Enter a side argument, or with none, leave it. @param {Link[]} [links] */
  function branch(links) {
    if (links) trail.push({ links, at: 0 });
    else trail.pop();
    announce(show());
    next.focus();
  }

  function show() {
    const level = trail.at(-1);
    text.scrollTop = 0;
    if (!level) {
      count.textContent = `${step.chain?.length} links`;
      text.replaceChildren(el("p", {}, withCells(drawing, step.text)), glossary(drawing, step));
      drawPicture(drawing, step.picture, { ...step, masks, earlier });
      return step.text;
    }
    const { text: sentence, picture, nested } = level.links[level.at];
    count.textContent = `${level.at + 1} of ${level.links.length}`;
    text.replaceChildren(
      el(
        "p",
        { class: trail.length > 1 ? "step-aside" : "" },
        withCells(drawing, sentence),
        " ",
        nested && inline(`Open the side argument (${nested.length} links)`, () => branch(nested)),
        " ",
        trail.length > 1 && inline("Back to the main line", () => branch()),
      ),
    );
    const past = trail.flatMap(({ links, at }) => links.slice(0, at).map((link) => link.picture));
    drawPicture(drawing, picture, { masks, past, earlier });
    return `Link ${count.textContent}. ${sentence}`;
  }

  if (step.chain) controls.append(back, count, next);
  show();
  return { text, controls };
}

/**
 * Typesets the names of cells, so that each lights up its cell under a pointer or a finger.
 * @param {Drawing} drawing @param {string} text
 */
export function withCells(drawing, text) {
  return text.split(/\b(r\d+c\d+)\b/).map((part, index) => {
    if (index % 2 === 0) return part;
    const [row, column] = part.slice(1).split("c").map(Number);
    const d = drawing.geometry.outline([(row - 1) * drawing.size + column - 1], 2);
    const ring = svg("path", { class: "hint-pointed", d });
    const pointing = { onpointerenter: () => drawing.over.append(ring), onpointerleave: () => ring.remove() };
    return el("span", { class: "cell-name", title: `row ${row}, column ${column}`, ...pointing }, part);
  });
}

/** @param {Drawing} drawing @param {Step} step */
function glossary({ size }, step) {
  const taught = notationToTeach(step);
  if (!taught) return "";
  const notation = `${cellName(size, taught.cell)} is ${cellInFull(size, taught.cell)}.`;
  return remark(taught.sees ? `${notation} ${step.sees}` : notation);
}

/** A button that reads as part of a sentence. @param {string} label @param {() => void} onclick */
const inline = (label, onclick) => el("button", { class: "step-inline", onclick }, label);

/** @param {Step} step @param {import("../../app/parts.js").Launch} launch */
export const lessonLink = ({ technique }, launch) =>
  inline(techniqueName(technique), () => launch("learn", { technique }));

/** How much a step asks a person to hold in mind. @param {Step} step */
export const weightOf = ({ rating, because }) =>
  `Rated ${rating.toFixed(1)} · proved from ${counted(because.length, "fact")}`;
