/** The ways out: first a link, which needs no Python. Its QR code, text, pictures and the rest are folded away. */

import { drawOnPaper } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { dateTag } from "../../game/daily.js";
import { LAYER } from "../../game/game.js";
import { writeLink } from "../../game/link.js";
import { puzzleOf, titled } from "../../game/puzzle.js";
import { copyFrom } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, download, el, icon, remark, row, stack } from "../../ui/dom.js";
import { choices, field } from "../../ui/forms.js";
import { pngOf, svgOf } from "./pictures.js";
import { qrCode } from "./qr.js";
import { snippetOf } from "./snippet.js";

/**
 * @import {Engine} from "../../engine/client.js"
 * @import {Game} from "../../game/game.js"
 * @import {Position} from "../../game/types.js"
 * @import {Forms} from "../../engine/reading.js"
 */

const TEXT_FORMS = [
  { value: "line", label: "One line" },
  { value: "grid", label: "Grid" },
  { value: "candidates", label: "Candidates" },
  { value: "json", label: "JSON" },
];
const SITES = { sudokupad: "SudokuPad", sudokuwiki: "SudokuWiki" };
const UNSENT = [
  { layer: LAYER.tint, name: "the colours of single marks" },
  { layer: LAYER.struck, name: "struck-out combinations" },
];

/** @param {import("../../app/parts.js").Parts} parts @param {{puzzle?: Position}} [options] */
export function open({ state, engine }, { puzzle } = {}) {
  const { game } = state;
  const { title } = puzzle ?? titled(game);
  const tag = puzzle ? "" : dateTag(game.meta);
  // The progress of a won game is its solution, which a link never holds.
  if (puzzle || state.solved) new Sharing(engine, puzzle ?? state.puzzle, { title, tag });
  else
    new Sharing(
      engine,
      { ...state.position(), colours: game.colours },
      { title, tag, unsent: leftBehind(game) },
    );
}

/** A sentence on the work that no position holds; empty when there is none. @param {Game} game */
function leftBehind(game) {
  const used = new Set(game.snapshot().map(([layer]) => layer));
  const names = UNSENT.filter(({ layer }) => used.has(layer)).map(({ name }) => name);
  return names.length ? `No link, text or picture can hold ${names.join(" or ")}.` : "";
}

class Sharing {
  link = el("input", { type: "text", readonly: true, spellcheck: "false" });
  code = div("share-code");
  picture = div("share-picture");
  snippet = el("textarea", {
    readonly: true,
    spellcheck: "false",
    "aria-label": "Embed code",
    rows: 5,
    wrap: "soft",
  });
  text = stack();
  sites = stack();
  /** The text form that the player chose, if they have. */
  form = "";

  /**
   * @param {Engine} engine @param {Position} position
   * @param {{title?: string, tag: string, unsent?: string}} about What to call its pictures, what ends its link,
   *   and what its progress lacks.
   */
  constructor(engine, position, { title = "", tag, unsent = "" }) {
    this.engine = engine;
    this.title = title;
    this.tag = tag;
    const puzzle = puzzleOf(position);
    /** @type {Position} */
    this.shared = puzzle;
    const scopes = [
      { value: puzzle, label: "The puzzle" },
      { value: position, label: "With my progress" },
    ];
    const hasProgress = Boolean(unsent) || writeLink(position) !== writeLink(puzzle);
    const caveat = el("p", { class: "muted small share-caveat", "aria-live": "polite" });
    /** @param {Position} scope */
    const choose = (scope) => {
      caveat.textContent = scope === position ? unsent : "";
      this.#show(scope);
    };
    this.link.addEventListener("focus", () => this.link.select());
    this.link.addEventListener("click", () => this.link.select());
    this.dialog = openDialog(
      { title: "Share" },
      div(
        "sharing",
        stack(
          field("Link", this.link),
          div("row share-send", this.#linkButtons()),
          hasProgress && choices("What to send", scopes, puzzle, choose),
          caveat,
        ),
        fold("As a QR code", this.code),
        fold("As text", this.text),
        fold("As a picture", row(this.picture, this.#pictureButtons())),
        fold("Embedded in a page", this.#embedding()),
        fold("On another site", this.sites),
      ),
    );
    engine.addEventListener("state", () => this.#export(), { signal: this.dialog.signal });
    this.#show(puzzle);
  }

  /** @param {Position} shared */
  #show(shared) {
    this.shared = shared;
    this.link.value = new URL(location.pathname + writeLink(shared) + this.tag, location.href).href;
    this.snippet.value = snippetOf(this.link.value, this.title || kindOf(shared));
    const code = qrCode(this.link.value);
    const caption = code
      ? "Scan it with another device to open the link there."
      : "This link is too long for a QR code.";
    this.code.replaceChildren(code ?? "", remark(caption));
    this.picture.replaceChildren(drawOnPaper(shared));
    this.dialog.say("");
    this.#export();
  }

  async #export() {
    const { shared, engine, dialog } = this;
    if (engine.state !== "ready") {
      const why = engine.state === "failed" ? "These need the solver, which has not loaded." : "Loading…";
      for (const part of [this.text, this.sites]) part.replaceChildren(el("p", { class: "muted" }, why));
      return;
    }
    try {
      const forms = await engine.call("formats.export", { position: shared }, { signal: dialog.signal });
      if (shared !== this.shared) return;
      this.#showText(forms);
      this.#showSites(forms);
    } catch (error) {
      if (error instanceof Error && !dialog.signal.aborted) dialog.say(error.message, "warn");
    }
  }

  /** @param {Forms} forms */
  #showText(forms) {
    const area = el("textarea", { readonly: true, spellcheck: "false", "aria-label": "Text", rows: 7 });
    const note = el("p", { class: "muted small", "aria-live": "polite" });
    const copy = button("Copy text", () => copyFrom(area, this.dialog, "The text is copied."), {
      icon: "copy",
    });
    /** @param {string} form */
    const showForm = (form) => {
      area.value = forms[form].text ?? "";
      area.wrap = area.value.includes("\n") ? "off" : "soft";
      area.hidden = copy.hidden = !area.value;
      note.textContent = forms[form].note;
    };
    const first = this.form || (forms.line.text ? "line" : "json");
    const picker = choices("Form", TEXT_FORMS, first, (form) => {
      this.form = form;
      showForm(form);
    });
    showForm(first);
    this.text.replaceChildren(picker, area, div("row share-copy", copy, note));
  }

  /** @param {Forms} forms */
  #showSites(forms) {
    const sites = Object.entries(SITES).map(([form, name]) => ({ name, ...forms[form] }));
    const link = { class: "button", target: "_blank", rel: "noreferrer" };
    const links = sites.map(
      ({ name, text: href }) => href && el("a", { ...link, href }, icon("link"), `Open in ${name}`),
    );
    const notes = sites.flatMap(({ note }) => (note ? [remark(note)] : []));
    this.sites.replaceChildren(row(links), ...notes);
  }

  #embedding() {
    const copy = () => copyFrom(this.snippet, this.dialog, "The code is copied.");
    const how = remark("Paste it into a page's HTML, and readers can play there.");
    return stack(this.snippet, div("row share-copy", button("Copy code", copy, { icon: "copy" }), how));
  }

  #linkButtons() {
    const copy = () => copyFrom(this.link, this.dialog, "The link is copied.");
    const send = () =>
      navigator
        .share({ title: this.title || "A Sudoku", url: this.link.value })
        .catch((error) => (error.name === "AbortError" ? undefined : copy()));
    return [
      button("Copy link", copy, { icon: "copy", kind: "primary" }),
      "share" in navigator && button("Send…", send, { icon: "share" }),
    ];
  }

  #pictureButtons() {
    return Object.entries({ PNG: pngOf, SVG: svgOf }).map(([kind, draw]) => {
      const save = async () => {
        const title = this.title.replace(/[^\p{L}\p{N}]+/gu, " ");
        const name = title.trim().slice(0, 60) || "sudoku";
        try {
          download(`${name}.${kind.toLowerCase()}`, await draw({ ...this.shared, title: this.title }));
        } catch {
          this.dialog.say(`This browser could not make the ${kind} picture.`, "warn");
        }
      };
      return button(`Save ${kind}`, save, { icon: "download" });
    });
  }
}

/** @param {string} title @param {HTMLElement} content */
const fold = (title, content) => el("details", {}, el("summary", {}, title), content);
