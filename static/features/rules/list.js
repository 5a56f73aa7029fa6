/** A puzzle's rules in words, each beside a sample of its drawing. */

import { drawSample, titleOfRule } from "../../board/rules/sample.js";
import { rulesOf } from "../../game/puzzle.js";
import { div, el } from "../../ui/dom.js";
import { techniqueOf } from "../common/techniques.js";

/**
 * @import {Layout, Puzzle, Rule} from "../../game/types.js"
 * @typedef {{rule: Rule, text: string}} Statement
 */

/** So much of a sentence's row must show for it to have been seen. */
const IN_VIEW = 0.9;

/** Each sentence, with a rule that it is true of. Until Python has spoken, names stand in. @param {Puzzle} puzzle @param {Layout | null} layout */
export function statementsOf(puzzle, layout) {
  /** @type {Map<string, Statement>} */
  const found = new Map();
  for (const [index, rule] of rulesOf(puzzle).entries()) {
    const text = layout?.stated[index].map((at) => layout.rules[at]).join(" ") ?? titleOfRule(rule);
    if (!found.has(text)) found.set(text, { rule, text });
  }
  return [...found.values()];
}

/** The sentences that are true of any puzzle of this grid. @param {Layout | null} layout */
export const usualRules = (layout) =>
  layout?.rules.filter((_, at) => !layout.stated.flat().includes(at)) ?? [];

/** @param {Statement[]} statements @param {number} size @param {(technique: string) => unknown} [learn] Opens a lesson. */
export function statementList(statements, size, learn) {
  const rows = statements.map(({ rule, text }) => {
    const label = `Learn: ${titleOfRule(rule)}`;
    const onclick = () => learn?.(techniqueOf(rule.kind));
    const lesson =
      learn && el("button", { class: "step-inline app-only", "aria-label": label, onclick }, "Learn");
    const key = drawSample(rule, size) ?? (text !== titleOfRule(rule) && titleOfRule(rule));
    return el("li", { "data-kind": rule.kind }, el("b", {}, key), el("span", {}, text, " ", lesson));
  });
  return rows.length > 0 && el("ul", { class: "statements" }, rows);
}

/** Hear of each kind in some lists, as its sentence comes into view. @param {(kind: string) => unknown} onSeen */
export function watchStatements(onSeen) {
  const observer = new IntersectionObserver(
    (rows) => {
      for (const { target, intersectionRatio } of rows)
        if (intersectionRatio >= IN_VIEW) onSeen(String(target.getAttribute("data-kind")));
    },
    { threshold: IN_VIEW },
  );
  return {
    /** In place of any earlier list. @param {Element} holder */
    follow(holder) {
      observer.disconnect();
      for (const row of holder.querySelectorAll("[data-kind]")) observer.observe(row);
    },
    stop: () => observer.disconnect(),
  };
}

/** @param {Puzzle} puzzle */
export const setterText = ({ rules_text }) =>
  rules_text && div("setter-text", el("b", {}, "The setter's words: "), rules_text);
