/** What the player is told about Python and about working offline. */

import { keepOffline } from "../offline/offline.js";
import { byId } from "../ui/dom.js";
import { framed } from "./framing.js";

/** @param {import("./parts.js").Parts} parts */
export function startEngine({ engine, status, referee }) {
  const bar = /** @type {HTMLProgressElement} */ (byId("loading"));
  let failed = false;

  engine.addEventListener("progress", () => {
    bar.value = engine.progress;
  });
  engine.addEventListener("state", () => {
    bar.hidden = engine.state !== "loading";
    status.hide("engine");
    if (engine.state === "failed") {
      failed = true;
      const retry = { label: "Retry", run: () => engine.retry() };
      status.show("engine", engine.message, { tone: "warn", actions: [retry], passing: true });
    } else if (engine.state === "ready" && failed) {
      // Every question asked while it was down has been refused.
      failed = false;
      referee.review();
      referee.meetPuzzle();
    }
  });
  engine.start();
}

/** @param {import("./parts.js").Parts} parts */
export function stayOffline({ status, keeper }) {
  keepOffline({
    onUpdate(apply) {
      const run = async () => {
        await keeper.flush();
        apply();
      };
      status.show("update", "A new version is ready.", { actions: [{ label: "Update", run }], minor: true });
    },
    onReady: () => status.hide("offline"),
    onUnavailable: (message) => framed || status.show("offline", message, { minor: true }),
  });
}
