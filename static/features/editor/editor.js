/** The editor: copy a puzzle in or set one, with a live verdict. */

import { cellAfterKey, historyKey } from "../../board/keys.js";
import { isSame } from "../../game/notation.js";
import { puzzleOf, titled } from "../../game/puzzle.js";
import { surveyDrafts } from "../../storage/drafts.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, iconButton, stack } from "../../ui/dom.js";
import { Aids } from "./aids.js";
import { Clues } from "./clues.js";
import { digitTool } from "./digit-tool.js";
import { Draft } from "./draft.js";
import { openDrafts } from "./drafts-view.js";
import { cleared, hasClues } from "./edits.js";
import { draftsSaved, Filing } from "./filing.js";
import { readPasted } from "./pasting.js";
import { regionTool } from "./region-tool.js";
import { Report } from "./report.js";
import { setupTool } from "./setup-tool.js";
import { Sheet } from "./sheet.js";
import { unmatched } from "./symmetry.js";
import { waysOut } from "./ways-out.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Puzzle} from "../../game/types.js"
 * @import {Tool} from "./tool.js"
 */

/** With `mend`, the puzzle is that of the game in hand, whose progress Play carries over.
 * @param {Parts} parts @param {{puzzle?: Puzzle, mend?: boolean}} [options] */
export async function open(parts, { puzzle, mend = false } = {}) {
  await draftsSaved();
  const { drafts } = await surveyDrafts();
  const editor = new Editor(parts);
  if (puzzle) editor.filing.bring(puzzleOf(puzzle), drafts, mend);
  else editor.filing.resume(drafts);
  editor.begin(Boolean(puzzle));
}

class Editor {
  #content = div("editor");
  #controls = div("editor-controls stack");
  #notice = el("p", { class: "editor-notice note", "aria-live": "polite" });
  #undo = iconButton("Undo", "undo", () => this.#travel("undo"), "quiet");
  #redo = iconButton("Redo", "redo", () => this.#travel("redo"), "quiet");

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    this.draft = new Draft();
    this.filing = new Filing(this.draft, (text) => this.say(text, "warn"));
    const digits = digitTool(this);
    /** @type {Tool} */
    this.tool = digits;
    this.clues = new Clues(this);
    const [regions, setup] = [regionTool(this), setupTool(this)];
    this.tabs = [() => digits, () => this.clues.tool, () => regions, () => setup].map((tool) => ({
      name: tool().name,
      tab: button(tool().name, (event) => [this.say(""), this.choose(tool(), event.detail > 0)]),
    }));
    this.report = new Report(parts.engine, {
      onChange: () => this.#draw(),
      onEdit: (change) => {
        this.#act(() => this.draft.edit(change(this.draft.puzzle)));
        this.choose(this.tool, true);
      },
    });
    this.aids = new Aids(parts.engine, this, () => this.#draw());
    this.sheet = new Sheet(this.draft.puzzle, {
      onPress: (cell, event, point) => this.#moveTo(cell, () => this.tool.press?.(cell, event, point)),
      onDrag: (cell) => this.#moveTo(cell, () => this.tool.drag?.(cell)),
      onRelease: (cancelled) => this.#act(() => this.tool.release?.(cancelled)),
    });
    this.dialog = this.#openDialog();
    this.ways = waysOut(parts, this.filing, this.report, this.dialog);
    this.dialog.footer.append(...this.ways.buttons);
  }

  /** @param {() => unknown} action */
  acting = (action) => () => this.#act(action);

  /** Put another puzzle in the editor. Undo brings back the one that was there. @param {Puzzle} puzzle @param {string} message */
  replace = (puzzle, message) => {
    this.#act(() => {
      this.draft.edit(puzzle);
      this.draft.cursor = 0;
      this.tool.reset?.();
    });
    this.say(message);
  };

  /** Show a draft that has just been opened. @param {boolean} brought Whether its puzzle came from outside. */
  begin(brought) {
    this.say("");
    this.aids.begin();
    this.choose(this.tool, true);
    // Whoever brings a puzzle has come for its verdict, which on a phone would be out of sight below the keys.
    this.report.element.classList.toggle("leading", brought);
  }

  /** A pasted puzzle is a draft of its own, and Undo still leads back to the last. @param {Puzzle} puzzle */
  #load(puzzle) {
    const displaces = hasClues(this.draft.puzzle) && !isSame(puzzle, this.draft.puzzle);
    if (displaces) this.filing.branch();
    this.replace(puzzle, "");
    this.begin(true);
    if (displaces) this.say("Your earlier puzzle is in Drafts, and Undo brings it back.");
  }

  /** The dialog's own message line would resize the grid under the pointer. @param {string} text */
  say(text, tone = "") {
    this.#notice.textContent = text;
    this.#notice.classList.toggle("warn", tone === "warn");
  }

  focus() {
    this.sheet.grid.focus();
  }

  #openDialog() {
    const tabs = this.tabs.map(({ tab }) => tab);
    const tools = el(
      "div",
      { class: "editor-tools", role: "group", "aria-label": "Tools" },
      tabs,
      this.#undo,
      this.#redo,
    );
    const side = div(
      "editor-side",
      tools,
      this.#controls,
      this.#notice,
      this.report.element,
      this.aids.element,
    );
    this.#content.append(this.sheet.element, side);
    const dialog = openDialog(
      {
        title: "Puzzle editor",
        size: "full editor-dialog",
        onClose: () => [this.report.stop(), this.aids.stop()],
      },
      this.#content,
    );
    const clear = button("Clear", () => this.#clear(), { icon: "trash", kind: "quiet" });
    const browse = () => openDrafts(this.filing, titled(this.parts.state.game), () => this.begin(false));
    const title = dialog.element.querySelector("h2");
    title?.append(this.report.echo);
    title?.after(button("Drafts", browse, { icon: "list", kind: "quiet editor-drafts" }));
    dialog.footer.append(clear);
    dialog.element.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    dialog.element.addEventListener("paste", (event) => this.#paste(event));
    return dialog;
  }

  /** @param {Tool} tool @param {boolean} toGrid Whether typing should go straight to the grid. */
  choose = (tool, toGrid) => {
    this.tool = tool;
    tool.reset?.();
    this.#keysFirst();
    for (const { name, tab } of this.tabs) tab.setAttribute("aria-pressed", String(name === tool.name));
    this.#controls.replaceChildren(stack(...(tool === this.clues.tool ? this.clues : tool).controls()));
    this.report.follow(this.draft.puzzle);
    this.#draw();
    if (toGrid) this.focus();
  };

  /** Once work begins, the keys return to their place under the grid. */
  #keysFirst() {
    const { classList } = this.report.element;
    if (classList.contains("leading")) this.dialog.body.scrollTo(0, 0);
    classList.remove("leading");
  }

  /** @param {() => unknown} action */
  #act(action) {
    const { puzzle, aids } = this.draft;
    this.#keysFirst();
    action();
    if (this.draft.puzzle !== puzzle || this.draft.aids !== aids) {
      this.say("");
      this.filing.save();
      this.report.follow(this.draft.puzzle);
    }
    this.#draw();
  }

  #draw() {
    const { draft, tool, report, aids } = this;
    const { puzzle, cursor } = draft;
    aids.follow(report.kind === "multiple");
    const wanted = unmatched(draft.aids.symmetry ?? "", puzzle);
    this.sheet.show(puzzle, {
      cursor,
      marks: report.marks,
      survey: aids.survey,
      unmatched: wanted,
      ...tool.view?.(),
    });
    this.sheet.element.classList.toggle("stale", aids.stale);
    tool.update?.();
    this.clues.update();
    [this.#undo.disabled, this.#redo.disabled] = [!draft.canUndo, !draft.canRedo];
    this.ways.update();
  }

  /** @param {number} cell @param {() => unknown} first What the tool does while the cursor is still where it was. */
  #moveTo(cell, first) {
    this.#act(() => {
      if (first() !== true) this.draft.cursor = cell;
    });
  }

  /** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
  #key(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || target.matches("input[type=text], textarea")) return false;
    if (event.ctrlKey || event.metaKey) {
      const direction = historyKey(event);
      if (direction) this.#travel(direction);
      return direction !== null;
    }
    // A digit typed elsewhere is meant for the grid, but other keys have their own use on a control.
    const forGrid = target.matches("select") ? /^\d$/ : /^[\w.]$/;
    if (!this.sheet.element.contains(target) && !forGrid.test(event.key)) return false;
    const cell = cellAfterKey(event, this.draft.puzzle.size, this.draft.cursor);
    let used = cell !== null;
    if (cell !== null) this.#moveTo(cell, () => this.tool.arrow?.(cell, event.shiftKey));
    else
      this.#act(() => {
        used = this.tool.key(event);
      });
    if (used) this.focus();
    return used;
  }

  /** @param {"undo" | "redo"} direction */
  #travel(direction) {
    const inControls = this.#controls.contains(document.activeElement);
    this.#act(() => [this.draft[direction](), this.tool.reset?.()]);
    const spent = direction === "undo" ? !this.draft.canUndo : !this.draft.canRedo;
    this.choose(this.tool, spent || inControls);
  }

  #clear() {
    const empty = cleared(this.draft.puzzle);
    if (!isSame(empty, this.draft.puzzle)) this.replace(empty, "Cleared. Undo brings it back.");
    this.choose(this.tool, true);
  }

  /** A pasted puzzle comes into the editor, rather than into play. @param {ClipboardEvent} event */
  async #paste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.trim() || /** @type {Element} */ (event.target).matches("input, textarea")) return;
    event.preventDefault();
    const { puzzle, doubts } = await readPasted(this.parts.engine, text, this.dialog.signal);
    if (this.dialog.signal.aborted) return;
    if (puzzle) this.#load(puzzle);
    if (doubts) this.say(doubts, "warn");
  }
}
