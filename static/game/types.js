/** The shapes of the data that the page passes around. This module holds no code. */

/**
 * @typedef {{sum: number | null, cells: number[]}} Cage
 * @typedef {{kind: string, cells?: number[], circle?: number[]}} Rule Each kind may have more fields.
 *
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {string} givens
 * @property {number[]} [box] Height and width.
 * @property {number[]} [regions]
 * @property {boolean} [diagonals]
 * @property {Cage[]} [cages]
 * @property {Rule[]} [rules]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [rules_text] The setter's own words, with their line breaks: 4,000 characters at most.
 *
 * @typedef {{entries?: string, removed?: number[][], centre_marks?: string, corner_marks?: string,
 *   colours?: string}} Progress
 * @typedef {Puzzle & Progress} Position
 *
 * @typedef {{kind: string, cells: number[], text: string, rules?: [place: number, part: number[]][]}} Mistake
 *   `rules` has each clue that it breaks: its place in `rulesOf(puzzle)`, and its cells at fault.
 *   Only `play.conflicts` gives it.
 * @typedef {{verdict: string, solutions: string[], message: string, cells: number[]}} Verdict
 * @typedef {{kind: string, name: string, cells: number[]}} House
 * @typedef {{houses: House[], peers: number[][], rules: string[], stated: number[][]}} Layout
 *   `stated` has the places in `rules` of the sentences for each of `rulesOf(puzzle)`.
 *
 * @typedef {object} Meta What is known about a game's puzzle.
 * @property {string} [level]
 * @property {number} [rating]
 * @property {string} [hardest]
 * @property {string[]} [techniques]
 * @property {string} [lesson] The technique whose lesson set this puzzle.
 * @property {boolean} [estimate]
 * @property {boolean} [headStart] Whether a walkthrough filled in some of it, so that its time is no record.
 * @property {boolean} [autoFinished] Whether its last singles were filled in for the player. That sets no record either.
 * @property {boolean} [cameFull] Whether it arrived with every cell filled. It is then solved, but is no win.
 * @property {string} [daily] The date of a daily puzzle, as YYYY-MM-DD.
 * @property {string} [claimed] The date that its link gave, until Python has said whether it is that day's puzzle.
 *
 * @typedef {object} Summary As much of a saved game as a list needs. Times are in ms since 1970.
 * @property {number} version
 * @property {string} id
 * @property {string} key The same for every game of one puzzle.
 * @property {string} stamp Which tab saved it last, and that tab's count of saves: "tab:count".
 * @property {Puzzle} puzzle
 * @property {Progress} start The progress that the game was opened with.
 * @property {Meta} meta
 * @property {string} entries
 * @property {number} seconds
 * @property {number} created
 * @property {number} updated
 * @property {number} solved When it was first won, or 0.
 * @property {string} won The entries that won it.
 * @property {string[]} hinted
 * @property {number} [hints] How many it took. A save without this has had one for each technique in `hinted`.
 *
 * @typedef {[layer: number, index: number, before: number, after: number]} Change
 * @typedef {(layer: number, index: number, value: number) => void} Setter
 *
 * @typedef {object} History The rest of a saved game.
 * @property {Change[][]} moves
 * @property {number} done How many of the moves are in force. The others can be redone.
 * @property {Change[] | null} checkpoint The board at the checkpoint, as changes to an empty one.
 * @property {number[][]} unforced Digits entered before logic forced them, each as [move, cell].
 * @property {number} [tidyFrom] The first move that was made before Python could say which marks its digits tidy.
 *
 * @typedef {Summary & {history: History}} SavedGame
 */

export {};
