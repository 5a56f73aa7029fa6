/** My games: those in progress, those finished, statistics and backups. */

import { drawBoard } from "../../board/drawing.js";
import { kindOf } from "../../board/rules/kinds.js";
import { capitalised, clockText, counted, dayOf } from "../../game/notation.js";
import { givenCount } from "../../game/puzzle.js";
import { makeBackup, restoreBackup } from "../../storage/backup.js";
import { loadSettings } from "../../storage/settings.js";
import { deleteGame, loadGame, storeGame, surveyGames, values } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import {
  button,
  choices,
  div,
  download,
  el,
  filePicker,
  iconButton,
  note,
  stack,
  toggle,
} from "../../ui/dom.js";
import { messageOf } from "../../ui/waiting.js";
import { DRAFT } from "../editor/draft.js";
import { showStatistics } from "./statistics-view.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Summary} from "../../game/types.js"
 */

/** Thumbnails are drawn a page at a time, so a long list opens as fast as a short one. */
const PAGE = 12;

const VIEWS = [
  { value: "playing", label: "In progress" },
  { value: "finished", label: "Finished" },
  { value: "statistics", label: "Statistics" },
];

const DATES = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** @param {Parts} parts */
export async function open(parts) {
  await parts.keeper.flush();
  new MyGames(parts, await surveyGames()).draw();
}

/** The editor has room for one draft, so the player chooses. @param {unknown} backedUp */
function draftSwap(backedUp) {
  let spare = backedUp;
  const swap = () =>
    values.update(DRAFT, (inUse) => {
      const chosen = spare;
      spare = inUse;
      return chosen;
    });
  const note = "It differs from the draft on this device, and the editor holds only one.";
  return div("note warn", toggle("Use the backup's editor draft", false, swap, note));
}

class MyGames {
  view = "playing";
  content = stack();

  /** @param {Parts} parts @param {Awaited<ReturnType<typeof surveyGames>>} survey */
  constructor({ state, session, keeper, launch }, survey) {
    this.state = state;
    this.session = session;
    this.keeper = keeper;
    this.launch = launch;
    this.survey = survey;
    const views = choices("Show", VIEWS, this.view, (view) => {
      this.view = view;
      this.draw();
    });
    this.dialog = openDialog({ title: "My games", size: "wide" }, div("my-games stack", views, this.content));
    const picker = filePicker({ accept: ".json,application/json" }, ([file]) => this.#restore(file));
    this.dialog.footer.append(
      picker,
      button("Restore", () => picker.click(), { icon: "import" }),
      button("Back up", () => this.#backUp(), { icon: "download" }),
    );
  }

  draw() {
    const { games, damaged, newer } = this.survey;
    const warnings = [
      damaged &&
        `${counted(damaged, "saved game")} cannot be read. Nothing has been deleted, and backups include it all.`,
      newer &&
        `${counted(newer, "game")} from a newer version of Ninefold will open once this one is updated.`,
    ].flatMap((text) => (text ? [note(text, "warn")] : []));
    const finished = this.view === "finished";
    const shown =
      this.view === "statistics"
        ? showStatistics(games, this.launch)
        : this.#list(games.filter(({ solved }) => solved > 0 === finished));
    this.content.replaceChildren(...warnings, shown);
  }

  /** @param {Summary[]} games */
  #list(games) {
    const nothing =
      this.view === "finished" ? "Games that you win are kept here." : "No game is in progress.";
    if (!games.length) return el("p", { class: "nothing muted" }, nothing);
    const list = el("ul", { class: "list game-list" });
    const showPage = () => {
      const items = games
        .slice(list.children.length, list.children.length + PAGE)
        .map((game) => this.#item(game));
      list.append(...items);
      more.hidden = list.children.length >= games.length;
      return items[0];
    };
    const more = button("Show more", () => showPage().querySelector("button")?.focus());
    showPage();
    return stack(list, more);
  }

  /** @param {Summary} game */
  #item(game) {
    const { id, puzzle, meta, entries, solved } = game;
    const name = puzzle.title || kindOf(puzzle);
    const blanks = puzzle.size ** 2 - givenCount(puzzle);
    const filled = entries.replaceAll(".", "").length;
    const inHand = id === this.state.game.id;
    const facts = [meta.level && capitalised(meta.level), meta.daily && "Daily", clockText(game.seconds)];
    const progress = solved
      ? `Solved ${DATES.format(solved)}`
      : `${filled} of ${blanks} filled · ${DATES.format(game.updated)}`;
    const words = el(
      "span",
      { class: "game-facts" },
      el("strong", {}, name),
      el("span", {}, facts.filter(Boolean).join(" · ")),
      el("span", { class: "muted small" }, progress),
    );
    const picture = drawBoard({ ...puzzle, entries }).svg;
    const opener = el("button", { class: "item", onclick: () => this.#resume(id) }, picture, words);
    const item = el("li", {}, opener);
    const remove = iconButton(`Delete ${name}`, "trash", () => this.#delete(game, item), "quiet");
    item.append(inHand ? el("span", { class: "badge" }, "Open") : remove);
    return item;
  }

  /** @param {string} id */
  async #resume(id) {
    if (id === this.state.game.id || (await this.session.resume(id))) this.dialog.close();
    else this.dialog.say("That game is damaged and cannot be opened. It has been kept as it is.", "warn");
  }

  /** The game's place in the list offers it back for as long as the list is open. @param {Summary} game @param {HTMLElement} item */
  async #delete(game, item) {
    const saved = await loadGame(game.id);
    await deleteGame(game.id);
    const { survey } = this;
    survey.games = survey.games.filter((other) => other !== game);
    const putBack = button("Put it back", async () => {
      if (saved) await storeGame(saved, "");
      this.survey = await surveyGames();
      const restored = this.#item(game);
      item.replaceWith(restored);
      restored.querySelector("button")?.focus();
    });
    item.replaceChildren(el("p", { class: "item muted" }, "Deleted."), saved ? putBack : "");
    putBack.focus();
  }

  async #backUp() {
    download(`ninefold-${dayOf(new Date())}.json`, await makeBackup());
    this.dialog.say("The backup holds every game, your settings and your drafts.", "good");
  }

  /** @param {File} file */
  async #restore(file) {
    const { dialog } = this;
    dialog.say("Restoring…");
    try {
      const { added, known, failed, unreadable, unused } = await restoreBackup(file);
      const parts = [
        `Restored ${counted(added, "game")}.`,
        known && `${known} ${known === 1 ? "was" : "were"} here already.`,
        unreadable && `${unreadable} could not be read by this version.`,
        failed && `${failed} could not be saved: the browser's storage is full or blocked.`,
      ];
      this.session.configure(loadSettings());
      await this.keeper.catchUp();
      this.survey = await surveyGames();
      this.draw();
      if (unused.has(DRAFT)) this.content.prepend(draftSwap(unused.get(DRAFT)));
      dialog.say(parts.filter(Boolean).join(" "), failed || unreadable ? "warn" : "good");
    } catch (error) {
      dialog.say(messageOf(error), "warn");
    }
  }
}
