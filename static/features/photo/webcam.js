/** A computer's camera. A phone has a better camera app of its own, which the file picker opens. */

import { el } from "../../ui/dom.js";

/** @type {Record<string, string>} */
const REFUSALS = {
  NotAllowedError: "The browser has not allowed Ninefold to use the camera.",
  NotFoundError: "No camera was found on this device.",
};

/** What the camera sees, until the signal stops it. @param {AbortSignal} signal */
export async function viewfinder(signal) {
  const video = el("video", {
    class: "photo-video",
    playsinline: true,
    "aria-label": "What the camera sees",
  });
  try {
    const wanted = { facingMode: "environment", width: { ideal: 1920 } };
    const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
    const stop = () => {
      for (const track of stream.getTracks()) track.stop();
    };
    if (signal.aborted) stop();
    signal.addEventListener("abort", stop);
    Object.assign(video, { muted: true, srcObject: stream });
    await video.play();
  } catch (cause) {
    throw new Error(REFUSALS[/** @type {Error} */ (cause).name] ?? "The camera could not be started.", {
      cause,
    });
  }
  return video;
}
