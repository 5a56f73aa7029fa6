/** Where a player stands in the course, and what they might do next. It has no DOM and no storage. */

import { counted, techniqueName } from "../../game/notation.js";
import { ROUND } from "../../storage/progress.js";

/**
 * @import {Summary} from "../../game/types.js"
 * @import {Works} from "../../storage/progress.js"
 * @import {Lesson} from "./lesson.js"
 *
 * @typedef {{title: string, track?: string, note: string, lessons: Record<string, Lesson>}} Stage
 * @typedef {{technique: string, title: string, reason: string}} Suggestion
 */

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
      Object.entries(lessons).map(([technique, { gist }]) => ({ technique, track, gist })),
    );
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

  /** The lesson under way, or else the next on its track. It passes over what a win without hints has needed. */
  onward() {
    const last = this.#lastWorked();
    if (last && !this.of(last.technique).done) return suggest(last.technique, this.#left(last.technique));
    const unaided = this.games.filter(
      ({ solved, hinted, meta }) => solved && !hinted.length && !meta.headStart,
    );
    const shown = new Set(unaided.flatMap(({ meta }) => meta.techniques ?? []));
    const later = last ? this.lessons.slice(this.lessons.indexOf(last)) : [];
    const inTurn = [
      ...later.filter(({ track }) => track === last?.track),
      ...["classic", "killer", "rare"].flatMap((name) => this.lessons.filter(({ track }) => track === name)),
    ].filter(({ technique }) => !this.of(technique).done);
    // Someone who is following the course is not hurried past any of it.
    const next = (!last && inTurn.find(({ technique }) => !shown.has(technique))) || inTurn[0];
    return next ? suggest(next.technique, next.gist) : null;
  }

  /** A lesson under way is finished first, and then hints are brought back. */
  next() {
    const last = this.#lastWorked();
    const [review] = this.reviews();
    const idle =
      (last?.time ?? 0) < Math.max(...this.hintedIn(review?.technique).map(({ created }) => created));
    return review && (idle || !last || this.of(last.technique).done) ? review : this.onward();
  }

  /** To read a lesson, as from a hint, is not to take it up. */
  #lastWorked() {
    const timed = this.lessons.map((lesson) => {
      const { practised = [], solved = [] } = this.works[lesson.technique] ?? {};
      return Object.assign(lesson, { time: Math.max(0, ...practised, ...solved) });
    });
    return timed.filter(({ time }) => time).sort((a, b) => b.time - a.time)[0];
  }

  /** @param {string} technique */
  #left(technique) {
    const { right } = this.of(technique);
    return right < ROUND
      ? `You have ${counted(ROUND - right, "position")} left to practise.`
      : "You have practised this, and its puzzle is next.";
  }
}
