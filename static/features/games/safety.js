/** Keeping games safe from the browser: a backup, or installing the app. */

import { dayOf } from "../../game/notation.js";
import { makeBackup } from "../../storage/backup.js";
import { askToKeep, installer } from "../../storage/persistence.js";
import { openDialog } from "../../ui/dialog.js";
import { button, div, download, el } from "../../ui/dom.js";

export const BACKED_UP =
  "The backup holds every game, your progress in the course, your settings and your drafts.";

/** A second tap within this time is not a wish for a second file. */
const DOUBLE_TAP_MS = 1000;

let backingUp = false;

export async function backUp() {
  if (backingUp) return;
  backingUp = true;
  try {
    download(`ninefold-${dayOf(new Date())}.json`, await makeBackup());
  } finally {
    setTimeout(() => {
      backingUp = false;
    }, DOUBLE_TAP_MS);
  }
}

/** An app installed from Safari starts with empty storage, so its games must come by way of a backup. */
const SAFARI_STEPS = [
  "Back up your games here. The installed app has storage of its own, and starts without them.",
  "In Safari's Share menu, choose Add to Home Screen, or on a Mac, Add to Dock.",
  "Open the app, and choose Restore in My games.",
];

export function openInstalling() {
  const inSafari = "standalone" in navigator;
  const steps = inSafari
    ? el("ol", {}, ...SAFARI_STEPS.map((step) => el("li", {}, step)))
    : el("p", {}, "Look for Install, or Add to Home Screen, in the browser's menu.");
  const dialog = openDialog(
    { title: "Keep your games safe" },
    div(
      "installing stack",
      el(
        "p",
        {},
        "A browser may delete a site's storage when it is short of room, and Safari does after a week without a visit. Installing Ninefold guards against that.",
      ),
      (inSafari || !installer) && steps,
      el("p", {}, "A backup is a file of your own, which Restore in My games reads on any device."),
    ),
  );
  const save = async () => {
    await backUp();
    dialog.say(BACKED_UP, "good");
  };
  const install = async () => {
    await installer?.prompt().then(askToKeep, () => dialog.say("Choose Install in the browser's menu."));
  };
  dialog.footer.append(button("Back up", save, { icon: "download" }));
  if (installer) dialog.footer.append(button("Install", install, { kind: "primary" }));
}
