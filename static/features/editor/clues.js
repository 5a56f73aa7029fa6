/** The Clues tab: a list of kinds, the chosen kind's tool, and the other clues at the cursor. */

import { isSame } from "../../game/notation.js";
import { cellsOf, rulesOf } from "../../game/puzzle.js";
import { button, div, el, leaveFocus } from "../../ui/dom.js";
import { toggle } from "../../ui/forms.js";
import { CageTool } from "./cage-tool.js";
import { CLUE_GROUPS, CLUE_KINDS, SWITCHES } from "./clue-kinds.js";
import { describe } from "./describing.js";
import { RuleTool } from "./rule-tool.js";
import { isOn, switched } from "./switches.js";

/** @import {Bench, Tool} from "./tool.js" */

/** @param {Bench} bench @param {keyof typeof SWITCHES} name */
export function switchFor({ draft, acting }, name) {
  const [label, reminder] = SWITCHES[name];
  /** @param {boolean} on */
  const set = (on) => acting(() => draft.edit(switched(draft.puzzle, name, on)))();
  return toggle(label, isOn(draft.puzzle, name), set, reminder);
}

/** @param {string} value @param {string} label */
const option = (value, label) => el("option", { value }, label);

export class Clues {
  #picker = el(
    "select",
    { "aria-label": "Kind of clue", onchange: () => this.#pick() },
    option("cage", "Cage"),
    option("switches", "Whole-grid rules"),
    Object.entries(CLUE_GROUPS).map(([label, kinds]) =>
      el("optgroup", { label }, ...kinds.map(({ kind, label }) => option(kind, label))),
    ),
  );
  #others = el("div", { class: "row editor-others", role: "group", "aria-label": "Other clues here" });
  #listed = "";

  /** @param {Bench} bench */
  constructor(bench) {
    this.bench = bench;
    const names = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
    /** @type {Record<string, Tool>} */
    this.tools = {
      cage: new CageTool(bench),
      switches: {
        name: "Clues",
        controls: () => names.map((name) => switchFor(bench, name)),
        key: () => false,
      },
      ...Object.fromEntries(CLUE_KINDS.map((kind) => [kind.kind, new RuleTool(bench, kind)])),
    };
  }

  get tool() {
    return this.tools[this.#picker.value];
  }

  controls() {
    const buttons = el("div", { class: "editor-actions", onmousedown: leaveFocus }, this.tool.buttons?.());
    return [div("editor-kind", this.#picker, buttons), this.tool.controls(), this.#others];
  }

  /** Whatever is drawn at the cursor can be selected from here, however many clues overlap. */
  update() {
    const { tool } = this;
    const { puzzle, cursor } = this.bench.draft;
    const selected = tool instanceof RuleTool ? tool.gesture.selected : undefined;
    const here = rulesOf(puzzle).filter((clue) => cellsOf(clue).includes(cursor));
    const others = here.filter(
      (clue) => clue !== selected && !(clue.kind === "cage" && tool instanceof CageTool),
    );
    const listed = JSON.stringify(others);
    if (listed === this.#listed) return;
    this.#listed = listed;
    const chips = others.map((clue) =>
      button(describe(clue, puzzle.size), () => this.#select(clue), { icon: "edit" }),
    );
    this.#others.replaceChildren(...chips);
  }

  /** @param {import("./gestures/gesture.js").Clue} clue */
  #select(clue) {
    const { draft, acting, choose } = this.bench;
    const index = draft.puzzle.rules?.findIndex((rule) => isSame(rule, clue)) ?? -1;
    this.#picker.value = clue.kind;
    const { tool } = this;
    choose(tool, true);
    acting(() => tool instanceof RuleTool && tool.gesture.select(index))();
  }

  #pick() {
    this.bench.choose(this.tool, false);
    this.#picker.focus({ preventScroll: true });
  }
}
