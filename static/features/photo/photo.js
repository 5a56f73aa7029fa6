/** The checking screen: a picture or typing becomes a position, which is then played. */

import { button, div, el, note } from "../../ui/dom.js";
import { draftOf } from "./checking.js";
import { BLANK, SIZE } from "./copy.js";
import { framed, inOrder, withHandles } from "./corners.js";
import { decode, shrunk } from "./decoding.js";
import { prepare, read, straightenedOf } from "./reader.js";
import { Screen } from "./screen.js";
import { typeIn } from "./typing.js";
import { viewfinder } from "./webcam.js";

/**
 * @import {Work} from "./screen.js"
 * @typedef {File | "camera" | "typing" | "last picture"} Source
 * @typedef {{picture: HTMLCanvasElement, corners: number[][], views: HTMLCanvasElement[],
 *   draft?: import("../editor/draft.js").Draft}} Shot A picture, and what has been made of it.
 */

const DRAG = "Drag each ring to a corner of the grid.";

/** @type {Screen | null} */
let current = null;
/** It is in memory only, so that a slip of the Back button loses no corrections. @type {Shot | undefined} */
let last;

export const hasPicture = () => Boolean(last);

/** @param {import("../../app/parts.js").Parts} parts @param {Source} source */
export function openChecking(parts, source) {
  const onClose = () => {
    current = null;
  };
  current ??= new Screen(parts, { onPicture: (file) => openChecking(parts, file), onClose });
  if (source === "typing") typeIn(current);
  else if (source === "camera") film(current);
  else if (source !== "last picture") take(current, source);
  else if (last) review(current, last);
}

/** @param {HTMLCanvasElement} picture @returns {Shot} */
const shotOf = (picture) => ({ picture, corners: [], views: [] });

/** @param {Screen} screen */
const typeInstead = (screen) => button("Type it in", () => typeIn(screen), { icon: "keys", kind: "quiet" });

/** @param {() => unknown} go */
const back = (go) => button("Back", go, { icon: "back", kind: "quiet" });

/** @param {Screen} screen */
function film(screen) {
  /** @type {Work} */
  const work = async (signal, report) => {
    report("Waiting for the camera…");
    const video = await viewfinder(signal);
    signal.throwIfAborted();
    const snap = () => readShot(screen, shotOf(shrunk(video, video.videoWidth, video.videoHeight)));
    const shutter = button("Take the photo", snap, { icon: "camera", kind: "primary" });
    const words = note("Hold the puzzle still, with all of its grid in view.");
    screen.show("Take a photo", words, video, [div("row"), shutter]);
    shutter.focus();
  };
  screen.attempt(work, { instead: typeInstead(screen), again: () => film(screen) });
}

/** @param {Screen} screen @param {File} file */
function take(screen, file) {
  /** @type {Work} */
  const work = async (signal, report) => {
    report("Opening the picture…");
    const picture = await decode(file);
    if (!signal.aborted) readShot(screen, shotOf(picture));
  };
  screen.attempt(work, { instead: typeInstead(screen) });
}

/** @param {Screen} screen @param {Shot} shot @param {number[][]} [corners] */
function readShot(screen, shot, corners) {
  const { engine } = screen.parts;
  /** @type {Work} */
  const work = async (signal, report) => {
    report("Reading the picture…");
    await prepare(engine, signal, report);
    report("Reading the picture…");
    const sighting = await read(engine, signal, shot.picture, corners);
    signal.throwIfAborted();
    if (!sighting.problem) return accept(screen, shot, sighting);
    const anyway = sighting.problem === "variant" && sighting.givens !== BLANK.givens;
    const overrule = anyway && button("It is a classic Sudoku", () => accept(screen, shot, sighting));
    const more = sighting.problem === "no-grid" ? ` ${DRAG}` : "";
    const words = div("note warn stack", el("p", { role: "alert" }, sighting.message + more), overrule);
    adjust(screen, shot, corners ?? sighting.corners, words);
  };
  screen.attempt(work, {
    instead: corners ? back(() => adjust(screen, shot, corners)) : typeInstead(screen),
    again: () => readShot(screen, shot, corners),
    picture: framed(shot.picture),
  });
}

/** Undo leads back to an earlier reading of the same picture.
 * @param {Screen} screen @param {Shot} shot @param {import("../../engine/reading.js").Sighting} sighting */
function accept(screen, shot, sighting) {
  const { givens, entries, doubtful, repaired, corners } = sighting;
  const copy = { size: SIZE, givens, entries, doubtful, repaired, view: shot.views.length };
  shot.views.push(straightenedOf(sighting));
  shot.corners = corners;
  shot.draft ??= draftOf(copy);
  shot.draft.edit(copy);
  shot.draft.cursor = doubtful[0] ?? 0;
  last = shot;
  review(screen, shot);
}

/** @param {Screen} screen @param {Shot} shot */
function review(screen, shot) {
  const { draft, views, corners } = shot;
  const { classList } = screen.dialog.element;
  const flip = () => toggle.setAttribute("aria-pressed", String(!classList.toggle("bare")));
  const toggle = button("Picture", flip, { icon: "picture", kind: "quiet photo-toggle" });
  classList.remove("bare");
  toggle.setAttribute("aria-pressed", "true");
  const mover = button("Corners", () => adjust(screen, shot, corners), { icon: "corners", kind: "quiet" });
  if (draft) screen.check("Check the digits", { draft, views, tools: [mover, toggle] });
}

/** @param {Screen} screen @param {Shot} shot @param {number[][]} found @param {HTMLElement} [words] */
function adjust(screen, shot, found, words) {
  screen.leave();
  const corners = structuredClone(found);
  const how = el(
    "p",
    { class: "note" },
    DRAG,
    el("span", { class: "for-keys" }, " Arrow keys move a ring too."),
  );
  screen.show("Find the corners", words ?? how, withHandles(shot.picture, corners), [
    shot.draft ? back(() => review(screen, shot)) : screen.anotherPicture(),
    button("Read the grid", () => readShot(screen, shot, inOrder(corners)), { kind: "primary" }),
  ]);
}
