/** Every step available here, grouped by technique with the simplest first. */

import { clearOverlay } from "../../board/overlay.js";
import { counted } from "../../game/notation.js";
import { button, unseen } from "../../ui/dom.js";
import { applyButton } from "./applying.js";
import { folded, stepRow, titleOf } from "./step-list.js";
import { spoken } from "./step-view.js";
import { lead, page } from "./words.js";

/**
 * @import {Offer} from "../../engine/methods.js"
 * @import {Panel} from "./panel.js"
 */

/** @param {Panel} panel @param {Offer[]} found */
export function showChoices(panel, found) {
  const { state, session } = panel.parts;
  const byRating = found.toSorted((a, b) => a.rating - b.rating);
  const groups = [...new Set(byRating.map((step) => step.technique))].map((technique) =>
    byRating.filter((step) => step.technique === technique),
  );
  const steps = groups.flat();
  const rows = new Map(
    steps.map((step, index) => {
      const label = state.settings.expertHints ? step.rating.toFixed(1) : "";
      return [step, stepRow(label, step, () => showStep(index))];
    }),
  );
  const heading = `${counted(steps.length, "step")} available here`;
  // It is made once, so that it keeps the groups that the player opened.
  const text = page(
    lead(heading),
    groups.map((group) =>
      folded(
        `${titleOf(group[0])} (${group.length})`,
        group.flatMap((step) => rows.get(step) ?? []),
        groups.length === 1,
      ),
    ),
  );

  /** @param {Offer} [from] The step just left, where the player's place is kept. */
  function showList(from) {
    clearOverlay(panel.drawing);
    panel.show({ text, heard: heading });
    const row = from && rows.get(from);
    row?.closest("details")?.setAttribute("open", "");
    row?.querySelector("button")?.focus();
  }

  /** @param {number} index */
  function showStep(index) {
    const step = steps[index];
    /** @param {string} label @param {number} to */
    const turn = (label, to) => steps[to] && { label, go: () => showStep(to) };
    const middle = button(`${index + 1}/${steps.length}`, () => showList(step), { kind: "quiet place" });
    middle.append(unseen(": back to the list"));
    middle.title = "Back to the list";
    const back = turn("Previous step", index - 1) ?? { label: "List", go: () => showList(step) };
    const view = panel.view(step, { beyond: { back, middle, next: turn("Next step", index + 1) } });
    const apply = applyButton(panel, [step]);
    session.noteHint(step.technique);
    panel.show({
      text: view.text,
      actions: [view.controls, apply],
      onward: () => apply.click(),
      heard: spoken(step),
    });
  }

  showList();
}
