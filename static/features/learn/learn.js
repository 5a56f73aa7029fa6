/** Learn: the way between the contents, the rules, the lessons, their practice and their puzzles. */

import { readLink } from "../../game/link.js";
import { noteProgress, ROUND } from "../../storage/progress.js";
import { closeDialogs, openDialog } from "../../ui/dialog.js";
import { button, div, iconButton, remark } from "../../ui/dom.js";
import { Latest } from "../../ui/waiting.js";
import { techniqueName } from "../common/techniques.js";
import { kindPage, rulesPage } from "./chapters.js";
import { arrange, card, contentsPage, tick } from "./contents.js";
import { lessonPage } from "./lesson.js";
import { practicePage } from "./practice.js";
import { load, loadStanding } from "./suggestions.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Meta, Position} from "../../game/types.js"
 * @import {Work} from "../../storage/progress.js"
 * @import {Topic} from "./contents.js"
 * @import {Course} from "./lesson.js"
 * @import {Chapter} from "./chapters.js"
 * @import {Standing} from "./standing.js"
 *
 * @typedef {{body: Node, actions?: Node[], place?: HTMLElement}} Page
 */

const NOT_SAVED = "Your progress in the course could not be saved: the browser's storage is full or blocked.";

/** With `resume`, it opens at whatever is left of the lesson.
 * @param {Parts} parts @param {{technique?: string, practice?: boolean, resume?: boolean}} [options] */
export async function open(parts, { technique = "", practice, resume } = {}) {
  const files = await Promise.all(["rules", "lessons", "positions", "course"].map(load));
  const [chapters, stages, positions, puzzles] = files;
  await parts.keeper.settled();
  const learn = new Learn(parts, chapters, positions, await loadStanding(stages, puzzles));
  // A step by one rule is taught in that rule's chapter.
  const topic = learn.topics.find(({ id, chapter }) =>
    (chapter ? (chapter.kinds ?? []) : [id]).includes(technique),
  );
  if (!topic) learn.showContents();
  else if (practice && !topic.chapter) learn.showPractice(topic.id);
  else if (resume) learn.resume(topic.id);
  else learn.show(topic.id, technique);
}

class Learn {
  /** Aborts when the page in view is left. */
  #visit = new Latest();
  #warned = false;

  /**
   * @param {Parts} parts @param {Chapter[]} chapters
   * @param {Record<string, string[]>} positions Links to positions, by technique.
   * @param {Standing} standing
   */
  constructor(parts, chapters, positions, standing) {
    this.parts = parts;
    this.positions = positions;
    this.standing = standing;
    this.contents = arrange(chapters, standing.stages);
    this.topics = this.contents.flatMap(({ folds }) => folds).flatMap(({ topics }) => topics);
    this.dialog = openDialog({ title: "Learn", size: "full learn", onClose: () => this.#visit.stop() });
  }

  /** @param {string} title @param {() => Page} make */
  #turnTo(title, make) {
    this.#visit.next();
    const { body, actions = [], place } = make();
    this.dialog.setTitle(title);
    this.dialog.say("");
    this.dialog.body.replaceChildren(body);
    this.dialog.body.scrollTop = 0;
    this.dialog.footer.replaceChildren(...actions);
    place?.scrollIntoView({ block: "center" });
    (place ?? this.dialog.element.querySelector("h2"))?.focus();
  }

  /** It counts at once. What other tabs have done comes with the save. @param {string} technique @param {Work} work */
  async #note(technique, work) {
    const { stages, puzzles } = this.standing;
    this.standing.add({ [technique]: work });
    if (!(await noteProgress({ [technique]: work })) && !this.#warned) {
      this.#warned = true;
      this.dialog.say(NOT_SAVED, "warn");
    }
    this.standing.add((await loadStanding(stages, puzzles)).works);
  }

  /** @param {string} technique @returns {Course} */
  #course(technique, links = this.positions[technique] ?? []) {
    const { engine, state } = this.parts;
    return { engine, technique, links, plain: !state.settings.expertHints, signal: this.#visit.signal };
  }

  /** The buttons that lead to the contents, and to the topics either side. @param {number} index */
  #ways(index) {
    /** @param {string} label @param {Topic | undefined} topic @param {string} icon */
    const to = (label, topic, icon) =>
      topic ? [iconButton(`${label}: ${topic.title}`, icon, () => this.show(topic.id))] : [];
    return [
      button("Contents", () => this.showContents(this.topics[index].id), { kind: "quiet" }),
      ...to("Previous", this.topics[index - 1], "back"),
      ...to("Next", this.topics[index + 1], "next"),
    ];
  }

  /** @param {string} [from] */
  showContents(from) {
    const ways = { show: this.show.bind(this), resume: this.resume.bind(this), from };
    this.#turnTo("Learn", () => contentsPage(this.contents, this.standing, ways));
  }

  /** @param {string} id @param {string} [kind] Which of a chapter's kinds was asked about. */
  show(id, kind) {
    const index = this.topics.findIndex((topic) => topic.id === id);
    const { title, chapter } = this.topics[index];
    this.#turnTo(title, () => {
      const { body, actions = [] } = chapter ? this.#chapterPage(chapter, kind) : this.#lessonPage(id);
      return { body, actions: [...this.#ways(index), ...actions] };
    });
    if (!chapter) this.#note(id, { read: [Date.now()] });
  }

  /** Practice, if that is what is owed of a lesson already read. @param {string} technique */
  resume(technique) {
    const { read, right } = this.standing.of(technique);
    if (read && (right < ROUND || this.standing.hintedIn(technique).length)) this.showPractice(technique);
    else this.show(technique);
  }

  /** @param {Chapter} chapter @param {string} [kind] @returns {Page} */
  #chapterPage(chapter, kind) {
    const { puzzle, title } = chapter;
    if (!puzzle) return { body: rulesPage(chapter) };
    return {
      body: kindPage(chapter, puzzle, (technique, links) => this.#course(technique, links), kind),
      actions: [button("Play", () => this.#start({ ...puzzle, title }), { kind: "primary" })],
    };
  }

  /** @param {string} technique @returns {Page} */
  #lessonPage(technique) {
    const { standing } = this;
    const { right, solved, done } = standing.of(technique);
    const practise = () => this.showPractice(technique);
    const play = () => this.#play(technique);
    const tasks = div(
      "learn-cards",
      card("Practice", `You have found ${right} of ${ROUND} positions.`, practise, right >= ROUND && tick()),
      standing.puzzles[technique]
        ? card("A whole puzzle", "It needs this technique, and nothing harder.", play, solved && tick())
        : remark(
            "We have no whole puzzle that needs this and nothing harder, so practice completes the lesson.",
          ),
    );
    const isPuzzleNext = right >= ROUND && !done && !standing.hintedIn(technique).length;
    return {
      body: lessonPage(this.#course(technique), standing.lesson(technique), tasks),
      actions: [
        button(isPuzzleNext ? "Puzzle" : "Practise", isPuzzleNext ? play : practise, { kind: "primary" }),
      ],
    };
  }

  /** A round that was left half done carries on. @param {string} technique */
  showPractice(technique) {
    const { standing } = this;
    const { right, solved } = standing.of(technique);
    const onRight = (/** @type {boolean} */ isLast) => {
      const reviewed = isLast ? standing.hintedIn(technique).map(({ created }) => created) : [];
      this.#note(technique, { practised: [Date.now()], reviewed });
    };
    const goOn = () => {
      const next = standing.next();
      if (next) this.resume(next.technique);
      else this.showContents();
    };
    const onward =
      standing.puzzles[technique] && !solved
        ? button("Puzzle", () => this.#play(technique), { kind: "primary" })
        : button("Carry on", goOn, { kind: "primary" });
    this.#turnTo(`Practice: ${techniqueName(technique)}`, () => {
      const round = { right: right % ROUND, onRight, onward };
      const { body, actions } = practicePage(this.#course(technique), round);
      return { body, actions: [button("Lesson", () => this.show(technique), { kind: "quiet" }), ...actions] };
    });
  }

  /** @param {string} technique */
  async #play(technique) {
    const title = techniqueName(technique);
    const puzzle = /** @type {Position} */ (readLink(this.standing.puzzles[technique]));
    await this.#start({ ...puzzle, title }, { lesson: technique });
    this.parts.status.say(`${title} is the hardest step that this puzzle needs.`);
  }

  /** It is a game like any other, and resumes. One that was won starts afresh. @param {Position} puzzle @param {Meta} [meta] */
  async #start(puzzle, meta) {
    const { session, state, board } = this.parts;
    await session.start(puzzle, meta);
    closeDialogs();
    board.focus();
    if (state.game.solved) session.restart();
  }
}
