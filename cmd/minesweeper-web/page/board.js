// Draws the board, touching only the cells whose look has changed, and finds its cells.

import { element, make } from "./dom.js";
import { heatOf, lookOf, oddsLook } from "./looks.js";
import { columnName, percent } from "./names.js";
import { nearest } from "./view.js";

/** @import {Pos, View} from "./api.js" */
/** @import {Mark} from "./looks.js" */

const grid = element("board");
const runLength = 10; // as in board.css
let cols = 0;
/** @type {HTMLElement[]} */
let cells = [];
/**
 * What each cell was last drawn from.
 * @type {string[]}
 */
let drawn = [];

/** @param {View} view */
function build(view) {
  const hadFocus = hasFocus();
  cols = view.cols;
  cells = Array.from({ length: view.rows * cols }, (_, n) => makeCell(n));
  drawn = [];
  const names = Array.from({ length: cols }, (_, col) => make("span", {}, columnName(col)));
  const ruler = make("div", { class: "ruler", "aria-hidden": "true" }, ...names);
  grid.replaceChildren(ruler, ...view.cells.map((_, row) => makeRow(row)));
  element("scroller").style.setProperty("--rows", `${view.rows}`);
  element("scroller").style.setProperty("--cols", `${cols}`);
  dropScrollBars();
  if (hadFocus) focusBoard();
}

/** Lets the scroll bars be decided afresh. Firefox would keep both on a board that fits, each because of the other. */
function dropScrollBars() {
  const scroller = element("scroller");
  scroller.style.overflow = "hidden";
  scroller.getBoundingClientRect(); // which lays it out without them
  scroller.style.overflow = "";
}

/** @param {number} n */
const makeCell = (n) => make("div", { role: "gridcell", tabindex: n === 0 ? "0" : "-1", "data-n": `${n}` });

/**
 * Puts the cells of a row in runs, which the browser skips while they are out of sight.
 * @param {number} row
 */
function makeRow(row) {
  const own = cells.slice(row * cols, (row + 1) * cols);
  const line = make("div", { role: "row" }, make("span", { class: "label", "aria-hidden": "true" }, `${row + 1}`));
  for (let col = 0; col < cols; col += runLength) {
    line.append(make("div", { class: "run", role: "none" }, ...own.slice(col, col + runLength)));
  }
  return line;
}

/**
 * @param {View} view
 * @param {import("./api.js").Odds | null | undefined} odds
 * @param {[Pos, Mark][]} marked
 */
export function drawBoard(view, odds, marked) {
  if (view.cols !== cols || view.rows * cols !== cells.length) build(view);
  const marks = Map.groupBy(marked, ([p]) => p.row * cols + p.col);
  const proving = marked.some(([, mark]) => mark === "fresh");
  /**
   * Most cells share a few risks.
   * @type {Map<number | undefined, string>}
   */
  const rounded = new Map([[undefined, ""]]);
  cells.forEach((cell, n) => {
    const row = Math.floor(n / cols);
    const col = n % cols;
    const symbol = view.cells[row][col];
    const risk = odds?.probabilities[row][col];
    const outcome = odds?.byLuck?.[row][col] ?? "";
    const own = marks.get(n)?.map(([, mark]) => mark);
    if (risk !== undefined && !rounded.has(risk)) rounded.set(risk, `${percent(risk)} ${heatOf(risk)} ${proving}`);
    const source = symbol + rounded.get(risk) + outcome + (own ?? "");
    if (source === drawn[n]) return;
    const { classes, text, label } = lookOf(
      symbol,
      oddsLook(symbol, risk, outcome),
      own ? [...new Set(own)] : [],
      proving,
    );
    if (cell.className !== `cell ${classes}`) cell.className = `cell ${classes}`;
    if (cell.textContent !== text) cell.textContent = text;
    cell.ariaLabel = `${columnName(col)}${row + 1}, ${label}`;
    drawn[n] = source;
  });
}

/** @type {HTMLElement[]} */
let pressed = [];

/**
 * Makes just these cells look pressed.
 * @param {Pos[]} places
 */
export function pressCells(places) {
  const next = places.map(cellAt);
  for (const cell of [...pressed, ...next]) cell.toggleAttribute("data-pressed", next.includes(cell));
  pressed = next;
}

/**
 * Returns the cell that an event was sent to.
 * @param {{target: EventTarget | null | undefined}} event
 * @returns {Pos | undefined}
 */
export function placeOf({ target }) {
  const n = target instanceof HTMLElement ? Number(target.dataset.n) : NaN;
  return Number.isNaN(n) ? undefined : { row: Math.floor(n / cols), col: n % cols };
}

/**
 * Returns the cell under a pointer. Its rounded corners, which are not its element's, count too.
 * @param {MouseEvent} event
 */
export function placeAt({ clientX, clientY }) {
  const run = [...(document.elementFromPoint(clientX, clientY)?.closest(".run")?.children ?? [])];
  return placeOf({ target: run.findLast((cell) => cell.getBoundingClientRect().left <= clientX) ?? run[0] });
}

/**
 * Returns the nearest cell to p that is on the board.
 * @param {Pos} p
 */
export function cellAt(p) {
  const { row, col } = nearest({ rows: cells.length / cols, cols }, p);
  return cells[row * cols + col];
}

const cursorCell = () => cells.find((cell) => cell.tabIndex === 0);

/** Returns the cell that the keys act on. It is the board's one stop for the Tab key. */
export const cursor = () => placeOf({ target: cursorCell() ?? null }) ?? { row: 0, col: 0 };

export const hasFocus = () => grid.contains(document.activeElement);

/**
 * Puts the cursor on the nearest cell. The focus goes with it, if the board has that.
 * @param {Pos} p
 */
export function moveCursor(p) {
  const cell = cellAt(p);
  if (cell.tabIndex !== 0) cursorCell()?.setAttribute("tabindex", "-1");
  cell.tabIndex = 0;
  if (hasFocus()) focusBoard();
}

/**
 * Puts the cursor and the focus on the nearest cell, and returns its place.
 * @param {Pos} p
 */
export function focusCell(p) {
  moveCursor(p);
  focusBoard();
  return cursor();
}

export const focusBoard = () => cursorCell()?.focus({ preventScroll: true });
