/** A thermometer: a thick grey line from a round bulb. */

import { counted } from "../../game/notation.js";
import { line, svg } from "../../ui/dom.js";
import { pathThrough } from "../geometry.js";

const [BULB, TUBE] = [74, 28];

/** @type {import("./kinds.js").Kind<{cells?: number[]}>} */
export const thermometer = {
  variant: "Thermo",
  noun: "thermometer",
  name: ({ cells = [] }, cell) =>
    `thermometer of ${counted(cells.length, "cell")}, at place ${cells.indexOf(cell) + 1} from the bulb`,
  shortName: () => "thermometer",
  draw(all, geometry) {
    const tubes = all.map(({ cells = [] }) => cells.map((cell) => geometry.centre(cell)));
    const bulbs = tubes.flatMap((points) => points.slice(0, 1)).map((point) => `${pathThrough([point])}h0`);
    // Faded as one, so that colours show through and branches are no darker where they overlap.
    const glass = { opacity: 0.36, "stroke-linecap": "round", "stroke-linejoin": "round" };
    const parts = [
      line("tubes", tubes.map(pathThrough).join(""), "#808080", TUBE),
      line("bulbs", bulbs.join(""), "#808080", BULB),
    ];
    return [svg("g", { class: "thermometers", ...glass }, parts)];
  },
};
