/** What a hint points out, read from a step's data and never from its words. */

import { digitsOf } from "../../game/notation.js";

/** @import {Candidate, Step} from "../../engine/methods.js" */

/** A picture with more arrows than this, or of more links, is a tangle. */
const MOST_ARROWS = 9;
const MOST_LINKS = 11;
/** A cell with more candidates than this is wide open, and to write them says nothing. */
const MOST_DIGITS = 5;

/** The areas to outline before the reasoning shows. @param {Step} step */
export function whereToLook({ technique, picture, chain }) {
  const alone = (/** @type {number[]} */ cells = []) => cells.map((cell) => [cell]);
  // A chain's picture is all of its way. Unless it starts from a house, its first link has the cell to start at.
  const start = chain?.[0].picture;
  if (start && !start.areas)
    return alone((start.on ?? start.off)?.map(([cell]) => cell) ?? start.cells).slice(-1);
  // A wing's pivot is the first of its cells.
  if (technique === "xy-wing" || technique === "xyz-wing") return alone(picture.cells).slice(0, 1);
  return picture.areas ?? alone(picture.cells);
}

/** The places in the puzzle's `rules` of those that a step rests on. @param {Step} step */
export const citedBy = ({ because }) => because.flatMap(({ rule }) => rule ?? []);

/** The cells that a step's conclusion is about. @param {Step} step */
export const markedBy = ({ place, eliminate }) => [
  ...new Set([...place, ...eliminate].map(([cell]) => cell)),
];

/** Whether a step opens on its first link, and not on its whole picture. @param {Step} step */
export const isLong = ({ chain, picture: { arrows = [] } }) =>
  chain !== undefined && (arrows.length > MOST_ARROWS || chain.length > MOST_LINKS);

/**
 * Beside its picture's `pencilled`, the cells in which every candidate is part of the argument. Elsewhere, only
 * those with a role are.
 * @param {Step} step
 */
export function wholeCellsOf(step) {
  const cited = step.because.flatMap(({ cell }) => cell ?? []);
  const byRule = step.because.some(({ cage, rule }) => (cage ?? rule) !== undefined);
  const { cells = [], areas = [] } = step.picture;
  const within = markedBy(step).filter((cell) => areas.some((area) => area.includes(cell)));
  const isNarrow = (/** @type {number} */ cell) => digitsOf(step.before.masks[cell]).length <= MOST_DIGITS;
  return byRule ? [...cited, ...(step.chain ? cells.filter(isNarrow) : []), ...within] : cited;
}

/** Of some candidates that are ruled out, those that a reader would look for: in a cited house, or beside the step's own.
 * @param {Step} step @param {Candidate[]} gone */
export function missedBy({ because, before, eliminate, picture: { covers = [] } }, gone) {
  /** @param {Candidate} candidate */
  const isSought = ([cell, digit]) =>
    because.some((fact) => fact.digit === digit && fact.house?.includes(cell)) ||
    (covers.some((cover) => cover.includes(cell)) && eliminate.some(([, lost]) => lost === digit));
  return gone.filter((candidate) => !before.digits[candidate[0]] && isSought(candidate));
}
