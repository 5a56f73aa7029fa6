/** My games: those in progress, those finished, statistics and backups. */

import { kindOf } from "../../board/rules/kinds.js";
import { capitalised, clockText, counted } from "../../game/notation.js";
import { givenCount, titled } from "../../game/puzzle.js";
import { restoreBackup } from "../../storage/backup.js";
import { gameBin } from "../../storage/bin.js";
import { isAtRisk } from "../../storage/persistence.js";
import { loadSettings } from "../../storage/settings.js";
import { loadRecord, surveyGames } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, note, remark, stack } from "../../ui/dom.js";
import { choices, filePicker } from "../../ui/forms.js";
import { messageOf } from "../../ui/waiting.js";
import { BACKED_UP, backUp, openInstalling } from "./safety.js";
import { DATES, savedList } from "./saved-list.js";
import { showStatistics } from "./statistics-view.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Summary} from "../../game/types.js"
 */

const VIEWS = [
  { value: "playing", label: "In progress" },
  { value: "finished", label: "Finished" },
  { value: "statistics", label: "Statistics" },
];

/** A `task` is done in place of showing the list. @param {Parts} parts @param {{task?: "install" | "backUp"}} [options] */
export async function open(parts, { task } = {}) {
  await parts.keeper.flush();
  if (task === "install") return openInstalling();
  if (task === "backUp")
    return backUp().then(() => parts.status.show("risk", BACKED_UP, { tone: "good", minor: true }));
  const found = await survey();
  new MyGames(parts).draw(found);
}

async function survey() {
  const [found, deleted, atRisk] = await Promise.all([surveyGames(), gameBin.list(), isAtRisk()]);
  // A backup may have brought a deleted game back.
  const saves = new Set(found.games.map(({ id, stamp }) => `${id} ${stamp}`));
  return { ...found, atRisk, deleted: deleted.filter(({ id, stamp }) => !saves.has(`${id} ${stamp}`)) };
}

class MyGames {
  view = "playing";
  content = stack();

  /** @param {Parts} parts */
  constructor({ state, session, keeper, launch }) {
    this.state = state;
    this.session = session;
    this.keeper = keeper;
    this.launch = launch;
    const views = choices("Show", VIEWS, this.view, (view) => {
      this.view = view;
      this.refresh();
    });
    this.dialog = openDialog({ title: "My games", size: "wide" }, div("my-games stack", views, this.content));
    const picker = filePicker({ accept: ".json,application/json" }, ([file]) => this.#restore(file));
    this.dialog.footer.append(
      picker,
      button("Print", () => launch("print", { source: "games" }), { icon: "print" }),
      button("Restore", () => picker.click(), { icon: "import" }),
      button("Back up", () => backUp().then(() => this.dialog.say(BACKED_UP, "good")), { icon: "download" }),
    );
  }

  /** Each view is drawn from what is stored, so that it never lists what has gone. */
  refresh = async () => this.draw(await survey());

  /** @param {Awaited<ReturnType<typeof survey>>} found */
  draw({ games, deleted, damaged, newer, atRisk }) {
    const warnings = [
      damaged &&
        `${counted(damaged, "saved game")} cannot be read. Nothing has been deleted, and backups include it all.`,
      newer &&
        `${counted(newer, "game")} from a newer version of Ninefold will open once this one is updated.`,
    ].flatMap((text) => (text ? [note(text, "warn")] : []));
    const shown =
      this.view === "statistics" ? showStatistics(games, this.launch) : this.#list(games, deleted);
    const risk = div(
      "row at-risk",
      remark("This browser may delete saved games."),
      button("Keep them safe", openInstalling, { kind: "quiet" }),
    );
    this.content.replaceChildren(...warnings, shown, ...(atRisk ? [risk] : []));
  }

  /** @param {Summary[]} games @param {Summary[]} deleted */
  #list(games, deleted) {
    const finished = this.view === "finished";
    const here = games.filter(({ solved }) => solved > 0 === finished);
    return savedList(here, deleted, {
      nothing: finished ? "Games that you win are kept here." : "No game is in progress.",
      describe: (game) => ({ ...describe(game), inHand: game.id === this.state.game.id }),
      open: ({ id }) => this.#resume(id),
      bin: gameBin,
      refresh: this.refresh,
    });
  }

  /** @param {string} id */
  async #resume(id) {
    if (id === this.state.game.id || (await this.session.resume(id))) return this.dialog.close();
    if (await loadRecord(id))
      return this.dialog.say("That game is damaged and cannot be opened. It has been kept as it is.", "warn");
    await this.refresh();
    this.dialog.say("That game is no longer here. Another tab may have deleted it.", "warn");
  }

  /** @param {File} file */
  async #restore(file) {
    const { dialog } = this;
    dialog.say("Restoring…");
    try {
      const { games, drafts, course } = await restoreBackup(file);
      const failed = games.failed + drafts.failed;
      const faults = [
        games.unreadable && `${counted(games.unreadable, "game")} could not be read by this version.`,
        drafts.unreadable && `${counted(drafts.unreadable, "draft")} could not be read by this version.`,
        failed && `${failed} could not be saved: the browser's storage is full or blocked.`,
        course === "failed" && "Your progress in the course could not be stored.",
        course === "unreadable" && "The progress in the course could not be read by this version.",
      ].filter(Boolean);
      const news = [
        `Restored ${counted(games.added, "game")}.`,
        games.known && `${games.known} ${games.known === 1 ? "was" : "were"} here already.`,
        drafts.added && `Added ${counted(drafts.added, "draft")} to the editor's Drafts.`,
        course === "added" && "Your progress in the course was added.",
      ].filter(Boolean);
      this.session.configure(loadSettings());
      await this.keeper.catchUp();
      await this.refresh();
      dialog.say([...news, ...faults].join(" "), faults.length ? "warn" : "good");
    } catch (error) {
      dialog.say(messageOf(error), "warn");
    }
  }
}

/** @param {Summary} game */
export function describe(game) {
  const { puzzle, meta, entries, solved, seconds, updated } = game;
  const blanks = puzzle.size ** 2 - givenCount(puzzle);
  const filled = entries.replaceAll(".", "").length;
  const progress = `${filled} of ${blanks} filled`;
  return {
    progress,
    name: titled(game).title || kindOf(puzzle),
    position: { ...puzzle, entries },
    facts: [meta.level && capitalised(meta.level), clockText(seconds)].filter(Boolean).join(" · "),
    detail: solved ? `Solved ${DATES.format(solved)}` : `${progress} · ${DATES.format(updated)}`,
  };
}
