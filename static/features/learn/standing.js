/** Where a player stands in the course, and what they might do next. It has no DOM and no storage. */

import { counted } from "../../game/notation.js";
import { joinedWorks, ROUND } from "../../storage/progress.js";
import { hadHeadStart } from "../common/statistics.js";
import { techniqueName } from "../common/techniques.js";

/**
 * @import {Summary} from "../../game/types.js"
 * @import {Works} from "../../storage/progress.js"
 * @import {Lesson} from "./lesson.js"
 *
 * @typedef {{title: string, track: string, note: string, lessons: Record<string, Lesson>}} Stage
 * @typedef {{technique: string, title: string, reason: string}} Suggestion
 */

/** In the order that they are suggested. Lessons for variants come up only after a hint. */
const TRACKS = ["classic", "killer", "rare"];

/** Hints in games before these are old news. */
const RECENT_GAMES = 10;

/** @param {string} technique @param {string} reason @returns {Suggestion} */
const suggest = (technique, reason) => ({ technique, title: techniqueName(technique), reason });

export class Standing {
  /**
   * @param {Stage[]} stages @param {Record<string, string>} puzzles Links, by technique.
   * @param {Works} works @param {Summary[]} games The last played first.
   */
  constructor(stages, puzzles, works, games) {
    this.stages = stages;
    this.puzzles = puzzles;
    this.works = works;
    this.games = games;
    this.lessons = stages.flatMap(({ track, lessons }) =>
      Object.entries(lessons).map(([technique, lesson]) => ({ ...lesson, technique, track })),
    );
  }

  /** @param {string} technique */
  lesson(technique) {
    return /** @type {Lesson} */ (this.lessons.find((lesson) => lesson.technique === technique));
  }

  /** @param {Works} works */
  add(works) {
    this.works = joinedWorks(this.works, works);
  }

  /** What is done of a lesson. A puzzle is owed only where there is one. @param {string} technique */
  of(technique) {
    const { read, practised = [], solved } = this.works[technique] ?? {};
    const done = practised.length >= ROUND && Boolean(solved || !this.puzzles[technique]);
    return { read: Boolean(read), right: practised.length, solved: Boolean(solved), done };
  }

  /** The recent games that needed hints for a technique, unless it has been practised since. @param {string} technique */
  hintedIn(technique) {
    const reviewed = this.works[technique]?.reviewed ?? [];
    return this.games
      .slice(0, RECENT_GAMES)
      .filter(({ hinted, created }) => hinted.includes(technique) && !reviewed.includes(created));
  }

  /** What needed hints: that of the most games first, and then in the course's order. */
  reviews() {
    return this.lessons
      .map(({ technique }) => ({ technique, count: this.hintedIn(technique).length }))
      .filter(({ count }) => count)
      .sort((a, b) => b.count - a.count)
      .map(({ technique, count }) =>
        suggest(technique, `You needed a hint for this in ${counted(count, "recent game")}.`),
      );
  }

  /** The lesson last taken up is finished first, unless a game has needed hints since. Then hints are brought back. */
  next() {
    const last = this.lessons.reduce((a, b) => (this.#workedAt(b) > this.#workedAt(a) ? b : a));
    const since = this.#workedAt(last);
    const isUnderWay = since && !this.of(last.technique).done;
    const [review] = this.reviews();
    const isNews = review && this.hintedIn(review.technique).some(({ created }) => created > since);
    if (review && (isNews || !isUnderWay))
      return this.of(review.technique).done ? { ...review, title: `${review.title} again` } : review;
    if (isUnderWay) return suggest(last.technique, this.#left(last.technique));
    const next = since ? this.#after(last) : this.#first();
    return next ? suggest(next.technique, next.gist) : null;
  }

  /** To read a lesson, as from a hint, is not to take it up. @param {{technique: string}} lesson */
  #workedAt({ technique }) {
    const { practised = [], solved = [] } = this.works[technique] ?? {};
    return Math.max(0, ...practised, ...solved);
  }

  get #undone() {
    return TRACKS.flatMap((name) =>
      this.lessons.filter(({ track, technique }) => track === name && !this.of(technique).done),
    );
  }

  /** The next on its track, or else the first that is left. @param {Standing["lessons"][0]} last */
  #after(last) {
    const later = this.lessons.slice(this.lessons.indexOf(last));
    const undone = this.#undone;
    return undone.find((lesson) => lesson.track === last.track && later.includes(lesson)) ?? undone[0];
  }

  /** Someone new to the course starts after what their wins without hints have needed. */
  #first() {
    const wins = this.games.filter((game) => game.solved && !game.hinted.length && !hadHeadStart(game));
    const shown = new Set(wins.flatMap(({ meta }) => meta.techniques ?? []));
    return this.#undone.find(({ technique }) => !shown.has(technique));
  }

  /** @param {string} technique */
  #left(technique) {
    const { right } = this.of(technique);
    return right < ROUND
      ? `You have ${counted(ROUND - right, "position")} left to practise.`
      : "You have practised this, and its puzzle is next.";
  }
}
