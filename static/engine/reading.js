/** What Python makes of a file or a link, and the forms that it writes. This module holds no code. */

/** @import {Position} from "../game/types.js" */

/**
 * @typedef {{text?: string, base64?: string, assume?: string[]}} Source
 * @typedef {{position: Position, note: string, number: number}} Found It is numbered from 1, and a fault leaves a gap.
 * @typedef {{text: string, answers: {name: string, label: string}[]}} Question
 * @typedef {{puzzles: Found[], faults: string[], faultCount: number, question: Question | null}} Reading
 * @typedef {Record<string, {text: string | null, note: string}>} Forms
 * @typedef {{problem: string | null, message: string, corners: number[][], givens: string, entries: string,
 *   doubtful: number[], repaired: number[], side: number, straightened: string}} Sighting What a picture shows.
 */

export {};
