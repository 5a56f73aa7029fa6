/** What a win shows and offers. */

import { kindOf } from "../../board/rules/kinds.js";
import { dateTag } from "../../game/daily.js";
import { writeLink } from "../../game/link.js";
import { capitalised, counted } from "../../game/notation.js";
import { kindsOnOffer } from "../../stock/stock.js";
import { listGames } from "../../storage/store.js";
import { copyFrom } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, el, icon, remark, stack } from "../../ui/dom.js";
import { field } from "../../ui/forms.js";
import { techniqueName } from "../common/techniques.js";
import { placeAfter } from "../import/list.js";
import { nextLesson } from "../learn/suggestions.js";
import { startFromStock } from "../new-game/start.js";
import { openReplay } from "./replay.js";
import { againstBest, boastOf, nextKinds, resultOf, unspoilt } from "./result.js";

/**
 * @import {Parts} from "../../app/parts.js"
 * @import {Place} from "../../ui/dialog.js"
 * @import {Result} from "./result.js"
 */

/** @param {Parts} parts @param {Place} place */
export async function winView(parts, place) {
  const { state, status, keeper, launch } = parts;
  const { game, settings } = state;
  await keeper.settled();
  const games = await listGames();
  const result = resultOf(game.toSaved(""), games);
  const { hints, streak } = result;
  const figures = [
    settings.timer && againstBest(result),
    [hints || "No", hints === 1 ? "hint" : "hints"],
    [counted(streak, "day"), "streak"],
  ].map((each) => each && el("p", {}, el("strong", {}, each[0]), " ", el("small", {}, each[1])));
  const { hardest: technique } = game.meta;
  const turn =
    technique &&
    el(
      "button",
      { class: "button turn", onclick: () => launch("learn", { technique }) },
      el("span", {}, el("small", {}, "It turned on"), " ", techniqueName(technique)),
      el("span", { class: "to-lesson" }, "Lesson"),
      icon("next"),
    );
  const send = async () => openResult(result, settings.timer);
  const { next, why } = await nextSteps(parts, place, result, games);
  return div(
    "won",
    div("figures", figures),
    turn,
    div(
      "keepsakes",
      game.done > 0 && button("Replay", () => openReplay(game), { icon: "play" }),
      button("Send result", () => send().catch(status.report), { icon: "share" }),
    ),
    why && remark(why),
    div("next-steps", next),
  );
}

/** The last is the one to take. @param {Parts} parts @param {Place} place @param {Result} result
 * @param {import("../../game/types.js").Summary[]} games */
async function nextSteps(parts, place, result, games) {
  const { launch } = parts;
  const { same, harder } = nextKinds(result, await kindsOnOffer().catch(() => []));
  const { puzzle, meta } = result.game;
  const lesson = meta.lesson && (await nextLesson());
  const play = startFromStock(parts, place);

  /** @param {string} label @param {string} detail @param {() => unknown} onclick */
  const step = (label, detail, onclick, kind = "primary") =>
    el("button", { class: `button ${kind}`, onclick }, label, " ", el("small", {}, detail));

  const level = capitalised(same?.level ?? "");
  const another = same && step("Another", level, () => play(same), "");
  if (lesson) {
    const { technique, title, reason } = lesson;
    const learn = () => launch("learn", { technique, resume: true });
    const label = technique === meta.lesson ? "Practise" : "Next lesson";
    return { next: [another, step(label, title, learn)], why: reason };
  }
  const listed = await placeAfter(result.game, games);
  if (listed) {
    const { next, count } = listed;
    const toList = () => launch("importedList");
    if (next < 0) return { next: step("Your list", `All ${count} solved`, toList) };
    const onward = () => launch("importedList", { place: next });
    return {
      next: [
        step("Your list", "Choose one", toList, ""),
        step("Next puzzle", `${next + 1} of ${count}`, onward),
      ],
    };
  }
  if (!same) return { next: step("Next game", "Choose one", () => launch("newGame")) };
  if (!harder) return { next: step("Next game", `${level} · ${kindOf(puzzle)}`, () => play(same)) };
  return {
    next: [another, step("Next game", `Up to ${capitalised(harder.level)}`, () => play(harder))],
    why: `You have won three ${level} games in a row without a hint.`,
  };
}

/** @param {Result} result @param {boolean} timer */
function openResult(result, timer) {
  const { game } = result;
  const link = new URL(location.pathname + writeLink(unspoilt(game)) + dateTag(game.meta), location.href);
  const text = `${boastOf(result, timer)}\n${link}`;
  const box = el("textarea", { readonly: true, rows: 7 }, text);
  const promise = remark("The link opens this puzzle with none of your digits.");
  const dialog = openDialog({ title: "Your result" }, stack(field("Message", box), promise));
  const copy = () => copyFrom(box, dialog, "Your result is copied.");
  const send = () =>
    navigator.share({ text }).catch((error) => (error.name === "AbortError" ? undefined : copy()));
  if ("share" in navigator) dialog.footer.append(button("Send…", send, { icon: "share" }));
  dialog.footer.append(button("Copy", copy, { icon: "copy", kind: "primary" }));
}
