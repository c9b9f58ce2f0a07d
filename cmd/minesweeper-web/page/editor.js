// The editor, in which a position from another game is entered.

import * as api from "./api.js";
import { focusBoard, moveCursor } from "./board.js";
import { button, element, find } from "./dom.js";
import { draftOf, holdDraft, isSamePosition, loadDraft, publishDraft } from "./draft.js";
import { why } from "./lesson.js";
import { counted } from "./names.js";
import { enqueue, onPress } from "./queue.js";
import { bringIntoSight, isInSight } from "./sight.js";
import { mode, onChange, repaint, setAside, state } from "./state.js";
import { at, isOver, isSame, nearest, withCell } from "./view.js";

/** @import {Pos, View} from "./api.js" */
/** @import {Draft, Position} from "./draft.js" */

let draft = loadDraft();
/** @type {[Draft, Pos][]} */
const history = [];
let cursor = { row: 0, col: 0 };

/**
 * Where the last change was typed, if nothing has happened since: in the cells, or in the field for the mines.
 * @type {"cells" | "mines" | undefined}
 */
let typedIn;

/** Whether the last change was made by hand, and was no paste. */
let isByHand = false;

const sizeFields = /** @type {const} */ (["rows", "cols", "mines"]).map((name) => ({
  name,
  input: find(`editor-${name}`, HTMLInputElement),
}));

/** Returns the fields that do not show the draft's number. */
const staleFields = () => sizeFields.filter(({ name, input }) => input.valueAsNumber !== draft[name]);

function fillFields() {
  for (const { name, input } of staleFields()) input.value = `${draft[name]}`;
}

/** Shows the draft at once, and asks what the server makes of it. */
export function openEditor() {
  const view = draft;
  cursor = nearest(view, cursor);
  typedIn = undefined;
  holdDraft(view);
  fillFields();
  setAside({ mode: "editor", view, title: "", chosen: cursor, start: view.star, isByHand });
  enqueue(async () => {
    const { aside } = state; // a fast typist skips the drafts in between
    if (aside?.view === view) Object.assign(aside, await analyse(view));
  });
  if (!isInSight(cursor)) bringIntoSight([cursor]); // a cell that was just clicked stays under the pointer
}

/** @type {Partial<import("./state.js").Aside>} */
const solved = { title: "Solved", tone: "good", story: "Every safe cell is open, so there is nothing left to find." };

/**
 * @param {Draft} view
 * @returns {Promise<Partial<import("./state.js").Aside>>}
 */
async function analyse({ cols, rows, mines, cells, source }) {
  const text = [`${cols}x${rows}x${mines}`, ...cells].join("\n");
  try {
    const board = await api.importFile({ name: "", data: source ?? btoa(text), odds: true });
    return isOver(board.view) ? solved : { board };
  } catch (error) {
    if (!api.isBadInput(error)) throw error;
    return isOver(error.view) && !error.cell ? solved : explainRefusal(error);
  }
}

/**
 * @param {api.Refusal} refusal
 * @returns {Partial<import("./state.js").Aside>}
 */
function explainRefusal({ message, view, cell }) {
  const title = view ? "Impossible position" : "No odds";
  const story = message.replace(/^Line \d+, column \d+/, "Not a board");
  if (!cell) return { title, tone: "bad", story };
  const advice = "The slip may be there, or in a cell near it.";
  return { title, tone: "bad", story: `${story} ${advice}`, marks: [[cell, "blamed"]] };
}

/**
 * @param {Draft} next
 * @param {Pos} then where the cursor goes
 */
function become(next, then) {
  publishDraft(next, draft);
  draft = next;
  cursor = then;
  openEditor();
}

/**
 * Makes a position that was brought in the draft.
 * @param {Position} position
 */
export function edit(position) {
  history.push([draft, cursor]);
  isByHand = false;
  become(draftOf(position), cursor);
}

/**
 * Edits by hand. A real change parts the draft from its source.
 * @param {Partial<View>} changes
 * @param {Pos} then where the cursor goes
 */
function change(changes, then = cursor) {
  const hadSource = draft.source !== undefined;
  const next = draftOf({ ...draft, ...changes, source: undefined, star: undefined });
  if (isSamePosition(next, draft)) {
    select(then);
    return;
  }
  history.push([draft, cursor]);
  isByHand = true;
  become(next, then);
  if (hadSource) {
    state.news =
      "The position has changed, so Play on lays new mines, by the classic rules. " +
      "Undo brings back those that it came with.";
  }
}

/** Takes back a number that is half typed, or else the last change. */
export function undo() {
  const last = staleFields().length > 0 ? undefined : history.pop();
  if (last) become(...last);
  else fillFields();
}

/** @param {Pos} p */
export function select(p) {
  cursor = p;
  typedIn = undefined;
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

/** @param {string} key */
function type(key) {
  const typedAt = cursor;
  if (key === "backspace" || key === "delete") {
    const p = key === "backspace" && typedIn === "cells" ? onBy(-1) : cursor;
    change(withCell(draft, p, "."), p);
  } else {
    change(withCell(draft, cursor, key.toUpperCase()), onBy(1));
  }
  // Backspace goes back only if the cursor is past what was typed, which in the last cell it cannot be.
  if (key === "backspace" || !isSame(cursor, typedAt)) typedIn = "cells";
  focusBoard();
  bringIntoSight([cursor]);
}

/**
 * Returns what a key does at the cursor, if it writes or erases.
 * @param {string} key
 */
export const typing = (key) => (/^([0-8f@. ]|backspace|delete)$/.test(key) ? () => type(key) : undefined);

const longestSide = 100;

/** For a stray digit or word, which must not take the place of a whole position. */
const tooLittle = "That is too little for a position. For a single row or column, put a line such as 9x1x2 above it.";

/**
 * Returns the position in a text that has only rows, with the editor's count of mines.
 * @param {string} text
 * @returns {Position | undefined}
 */
export function positionIn(text) {
  const lines = text.toUpperCase().split(/[\r\n]+/);
  const cells = lines.map((line) => line.replaceAll(/[\s,;"]/g, "")).filter(Boolean);
  if (cells.length === 0 || !cells.every((row) => /^[0-8.?FH@]+$/.test(row))) return undefined;
  const [usual] = [...Map.groupBy(cells, (row) => row.length).values()].sort((a, b) => b.length - a.length);
  const cols = usual[0].length;
  const odd = cells.findIndex((row) => row.length !== cols);
  if (odd >= 0) {
    const other = `row ${cells.indexOf(usual[0]) + 1} has ${cols}`;
    throw new Error(`Row ${odd + 1} has ${counted(cells[odd].length, "cell")}, but ${other}. Make them equally long.`);
  }
  if (Math.min(cells.length, cols) < 2) throw new Error(tooLittle);
  if (Math.max(cells.length, cols) > longestSide) throw new Error(`A side may have at most ${longestSide} cells.`);
  return { rows: cells.length, cols, mines: draft.mines, cells };
}

/**
 * The odds follow each digit, but the whole number is one change: to undo 40 must not leave 4.
 * @param {number} mines
 */
function typeMines(mines) {
  if (mines === draft.mines) return;
  const goesOn = typedIn === "mines";
  change({ mines });
  if (goesOn) history.pop();
  typedIn = "mines";
}

function draw() {
  if (mode() !== "editor") return;
  moveCursor(cursor);
  button("editor-undo").disabled = history.length === 0;
}

/** @param {(typeof sizeFields)[number]} field */
function setUpField({ name, input }) {
  // A size is taken only once it is whole: "1", on the way to "16", would cut the board.
  input.addEventListener(name === "mines" ? "input" : "change", () => {
    if (!input.validity.valid) return;
    if (name === "mines") typeMines(input.valueAsNumber);
    else change({ [name]: input.valueAsNumber });
  });
  input.addEventListener("blur", () => {
    if (typedIn === "mines") typedIn = undefined;
    fillFields();
  });
  // The browser's own undo and redo would change the number behind the player's back.
  input.addEventListener("beforeinput", (event) => {
    if (event.inputType.startsWith("history")) event.preventDefault();
  });
}

/**
 * A button that kept the focus after a click would take the next Space for another press.
 * @param {MouseEvent} event
 */
function returnKeysToBoard({ target, detail }) {
  const isClickOnButton = detail > 0 && target instanceof Element && target.closest("button:not(dialog *, #tabs *)");
  if (mode() === "editor" && isClickOnButton) focusBoard();
}

export function setUpEditor() {
  onChange(draw);
  addEventListener("click", returnKeysToBoard);
  sizeFields.forEach(setUpField);
  for (const key of element("keypad").querySelectorAll("button")) {
    key.addEventListener("click", () => type(key.value));
  }
  onPress("editor-why", () => why(cursor));
  button("editor-undo").addEventListener("click", undo);
  button("editor-clear").addEventListener("click", () => change({ cells: [] }));
}
