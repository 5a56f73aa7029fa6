/** The ways that a puzzle comes into hand from outside: a visit, a link, a paste or a dropped file. */

import { readLink } from "../game/link.js";
import { byId } from "../ui/dom.js";

/** @import {App} from "./session.js" */

/** Open the link in the address, or else the last game, or else the puzzle that came with the page. @param {App} app */
export async function openFirstGame(app) {
  await app.keeper.recover();
  let following = 0;
  let queue = Promise.resolve();

  async function followLink() {
    let fault = "";
    try {
      const position = readLink(location.hash);
      if (position) await app.start(position);
    } catch (error) {
      fault = error instanceof Error ? error.message : String(error);
    }
    if (!app.game) {
      const last = await app.keeper.lastGame();
      if (last) app.take(last);
      else await app.start(JSON.parse(byId("first-puzzle").textContent ?? ""));
    }
    if (fault) app.status.show("link", fault, { tone: "warn" });
  }

  // Left in the address, a link would win over the game in hand at the next reload.
  app.on("game", () => {
    if (!following && location.hash) history.replaceState(null, "", location.pathname + location.search);
  });
  const follow = () => {
    following++;
    queue = queue.then(followLink).finally(() => following--);
    return queue;
  };
  window.addEventListener("hashchange", () => {
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    follow();
  });
  await follow();
}

/** @param {App} app */
export function acceptPasteAndDrop(app) {
  /** @param {Event} event @param {DataTransfer | null} data */
  function receive(event, data) {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    if (event.defaultPrevented || (!files.length && !text.trim())) return;
    const inField = event.target instanceof Element && event.target.matches("input, textarea");
    if (inField && !files.length) return;
    event.preventDefault();
    // Cells copied from a spreadsheet come with a picture of themselves, which is no use.
    const pastedText =
      event.type === "paste" && text.trim() && files.every(({ type }) => type.startsWith("image/"));
    app.open("importing", files.length && !pastedText ? { files } : { text });
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
