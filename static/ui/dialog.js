/** Modal dialogs: a card on a desktop, a sheet on a phone. */

import { div, el, iconButton } from "./dom.js";

/** @typedef {ReturnType<typeof openDialog>} Dialog */
/** @typedef {Pick<Dialog, "signal" | "say" | "close">} Place A dialog, or what stands in for one. */

let opened = 0;
/** How to close each open dialog, from the back to the front. @type {(() => void)[]} */
const closers = [];
const news = new EventTarget();

export const dialogCount = () => closers.length;

export const dialogIsOpen = () => closers.length > 0;

/** Hear of each dialog that opens or closes. @param {(event: Event) => unknown} listener @param {AddEventListenerOptions} [options] */
export const watchDialogs = (listener, options) => news.addEventListener("change", listener, options);

/** @param {number} [kept] How many at the back stay open. */
export function closeDialogs(kept = 0) {
  for (const close of closers.slice(kept).reverse()) close();
}

/**
 * @param {{title: string, size?: string, onClose?: () => unknown}} options
 * @param {...import("./dom.js").Child} children
 */
export function openDialog({ title, size = "", onClose }, ...children) {
  const lifetime = new AbortController();
  const heading = el("h2", { id: `dialog-${++opened}`, tabindex: -1 }, title);
  const body = div("dialog-body", ...children);
  const message = el("p", { class: "dialog-message", "aria-live": "polite" });
  const footer = div("dialog-footer row");
  const closer = iconButton("Close", "close", close, "quiet");
  const element = el(
    "dialog",
    { class: `dialog ${size}`, "aria-labelledby": heading.id, onclose: close },
    div("dialog-head", heading, closer),
    body,
    message,
    footer,
  );

  function close() {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    element.close();
    element.remove();
    closers.splice(closers.indexOf(close), 1);
    onClose?.();
    news.dispatchEvent(new Event("change"));
  }

  // Esc's "close" comes late enough to lose a key. A file picker's "cancel" bubbles up to here.
  element.addEventListener("cancel", (event) => event.target === element && close());
  closeOnBackdrop(element, close);
  document.body.append(element);
  element.showModal();
  closers.push(close);
  news.dispatchEvent(new Event("change"));
  if (!element.querySelector("[autofocus]")) heading.focus();
  return {
    element,
    body,
    footer,
    signal: lifetime.signal,
    close,
    /** @param {string} text */
    setTitle(text) {
      heading.textContent = text;
    },
    /** @param {string} text @param {string} [tone] */
    say(text, tone = "") {
      message.textContent = text;
      message.dataset.tone = tone;
    },
  };
}

/** A drag that only ends on the backdrop must not close it. @param {HTMLElement} element @param {() => void} close */
function closeOnBackdrop(element, close) {
  let pressed = false;
  element.addEventListener("pointerdown", (event) => {
    pressed = event.target === element;
  });
  element.addEventListener("click", (event) => pressed && event.target === element && close());
}
