// Decides which input the player meant, before anything else sees it.

import { isOnMovingBoard, watchMotion } from "./motion.js";

const doubleTap = 500; // milliseconds within which a second tap belongs to the first
const doubleKey = 1000; // the same for Enter, which a player presses again to see whether it has worked

/**
 * The latest click, if it was on a control.
 * @type {{control: Element, x: number, y: number, time: number} | undefined}
 */
let lastClick;

/** How far apart, in pixels, the two halves of a double tap may land. */
let slip = 0;

/** @param {Event} event */
const targetOf = (event) => /** @type {Element} */ (event.target);

/** @param {Event} event */
const controlOf = (event) => targetOf(event).closest("button, label, summary");

/**
 * Reports whether a tap is the second half of a double one that must not count. It counts only on a control that is
 * still there, and may be repeated.
 * @param {MouseEvent} event
 */
function isEcho(event) {
  if (!lastClick) return false;
  const { control, x, y, time } = lastClick;
  const isSoon = event.detail > 1 || event.timeStamp - time < doubleTap;
  const isNear = Math.hypot(event.clientX - x, event.clientY - y) <= slip;
  if (!isSoon || !isNear) return false;
  if (controlOf(event) === control) return control.matches("[data-once]");
  return !control.contains(document.elementFromPoint(x, y));
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function guardPress(event) {
  lastKey = undefined;
  slip = event.pointerType === "mouse" ? 10 : 24;
  if (isOnMovingBoard(event) || isEcho(event)) drop(event);
}

/** @param {MouseEvent} event */
function guardClick(event) {
  if (isEcho(event)) return drop(event);
  if (event.detail === 0) return; // it came from a key
  const control = controlOf(event);
  lastClick = control ? { control, x: event.clientX, y: event.clientY, time: event.timeStamp } : undefined;
}

/**
 * The control on which Enter or Space was last pressed, if nothing else has been pressed since. The time is that of the
 * press, or of the page's answer to it.
 * @type {{control: Element, time: number} | undefined}
 */
let lastKey;

/**
 * Reports whether Enter or Space is meant for a control that has already had it. By now the page may have moved the
 * focus to a cell, or to another control.
 * @param {KeyboardEvent} event
 */
function isKeyEcho(event) {
  const target = targetOf(event);
  if (event.repeat && target instanceof HTMLButtonElement) return true;
  if (!lastKey || event.timeStamp - lastKey.time > doubleKey) return false;
  return target !== lastKey.control || target.matches("[data-once]");
}

/** @param {KeyboardEvent} event */
function guardKey(event) {
  lastClick = undefined;
  const isPress = event.key === "Enter" || event.key === " ";
  if (isPress && isKeyEcho(event)) {
    prolongKey(event);
    return drop(event);
  }
  const isOnControl = isPress && !targetOf(event).closest("#board");
  lastKey = isOnControl ? { control: targetOf(event), time: event.timeStamp } : undefined;
}

/** @param {Event} event */
function prolongKey(event) {
  if (lastKey) lastKey.time = event.timeStamp;
}

export function dropAccidents() {
  addEventListener("pointerdown", guardPress, { capture: true });
  addEventListener("click", guardClick, { capture: true });
  addEventListener("keydown", guardKey, { capture: true });
  addEventListener("focusin", prolongKey);
  watchMotion();
}
