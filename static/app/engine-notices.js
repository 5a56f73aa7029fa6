/** What the player is told about Python and about working offline. */

import { keepOffline } from "../offline/offline.js";
import { byId } from "../ui/dom.js";

/** @param {import("./session.js").App} app */
export function startEngine(app) {
  const { engine, status } = app;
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
      status.show("engine", engine.message, {
        tone: "warn",
        actions: [{ label: "Retry", run: () => engine.retry() }],
        passing: true,
      });
    } else if (engine.state === "ready" && failed) {
      // Every question asked while it was down has been refused.
      failed = false;
      app.referee.review(true);
      app.referee.meetPuzzle();
    }
  });
  engine.start();

  keepOffline({
    onUpdate(apply) {
      const update = async () => {
        app.keeper.saveFacts();
        await app.keeper.settled();
        apply();
      };
      status.show("update", "A new version is ready.", {
        actions: [{ label: "Update", run: update }],
        minor: true,
      });
    },
    onReady: () => status.hide("offline"),
    onUnavailable: (message) => status.show("offline", message, { minor: true }),
  });
}
