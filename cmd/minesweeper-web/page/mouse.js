// The mouse, as the classic game has it.
//
//   idle  --left-->            aim    --release-->  click
//   idle  --right: flag-->     held   --another button-->  chord
//   idle  --middle, or Shift and left-->  chord
//   aim   --another button-->  chord  --any release: chord-->  held
//
// A release acts on the cell where it happens, and with every button up the mouse is idle.

import { placeAt } from "./board.js";
import { element } from "./dom.js";

/** @import {Commands} from "./commands.js" */

/** @typedef {"idle" | "aim" | "chord" | "held"} Phase */

const left = 1;
const right = 2;
const middle = 4;

/** @param {Commands} commands */
export function listenToMouse(commands) {
  /** @type {Phase} */
  let phase = "idle";
  let held = 0;

  /**
   * A second button sends no pointerdown or pointerup, so every event is read as a change of `buttons`.
   * @param {PointerEvent} event
   */
  function update(event) {
    const buttons = event.buttons & (left | right | middle);
    const p = placeAt(event);
    const pressed = buttons & ~held;
    const released = held & ~buttons;
    const wasSeen = event.button >= 0; // a release is not, if another window had the mouse
    const isFlagging = pressed === right || (pressed === left && event.ctrlKey);
    held = buttons;
    if (released) {
      if (p && wasSeen && phase === "aim") commands.click(p);
      if (p && wasSeen && phase === "chord") commands.chord(p);
      phase = buttons ? "held" : "idle";
    } else if (isFlagging && phase === "idle") {
      if (p) commands.flag(p);
      phase = "held";
    } else if (pressed) {
      phase = phase === "idle" && pressed === left && !event.shiftKey ? "aim" : "chord";
    }
    commands.press("mouse", phase === "aim" || phase === "chord" ? p : undefined, phase === "chord");
  }

  function cancel() {
    phase = "idle";
    held = 0;
    commands.press("mouse", undefined, false);
  }

  const board = element("board");
  board.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "mouse") return;
    cancel();
    update(event);
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup"])) {
    addEventListener(type, (event) => {
      if (event.pointerType === "mouse" && phase !== "idle") update(event);
    });
  }
  for (const type of ["pointercancel", "blur", "unsettled-mouse"]) addEventListener(type, cancel);
  // A slide would begin a drag, if text around the board is selected.
  board.addEventListener("dragstart", (event) => event.preventDefault());

  // The middle button would scroll or paste. The menu opens on the press or on the release, which may be off the board.
  let pressedOnBoard = false;
  addEventListener("mousedown", (event) => {
    pressedOnBoard = event.composedPath().includes(board);
  });
  addEventListener("contextmenu", (event) => {
    if (pressedOnBoard || event.composedPath().includes(board)) event.preventDefault();
  });
  for (const type of /** @type {const} */ (["mousedown", "mouseup", "auxclick"])) {
    board.addEventListener(type, (event) => {
      if (event.button === 1) event.preventDefault();
    });
  }
}
