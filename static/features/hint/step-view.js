// One step in words and on a board: its conclusion, then why. A chain is walked link by link, with its side
// arguments folded.

import { drawPicture } from "../../board/overlay.js";
import { bitOf, cellInFull, cellName, counted } from "../../game/notation.js";
import { div, el, iconButton, remark, unseen } from "../../ui/dom.js";
import { citedBy, isLong, markedBy, missedBy, wholeCellsOf } from "./pointers.js";
import { titleOf } from "./step-list.js";
import { inline, lead, page, withCells } from "./words.js";
import { workingsOf } from "./workings.js";

/**
 * @import {Launch} from "../../app/parts.js"
 * @import {Drawing} from "../../board/drawing.js"
 * @import {Link, Step} from "../../engine/methods.js"
 * @import {Settings} from "../../game/settings.js"
 *
 * @typedef {{label: string, go: () => void}} Turn
 * @typedef {object} Options
 * @property {boolean} expert Whether to give ratings, counts of facts and Eureka.
 * @property {(text: string) => void} announce Is told each link that the player turns to.
 * @property {Launch} [launch] With this, the technique is named, and opens its lesson.
 * @property {Step[]} [unapplied] The steps before this one that the board does not show.
 * @property {string} [note]
 * @property {{back?: Turn, middle: HTMLElement, next?: Turn}} [beyond] Where the arrows lead past the step's ends.
 */

/** Past this, a list of links is no quicker to read than the walk. */
const MOST_LISTED = 40;

/** How the player wants steps found and told, as Python takes it. @param {Settings} settings */
export const mannerOf = ({ expertHints, uniqueness }) => ({ plain: !expertHints, uniqueness });

/** A step for a listener, who cannot see what it points at. @param {Step} step */
export const spoken = ({ named, why, pictured }) => `${named} ${why} ${pictured}`.trim();

export class StepView {
  text = page();
  controls = div("step-links");
  #back = iconButton("Previous link", "back", () => this.#turn(-1).go(), "quiet back");
  #next = iconButton("Next link", "next", () => this.#turn(1).go(), "quiet next");
  #count = el("span", { class: "small muted" });
  /** Where the walk stands in the chain, and in each open side argument. @type {{links: Link[], at: number}[]} */
  #trail = [];

  /** @param {Drawing} drawing @param {Step} step @param {Options} options */
  constructor(drawing, step, options) {
    this.drawing = drawing;
    this.step = step;
    this.options = options;
    const { beyond } = options;
    if (step.chain || beyond) this.controls.append(this.#back, beyond?.middle ?? this.#count, this.#next);
    this.#show();
  }

  /** What an arrow does from here. @param {number} by @returns {Turn & {disabled?: boolean}} */
  #turn(by) {
    const { chain = [] } = this.step;
    const level = this.#trail.at(-1);
    const past = by > 0 ? this.options.beyond?.next : this.options.beyond?.back;
    const way = by > 0 ? "Next" : "Previous";
    /** @param {() => unknown} change */
    const link = (change) => ({ label: `${way} link`, go: () => this.#move(change) });
    if (level?.links[level.at + by]) return link(() => (level.at += by));
    if (!level && by > 0 && chain.length) return link(() => this.#trail.push({ links: chain, at: 0 }));
    if (past && (!level || (by > 0 && this.#trail.length === 1))) return past;
    if (level) return link(() => this.#trail.pop());
    if (chain.length) return link(() => this.#trail.push({ links: chain, at: chain.length - 1 }));
    return { label: `${way} step`, go: () => {}, disabled: true };
  }

  /** @param {() => unknown} change */
  #move(change) {
    const focused = this.text.contains(document.activeElement);
    change();
    this.options.announce(this.#show());
    if (focused) this.#next.focus();
  }

  /** @returns {string} What a listener hears. */
  #show() {
    const heard = this.#trail.length ? this.#showLink() : this.#showWhole();
    this.text.scrollTop = 0;
    for (const [by, arrow] of /** @type {const} */ ([
      [-1, this.#back],
      [1, this.#next],
    ])) {
      const { label, disabled = false } = this.#turn(by);
      Object.assign(arrow, { title: label, disabled });
      arrow.lastElementChild?.replaceChildren(label);
    }
    return heard;
  }

  #showWhole() {
    const { drawing, step } = this;
    const { expert, note } = this.options;
    const { chain = [], place, eliminate } = step;
    this.#count.textContent = counted(chain.length, "link");
    this.#write(
      el("p", {}, withCells(drawing, step.why), step.pictured && unseen(` ${step.pictured}`)),
      ...workingsOf(drawing, step),
      chain.length > 0 && !step.in_full && this.#listOf(chain),
      expert && step.eureka && el("p", { class: "step-eureka" }, el("code", {}, step.eureka)),
      note && remark(note),
      expert ? remark(weightOf(step)) : glossary(drawing, step),
    );
    const [start, first] = chain.map((link) => link.picture);
    if (isLong(step)) this.#draw(first, { eliminate, past: [start], whole: first.cells });
    else this.#draw(step.picture, { place, eliminate, whole: wholeCellsOf(step) });
    return spoken(step);
  }

  /** The argument that a summary leaves out. Each link can be pressed, to see it on the board. @param {Link[]} links */
  #listOf(links) {
    const rows = links.slice(0, MOST_LISTED).map(({ text }, at) => {
      const onclick = () => this.#move(() => this.#trail.push({ links, at }));
      return el("li", {}, el("button", { onclick }, withCells(this.drawing, text)));
    });
    const rest = links.length - rows.length;
    return div(
      "step-chain",
      el("ol", {}, rows),
      rest > 0 && remark(`Press › to follow the other ${counted(rest, "link")}.`),
    );
  }

  #showLink() {
    const [{ drawing, step }, trail] = [this, this.#trail];
    const { links, at } = trail[trail.length - 1];
    const { text, picture, nested } = links[at];
    const count = `${at + 1} of ${links.length}`;
    this.#count.textContent = count;
    const open = () => this.#move(() => trail.push({ links: nested ?? [], at: 0 }));
    this.#write(
      el(
        "p",
        { class: trail.length > 1 ? "step-aside" : "" },
        this.options.beyond && el("span", { class: "muted" }, `Link ${count}. `),
        withCells(drawing, text),
        " ",
        nested && inline(`Open the side argument (${counted(nested.length, "link")})`, open),
        " ",
        trail.length > 1 && inline("Back to the main line", () => this.#move(() => trail.pop())),
      ),
    );
    const past = trail.flatMap((level) => level.links.slice(0, level.at).map((link) => link.picture));
    const ending = trail.length === 1 && at === links.length - 1;
    const results = ending ? { place: step.place, eliminate: step.eliminate } : {};
    this.#draw(picture, { ...results, past, whole: picture.cells });
    return `Link ${count}. ${text}`;
  }

  /** The conclusion stays above whatever argues for it. @param {...(HTMLElement | false | "" | undefined)} argument */
  #write(...argument) {
    const { drawing, step } = this;
    const { conclusion, named, technique } = step;
    const { launch } = this.options;
    const lesson = launch && inline(titleOf(step), () => launch("learn", { technique }));
    lesson?.classList.add("app-only");
    lesson?.setAttribute("aria-label", `${lesson.textContent}: open the lesson`);
    const point = [...withCells(drawing, conclusion), named !== conclusion && unseen(` ${named}`)];
    this.text.replaceChildren(lead(point, lesson), ...argument.flatMap((part) => part || []));
  }

  /** @param {Step["picture"]} picture @param {import("../../board/overlay.js").Setting} setting */
  #draw(picture, setting) {
    const { step } = this;
    const { unapplied = [] } = this.options;
    const earlier = unapplied.flatMap(({ place }) => place);
    const eliminated = unapplied.flatMap(({ eliminate }) => eliminate);
    // Marks that earlier steps ruled out would belie the words, wherever they stand.
    const stale = eliminated.filter(
      ([cell, digit]) => (this.drawing.lookAt(cell).centre ?? 0) & bitOf(digit),
    );
    const gone = [...stale, ...(step.chain ? [] : missedBy(step, eliminated))];
    drawPicture(this.drawing, picture, {
      ...setting,
      marked: markedBy(step),
      clues: citedBy(step),
      masks: step.before.masks,
      earlier,
      counted: Boolean(step.sums),
      gone,
    });
  }
}

/** A beginner who meets cells by name is told how to read one. @param {Drawing} drawing @param {Step} step */
function glossary({ size }, step) {
  const [cell] = markedBy(step);
  const notation = `${cellName(size, cell)} is ${cellInFull(size, cell)}.`;
  return !step.pictured && remark(step.chain ? notation : `${notation} ${step.sees}`);
}

/** How much a step asks a person to hold in mind. @param {Step} step */
const weightOf = ({ rating, because }) =>
  `Rated ${rating.toFixed(1)} · proved from ${counted(because.length, "fact")}`;
