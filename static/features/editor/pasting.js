/** Reading what is pasted into the editor. */

import { puzzleOf } from "../../game/puzzle.js";
import { messageOf } from "../../ui/waiting.js";

/**
 * The puzzle, if the text holds just one, and anything that the setter should be told.
 * @param {import("../../engine/client.js").Engine} engine @param {string} text @param {AbortSignal} signal
 */
export async function readPasted(engine, text, signal) {
  try {
    const { puzzles, faults, question } = await engine.call("formats.read", { text }, { signal });
    if (puzzles.length === 1 && !question)
      return { puzzle: puzzleOf(puzzles[0].position), doubts: [puzzles[0].note, ...faults].join(" ").trim() };
    const choice = question?.text ?? (puzzles.length > 1 && `That holds ${puzzles.length} puzzles.`);
    return { doubts: choice ? `${choice} Close the editor and paste it there, to choose.` : faults[0] };
  } catch (error) {
    return { doubts: messageOf(error) };
  }
}
