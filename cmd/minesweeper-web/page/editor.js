// The editor, in which a position from another game is entered.

import * as api from "./api.js";
import { focusCell } from "./board.js";
import { button, element, find } from "./dom.js";
import { why } from "./lesson.js";
import { enqueue, onPress } from "./queue.js";
import { mode, onChange, repaint, setAside, state } from "./state.js";
import { load, store } from "./storage.js";
import { at, isOver, isSame, nearest, withCell } from "./view.js";

/** @import {Pos, View} from "./api.js" */

/**
 * A draft that is just as it was opened has the save, with its mines and rules, as its source.
 * @typedef {View & {source?: string}} Draft
 */

/**
 * Returns a draft of some rows, cut or padded to a size.
 * @param {{rows: number, cols: number, mines: number, cells: string[], source?: string}} position
 * @returns {Draft}
 */
function draftOf({ rows, cols, mines, cells, source }) {
  const fit = (text = "") =>
    text
      .slice(0, cols)
      .padEnd(cols, ".")
      .replaceAll(/[^0-8F@]/g, ".");
  const kept = Array.from({ length: rows }, (_, row) => fit(cells[row]));
  const flags = kept.join("").replaceAll(/[^F@]/g, "").length;
  return { rows, cols, mines, cells: kept, minesLeft: mines - flags, state: "playing", source };
}

let draft = draftOf(load("draft", { rows: 9, cols: 9, mines: 10, cells: [""] }));
/** @type {[Draft, Pos][]} */
const history = [];
let cursor = { row: 0, col: 0 };
let isTyping = false;

/** Shows the draft at once, and asks what the server makes of it. */
export function openEditor() {
  const view = draft;
  cursor = nearest(view, cursor);
  setAside({ mode: "editor", view, title: "", chosen: cursor });
  enqueue(async () => {
    const { aside } = state; // a fast typist skips the drafts in between
    if (aside?.view === view) Object.assign(aside, await analyse(view));
  });
}

/**
 * @param {Draft} view
 * @returns {Promise<Partial<import("./state.js").Aside>>}
 */
async function analyse({ cols, rows, mines, cells, source }) {
  const text = [`${cols}x${rows}x${mines}`, ...cells].join("\n");
  try {
    const board = await api.importFile({ name: "", data: source ?? btoa(text), odds: true });
    if (!isOver(board.view)) return { board };
    return { title: "Solved", tone: "good", story: "Every safe cell is open, so there is nothing left to find." };
  } catch (error) {
    if (!api.isBadInput(error)) throw error;
    const title = error.view ? "Impossible position" : "No odds";
    const story = error.message.replace(/^Bad format: line \d+, column \d+/, "Not a board");
    if (!error.cell) return { title, tone: "bad", story };
    return {
      title,
      tone: "bad",
      story: `${story} The slip may be there, or in a cell near it.`,
      marks: [[error.cell, "blamed"]],
    };
  }
}

/** @param {[Draft, Pos]} next */
function become(next) {
  [draft, cursor] = next;
  store("draft", draft);
  openEditor();
}

/**
 * Makes a position the draft.
 * @param {Parameters<typeof draftOf>[0]} position
 * @param {Pos} then where the cursor goes
 */
export function edit(position, then = cursor) {
  history.push([draft, cursor]);
  become([draftOf(position), then]);
}

/**
 * Edits by hand, which parts the draft from its source.
 * @param {Partial<View>} changes
 * @param {Pos} [then]
 */
function change(changes, then) {
  const had = draft.source;
  edit({ ...draft, ...changes, source: undefined }, then);
  if (had) {
    state.news =
      "The position has changed, so Play on lays new mines, by the classic rules. " +
      "Undo brings back those that it came with.";
  }
}

export const undo = () => become(history.pop() ?? [draft, cursor]);

/** @param {Pos} p */
export function select(p) {
  [cursor, isTyping] = [p, false];
  if (state.aside) state.aside.chosen = p;
  state.teaching = null;
  repaint();
}

/** @param {Pos} p */
export const flag = (p) => change(withCell(draft, p, at(draft, p) === "F" ? "." : "F"), p);

/**
 * Returns the cell so many places on from the cursor, in reading order.
 * @param {number} places
 */
function onBy(places) {
  const n = Math.max(0, Math.min(cursor.row * draft.cols + cursor.col + places, draft.rows * draft.cols - 1));
  return { row: Math.floor(n / draft.cols), col: n % draft.cols };
}

/**
 * Returns what a key writes at the cursor. It moves on, and Backspace takes back what was just typed, or else the
 * chosen cell.
 * @param {string} key
 */
export function typing(key) {
  if (!/^([0-8f@. ]|backspace|delete)$/.test(key)) return undefined;
  return () => {
    const isStuck = isSame(cursor, onBy(1)) && at(draft, cursor) !== ".";
    const erases = key.length > 1;
    const p = key === "backspace" && isTyping && !isStuck ? onBy(-1) : cursor;
    change(withCell(draft, p, erases ? "." : key.toUpperCase()), erases ? p : onBy(1));
    isTyping = true;
    focusCell(cursor);
  };
}

/**
 * Gives the rows of a position that lack a first line one, with the editor's count of mines.
 * @param {string} text
 */
export function withHeader(text) {
  const lines = text.split(/[\r\n]+/);
  const rows = lines.map((line) => line.replaceAll(/[\s,;"]/g, "")).filter(Boolean);
  const areAllCells = rows.length > 0 && rows.every((row) => /^[0-8.?fh@]+$/i.test(row));
  return areAllCells ? `${rows[0].length}x${rows.length}x${draft.mines}\n${text}` : text;
}

const sizeFields = /** @type {const} */ (["rows", "cols", "mines"]).map((name) => ({
  name,
  input: find(`editor-${name}`, HTMLInputElement),
}));

function draw() {
  if (mode() !== "editor") return;
  for (const { name, input } of sizeFields) if (input !== document.activeElement) input.value = `${draft[name]}`;
  if (element("board").contains(document.activeElement)) focusCell(cursor, { preventScroll: true });
  button("editor-undo").disabled = history.length === 0;
}

export function setUpEditor() {
  onChange(draw);
  for (const { name, input } of sizeFields) {
    // A size is taken only once it is whole: "1", on the way to "16", would cut the board.
    input.addEventListener(name === "mines" ? "input" : "change", () => {
      if (input.validity.valid) change({ [name]: input.valueAsNumber });
    });
    input.addEventListener("blur", () => {
      input.value = `${draft[name]}`;
    });
  }
  for (const key of element("keypad").querySelectorAll("button")) {
    key.addEventListener("click", () => typing(key.value)?.());
  }
  onPress("editor-why", () => why(cursor));
  button("editor-undo").addEventListener("click", undo);
  button("editor-clear").addEventListener("click", () => change({ cells: [] }));
}
