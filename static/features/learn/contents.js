/** Learn's first page: what to do next, and then each stage folded to one line. */

import { ROUND } from "../../storage/progress.js";
import { div, el, icon, remark, row } from "../../ui/dom.js";
import { techniqueName } from "../common/techniques.js";

/**
 * @import {Child} from "../../ui/dom.js"
 * @import {Chapter} from "./chapters.js"
 * @import {Stage, Standing} from "./standing.js"
 *
 * @typedef {{id: string, title: string, gist: string, chapter?: Chapter}} Topic A chapter, or else a technique.
 * @typedef {{title: string, note?: string, topics: Topic[], isStage?: boolean}} Fold
 * @typedef {{title: string, folds: Fold[]}} Part
 */

/** How many techniques are brought back at a time. */
const MOST_REVIEWS = 3;

/** Every topic, in the order of the contents. @param {Chapter[]} chapters @param {Stage[]} stages @returns {Part[]} */
export function arrange(chapters, stages) {
  /** @param {(kinds: string[]) => unknown} wanted @returns {Topic[]} */
  const chaptersOn = (wanted) =>
    chapters
      .filter(({ kinds = [] }) => wanted(kinds))
      .map((chapter) => ({ id: chapter.title, title: chapter.title, gist: chapter.gist, chapter }));
  /** @param {string} name @returns {Fold[]} */
  const track = (name) =>
    stages
      .filter((stage) => stage.track === name)
      .map(({ title, note, lessons }) => {
        const topics = Object.entries(lessons).map(([id, { gist }]) => ({
          id,
          title: techniqueName(id),
          gist,
        }));
        return { title, note, topics, isStage: true };
      });
  const topicsOf = (/** @type {string} */ name) => track(name).flatMap(({ topics }) => topics);
  const killer = track("killer");
  killer[0].topics.unshift(...chaptersOn((kinds) => kinds.includes("cage")));
  const variants = [
    ...chaptersOn((kinds) => kinds.length && !kinds.includes("cage")),
    ...topicsOf("variants"),
  ];
  const rare = "Everyday puzzles seldom need these, though each can save a long chain.";
  const numbered = track("classic").map((fold, index) => ({ ...fold, title: `${index + 1}. ${fold.title}` }));
  return [
    {
      title: "From singles to chains",
      folds: [{ title: "The rules", topics: chaptersOn((kinds) => !kinds.length) }, ...numbered],
    },
    { title: "Killer", folds: killer },
    {
      title: "More",
      folds: [
        { title: "Variants", topics: variants },
        { title: "Rare patterns", note: rare, topics: topicsOf("rare") },
      ],
    },
  ];
}

export const tick = () =>
  el("span", { class: "learn-done", role: "img", "aria-label": "Done" }, icon("check"));

/** @param {string} title @param {string} words @param {() => unknown} onclick @param {Child} [mark] */
export function card(title, words, onclick, mark) {
  const text = el("span", {}, el("strong", {}, title), " ", el("span", { class: "muted small" }, words));
  return el("button", { class: "learn-card", onclick }, text, mark);
}

/** How far a lesson has got. @param {ReturnType<Standing["of"]>} work */
function markOf({ read, right, solved, done }) {
  if (done) return tick();
  const word = right >= ROUND ? "Practised" : right || solved ? "Begun" : read && "Read";
  return word && el("span", { class: "badge" }, word);
}

/**
 * @param {Part[]} parts @param {Standing} standing
 * @param {{show: (id: string) => unknown, resume: (technique: string) => unknown, from?: string}} ways
 *   `from` is the topic just left, where the reader's place is kept.
 */
export function contentsPage(parts, standing, { show, resume, from }) {
  const next = standing.next();
  /** @type {HTMLElement | undefined} */
  let place;

  /** @param {Topic} topic */
  function topicCard({ id, title, gist, chapter }) {
    const made = card(title, gist, () => show(id), !chapter && markOf(standing.of(id)));
    if (id === from) place = made;
    return made;
  }

  /** @param {Fold} fold */
  function folded({ title, note, topics, isStage }) {
    const lessons = topics.filter(({ chapter }) => !chapter);
    const done = lessons.filter(({ id }) => standing.of(id).done).length;
    const count = el("span", { class: "muted small" }, `${done} of ${lessons.length}`);
    return el(
      "details",
      { open: topics.some(({ id }) => id === from) },
      el(
        "summary",
        {},
        icon("next"),
        el("span", {}, title),
        isStage && (done < lessons.length ? count : tick()),
      ),
      note && remark(note),
      div("learn-cards", topics.map(topicCard)),
    );
  }

  const lead = next && card(`Next: ${next.title}`, next.reason, () => resume(next.technique), icon("next"));
  lead?.classList.add("next");
  const chips = standing
    .reviews()
    .filter(({ technique }) => technique !== next?.technique)
    .slice(0, MOST_REVIEWS)
    .map(({ technique, title }) => el("button", { class: "chip", onclick: () => resume(technique) }, title));
  const body = div(
    "learn-contents",
    lead ?? el("p", { class: "note good" }, "You have finished every lesson."),
    chips.length > 0 && el("section", {}, el("h3", {}, "You needed hints for"), row(chips)),
    parts.map(({ title, folds }) => el("section", {}, el("h3", {}, title), folds.map(folded))),
  );
  return { body, place };
}
