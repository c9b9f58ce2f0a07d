// The editor, in which a position from another game is entered.

import * as api from "./api.js";
import { focusCell } from "./board.js";
import { button, element, find, messageOf } from "./dom.js";
import { why } from "./lesson.js";
import { enqueue } from "./queue.js";
import { mode, onChange, repaint, setAside, state } from "./state.js";
import { load, store } from "./storage.js";
import { at, nearest, withCell } from "./view.js";

/** @import {Board, Pos, View} from "./api.js" */

/** Returns a view of some rows, cut or padded to a size. Of a finished game it keeps only what was seen in play.
 * @param {{rows: number, cols: number, mines: number, cells: string[]}} position @returns {View} */
function draftOf({ rows, cols, mines, cells }) {
  const kept = Array.from({ length: rows }, (_, row) => (cells[row] ?? "").slice(0, cols).padEnd(cols, ".").replaceAll("!", "F").replaceAll(/[^0-8F]/g, "."));
  return { rows, cols, mines, cells: kept, minesLeft: mines - kept.join("").replaceAll(/[^F]/g, "").length, state: "playing" };
}

let draft = draftOf(load("draft", { rows: 9, cols: 9, mines: 10, cells: [""] }));
/** @type {View[]} */ const history = [];
/** @type {Pos} */ let cursor = { row: 0, col: 0 };

/** Shows the draft at once, with the odds that it had until the new ones come. @param {Board} [board] if it is the draft's */
export function openEditor(board) {
  const shown = draft, before = mode() === "editor" ? state.aside : null;
  const fits = before?.view.rows === draft.rows && before.view.cols === draft.cols;
  cursor = nearest(draft, cursor);
  setAside({ mode: "editor", view: draft, title: before?.title ?? "", tone: "bad", problem: before?.problem, chosen: cursor, board: board ?? (fits ? before.board : undefined) });
  repaint();
  if (!board) enqueue(() => analyse(shown));
}

/** @param {View} view */
async function analyse(view) {
  const isCurrent = () => state.aside?.view === view; // a fast typist skips the drafts in between
  if (!isCurrent()) return;
  const text = [`${view.cols}x${view.rows}x${view.mines}`, ...view.cells].join("\n");
  /** @type {Partial<import("./state.js").Aside>} */ let verdict;
  try {
    verdict = { board: await api.importFile({ ...await api.fileOf(new Blob([text])), odds: true }), title: "", problem: undefined, blamed: undefined };
  } catch (error) {
    if (!(error instanceof api.Refusal)) throw error;
    verdict = { board: undefined, title: error.view ? "Impossible position" : "No odds", problem: messageOf(error), blamed: error.cell };
  }
  if (isCurrent() && state.aside) Object.assign(state.aside, verdict);
}

/** Makes a position the draft. @param {Parameters<typeof draftOf>[0]} position @param {Board} [board] if it is known */
export function edit(position, board) {
  history.push(draft);
  draft = draftOf(position);
  store("draft", draft);
  openEditor(board);
}

export function undo() {
  draft = history.pop() ?? draft;
  store("draft", draft);
  openEditor();
}

/** @param {Pos} p */
export function select(p) {
  cursor = p;
  if (state.aside) state.aside.chosen = p;
  repaint();
}

/** @param {Pos} p */
export function flag(p) {
  cursor = p;
  edit(withCell(draft, p, at(draft, p) === "F" ? "." : "F"));
}

/** Returns the cell so many places on, in reading order. @param {Pos} p @param {number} places */
function onFrom(p, places) {
  const n = Math.max(0, Math.min(p.row * draft.cols + p.col + places, draft.rows * draft.cols - 1));
  return { row: Math.floor(n / draft.cols), col: n % draft.cols };
}

/** @param {Pos} p @param {string} symbol @param {Pos} then where the cursor goes */
function write(p, symbol, then) {
  cursor = then;
  edit(withCell(draft, p, symbol));
  focusCell(then);
}

/** Returns what a key writes, as in a text: it moves on, and Backspace goes back. @param {string} key @returns {((p: Pos) => void) | undefined} */
export function typing(key) {
  if (key === "backspace") return (p) => write(onFrom(p, -1), ".", onFrom(p, -1));
  if (key === "delete") return (p) => write(p, ".", p);
  return /^[0-8f. ]$/.test(key) ? (p) => write(p, key === " " ? "." : key.toUpperCase(), onFrom(p, 1)) : undefined;
}

/** Gives the rows of a position that lack a first line one, with the editor's count of mines. @param {string} text */
export function withHeader(text) {
  const rows = text.split(/[\r\n]+/).map((row) => row.replaceAll(/[\s,;"]/g, "")).filter(Boolean);
  return rows.every((row) => /^[0-8.?fh]+$/i.test(row)) && rows.length > 0 ? `${rows[0].length}x${rows.length}x${draft.mines}\n${text}` : text;
}

const sizeFields = /** @type {const} */ (["rows", "cols", "mines"]).map((name) => ({ name, input: find(`editor-${name}`, HTMLInputElement) }));

function draw() {
  if (mode() !== "editor") return;
  for (const { name, input } of sizeFields) if (input !== document.activeElement) input.value = `${draft[name]}`;
  button("editor-undo").disabled = history.length === 0;
}

export function setUpEditor() {
  onChange(draw);
  for (const { name, input } of sizeFields) {
    // A size is taken only once it is whole: "1", on the way to "16", would cut the board.
    input.addEventListener(name === "mines" ? "input" : "change", () => {
      if (input.validity.valid) edit({ ...draft, [name]: input.valueAsNumber });
    });
    input.addEventListener("blur", () => { input.value = `${draft[name]}`; });
  }
  for (const key of element("keypad").querySelectorAll("button")) key.addEventListener("click", () => typing(key.value)?.(cursor));
  button("editor-why").addEventListener("click", () => enqueue(() => why(cursor)));
  button("editor-undo").addEventListener("click", undo);
  button("editor-clear").addEventListener("click", () => edit({ ...draft, cells: [] }));
}
