// Knows when the board last moved on the screen, so that a press which was aimed at its old place does not count.

import { element } from "./dom.js";

const settling = 400; // milliseconds in which a player has not yet seen what the page did
const glide = 150; // milliseconds after any other movement, in which a touch only stops the board

/** When a press counts again. A mouse does not have to wait for a board that its own wheel has scrolled. */
const stillFrom = { mouse: 0, finger: 0 };

let lastPlace = "";

/** Returns where the board is on the glass, whatever is scrolled or zoomed. */
function place() {
  const { x, y, width } = element("board").getBoundingClientRect();
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return [x - offsetLeft, y - offsetTop, width].map((length) => (length * scale).toFixed(1)).join();
}

/**
 * Ends the presses of one kind that are under way, and for a while lets none begin.
 * @param {keyof typeof stillFrom} kind
 * @param {number} milliseconds
 */
function unsettle(kind, milliseconds) {
  stillFrom[kind] = Math.max(stillFrom[kind], performance.now() + milliseconds);
  dispatchEvent(new Event(`unsettled-${kind}`));
}

/** Looks whether the board has moved since the last look, and reports that. */
export function noticeMotion() {
  const before = lastPlace;
  lastPlace = place();
  if (lastPlace !== before) unsettle("finger", glide);
  return lastPlace !== before;
}

/**
 * Runs something with which the page may scroll. The player does not expect that, and so needs longer to see it.
 * @param {() => void} scroll
 */
export function scrolling(scroll) {
  noticeMotion();
  scroll();
  if (!noticeMotion()) return;
  unsettle("finger", settling);
  unsettle("mouse", settling);
}

/**
 * Says that another board has taken the place of the one on show.
 * @param {boolean} canLose whether a tap on it can do harm
 */
export function noticeNewBoard(canLose) {
  unsettle("finger", canLose ? settling : 0);
  unsettle("mouse", 0);
}

/** @param {PointerEvent} press */
export function isOnMovingBoard(press) {
  noticeMotion();
  const kind = press.pointerType === "mouse" ? "mouse" : "finger";
  return press.target instanceof Node && element("board").contains(press.target) && press.timeStamp < stillFrom[kind];
}

export function watchMotion() {
  for (const type of ["scroll", "scrollend", "resize"]) {
    addEventListener(type, noticeMotion, { capture: true });
    visualViewport?.addEventListener(type, noticeMotion); // which is what scrolls in a zoomed page
  }
}
