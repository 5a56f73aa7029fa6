/** What a technique is called, wherever it is named. */

import { KINDS } from "../../board/rules/kinds.js";
import { titleOfRule } from "../../board/rules/sample.js";
import { capitalised } from "../../game/notation.js";

/** Abbreviations, and runs of the letters that stand for digits in a name such as "WXYZ-Wing". */
const CAPITALS = /^(3d|als|aic|bug|sk|[t-z]+)$/;

/** A kind's own technique and lesson. The skyscraper is also a pattern. @param {string} kind */
export const techniqueOf = (kind) => (kind === "skyscraper" ? "skyscraper-clue" : kind);

/** Such as "XY-Wing" for "xy-wing". That of one rule goes by the rule's name. @param {string} technique */
export function techniqueName(technique) {
  const kind = Object.keys(KINDS).find((each) => techniqueOf(each) === technique);
  if (kind) return titleOfRule({ kind });
  const words = technique.split("-").map((word) => (CAPITALS.test(word) ? word.toUpperCase() : word));
  const name = words
    .join(" ")
    .replace(/([A-Z]) (wing|chain|cycle|XZ)/, (_, letter, noun) => `${letter}-${capitalised(noun)}`)
    .replace("two string", "two-string")
    .replace("multi sector", "multi-sector")
    .replace(/medusa|exocet/, capitalised)
    .replace("de coq", "de Coq");
  return capitalised(name);
}
