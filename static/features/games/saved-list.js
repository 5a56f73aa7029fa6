/** A list of games or drafts, each of which can be opened, deleted and put back. */

import { drawBoard } from "../../board/drawing.js";
import { DAYS_KEPT } from "../../storage/bin.js";
import { button, el, iconButton, remark, stack } from "../../ui/dom.js";

/**
 * @typedef {object} Description
 * @property {string} name
 * @property {import("../../game/types.js").Position} position
 * @property {string} facts
 * @property {string} detail
 * @property {boolean} inHand
 */

/**
 * @template T
 * @typedef {object} Handling
 * @property {string} nothing What an empty list says.
 * @property {(item: T) => Description} describe
 * @property {(item: T) => unknown} open
 * @property {import("../../storage/bin.js").Bin<T>} bin
 * @property {() => Promise<unknown>} refresh Reads the list again, and draws it in place of this one.
 */

export const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** Thumbnails are drawn a page at a time, so a long list opens as fast as a short one. */
const PAGE = 12;

/** @template T @param {T[]} items @param {T[]} deleted @param {Handling<T>} handling */
export function savedList(items, deleted, handling) {
  const shown = items.length
    ? paged(items, (item) => keptRow(item, handling))
    : el("p", { class: "nothing muted" }, handling.nothing);
  if (!deleted.length) return shown;
  const bin = el("details", { class: "deleted" }, el("summary", {}, `Deleted (${deleted.length})`));
  const fill = () =>
    bin.append(
      stack(
        remark(`Each is kept for ${DAYS_KEPT} days.`),
        paged(deleted, (item) => deletedRow(item, handling)),
      ),
    );
  bin.addEventListener("toggle", fill, { once: true });
  return stack(shown, bin);
}

/** @template T @param {T[]} items @param {(item: T) => HTMLElement} rowOf */
export function paged(items, rowOf) {
  const list = el("ul", { class: "list game-list" });
  const showPage = () => {
    const rows = items.slice(list.children.length, list.children.length + PAGE).map(rowOf);
    list.append(...rows);
    more.hidden = list.children.length >= items.length;
    return rows[0];
  };
  const more = button("Show more", () =>
    /** @type {HTMLElement | null} */ (showPage().querySelector("button, input"))?.focus(),
  );
  showPage();
  return stack(list, more);
}

/** @param {Omit<Description, "inHand">} description */
export function faceOf({ name, position, facts, detail }) {
  const lines = [el("strong", {}, name), el("span", {}, facts), el("span", { class: "muted small" }, detail)];
  return [drawBoard(position).svg, el("span", { class: "game-facts" }, lines)];
}

/** A button whose work is done once, however often it is pressed. @param {string} label @param {() => unknown} work */
function onceButton(label, work, kind = "") {
  const element = button(label, () => {}, { kind });
  element.addEventListener("click", work, { once: true });
  return element;
}

/** @template T @param {T} item @param {Handling<T>} handling */
function keptRow(item, { describe, open, bin }) {
  const description = describe(item);
  const { name, inHand } = description;
  const row = el("li");
  const opener = el("button", { class: "item", onclick: () => open(item) }, faceOf(description));
  const remove = iconButton(`Delete ${name}`, "trash", ask, "quiet");

  /** @param {HTMLElement[]} parts The last takes the focus. */
  function show(...parts) {
    row.replaceChildren(...parts);
    parts.at(-1)?.focus();
  }
  function ask() {
    const keep = button("Keep", () => show(opener, remove));
    show(el("p", { class: "item" }, `Delete ${name}?`), onceButton("Delete", discard, "danger"), keep);
  }
  async function discard() {
    row.inert = true;
    await bin.discard(item);
    row.inert = false;
    const putBack = async () => {
      await bin.putBack(item);
      show(opener, remove);
    };
    show(el("p", { class: "item muted" }, "Deleted."), onceButton("Put it back", putBack));
  }

  row.append(opener, inHand ? el("span", { class: "badge" }, "Open") : remove);
  return row;
}

/** @template T @param {T} item @param {Handling<T>} handling */
function deletedRow(item, { describe, bin, refresh }) {
  const row = el("li", {}, el("span", { class: "item" }, faceOf(describe(item))));
  const putBack = async () => {
    const dialog = row.closest("dialog");
    await bin.putBack(item);
    await refresh();
    dialog?.querySelector("h2")?.focus();
  };
  row.append(onceButton("Put it back", putBack));
  return row;
}
