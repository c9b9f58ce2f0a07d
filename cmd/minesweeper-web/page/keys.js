// The keyboard, and the clicks of a screen reader.

import { focusCell, placeOf } from "./board.js";
import { element } from "./dom.js";
import { around, bringIntoSight, isInSight } from "./sight.js";

/** @import {Pos} from "./api.js" */
/** @import {Commands} from "./commands.js" */

/**
 * Rows down and columns right.
 * @type {Record<string, [number, number] | undefined>}
 */
const steps = {
  arrowup: [-1, 0],
  arrowdown: [1, 0],
  arrowleft: [0, -1],
  arrowright: [0, 1],
  pageup: [-10, 0],
  pagedown: [10, 0],
  home: [0, -Infinity],
  end: [0, Infinity],
};

/**
 * Reports whether a key is the browser's. Some layouts type a sign such as @ with Option, or with Ctrl and Alt.
 * @param {KeyboardEvent} event
 */
function isShortcut({ key, ctrlKey, metaKey, altKey }) {
  const isTypedSign = altKey && /^[^\w\s]$/.test(key);
  return metaKey || ((ctrlKey || altKey) && !isTypedSign);
}

/** @param {KeyboardEvent} event */
const isUndo = ({ key, ctrlKey, metaKey, shiftKey, altKey }) =>
  key.toLowerCase() === "z" && (ctrlKey || metaKey) && !shiftKey && !altKey;

/**
 * Returns a command that plays a cell only if the player can see it. Any other it brings into sight.
 * @param {(p: Pos) => void} command
 * @returns {(p: Pos) => void}
 */
const ifInSight = (command) => (p) => {
  const wasInSight = isInSight(p);
  bringIntoSight([p]);
  if (wasInSight) command(p);
};

/**
 * Carries out the keys that need no cell, or that write at the editor's cursor, wherever the focus is. They are left
 * to a field that is being typed in.
 * @param {KeyboardEvent} event
 * @param {Commands} commands
 */
function obeyAnywhere(event, commands) {
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") commands.close();
  /** @type {Record<string, (() => void) | undefined>} */
  const letters = { h: commands.hint, o: commands.odds, u: commands.undo };
  const isTyping = event.target instanceof Element && event.target.matches("[type=number], [readonly]");
  const key = event.key.toLowerCase();
  const pressesControl = key === " " && event.target instanceof Element && event.target.matches("button, summary");
  const isTaken = isTyping || isShortcut(event) || pressesControl || event.defaultPrevented;
  const byLetter = isTaken ? undefined : (letters[key] ?? commands.typing(key));
  const command = isUndo(event) ? commands.undo : byLetter;
  if (!command) return;
  event.preventDefault(); // or the browser would also undo the last typing in a field
  if (!event.repeat) command();
}

/** @param {Commands} commands */
export function listenToKeys(commands) {
  /** @type {Record<string, ((p: Pos) => void) | undefined>} */
  const actions = {
    enter: ifInSight(commands.click),
    " ": ifInSight(commands.click),
    f: ifInSight(commands.hold),
    w: commands.why,
  };

  /** @param {Pos} p */
  function visit(p) {
    const reached = focusCell(p);
    commands.visit(reached);
    bringIntoSight(around(reached));
  }

  const board = element("board");
  board.addEventListener("keydown", (event) => {
    const p = placeOf(event);
    if (!p || isShortcut(event)) return;
    const key = event.key.toLowerCase();
    const step = steps[key];
    const action = commands.typing(key) ?? actions[key];
    if (step || action) event.preventDefault();
    if (step) visit({ row: p.row + step[0], col: p.col + step[1] });
    else if (!event.repeat) action?.(p);
  });
  board.addEventListener("keyup", (event) => {
    const p = placeOf(event);
    if (p && event.key === "Tab") bringIntoSight(around(p));
  });
  addEventListener("keydown", (event) => obeyAnywhere(event, commands));
  board.addEventListener("click", (event) => {
    const p = placeOf(event);
    const hadNoPointer = event.detail === 0;
    if (p && hadNoPointer) commands.click(p);
  });
}
