/** The player's choices. The defaults suit a newcomer. */

export const DEFAULTS = {
  theme: "auto",
  timer: true,
  allTools: false,
  offerFinish: true,
  digitFirst: false,
  letterKeys: true,
  counts: true,
  highlightDigit: true,
  highlightHouses: true,
  markRepeats: true,
  checkAtOnce: false,
  noGuess: false,
  tidyMarks: true,
  autoCandidates: false,
  fixedMarks: false,
  cageHelp: true,
  numberedColours: false,
  highlightPairs: false,
  coordinates: false,
  expertHints: false,
  uniqueness: true,
  /** No choice of the player's: whether their games have been searched for corner marks and colours. */
  gamesSurveyed: false,
};

/** @typedef {typeof DEFAULTS} Settings */
