/** What a hint points out, read from a step's data and never from its words. */

/** @import {Step} from "../../engine/methods.js" */

/** Steps up to this rating are where a newcomer first meets the notation. */
const NEWCOMER_RATING = 2.3;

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

/** For a simple step: a cell whose name to spell out, and whether it rests on what a cell sees. @param {Step} step */
export function notationToTeach({ technique, rating, place, eliminate, picture: { areas, cells } }) {
  if (rating > NEWCOMER_RATING) return null;
  // A step about one area, such as a cage, calls it after its first cell.
  const [cell] = place[0] ?? (areas && !cells ? areas[0] : eliminate[eliminate.length - 1]);
  return { cell, sees: ["hidden-single", "naked-single"].includes(technique) && Boolean(cells) };
}
