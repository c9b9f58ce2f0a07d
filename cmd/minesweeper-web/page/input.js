// Turns the mouse, touches and keys on the board into commands.

import { focusCell, placeOf } from "./board.js";
import { element } from "./dom.js";

/** @import {Pos} from "./api.js" */

/** @typedef {Record<"click" | "flag" | "why", (p: Pos) => void> & Record<"hint" | "odds" | "undo", () => void>} Commands */

const longPress = 400; // milliseconds
const slip = 10; // pixels that a finger may move

/** @param {Commands} commands */
export function listen(commands) {
  listenToPointer(commands);
  listenToKeys(commands);
}

/** @param {Commands} commands */
function listenToPointer(commands) {
  const grid = element("board");
  let timer = 0, flagged = false, from = { x: 0, y: 0 };
  const stopTimer = () => clearTimeout(timer);
  grid.addEventListener("pointerdown", (event) => {
    const p = placeOf(event);
    const flag = () => {
      flagged = true;
      if (p) commands.flag(p);
    };
    stopTimer();
    flagged = false;
    from = { x: event.clientX, y: event.clientY };
    if (event.button === 2 || (event.button === 0 && event.ctrlKey)) flag();
    else if (event.pointerType !== "mouse") timer = window.setTimeout(flag, longPress);
  });
  grid.addEventListener("pointermove", (event) => {
    if (Math.hypot(event.clientX - from.x, event.clientY - from.y) > slip) stopTimer();
  });
  grid.addEventListener("pointerup", stopTimer);
  grid.addEventListener("pointercancel", stopTimer);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());
  grid.addEventListener("click", (event) => {
    const p = placeOf(event);
    const fromPointer = event.detail > 0; // a screen reader clicks without one
    if (p && !(flagged && fromPointer)) commands.click(p);
  });
  grid.addEventListener("focusin", (event) => {
    const p = placeOf(event);
    if (p) focusCell(p);
  });
}

/** @param {Commands} commands */
function listenToKeys(commands) {
  element("board").addEventListener("keydown", (event) => {
    const p = placeOf(event);
    if (!p || event.ctrlKey || event.metaKey || event.altKey) return;
    const go = (/** @type {number} */ down, /** @type {number} */ right) => () => focusCell({ row: p.row + down, col: p.col + right });
    /** @type {Record<string, ((p: Pos) => void) | undefined>} */
    const keys = {
      arrowup: go(-1, 0), arrowdown: go(1, 0), arrowleft: go(0, -1), arrowright: go(0, 1),
      pageup: go(-10, 0), pagedown: go(10, 0), home: go(0, -Infinity), end: go(0, Infinity),
      enter: commands.click, " ": commands.click,
      f: commands.flag, w: commands.why, h: commands.hint, o: commands.odds, u: commands.undo,
    };
    const command = keys[event.key.toLowerCase()];
    if (!command) return;
    event.preventDefault();
    command(p);
  });
}
