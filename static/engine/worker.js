// Runs Python off the page's thread. client.js is the other end of these messages.

import { loadEngine, StartError } from "./runtime.js";
import { Scheduler } from "./scheduler.js";

/** @param {unknown} error */
function giveUp(error) {
  console.warn(error);
  postMessage({ failed: error instanceof StartError ? error.reason : "start" });
}

loadEngine(
  (loaded) => postMessage({ loaded }),
  () => postMessage({ downloaded: true }),
).then((api) => {
  const scheduler = new Scheduler(api, (reply) => postMessage({ reply }));
  // A task lets new messages in between slices. A microtask would not, and setTimeout is far slower.
  const { port1, port2 } = new MessageChannel();
  let waking = false;
  const wake = () => {
    if (waking || scheduler.idle) return;
    waking = true;
    port2.postMessage(null);
  };
  port1.onmessage = () => {
    waking = false;
    scheduler.work();
    wake();
  };
  self.onmessage = ({ data }) => {
    if (data.cancel) scheduler.cancel(data.cancel);
    else scheduler.add(data);
    wake();
  };
  postMessage({ ready: true });
}, giveUp);
