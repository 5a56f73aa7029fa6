/** Copying a box's text, and saying in its dialog how that went. */

/** @param {HTMLInputElement | HTMLTextAreaElement} box @param {import("./dialog.js").Dialog} dialog @param {string} done */
export async function copyFrom(box, dialog, done) {
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // Plain HTTP has no clipboard object, but the older command still works there.
    box.focus();
    box.select();
    if (!document.execCommand("copy"))
      return dialog.say("The browser would not copy it. It is selected, so that you can.", "warn");
  }
  dialog.say(done, "good");
}
