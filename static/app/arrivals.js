/** The ways that a puzzle comes into hand from outside: a visit, a link, a paste or a dropped file. */

import { canShow } from "../board/rules/kinds.js";
import { claimIn } from "../game/daily.js";
import { readLink } from "../game/link.js";
import { tabNotes } from "../storage/notes.js";
import { isPuzzle } from "../storage/saved.js";
import { byId } from "../ui/dom.js";
import { messageOf } from "../ui/waiting.js";

/** A visit that asks for no puzzle is a return, unless it only reloads a fresh win.
 * @param {import("./parts.js").Parts} parts @param {string} [id] */
export async function arrive(parts, id) {
  const { state } = parts;
  const [unasked, reloaded] = [!state.opened && !location.hash, tabNotes.get("game")];
  await openGame(parts, id);
  if (unasked) state.comeBack(reloaded ? state.game.solved : 0);
}

/**
 * Open a game that the history remembers, or else the link in the address, the last game, or the page's own puzzle.
 * @param {import("./parts.js").Parts} parts @param {string} [id]
 */
async function openGame({ state, status, keeper, session }, id) {
  status.hide("link");
  if (id && (id === state.game?.id || (await session.resume(id)))) return;
  let fault = id && !location.hash ? "The game that was here is no longer in My games." : "";
  try {
    const position = linkedPosition();
    if (position) await session.start(position, claimIn(location.hash));
  } catch (error) {
    fault = messageOf(error);
  }
  if (!state.opened) {
    const last = await keeper.lastGame();
    if (last) session.take(last);
    else await session.start(JSON.parse(byId("first-puzzle").textContent ?? ""), { level: "easy" });
  }
  if (fault) status.show("link", fault, { tone: "warn" });
}

/** An embed has its link's puzzle, or none. @param {import("./parts.js").Parts} parts */
export async function arriveInEmbed({ status, session }) {
  // A host that gives the frame another link changes only what follows "#", which loads nothing.
  addEventListener("hashchange", () => location.reload());
  try {
    const position = linkedPosition();
    if (!position) throw new Error("This link is damaged: it names no puzzle.");
    await session.start(position);
  } catch (error) {
    status.show("link", messageOf(error), { tone: "warn", passing: true });
  }
}

function linkedPosition() {
  const position = readLink(location.hash);
  if (position?.rules && !(isPuzzle(position) && position.rules.every(canShow)))
    throw new Error("This link has a rule that this version of Ninefold lacks. Update Ninefold to open it.");
  return position;
}

/** @param {import("./parts.js").Launch} launch */
export function acceptPasteAndDrop(launch) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (event.defaultPrevented || (!files.length && !text.trim())) return;
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (inField && !files.length) return;
    event.preventDefault();
    launch("importing", { files, text: event.type === "drop" && files.length ? "" : text });
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
