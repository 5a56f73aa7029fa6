// Draws a step's reasoning over any board. Each role has a shape of its own as well as a colour.
// The player's marks are never moved or hidden: a role is drawn on the mark where it stands.

import { bitOf, digitsOf, maskOf } from "../game/notation.js";
import { svg } from "../ui/dom.js";
import { drawDigit } from "./drawing.js";
import { CELL } from "./geometry.js";
import { drawArrow, drawSights } from "./lines.js";
import { kindsIn } from "./rules/kinds.js";
import { spotsIn } from "./spots.js";

/**
 * @import {Arrow, Candidate, Picture} from "../engine/methods.js"
 * @import {Drawing} from "./drawing.js"
 * @import {Spot} from "./spots.js"
 *
 * @typedef {object} Setting What is drawn with a picture.
 * @property {Candidate[]} [place]
 * @property {Candidate[]} [eliminate]
 * @property {number[]} [marked] The cells that the conclusion is about.
 * @property {number[]} [masks] The candidates that the step starts from.
 * @property {number[]} [whole] The cells in which all of those matter.
 * @property {boolean} [counted] Whether the covers are cages that a sum adds up, which have outlines enough.
 * @property {number[]} [clues] The places in the puzzle's `rules` of those that the step cites.
 * @property {Picture[]} [past] These are drawn faintly.
 * @property {Candidate[]} [earlier] Digits that the step builds on, which the board does not hold yet.
 * @property {Candidate[]} [gone] Likewise, candidates that have been ruled out.
 *
 * @typedef {Map<number, string>} Roles Of a cell's digits.
 * @typedef {{picture: Picture, setting: Setting, written: Map<number, number>}} Scene
 *   `written` has each mark that a cell has held under this picture.
 */

/** With more than this to rule out, a bare cell shows what is left instead. */
const MOST_STRUCK = 3;

/** @type {WeakMap<Drawing, Scene>} */
const scenes = new WeakMap();

/** @param {Drawing} drawing */
export const clearOverlay = (drawing) => drawPicture(drawing, {});

/** @param {Drawing} drawing @param {Picture} picture @param {Setting} [setting] */
export function drawPicture(drawing, picture, setting = {}) {
  scenes.set(drawing, { picture, setting, written: new Map() });
  drawing.svg.classList.toggle("explained", Boolean(setting.marked));
  drawing.under.replaceChildren(...drawCells(drawing, picture, setting));
  const cited = drawing.puzzle.rules?.filter((_, index) => setting.clues?.includes(index)) ?? [];
  drawing.picked.replaceChildren(...drawClues(drawing, cited));
  drawing.svg.classList.toggle("citing", cited.length > 0);
  followMarks(drawing);
}

/**
 * Some of the rules that are on a board, drawn again.
 * @param {Drawing} drawing @param {import("../game/types.js").Rule[]} wanted
 * @param {string} [name] A class that gives them the colour `--clue` in place of their own.
 */
export const drawClues = ({ puzzle, geometry }, wanted, name) =>
  kindsIn(puzzle).flatMap(({ draw, rules, margins, caption }) => {
    // A cage is made into a rule afresh each time, but keeps its list of cells.
    const some = rules.filter((rule) => wanted.some((each) => (each.cells ?? each) === (rule.cells ?? rule)));
    if (!some.length || (caption && !geometry.margins[2])) return [];
    const classes = [margins && "beyond", name && `recoloured ${name}`].filter(Boolean).join(" ");
    return svg("g", { class: classes }, draw(some, geometry, puzzle));
  });

/** Fit the picture's candidates to the marks as they stand. @param {Drawing} drawing */
export function followMarks(drawing) {
  const scene = scenes.get(drawing);
  if (!scene) return;
  const { picture, setting } = scene;
  const cells = new Map(
    [...castOf(picture, setting)].map(([cell, roles]) => [cell, stage(drawing, scene, cell, roles)]),
  );
  /** @param {Candidate} candidate @returns {Spot} */
  const spotOf = ([cell, digit]) =>
    cells.get(cell)?.spots.find((spot) => spot.digit === digit) ?? {
      ...drawing.geometry.centre(cell),
      digit,
      size: CELL / 2,
    };
  /** @param {string} age @returns {(arrow: Arrow) => SVGElement} */
  const arrowOf = (age) => (arrow) =>
    drawArrow(
      drawing.geometry,
      arrow.start.map(spotOf),
      arrow.end.map(spotOf),
      `${arrow.strong ? "strong" : "weak"} ${age}`,
    );
  drawing.setAside([...cells].filter(([, { aside }]) => aside).map(([cell]) => cell));
  drawing.over.replaceChildren(
    ...(setting.past ?? []).flatMap(({ arrows }) => arrows ?? []).map(arrowOf("past")),
    ...(picture.arrows ?? []).map(arrowOf("")),
    ...[...cells.values()].flatMap(({ shapes }) => shapes),
  );
}

/** Light up some cells, until the function returned is called. @param {Drawing} drawing @param {number[]} cells */
export function pointAt(drawing, cells) {
  const ring = svg("path", { class: "hint-pointed", d: drawing.geometry.outline(cells, 2) });
  drawing.over.append(ring);
  return () => ring.remove();
}

/** @param {Drawing} drawing @param {Picture} picture @param {Setting} setting */
function drawCells(drawing, picture, { marked = [], place = [], counted }) {
  const { geometry } = drawing;
  const { areas = [], covers = [], cells = [], on = [], sights = [], pencilled = [] } = picture;
  /** @param {string} name @param {number} inset @returns {(cells: number[]) => SVGElement} */
  const outlined = (name, inset) => (area) => svg("path", { class: name, d: geometry.outline(area, inset) });
  const isMarked = (/** @type {number[]} */ area) => area.length === 1 && marked.includes(area[0]);
  // A cross would be drawn over these cells' marks.
  const written = sights.map(([, cell]) => cell).filter((cell) => drawing.lookAt(cell).centre);
  return [
    ...(counted ? covers.map(outlined("hint-counted", 9)) : []),
    ...[...new Set(cells)].map((cell) => outlined("hint-cell", 0)([cell])),
    ...(counted ? [] : covers.map(outlined("hint-cover", 4))),
    ...areas.filter((area) => !isMarked(area)).map(outlined("hint-area", 5)),
    ...drawSights(geometry, sights, [
      ...cells,
      ...written,
      ...pencilled,
      ...[...place, ...on].map(([cell]) => cell),
    ]),
    ...[...new Set(marked)].map((cell) => {
      const { x, y } = geometry.origin(cell);
      return svg("rect", { class: "hint-marked", x: x + 4, y: y + 4, width: 92, height: 92, rx: 14 });
    }),
  ];
}

/** The cells that take part. A later role replaces an earlier one. @param {Picture} picture @param {Setting} setting */
function castOf(picture, { place, eliminate, whole = [], past = [], earlier, gone }) {
  /** @type {Map<number, Roles>} */
  const cast = new Map([...whole, ...(picture.pencilled ?? [])].map((cell) => [cell, new Map()]));
  /** @param {Candidate[] | undefined} candidates @param {string} role */
  const give = (candidates, role) => {
    for (const [cell, digit] of candidates ?? [])
      cast.set(cell, (cast.get(cell) ?? new Map()).set(digit, role));
  };
  give(gone, "gone");
  for (const { on, off } of past) {
    give(off, "off past");
    give(on, "on past");
  }
  give(picture.off, "off");
  give(picture.on, "on");
  give(eliminate, "struck");
  give(place, "placed");
  for (const [cell, digit] of earlier ?? []) cast.set(cell, new Map([[digit, "placed past"]]));
  return cast;
}

/**
 * What to draw in one cell, and whether its digit must make way for that.
 * @param {Drawing} drawing @param {Scene} scene @param {number} cell @param {Roles} roles
 * @returns {{spots: Spot[], shapes: SVGElement[], aside?: boolean}}
 */
function stage(drawing, { picture, setting, written }, cell, roles) {
  const { geometry } = drawing;
  const look = drawing.lookAt(cell);
  const { digit = 0, centre = 0, corner = 0 } = look;
  const mask = setting.masks?.[cell] ?? 0;
  const cast = (/** @type {string[]} */ ...names) =>
    maskOf([...roles].filter(([, role]) => names.includes(role)).map(([each]) => each));
  const [all, struck, placed] = [maskOf(roles.keys()), cast("struck"), cast("placed", "placed past")];
  const middle = geometry.centre(cell);
  // To write every digit in a cell would say nothing.
  const isRead = picture.pencilled?.includes(cell) && digitsOf(mask).length < drawing.size;
  const whole = isRead || setting.whole?.includes(cell);
  const rivals = whole ? digitsOf(mask & ~placed).length : 0;

  // A digit that the step is about stays. One that the step does not count on gives its place to candidates.
  if (digit && (!mask || !(all & ~bitOf(digit))))
    return { spots: [], shapes: struck & bitOf(digit) ? [slash(middle, 30, 30, "hint-slash large")] : [] };
  // A placed digit is written large, unless the argument must see off a few rivals there, or reads them.
  const unrivalled = !rivals || (rivals > MOST_STRUCK && !isRead);
  if (placed && unrivalled && all === (placed | cast("gone")) && !centre && !(corner && look.fixed)) {
    const [big] = digitsOf(placed);
    const shape = drawDigit(middle, big, geometry.room.digitSize + 2, {
      class: `hint-digit ${roles.get(big)}`,
    });
    return { spots: [], shapes: [shape] };
  }

  written.set(cell, (written.get(cell) ?? 0) | centre | corner);
  const many = digitsOf(struck).length > MOST_STRUCK;
  // A clue's words may speak of what is crossed out, so that must show.
  const onlyLeft = many && !setting.clues?.length && !isRead;
  // What is ruled out is not written in for a player whose own marks are without it.
  const spared = cast("struck", "gone") & (centre || onlyLeft ? -1 : (written.get(cell) ?? 0));
  const wanted = (all | ((whole || many) && !centre ? mask : 0)) & ~spared;
  const spots = spotsIn(geometry, cell, look, wanted);
  /** @param {Spot} spot */
  const roleOf = ({ digit, guest }) =>
    roles.get(digit) ??
    (guest ? "plain" : (whole || placed) && setting.masks && !(mask & bitOf(digit)) ? "gone" : "");
  const shapes = spots.flatMap((spot) => {
    const others = spots.filter((other) => other !== spot);
    return roleOf(spot) ? [drawCandidate(spot, roleOf(spot), others, roleOf)] : [];
  });
  return { spots, shapes, aside: digit > 0 };
}

/** Its tile is as wide as its neighbours allow. @param {Spot} spot @param {string} role @param {Spot[]} others @param {(spot: Spot) => string} roleOf */
function drawCandidate(spot, role, others, roleOf) {
  const { x, y, size, digit, guest } = spot;
  let [across, down] = [size * 0.58, size * 0.58];
  for (const other of others) {
    const [dx, dy] = [Math.abs(other.x - x), Math.abs(other.y - y)];
    const tiled = !["", "plain"].includes(roleOf(other));
    if (dy < size / 2) across = Math.min(across, tiled ? dx / 2 : dx - other.size * 0.26);
    else if (dx < size * 0.8) down = Math.min(down, tiled ? dy / 2 : dy - other.size * 0.4);
  }
  const [kind] = role.split(" ");
  const rx = kind === "off" ? 3 : Math.min(across, down);
  return svg(
    "g",
    { class: `hint-candidate ${role}${across < size * 0.45 ? " tight" : ""}` },
    svg("rect", { x: x - across, y: y - down, width: 2 * across, height: 2 * down, rx }),
    (guest || kind !== "gone") && drawDigit(spot, digit, size.toFixed(1)),
    (kind === "struck" || kind === "gone") && slash(spot, across * 0.85, down * 0.85, "hint-slash"),
  );
}

/** @param {{x: number, y: number}} point @param {number} across @param {number} down @param {string} name */
const slash = ({ x, y }, across, down, name) =>
  svg("path", { class: name, d: `M${x - across} ${y + down}L${x + across} ${y - down}` });
