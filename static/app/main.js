/** Wires the page together. Whatever the first board does not need is loaded when it is asked for. */

import { Entry } from "../board/entry.js";
import { listenToKeys } from "../board/keyboard.js";
import { deselectOnBarePage } from "../board/pointer.js";
import { View } from "../board/view.js";
import { engine } from "../engine/client.js";
import { attach } from "../features/cage-strip/cage-strip.js";
import { showHeader } from "../features/header/header.js";
import { showKeypad } from "../features/keypad/keypad.js";
import { coverWhenPaused } from "../features/pause/pause.js";
import { keepScrollable } from "../ui/dialog.js";
import { byId } from "../ui/dom.js";
import { Status } from "../ui/status.js";
import { acceptPasteAndDrop, openFirstGame } from "./arrivals.js";
import { startEngine } from "./engine-notices.js";
import { loadFeatures } from "./loading.js";
import { App } from "./session.js";

/** @param {string} name */
const loadPanel = async (name) => ({ open: /** @type {any} */ (await loadFeatures())[name] });

const status = new Status(byId("status"), byId("announcer"));
const app = new App(engine, { status, hintRegion: byId("hint"), cageStrip: byId("cages"), loadPanel });
const entry = new Entry(app);

function applyAppearance() {
  document.documentElement.dataset.theme = app.settings.theme;
  document.body.classList.toggle("numbered-colours", app.settings.numberedColours);
}

let cageHelpAsked = false;

async function offerCageHelp() {
  app.cageStrip.hidden = !(app.puzzle.cages?.length && app.settings.cageHelp);
  if (app.cageStrip.hidden || cageHelpAsked) return;
  cageHelpAsked = true;
  await attach(app);
}

applyAppearance();
new View(app, entry, byId("stage"));
showHeader(app);
showKeypad(app, entry);
coverWhenPaused(app);
keepScrollable(byId("feed"));
app.on("settings", applyAppearance);
app.on(["game", "settings"], offerCageHelp);

await openFirstGame(app);
listenToKeys(app, entry);
deselectOnBarePage(app);
acceptPasteAndDrop(app);
startEngine(app);

// Firefox asks the player about this, so it waits until there is a move to keep.
const stopWaitingForMove = app.on("change", () => {
  if (!app.game.moves.length) return;
  stopWaitingForMove();
  navigator.storage?.persist?.().catch(() => false);
});

const stopWaitingForPython = app.on("layout", async () => {
  stopWaitingForPython();
  const stock = await import("../stock/stock.js").catch(() => null);
  stock?.keepStocked();
});
