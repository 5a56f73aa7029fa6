/** The list of drafts, over the editor. */

import { kindOf } from "../../board/rules/kinds.js";
import { counted } from "../../game/notation.js";
import { draftBin } from "../../storage/bin.js";
import { puzzleIn, surveyDrafts } from "../../storage/drafts.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, note } from "../../ui/dom.js";
import { DATES, savedList } from "../games/saved-list.js";
import { summaryOf } from "./describing.js";
import { draftsSaved } from "./filing.js";

/** @import {StoredDraft} from "../../storage/drafts.js" */

/** @param {import("./filing.js").Filing} filing @param {import("../../game/types.js").Puzzle} playing
 * @param {() => void} onChosen */
export async function openDrafts(filing, playing, onChosen) {
  await draftsSaved();
  const first = await survey();
  const content = div("drafts stack");
  const dialog = openDialog({ title: "Drafts", size: "wide" }, content);

  /** @param {() => void} change */
  function choose(change) {
    if (dialog.signal.aborted) return;
    dialog.close();
    change();
    onChosen();
  }

  /** @param {StoredDraft} stored */
  function open(stored) {
    if (stored.key === filing.key) return;
    filing.open(stored);
    filing.save(); // So that it is the one to open next time.
  }

  /** @param {Awaited<ReturnType<typeof survey>>} found */
  function draw({ drafts, unreadable, deleted }) {
    const list = savedList(drafts, deleted, {
      nothing: "Each puzzle that you set is kept here.",
      describe: (stored) => ({ ...describe(stored), inHand: stored.key === filing.key }),
      open: (stored) => choose(() => open(stored)),
      bin: draftBin,
      refresh: async () => draw(await survey()),
    });
    const warning = `${counted(unreadable, "draft")} cannot be read by this version. Nothing has been deleted.`;
    content.replaceChildren(...(unreadable ? [note(warning, "warn")] : []), list);
  }

  async function copy() {
    const { drafts } = await surveyDrafts();
    choose(() => [filing.bring(playing, drafts, false), filing.save()]);
  }

  draw(first);
  dialog.footer.append(
    button("Copy the puzzle in play", copy, { icon: "copy" }),
    button("New draft", () => choose(() => filing.start()), { icon: "plus", kind: "primary" }),
  );
}

const survey = async () => ({ ...(await surveyDrafts()), deleted: await draftBin.list() });

/** @param {StoredDraft} stored */
function describe({ saved }) {
  const puzzle = puzzleIn(saved);
  return {
    name: puzzle.title || kindOf(puzzle),
    position: puzzle,
    facts: summaryOf(puzzle),
    detail: [saved.mends && "Being mended", saved.updated && DATES.format(saved.updated)]
      .filter(Boolean)
      .join(" · "),
  };
}
