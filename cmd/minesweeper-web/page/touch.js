// Fingers and pens. Each acts by itself, on the cell where it landed: a tap clicks, and a long press flags.

import { placeAt } from "./board.js";
import { element } from "./dom.js";

/** @import {Pos} from "./api.js" */
/** @import {Commands} from "./commands.js" */

const longPress = 400; // milliseconds
const slip = 24; // pixels that a finger may move; the browser cancels it sooner if it scrolls

/** @param {Commands} commands */
export function listenToTouch(commands) {
  /** @type {Map<number, {p: Pos, x: number, y: number, timer: number}>} */
  const fingers = new Map();

  /**
   * Ends a touch, with a command if one is given.
   * @param {{pointerId: number}} event
   * @param {(p: Pos) => void} [command]
   */
  function end({ pointerId }, command) {
    const finger = fingers.get(pointerId);
    if (!finger) return;
    fingers.delete(pointerId);
    clearTimeout(finger.timer);
    command?.(finger.p);
    commands.press(pointerId, undefined, false);
  }

  const board = element("board");
  board.addEventListener("pointerdown", (event) => {
    const p = event.pointerType === "mouse" ? undefined : placeAt(event);
    if (!p) return;
    const isBarrelButton = event.button === 2;
    const timer = window.setTimeout(() => end(event, commands.hold), isBarrelButton ? 0 : longPress);
    fingers.set(event.pointerId, { p, x: event.clientX, y: event.clientY, timer });
    commands.press(event.pointerId, p, false);
  });
  addEventListener("pointermove", (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger && Math.hypot(event.clientX - finger.x, event.clientY - finger.y) > slip) end(event);
  });
  addEventListener("pointerup", (event) => end(event, commands.click));
  addEventListener("pointercancel", (event) => end(event));
  addEventListener("unsettled-finger", () => fingers.forEach((_, pointerId) => end({ pointerId })));
}
