/** The ways that a puzzle comes into hand from outside: a visit, a link, a paste or a dropped file. */

import { canShow } from "../board/rules/kinds.js";
import { readLink } from "../game/link.js";
import { isPuzzle } from "../storage/saved.js";
import { closeDialogs } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { messageOf } from "../ui/waiting.js";

/** Open the link in the address, or else the last game, or else the puzzle that came with the page. @param {import("./parts.js").Parts} parts */
export async function openFirstGame({ state, status, keeper, session }) {
  await keeper.recover();
  let following = 0;
  let queue = Promise.resolve();

  async function followLink() {
    let fault = "";
    try {
      const position = readLink(location.hash);
      if (position?.rules && !(isPuzzle(position) && position.rules.every(canShow)))
        throw new Error(
          "This link has a rule that this version of Ninefold lacks. Update Ninefold to open it.",
        );
      if (position) await session.start(position);
    } catch (error) {
      fault = messageOf(error);
    }
    if (!state.opened) {
      const last = await keeper.lastGame();
      if (last) session.take(last);
      else await session.start(JSON.parse(byId("first-puzzle").textContent ?? ""));
    }
    if (fault) status.show("link", fault, { tone: "warn" });
  }

  // Left in the address, a link would win over the game in hand at the next reload.
  const dropLink = () => {
    if (!following && location.hash) history.replaceState(null, "", location.pathname + location.search);
  };
  state.when(() => [state.opened], dropLink);
  const follow = () => {
    following++;
    queue = queue.then(followLink).finally(() => following--);
    return queue;
  };
  window.addEventListener("hashchange", () => {
    closeDialogs();
    follow();
  });
  await follow();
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
    // Cells copied from a spreadsheet come with a picture of themselves, which is no use.
    const pastedText =
      event.type === "paste" && text.trim() && files.every(({ type }) => type.startsWith("image/"));
    launch("importing", files.length && !pastedText ? { files } : { text });
  }
  document.addEventListener("paste", (event) => receive(event, event.clipboardData));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
