/** The features that the first board does not need. They come as one file, when one is wanted or Python is ready. */

import "../board/rules/drawings.js";

export { checkClaim } from "./daily/dailies.js";
export { open as daily } from "./daily/daily.js";
export { open as editor } from "./editor/editor.js";
export { open as embed, openRules as embedRules } from "./embed/embed.js";
export { open as games } from "./games/games.js";
export { open as hint } from "./hint/hint.js";
export { open as home } from "./home/home.js";
export { open as importing, openList as importedList } from "./import/import.js";
export { join as later } from "./later.js";
export { open as learn } from "./learn/learn.js";
export { open as keys } from "./menu/keys.js";
export { open as menu } from "./menu/menu.js";
export { open as rules } from "./menu/rules.js";
export { open as settings } from "./menu/settings.js";
export { open as newGame } from "./new-game/new-game.js";
export { open as print } from "./print/print.js";
export { open as primer } from "./rules/primer.js";
export { open as share } from "./share/share.js";
export { open as walkthrough } from "./walkthrough/walkthrough.js";
export { open as onward } from "./win/onward.js";
