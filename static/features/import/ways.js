/** The four ways to bring in a puzzle: the camera, a picture, pasting and typing. */

import { button, div } from "../../ui/dom.js";
import { filePicker } from "../../ui/forms.js";
import { hasPicture } from "../photo/photo.js";
import { chosenFrom } from "./reading.js";

/** @param {import("./import.js").Importing} importing */
export function waysIn(importing) {
  /** @param {File[]} files */
  const read = (files) => importing.read({ files });
  const camera = filePicker({ accept: "image/*", capture: "environment" }, read);
  const pictures = filePicker({ accept: "image/*" }, read);
  const shoot = () => (matchMedia("(pointer: coarse)").matches ? camera.click() : importing.check("camera"));
  return div(
    "import-ways",
    button("Take a photo", shoot, { icon: "camera" }),
    button("Choose a picture", () => pictures.click(), { icon: "picture" }),
    button("Paste", async () => importing.paste(await readClipboard().catch(() => null)), { icon: "copy" }),
    button("Type it in", () => importing.check("typing"), { icon: "keys" }),
    hasPicture() &&
      button("Back to your last picture", () => importing.check("last picture"), { icon: "back" }),
    importing.listed && button("Back to your imported list", () => importing.showKept(), { icon: "list" }),
    [camera, pictures],
  );
}

/** @returns {Promise<import("./reading.js").Input>} */
async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  const form = item.types.find((type) => type.startsWith("image/"));
  const text = item.types.includes("text/plain") ? await (await item.getType("text/plain")).text() : "";
  return chosenFrom({
    text,
    files: form ? [new File([await item.getType(form)], "picture", { type: form })] : [],
  });
}
