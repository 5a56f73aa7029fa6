/** What the page can ask Python. "hints.hint" is the function `hint` of py/ninefold/worker/hints.py. */

/**
 * @import {Layout, Meta, Mistake, Position, Puzzle, Verdict} from "../game/types.js"
 * @import {Advice, AdviceWanted, Malformed, Survey} from "./advice.js"
 * @import {Forms, Reading, Sighting, Source} from "./reading.js"
 */

/**
 * A test holds these names to Python's. It reads one method from each line.
 * @typedef {{
 *   "cages.selection": (params: {position: Position, cells: number[]}) => CageHelp,
 *   "editor.advice": (params: AdviceWanted) => Advice,
 *   "editor.malformed": (params: AdviceWanted) => Malformed[],
 *   "editor.possible": (params: {puzzle: Puzzle, survey?: Survey}) => Survey,
 *   "editor.settle": (params: {puzzle: Puzzle, orbits: number[][], seed: number}) => string,
 *   "extras.install": (params: {archives: string[]}) => null,
 *   "extras.installed": (params: {}) => boolean,
 *   "formats.export": (params: {position: Position}) => Forms,
 *   "formats.read": (params: Source) => Reading,
 *   "generate.daily": (params: {date: string, level: string}) => Puzzle,
 *   "generate.disguised": (params: {puzzle: Puzzle, seed: number}) => Puzzle,
 *   "generate.make": (params: {variant: string, size: number, seed: number, level?: string, technique?: string}) => Puzzle,
 *   "hints.available": (params: {position: Position, plain?: boolean, uniqueness?: boolean}) => Answer<Offer>,
 *   "hints.explain": (params: {position: Position, plain?: boolean, uniqueness?: boolean}) => Answer,
 *   "hints.forced": (params: {position: Position, cell: number, digit: number}) => {forced: boolean},
 *   "hints.hint": (params: {position: Position, plain?: boolean, uniqueness?: boolean}) => Answer<Offer>,
 *   "hints.mistakes": (params: {position: Position}) => Answer,
 *   "hints.rate": (params: {puzzle: Puzzle}) => Meta | null,
 *   "hints.why_cell": (params: {position: Position, cell: number, plain?: boolean, uniqueness?: boolean}) => Answer<Offer>,
 *   "hints.why_wrong": (params: {position: Position, cell: number, plain?: boolean}) => Answer,
 *   "learn.exercise": (params: {technique: string, link: string, seed?: number, plain?: boolean}) => Exercise,
 *   "learn.mark": (params: {position: Position, technique: string, cell: number, digit: number, place: boolean, plain?: boolean}) => Marking,
 *   "memory.forget": (params: {}) => null,
 *   "photo.read": (params: {width: number, height: number, pixels: string, corners?: number[][]}) => Sighting,
 *   "play.candidates": (params: {position: Position}) => {candidates: string[]},
 *   "play.check": (params: {position: Position}) => Check,
 *   "play.conflicts": (params: {position: Position}) => Check,
 *   "play.layout": (params: {puzzle: Puzzle}) => Layout,
 *   "play.singles": (params: {position: Position}) => {place: Candidate[], due: boolean},
 *   "play.verdict": (params: {puzzle: Puzzle, budget?: number}) => Verdict,
 * }} Methods
 *
 * @typedef {[cell: number, digit: number]} Candidate
 * @typedef {{start: Candidate[], end: Candidate[], strong: boolean}} Arrow
 * @typedef {{areas?: number[][], covers?: number[][], cells?: number[], on?: Candidate[], off?: Candidate[],
 *   arrows?: Arrow[], sights?: [filled: number, blocked: number][], pencilled?: number[]}} Picture
 * @typedef {{text: string, picture: Picture, nested?: Link[]}} Link
 * @typedef {{label: string, cells: number[], ways: {digits: number[], struck?: string}[]}} Ways
 * @typedef {{label: string, cells: number[], amount: number}} Term
 * @typedef {{cell?: number, house?: number[], digit?: number, cage?: number, rule?: number}} Fact
 * @typedef {{technique: string, rating: number, conclusion: string, why: string, look: string,
 *   place: Candidate[], eliminate: Candidate[], because: Fact[], picture: Picture, chain?: Link[],
 *   combinations?: Ways[], sums?: Term[][], eureka?: string, in_full?: boolean, known?: boolean,
 *   before: {digits: number[], masks: number[]}, title: string | null, sees: string, named: string,
 *   pictured: string}} Step
 * @typedef {[cell: number, mask: number]} CellMarks
 * @typedef {Step & {rests_on: number[], marks: CellMarks[]}} Offer A step that the player can apply.
 * @typedef {{digit: Candidate, key: number, routine: number[]}} Outline
 * @typedef {{mistakes: Mistake[], complete: boolean}} Check
 * @typedef {{position: Position, step: Step}} Exercise
 * @typedef {{text: string, step: Step | null}} Marking
 *
 * @typedef {{mask: number, digits: string, text: string}} Combination
 * @typedef {{index: number, name: string, sum: number | null, count: number, combinations: Combination[]}} CageWays
 * @typedef {{cage: CageWays | null, total: {amount: number, rule: string | null} | null}} CageHelp
 */

/**
 * `slips` are the wrong digits alone: a mistake's cells include right ones that they clash with.
 * @template [S=Step]
 * @typedef {{steps: S[], outline: Outline | null, mistakes: Mistake[], slips: number[], mends: CellMarks[],
 *   message: string}} Answer
 */

export {};
