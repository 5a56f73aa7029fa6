/** What can be done with a draft: walk through it, print it, share it or play it. */

import { button } from "../../ui/dom.js";
import { hasClues } from "./edits.js";
import { isMendOf, playMended } from "./mending.js";

/**
 * @param {import("../../app/parts.js").Parts} parts @param {import("./filing.js").Filing} filing
 * @param {import("./report.js").Report} report @param {import("../../ui/dialog.js").Dialog} dialog
 */
export function waysOut(parts, filing, report, dialog) {
  const { draft } = filing;
  /** @param {"walkthrough" | "print" | "share"} feature */
  const pass = (feature) => () => void parts.launch(feature, { puzzle: draft.puzzle });

  async function play() {
    if (dialog.signal.aborted) return;
    dialog.close();
    if (filing.mends === parts.state.game.key && isMendOf(parts.state.game, draft.puzzle)) {
      await playMended(parts, draft.puzzle, report.rating);
      await filing.finishMending();
    } else
      await parts.session.start({ title: "", author: "", rules_text: "", ...draft.puzzle }, report.rating);
    parts.board.focus();
  }

  const walk = button("Walk through", pass("walkthrough"), { icon: "steps" });
  const buttons = [
    walk,
    button("Print", pass("print"), { icon: "print" }),
    button("Share", pass("share"), { icon: "share" }),
    button("Play", play, { icon: "play", kind: "primary" }),
  ];
  return {
    buttons,
    update() {
      for (const way of buttons) way.disabled = !hasClues(draft.puzzle) || report.kind === "invalid";
      walk.disabled ||= report.kind !== "proper";
    },
  };
}
