/** The cover over a paused board. A hidden tab pauses by itself, and carries on when it is shown again. */

import { button, byId, el } from "../../ui/dom.js";

/** @param {import("../../app/parts.js").Parts} parts */
export function coverWhenPaused({ state, session, keeper, board }) {
  const resume = button("Resume", () => session.pause(false), { icon: "play", kind: "primary" });
  const cover = el("div", { class: "cover", hidden: true }, el("h2", {}, "Paused"), resume);
  byId("stage").append(cover);

  const draw = () => {
    const focused = byId("stage").contains(document.activeElement);
    cover.hidden = !state.paused;
    document.body.classList.toggle("paused", state.paused);
    if (focused && state.paused) resume.focus();
    else if (focused) board.focus();
  };
  state.when(() => [state.opened, state.paused], draw);

  let pausedByHiding = false;
  document.addEventListener("visibilitychange", () => {
    if (!state.opened) return;
    if (document.visibilityState === "hidden") {
      pausedByHiding ||= !state.paused;
      session.pause(true);
      return;
    }
    if (pausedByHiding) session.pause(false);
    pausedByHiding = false;
    keeper.catchUp();
  });
  window.addEventListener("pagehide", () => state.opened && keeper.noteTab());
}
