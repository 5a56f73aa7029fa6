/** The New game dialog. */

import { variantOf } from "../../game/notation.js";
import { kindsOnOffer, takePuzzle } from "../../stock/stock.js";
import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { kindPicker } from "./picker.js";
import { startFrom } from "./start.js";

/** @param {import("../../app/session.js").App} app */
export async function open(app) {
  const kinds = await kindsOnOffer();
  const inHand = {
    variant: variantOf(app.puzzle),
    size: app.puzzle.size,
    level: app.game.meta.level ?? "easy",
  };
  const picker = kindPicker(kinds, inHand);
  const dialog = openDialog({ title: "New game" }, picker.element);
  const start = startFrom(app, dialog);

  async function play() {
    const kind = picker.kind();
    let notice = "";
    /** @param {string} text */
    const onDisguise = (text) => {
      notice = text;
    };
    await start((signal) => takePuzzle(kind, { signal, onDisguise }), { level: kind.level });
    if (notice) app.say(notice);
  }

  function openDaily() {
    dialog.close();
    return app.open("daily");
  }

  picker.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    play();
  });
  dialog.footer.append(
    button("Daily puzzle", openDaily, { icon: "calendar" }),
    button("Start", play, { icon: "play", kind: "primary" }),
  );
}
