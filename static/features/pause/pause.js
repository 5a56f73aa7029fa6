/** The cover over a paused board. A hidden tab pauses by itself, and carries on when it is shown again. */

import { button, byId, el } from "../../ui/dom.js";

/** @param {import("../../app/session.js").App} app */
export function coverWhenPaused(app) {
  const resume = button("Resume", () => app.pause(false), { icon: "play", kind: "primary" });
  const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, "Paused"), resume);
  byId("stage").append(cover);

  app.on(["game", "pause"], () => {
    const focused = byId("stage").contains(document.activeElement);
    cover.hidden = !app.paused;
    document.body.classList.toggle("paused", app.paused);
    if (focused && app.paused) resume.focus();
    else if (focused) app.focusBoard();
  });

  let pausedByHiding = false;
  document.addEventListener("visibilitychange", () => {
    if (!app.game) return;
    if (document.visibilityState === "hidden") {
      pausedByHiding ||= !app.paused;
      app.pause(true);
      return;
    }
    if (pausedByHiding) app.pause(false);
    pausedByHiding = false;
    app.keeper.catchUp();
  });
  window.addEventListener("pagehide", () => app.game && app.keeper.noteTab());
}
