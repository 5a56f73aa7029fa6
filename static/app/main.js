/** Wires the page together. Whatever the first board does not need is loaded when it is asked for. */

import { Entry } from "../board/entry.js";
import { listenToKeys } from "../board/keyboard.js";
import { deselectOnBarePage } from "../board/pointer.js";
import { View } from "../board/view.js";
import { engine } from "../engine/client.js";
import { showCageStrip } from "../features/cage-strip/cage-strip.js";
import { showHeader } from "../features/header/header.js";
import { showKeypad } from "../features/keypad/keypad.js";
import { coverWhenPaused } from "../features/pause/pause.js";
import { State } from "../game/state.js";
import { EmbedKeeper } from "../storage/embed-keeper.js";
import { Keeper } from "../storage/keeper.js";
import { keepSafe } from "../storage/persistence.js";
import { loadSettings } from "../storage/settings.js";
import { openStore } from "../storage/store.js";
import { byId } from "../ui/dom.js";
import { dropStrayTaps } from "../ui/double-taps.js";
import { signScrolling } from "../ui/scrolling.js";
import { Status } from "../ui/status.js";
import { acceptPasteAndDrop, arrive, arriveInEmbed } from "./arrivals.js";
import { startEngine, stayOffline } from "./engine-notices.js";
import { EMBED_SETTINGS, embedded, featureInEmbed, whenSeen } from "./framing.js";
import { openFeature } from "./loading.js";
import { Referee } from "./referee.js";
import { Session } from "./session.js";
import { Trail } from "./trail.js";

if (!embedded) openStore();

/** @type {import("./parts.js").Launch} */
const launch = async (name, options) => {
  trail.opening = options ? null : name;
  const feature = embedded ? featureInEmbed(parts, name) : name;
  if (feature) await openFeature(parts, feature, options);
};
const state = new State(embedded ? EMBED_SETTINGS : loadSettings());
const status = new Status(byId("status"), byId("announcer"), () => board.focus());
const keeper = new (embedded ? EmbedKeeper : Keeper)(state, status);
const session = new Session({ state, keeper, status });
const referee = new Referee({ state, status, engine, session, launch });
const entry = new Entry({ state, status, session, referee });
const board = new View(byId("stage"), { state, entry });
const parts = { state, status, engine, keeper, session, referee, entry, board, launch };
const trail = new Trail({ state, launch }, (id) => arrive(parts, id));

function applyAppearance() {
  document.documentElement.dataset.theme = state.settings.theme;
  document.body.classList.toggle("numbered-colours", state.settings.numberedColours);
}

function dropOldNews() {
  status.hide("message");
  if (!state.solved) status.hide("win");
}

async function startApp() {
  state.when(
    () => [state.opened, state.solved],
    () => state.solved && openFeature(parts, "onward"),
  );
  state.when(
    () => [state.layout],
    () =>
      state.layout && state.game.meta.claimed && openFeature(parts, "checkClaim", { opened: state.opened }),
  );
  showHeader(parts);
  coverWhenPaused(parts);

  await keeper.recover();
  await trail.start();
  listen();
  acceptPasteAndDrop(launch);
  startEngine(parts);
  stayOffline(parts);
  keepSafe(parts);

  const stopWaitingForPython = state.watch(async () => {
    if (!state.layout) return;
    stopWaitingForPython();
    const stock = await import("../stock/stock.js").catch(() => null);
    stock?.keepStocked();
  });
}

/** It leaves alone the history, which it shares with its host, and the games of the full app. */
async function startEmbed() {
  await openFeature(parts, "embed");
  await arriveInEmbed(parts);
  if (!state.opened) return;
  listen();
  await whenSeen();
  startEngine(parts);
}

function listen() {
  listenToKeys(parts);
  deselectOnBarePage(state);
}

applyAppearance();
state.when(() => [state.settings], applyAppearance);
state.when(() => [state.revision], dropOldNews);
showKeypad(parts);
showCageStrip(parts);
signScrolling();
dropStrayTaps();
await (embedded ? startEmbed() : startApp());
