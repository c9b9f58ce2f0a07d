// Draws the board, touching only the cells whose look has changed.

import { element, make } from "./dom.js";
import { columnName, percent } from "./names.js";

/** @import {Pos, View} from "./api.js" */

/** @typedef {"clue" | "reach" | "safe" | "mine" | "fresh" | "target" | "blamed"} Mark */
/** @typedef {{classes: string, text: string, label: string}} Look */

const grid = element("board");
const runLength = 10; // as in board.css
let cols = 0;
/** @type {HTMLElement[]} */ let cells = [];
/** What each cell was last drawn from. @type {string[]} */ let drawn = [];

/** @type {Record<string, Look>} */
const faces = {
  ".": { classes: "covered", text: "", label: "covered" },
  "?": { classes: "covered", text: "?", label: "question mark" },
  "F": { classes: "covered flag", text: "", label: "flagged" },
  "!": { classes: "covered flag wrong", text: "", label: "wrong flag" },
  "*": { classes: "covered shown", text: "", label: "mine" },
  "X": { classes: "open exploded", text: "", label: "exploded mine" },
  "0": { classes: "open", text: "", label: "empty" },
};
for (let n = 1; n <= 8; n++) faces[n] = { classes: `open n${n}`, text: `${n}`, label: `${n}` };

/** @type {Record<Mark, string>} */
const markLabels = {
  clue: "clue", reach: "beside a clue", safe: "proven safe", mine: "proven a mine",
  fresh: "by this step", target: "the cell in question", blamed: "cannot be satisfied",
};

/** @param {number} risk */
const heatOf = (risk) => Math.min(Math.floor(risk * 10), 6);

/** While a proof is on the board the odds step back, and leave its cells alone.
 * @param {string} symbol @param {number | undefined} risk @param {Mark[]} marks @param {boolean} proving @returns {Look} */
function lookOf(symbol, risk, marks, proving) {
  let { classes, text, label } = faces[symbol];
  if (marks.some((mark) => mark === "safe" || mark === "mine" || mark === "reach")) {
    text = "";
  } else if (risk !== undefined && ".?F".includes(symbol)) {
    const certain = risk === 0 ? "safe" : risk === 1 ? "mine" : "";
    if (symbol !== "F" || risk < 1) classes += ` ${certain || `odds heat${heatOf(risk)}`}`;
    if (proving && marks.length === 0) classes += " faded";
    text = certain ? "" : percent(risk);
    label += `, ${percent(risk)} chance of a mine`;
  }
  for (const mark of marks) {
    classes += ` ${mark}`;
    label += `, ${markLabels[mark]}`;
  }
  return { classes, text, label };
}

/** @param {View} view */
function build(view) {
  cols = view.cols;
  cells = Array.from({ length: view.rows * cols }, (_, n) => make("div", { role: "gridcell", tabindex: n ? "-1" : "0", "data-n": `${n}` }));
  drawn = [];
  const ruler = make("div", { class: "ruler", "aria-hidden": "true" }, ...Array.from({ length: cols }, (_, col) => make("span", {}, columnName(col))));
  const rows = view.cells.map((_, row) => make("div", { role: "row" }, make("span", { class: "label", "aria-hidden": "true" }, `${row + 1}`)));
  cells.forEach((cell, n) => { // in runs, which the browser skips while they are out of sight
    const row = rows[Math.floor(n / cols)];
    if ((n % cols) % runLength === 0) row.append(make("div", { class: "run", role: "none" }));
    row.lastElementChild?.append(cell);
  });
  grid.replaceChildren(ruler, ...rows);
  element("scroller").style.setProperty("--rows", `${view.rows}`);
  element("scroller").style.setProperty("--cols", `${cols}`);
}

/** @param {View} view @param {number[][] | undefined} odds @param {[Pos, Mark][]} marked */
export function drawBoard(view, odds, marked) {
  if (view.cols !== cols || view.rows * cols !== cells.length) build(view);
  const marks = Map.groupBy(marked, ([p]) => p.row * cols + p.col);
  const proving = marked.some(([, mark]) => mark === "fresh");
  /** Most cells share a few risks. @type {Map<number | undefined, string>} */
  const rounded = new Map([[undefined, ""]]);
  cells.forEach((cell, n) => {
    const row = Math.floor(n / cols), col = n % cols;
    const symbol = view.cells[row][col], risk = odds?.[row][col], own = marks.get(n)?.map(([, mark]) => mark);
    if (risk !== undefined && !rounded.has(risk)) rounded.set(risk, `${percent(risk)} ${heatOf(risk)} ${proving}`);
    const source = symbol + rounded.get(risk) + (own ?? "");
    if (source === drawn[n]) return;
    const { classes, text, label } = lookOf(symbol, risk, own ? [...new Set(own)] : [], proving);
    if (cell.className !== `cell ${classes}`) cell.className = `cell ${classes}`;
    if (cell.textContent !== text) cell.textContent = text;
    cell.ariaLabel = `${columnName(col)}${row + 1}, ${label}`;
    drawn[n] = source;
  });
}

/** Returns the cell that an event came from. @param {Event} event @returns {Pos | undefined} */
export function placeOf({ target }) {
  const n = target instanceof HTMLElement ? Number(target.dataset.n) : NaN;
  return Number.isNaN(n) ? undefined : { row: Math.floor(n / cols), col: n % cols };
}

/** Returns the nearest cell to p that is on the board. @param {Pos} p */
function cellAt({ row, col }) {
  const clamp = (/** @type {number} */ at, /** @type {number} */ size) => Math.max(0, Math.min(at, size - 1));
  return cells[clamp(row, cells.length / cols) * cols + clamp(col, cols)];
}

/** Makes a cell the board's one stop for the Tab key. @param {Pos} p */
export function focusCell(p) {
  grid.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
  cellAt(p).tabIndex = 0;
  cellAt(p).focus();
}

export const focusBoard = () => cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });

/** Scrolls a large board, but not the page, until a cell can be seen. @param {Pos} p */
export function scrollToCell(p) {
  const scroller = element("scroller");
  const frame = scroller.getBoundingClientRect(), cell = cellAt(p).getBoundingClientRect();
  const margin = 2 * cell.width;
  if (cell.left < frame.left + margin || cell.right > frame.right - margin) scroller.scrollLeft += cell.left - frame.left - frame.width / 2;
  if (cell.top < frame.top + margin || cell.bottom > frame.bottom - margin) scroller.scrollTop += cell.top - frame.top - frame.height / 2;
}
