/** A fast double tap does one thing, once. */

/** Two taps closer than this, in time and on the screen, are one double tap. */
const DOUBLE_TAP = { ms: 350, pixels: 24 };

/** A press that comes this soon after one that is still being dealt with is the same press. */
const REPEAT_MS = 600;

/** A click handler that sits out a second click while the promise from the first is pending.
 * @param {(event: Event) => unknown} handler @returns {(event: Event) => void} */
export function once(handler) {
  let pendingSince = -Infinity;
  return (event) => {
    if (event.timeStamp - pendingSince < REPEAT_MS) return;
    const result = handler(event);
    if (!(result instanceof Promise)) return;
    pendingSince = event.timeStamp;
    result.finally(() => {
      pendingSince = -Infinity;
    });
  };
}

/** If the first tap changes what is under the finger, the second would land on something that nobody chose. */
export function dropStrayTaps() {
  /** @type {{click: MouseEvent, pressed: EventTarget | null} | undefined} */
  let first;
  let secondTouch = false;

  /** @param {MouseEvent} event */
  function dropped(event) {
    // A mouse's double click is counted for us, by the player's own setting.
    if (!first || !(secondTouch || event.detail > 1)) return false;
    const { click, pressed } = first;
    const under = document.elementFromPoint(click.clientX, click.clientY);
    if (controlOf(under) === pressed || controlOf(event.target) === pressed) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  /** @param {PointerEvent} event */
  function onPress(event) {
    secondTouch = event.pointerType !== "mouse" && first !== undefined && areClose(first.click, event);
    dropped(event);
  }

  /** @param {MouseEvent} click */
  function onClick(click) {
    // Keys and scripts make clicks too, which have no count.
    if (click.detail && !dropped(click)) first = { click, pressed: controlOf(click.target) };
  }

  window.addEventListener("pointerdown", onPress, true);
  window.addEventListener("click", onClick, true);
}

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element && target.closest("button, label, a")) || target;

/** @param {MouseEvent} first @param {MouseEvent} second */
const areClose = (first, second) =>
  second.timeStamp - first.timeStamp < DOUBLE_TAP.ms &&
  Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP.pixels;
