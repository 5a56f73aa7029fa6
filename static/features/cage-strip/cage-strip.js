/** The strip beside a Killer: the selected cage's combinations, to strike out, and the selection's total. */

import { strike } from "../../game/moves.js";
import { capitalised, counted } from "../../game/notation.js";
import { byId, div, el, leaveFocus, remark, setAttribute } from "../../ui/dom.js";
import { Latest } from "../../ui/waiting.js";

/** @import {CageHelp, CageWays} from "../../engine/methods.js" */

const NOTHING = { cage: null, total: null };

/** @param {import("../../app/parts.js").Parts} parts */
export function showCageStrip({ state, status, engine, session }) {
  const strip = byId("cages");
  const totalPlace = el("p", { class: "cage-total", "aria-live": "polite" });
  const cagePlace = div("cage-list");
  strip.append(totalPlace, cagePlace);
  const asking = new Latest();
  let shown = "";

  /** @param {CageHelp} help */
  function show({ cage, total }) {
    totalPlace.replaceChildren(...(total ? figure(`Total ${total.amount}`, total.rule) : []));
    const idle = cage || total ? "" : idleText();
    // Drawing the same chips again would take the focus from one, and scroll back to the first.
    const wanted = JSON.stringify([cage, idle]);
    if (wanted !== shown) {
      shown = wanted;
      cagePlace.replaceChildren(...(cage ? cageParts(cage, toggle) : [remark(idle)]));
      strip.scrollLeft = 0;
    }
    showStruck();
  }

  function idleText() {
    if (engine.state !== "ready") return "Combinations will show when the engine has started.";
    if (state.selected.length > 1) return "The total of these cells is not known.";
    return "Select a cage to list its combinations.";
  }

  function showStruck() {
    for (const chip of cagePlace.querySelectorAll("button")) {
      const struck = state.game.struck[Number(chip.dataset.cage)] ?? [];
      setAttribute(chip, "aria-pressed", String(struck.includes(Number(chip.dataset.mask))));
    }
  }

  /** @param {number} cage @param {number} mask */
  function toggle(cage, mask) {
    const struck = state.game.struck[cage] ?? [];
    const masks = struck.includes(mask) ? struck.filter((other) => other !== mask) : [...struck, mask];
    session.change((game) => strike(game, cage, masks));
  }

  async function update() {
    const [signal, cells] = [asking.next(), state.selected];
    strip.hidden = !(state.puzzle.cages?.length && state.settings.cageHelp);
    if (strip.hidden) return;
    if (!cells.length || engine.state !== "ready") return show(NOTHING);
    showStruck();
    try {
      show(await engine.call("cages.selection", { position: state.position(), cells }, { signal }));
    } catch (error) {
      if (!signal.aborted) show(NOTHING);
      status.report(error);
    }
  }

  state.when(() => [state.selected, state.revision, state.settings], update);
  engine.addEventListener("state", update);
  // The strip has no scroll bar, and most mice have no sideways wheel.
  strip.addEventListener("wheel", ({ deltaY }) => strip.scrollBy(deltaY, 0), { passive: true });
}

/** @param {string} amount @param {string | null} note */
const figure = (amount, note) => [el("b", {}, amount), " ", el("small", {}, note)];

/** @param {CageWays} cage @param {(cage: number, mask: number) => void} toggle */
function cageParts({ index, name, sum, count, combinations }, toggle) {
  if (sum === null) return [remark("This cage has no sum. Its digits only have to differ.")];
  // The count of ways tells a player when there are more to scroll to.
  const heading = el(
    "p",
    { class: "cage-heading" },
    figure(`${sum} in ${count}`, counted(combinations.length, "way")),
  );
  if (!combinations.length) return [heading, remark("Nothing fits the digits on the board.")];
  const chips = combinations.map(({ mask, digits, text }) => {
    const names = { "aria-label": `Strike out ${digits}: ${text}`, title: text };
    const clicks = { onclick: () => toggle(index, mask), onmousedown: leaveFocus };
    const data = { "data-cage": index, "data-mask": mask };
    return el("button", { class: "chip combination", ...names, ...clicks, ...data }, digits);
  });
  return [heading, el("div", { role: "group", "aria-label": `${capitalised(name)}: combinations` }, chips)];
}
