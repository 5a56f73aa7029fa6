/** The New game dialog. */

import { kindsOnOffer } from "../../stock/stock.js";
import { openDialog } from "../../ui/dialog.js";
import { button } from "../../ui/dom.js";
import { kindPicker } from "./picker.js";
import { startFromStock } from "./start.js";

/** @param {import("../../app/parts.js").Parts} parts */
export async function open(parts) {
  const { state, launch } = parts;
  const picker = kindPicker(await kindsOnOffer(), state.puzzle, state.game.meta.level);
  const dialog = openDialog({ title: "New game" }, picker.element);
  const start = startFromStock(parts, dialog);
  const play = () => start(picker.kind());

  function openImport() {
    dialog.close();
    return launch("importing");
  }
  const elsewhere = button("From elsewhere", openImport, { icon: "camera" });
  elsewhere.ariaLabel = "Solve a puzzle from elsewhere";

  picker.element.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.target instanceof HTMLButtonElement) return;
    // Or the key would go on to press the button that gets the focus back.
    event.preventDefault();
    play();
  });
  dialog.footer.append(elsewhere, button("Start", play, { icon: "play", kind: "primary" }));
}
