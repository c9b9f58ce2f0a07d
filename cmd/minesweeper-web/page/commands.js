// What the mouse, a finger and the keys do to the board, in each mode.

import { focusCell, pressCells } from "./board.js";
import { element } from "./dom.js";
import * as editor from "./editor.js";
import { refresh, undo } from "./game.js";
import { closeLesson, hint, isAdvised, why } from "./lesson.js";
import * as moves from "./moves.js";
import { complain } from "./notice.js";
import * as practice from "./practice.js";
import { enqueue } from "./queue.js";
import { choose, mode, shownView, state } from "./state.js";
import { at, isNumber, isOpenable, isOver, neighbours } from "./view.js";

/** @import {Pos} from "./api.js" */

/** @typedef {typeof commands} Commands */

const tool = () => element("tools").querySelector("input:checked")?.getAttribute("value");

const ask = (/** @type {Pos} */ p) => { enqueue(() => why(p)); };
const ignore = () => {};
const onlyLook = () => complain("This board is only for looking at. Play on from here, or go back to the game.");

/** @param {Pos} p */
function clickInGame(p) {
  const view = shownView();
  if (tool() === "why") ask(p);
  else if (tool() === "flag") moves.flagOrChord(p);
  else if (view && at(view, p) === "F" && isAdvised(p)) moves.revealFlagged(p);
  else moves.revealOrChord(p);
}

/** A hold is a long press, or the F key. @type {Record<ReturnType<typeof mode>, Record<"click" | "flag" | "hold" | "chord" | "why", (p: Pos) => void>>} */
const byMode = {
  play: { click: clickInGame, flag: moves.flag, hold: moves.flagOrChord, chord: moves.chord, why: ask },
  preview: { click: ask, flag: onlyLook, hold: onlyLook, chord: ignore, why: ask },
  practice: { click: practice.answer, flag: practice.flag, hold: practice.flag, chord: ignore, why: practice.answer },
  editor: { click: editor.select, flag: editor.flag, hold: editor.flag, chord: ignore, why: ask },
};

/** @param {keyof typeof byMode.play} name @returns {(p: Pos) => void} */
const onCell = (name) => (p) => {
  focusCell(p, { preventScroll: true });
  byMode[mode()][name](p);
};

/** Returns the cells that a release would open. @param {Pos} p @param {boolean} isChord */
function underPress(p, isChord) {
  const view = shownView();
  if (!view || isOver(view)) return [];
  if (isNumber(at(view, p))) return mode() === "play" && (isChord || tool() !== "why") ? neighbours(view, p, isOpenable) : [];
  return !isChord && isOpenable(at(view, p)) ? [p] : [];
}

/** By pointer. @type {Map<number | "mouse", Pos[]>} */
const pressed = new Map();

/** @param {boolean} on */
export async function setOdds(on) {
  choose({ odds: on });
  if (on) await refresh();
}

export const commands = {
  click: onCell("click"),
  flag: onCell("flag"),
  hold: onCell("hold"),
  chord: onCell("chord"),
  why: onCell("why"),
  hint: () => { enqueue(hint); },
  close: () => { enqueue(closeLesson); },
  odds: () => { if (mode() === "play") enqueue(() => setOdds(!state.settings.odds)); },
  undo() {
    if (mode() === "editor") editor.undo();
    else if (mode() === "play") enqueue(undo);
  },
  /** The focus has moved to a cell. @param {Pos} p */
  visit: (p) => { if (mode() === "editor") editor.select(p); },
  /** Returns what a key does, if it writes. @param {string} key */
  typing: (key) => (mode() === "editor" ? editor.typing(key) : undefined),
  /** Shows where a pointer is down, or with no cell that it is up. @param {number | "mouse"} pointer @param {Pos | undefined} p @param {boolean} isChord */
  press(pointer, p, isChord) {
    if (p) pressed.set(pointer, underPress(p, isChord));
    else pressed.delete(pointer);
    pressCells([...pressed.values()].flat());
  },
};
