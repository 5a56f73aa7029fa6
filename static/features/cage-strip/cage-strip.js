/** The strip beside a Killer: the selected cage's combinations, to strike out, and the selection's total. */

import { capitalised } from "../../game/notation.js";
import { el } from "../../ui/dom.js";

/**
 * @import {App} from "../../app/session.js"
 * @import {CageHelp, CageWays} from "../../engine/methods.js"
 */

const NOTHING = { cage: null, total: null };

/** @param {App} app */
export async function attach(app) {
  const totalPlace = el("p", { class: "cage-total", "aria-live": "polite" });
  const cagePlace = el("div", { class: "cage-list" });
  app.cageStrip.replaceChildren(totalPlace, cagePlace);
  let asking = new AbortController();
  let shown = "";

  /** @param {CageHelp} reply */
  function show({ cage, total }) {
    totalPlace.replaceChildren(...(total ? figure(`Total ${total.amount}`, total.rule) : []));
    const idle = !cage && !total && idleText(app);
    // Drawing the same chips again would take the focus from one, and scroll back to the first.
    const wanted = JSON.stringify([cage, idle]);
    if (wanted !== shown) {
      shown = wanted;
      cagePlace.replaceChildren(...(cage ? cageParts(app, cage) : [remark(idle || "")]));
      app.cageStrip.scrollLeft = 0;
    }
    showStruck(app, cagePlace);
  }

  async function update() {
    asking.abort();
    asking = new AbortController();
    const { signal } = asking;
    const { cells } = app.selection;
    if (!app.puzzle.cages?.length || !cells.length || app.engine.state !== "ready") return show(NOTHING);
    try {
      const reply = await app.engine.call("cages.selection", { position: app.position(), cells }, { signal });
      if (!signal.aborted) show(reply);
    } catch (error) {
      if (signal.aborted) return;
      show(NOTHING);
      app.report(error);
    }
  }

  app.on("game", () => show(NOTHING));
  app.on("select", update);
  app.on("change", update);
  app.on("meta", () => showStruck(app, cagePlace));
  app.engine.addEventListener("state", update);
  // The strip has no scroll bar, and most mice have no sideways wheel.
  app.cageStrip.addEventListener("wheel", ({ deltaY }) => app.cageStrip.scrollBy(deltaY, 0), {
    passive: true,
  });
  await update();
}

/** @param {App} app */
function idleText({ engine, selection }) {
  if (engine.state !== "ready") return "Combinations will show when the engine has started.";
  return selection.cells.length > 1
    ? "The total of these cells is not known."
    : "Select a cage to list its combinations.";
}

/** @param {string} text */
const remark = (text) => el("p", { class: "muted small" }, text);

/** @param {string} amount @param {string | null} note */
const figure = (amount, note) => [el("b", {}, amount), " ", el("small", {}, note)];

/** @param {App} app @param {CageWays} cage */
function cageParts(app, { index, name, sum, count, combinations }) {
  if (sum === null) return [remark("This cage has no sum. Its digits only have to differ.")];
  // The count of ways tells a player when there are more to scroll to.
  const ways = `${combinations.length} ${combinations.length === 1 ? "way" : "ways"}`;
  const heading = el("p", { class: "cage-heading" }, figure(`${sum} in ${count}`, ways));
  if (!combinations.length) return [heading, remark("Nothing fits the digits on the board.")];
  const chips = combinations.map(({ mask, digits, text }) =>
    el(
      "button",
      {
        type: "button",
        class: "chip combination",
        "data-cage": index,
        "data-mask": mask,
        "aria-label": `Strike out ${digits}: ${text}`,
        title: text,
        onclick: () => strike(app, index, mask),
        // A click leaves the focus on the board, so that typing carries on.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      },
      digits,
    ),
  );
  return [heading, el("div", { role: "group", "aria-label": `${capitalised(name)}: combinations` }, chips)];
}

/** @param {App} app @param {number} index @param {number} mask */
function strike(app, index, mask) {
  const struck = app.game.struck[index] ?? [];
  app.setStruck(index, struck.includes(mask) ? struck.filter((other) => other !== mask) : [...struck, mask]);
}

/** @param {App} app @param {HTMLElement} place */
function showStruck(app, place) {
  for (const chip of place.querySelectorAll("button")) {
    const struck = app.game.struck[Number(chip.dataset.cage)] ?? [];
    chip.setAttribute("aria-pressed", String(struck.includes(Number(chip.dataset.mask))));
  }
}
