/** What to do today, each thing one press away: the day's puzzles, unfinished games and the next lesson. */

import { drawBoard } from "../../board/drawing.js";
import { capitalised, clockText, dayOf } from "../../game/notation.js";
import { listGames } from "../../storage/store.js";
import { openDialog } from "../../ui/dialog.js";
import { div, el, icon, remark, unseen } from "../../ui/dom.js";
import { streaksOf } from "../common/statistics.js";
import { DAILIES, dailyStarter, gameOf, nameOf } from "../daily/dailies.js";
import { describe } from "../games/games.js";
import { nextLesson } from "../learn/suggestions.js";
import { startFrom } from "../new-game/start.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Summary} from "../../game/types.js"
 * @import {Place} from "../../ui/dialog.js"
 * @import {Child} from "../../ui/dom.js"
 */

const GAMES_SHOWN = 2;
/** A game with no digit entered was only glanced at, unless it has had this long. */
const GLANCE_SECONDS = 60;

/** @param {Parts} parts */
export async function open(parts) {
  const found = await survey(parts);
  const dialog = openDialog({ title: "Today" });
  dialog.body.append(offers(parts, dialog, found));
}

/** @param {Parts} parts */
export async function survey({ keeper }) {
  await keeper.settled();
  return { games: await listGames(), lesson: await nextLesson() };
}

/** @param {Parts} parts @param {Place} place @param {Awaited<ReturnType<typeof survey>>} found */
export function offers(parts, place, { games, lesson }) {
  const { state, session, board, launch } = parts;

  /** @param {Summary} game */
  function gameRow(game) {
    const { name, position, facts, progress } = describe(game);
    const resume = async () => {
      if (!(await session.resume(game.id))) return place.say("That game can no longer be opened.", "warn");
      place.close();
      board.focus();
    };
    const picture = drawBoard(position, { small: true }).svg;
    return offer(picture, `Carry on: ${name}`, `${facts} · ${progress}`, resume);
  }

  const unfinished = games.filter(
    ({ id, solved, entries, seconds }) =>
      !solved && id !== state.game.id && (/[^.]/.test(entries) || seconds > GLANCE_SECONDS),
  );
  const more = unfinished.length > GAMES_SHOWN + 1;
  const learn = () => [place.close(), launch("learn", { technique: lesson?.technique, resume: true })];
  const seeAll = () => [place.close(), launch("games")];
  const bring = () => [place.close(), launch("importing")];
  const { current } = streaksOf(games, Date.now());
  const date = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "short" });
  const when = remark(date, current > 1 && ` · ${current}-day streak`);
  return div(
    "home",
    div("row", el("h2", {}, "Today’s puzzles"), when),
    todaysPuzzles(parts, place, games),
    unfinished.slice(0, more ? GAMES_SHOWN : undefined).map(gameRow),
    more && offer(icon("list"), `${unfinished.length - GAMES_SHOWN} more unfinished games`, "", seeAll),
    lesson && offer(icon("book"), `Next lesson: ${lesson.title}`, lesson.reason, learn),
    offer(icon("camera"), "Solve a puzzle from elsewhere", "", bring),
  );
}

/** The one that stands out is of the sort last played. @param {Parts} parts @param {Place} place @param {Summary[]} games */
function todaysPuzzles(parts, place, games) {
  const today = dayOf(new Date());
  const play = dailyStarter(parts, games, startFrom(parts, place));
  const last = games.find(({ meta, puzzle }) => meta.level && !meta.lesson && puzzle.size === 9);
  const usual = last ? nameOf(last) : DAILIES[0];
  const buttons = DAILIES.map((name) => {
    const game = gameOf(games, today, name);
    const progress = game?.solved ? [icon("check"), unseen("Solved in "), clockText(game.seconds)] : "Begun";
    const kind = game?.solved ? "done" : name === usual ? "primary" : "";
    return el(
      "button",
      { class: `button ${kind}`, onclick: () => play(today, name) },
      [unseen("Today's puzzle: "), capitalised(name), " "],
      game && el("small", {}, progress),
    );
  });
  const onclick = () => [place.close(), parts.launch("daily")];
  return div("todays", buttons, el("button", { class: "button quiet", onclick }, "Other days"));
}

let described = 0;

/** Its detail describes it and is no part of its name, which must not be taken for Hint's.
 * @param {Child} picture @param {string} label @param {string} detail @param {() => unknown} onclick */
function offer(picture, label, detail, onclick) {
  const small = el("small", { id: `offer-${++described}`, "aria-hidden": true }, detail);
  const words = el("span", {}, el("strong", {}, label), small);
  return el("button", { class: "item", onclick, "aria-describedby": small.id }, picture, words, icon("next"));
}
