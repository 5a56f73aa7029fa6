/** A win set against those before it, and the words for it. */

import { kindOf, variantOf } from "../../board/rules/kinds.js";
import { capitalised, clockText, counted, LEVELS } from "../../game/notation.js";
import { titled } from "../../game/puzzle.js";
import { contestOf, hadHeadStart, isTimed, streaksOf } from "../common/statistics.js";

/**
 * @import {Summary} from "../../game/types.js"
 * @import {Kind} from "../../stock/stock.js"
 * @typedef {ReturnType<typeof resultOf>} Result
 */

/** So many wins in a row at one level, without a hint, show that a player is ready for the next. */
const CLEAN_RUN = 3;

/** @param {Summary} game */
const hintsIn = ({ hints, hinted }) => hints ?? hinted.length;

/** Later wins are left out, so that an old game's result is as it was. @param {Summary} game @param {Summary[]} games */
export function resultOf(game, games) {
  const earlier = games.filter(({ id, solved }) => id !== game.id && solved && solved <= game.solved);
  const wins = [game, ...earlier.sort((a, b) => b.solved - a.solved)];
  const contest = game.meta.level && contestOf(game);
  const alike = wins.filter((each) => !each.meta.lesson && contestOf(each) === contest);
  const times = alike.filter((each) => each !== game && isTimed(each));
  const clean = alike.slice(0, CLEAN_RUN).filter((each) => !hadHeadStart(each) && !hintsIn(each));
  return {
    game,
    first: !earlier.length,
    best: times.length ? Math.floor(Math.min(...times.map(({ seconds }) => seconds))) : null,
    hints: hintsIn(game),
    streak: streaksOf(wins, game.solved).current,
    ready: clean.length === CLEAN_RUN,
  };
}

/** The time against the best, as a figure and its caption. @param {Result} result */
export function againstBest({ game, first, best }) {
  const level = capitalised(game.meta.level ?? "");
  const record = `Best ${clockText(best ?? 0)}`;
  const gain = (best ?? 0) - Math.floor(game.seconds);
  if (hadHeadStart(game)) return ["Head start", "sets no record"];
  if (game.meta.lesson) return ["A lesson", "sets no record"];
  if (!isTimed(game)) return best === null ? ["Used Finish", "sets no record"] : [record, "stands"];
  if (first) return ["First win", "a time to beat"];
  if (!level) return ["Unrated", "sets no record"];
  if (best === null) return ["New best", `first at ${level}`];
  if (gain > 0) return ["New best", `by ${clockText(gain)}`];
  return [record, gain ? `${clockText(-gain)} behind` : "equalled"];
}

/** More of the same, if that is on offer, and the next level if the player is ready. @param {Result} result @param {Kind[]} kinds */
export function nextKinds({ game: { puzzle, meta }, ready }, kinds) {
  const alike = kinds.filter(({ variant, size }) => variant === variantOf(puzzle) && size === puzzle.size);
  const above = ready && LEVELS[LEVELS.indexOf(meta.level ?? "") + 1];
  return {
    same: alike.find(({ level }) => level === meta.level),
    harder: alike.find(({ level }) => level === above),
  };
}

/** A lesson's puzzle is named after the step that it needs, which a friend must not be told. @param {Summary} game */
export const unspoilt = ({ puzzle, meta }) => (meta.lesson ? { ...puzzle, title: "" } : puzzle);

/** What to tell a friend. It names no digit and no technique. @param {Result} result @param {boolean} timer Whether times are shown. */
export function boastOf({ game, hints, streak }, timer) {
  const { title } = titled({ ...game, puzzle: unspoilt(game) });
  const names = ["Ninefold", title || kindOf(game.puzzle), capitalised(game.meta.level ?? "")];
  const time = hadHeadStart(game) ? "from a head start" : timer && `in ${clockText(game.seconds)}`;
  const words = [
    "Solved",
    time,
    `with ${hints ? counted(hints, "hint") : "no hints"}.`,
    game.meta.autoFinished && "The last singles were filled in.",
    streak > 1 && `${streak}-day streak.`,
  ];
  return `${names.filter(Boolean).join(" · ")}\n${words.filter(Boolean).join(" ")}`;
}
