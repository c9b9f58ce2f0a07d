// What the mouse, a finger and the keys do to the board, in each mode.

import { focusCell, pressCells } from "./board.js";
import * as editor from "./editor.js";
import { refresh, undo } from "./game.js";
import { closeLesson, hint, isAdvised, why } from "./lesson.js";
import * as moves from "./moves.js";
import * as practice from "./practice.js";
import { enqueue } from "./queue.js";
import { choose, clickDoes, complain, mode, shownView, state } from "./state.js";
import { at, isNumber, isOpenable, isOver, neighbours } from "./view.js";

/** @import {Pos} from "./api.js" */

/** @typedef {typeof commands} Commands */

const ask = (/** @type {Pos} */ p) => {
  enqueue(() => why(p));
};
const ignore = () => {};
const onlyLook = () => complain("This board is only for looking at. Play on from here, or go back to the game.");

/** @param {Pos} p */
function reveal(p) {
  const view = shownView();
  if (view && at(view, p) === "F" && isAdvised(p)) moves.revealFlagged(p);
  else moves.revealOrChord(p);
}

/** @type {Record<string, (p: Pos) => void>} */
const clicks = {
  reveal,
  flag: moves.flagOrChord,
  why: ask,
  answer: practice.answer,
  select: editor.select,
  look: onlyLook,
};

/**
 * A hold is a long press, or the F key.
 * @type {Record<ReturnType<typeof mode>, Record<"flag" | "hold" | "chord", (p: Pos) => void>>}
 */
const byMode = {
  play: { flag: moves.flag, hold: moves.flagOrChord, chord: moves.chord },
  preview: { flag: onlyLook, hold: onlyLook, chord: ignore },
  practice: { flag: practice.flag, hold: practice.flag, chord: ignore },
  editor: { flag: editor.flag, hold: editor.flag, chord: ignore },
};

/**
 * @param {() => (p: Pos) => void} command
 * @returns {(p: Pos) => void}
 */
const onCell = (command) => (p) => {
  focusCell(p);
  command()(p);
};

/**
 * Returns the cells that a release would open.
 * @param {Pos} p
 * @param {boolean} isChord
 */
function underPress(p, isChord) {
  const view = shownView();
  if (!view || isOver(view)) return [];
  if (isNumber(at(view, p))) {
    const chords = mode() === "play" && (isChord || state.tool !== "why");
    return chords ? neighbours(view, p, isOpenable) : [];
  }
  return !isChord && isOpenable(at(view, p)) ? [p] : [];
}

/**
 * By pointer.
 * @type {Map<number | "mouse", Pos[]>}
 */
const pressed = new Map();

/** @param {boolean} on */
export async function setOdds(on) {
  choose({ odds: on });
  if (on) await refresh();
}

export const commands = {
  click: onCell(() => clicks[clickDoes()]),
  flag: onCell(() => byMode[mode()].flag),
  hold: onCell(() => byMode[mode()].hold),
  chord: onCell(() => byMode[mode()].chord),
  why: onCell(() => ask),
  hint: () => {
    enqueue(hint);
  },
  close: () => {
    enqueue(closeLesson);
  },
  odds: () => {
    if (mode() === "play") enqueue(() => setOdds(!state.settings.odds));
  },
  undo() {
    if (mode() === "editor") editor.undo();
    else if (mode() === "play") enqueue(undo);
  },
  /**
   * The focus has moved to a cell.
   * @param {Pos} p
   */
  visit: (p) => {
    if (mode() === "editor") editor.select(p);
  },
  /**
   * Returns what a key does, if it writes.
   * @param {string} key
   */
  typing: (key) => (mode() === "editor" ? editor.typing(key) : undefined),
  /**
   * Shows where a pointer is down, or with no cell that it is up.
   * @param {number | "mouse"} pointer
   * @param {Pos | undefined} p
   * @param {boolean} isChord
   */
  press(pointer, p, isChord) {
    if (p) pressed.set(pointer, underPress(p, isChord));
    else pressed.delete(pointer);
    pressCells([...pressed.values()].flat());
  },
};
