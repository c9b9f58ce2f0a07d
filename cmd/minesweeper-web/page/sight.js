// Keeps in sight what the page names, or acts on. All scrolling is done here.

import { cellAt, cursor, moveCursor } from "./board.js";
import { element } from "./dom.js";
import { scrolling } from "./motion.js";

/** @import {Pos} from "./api.js" */

/**
 * Where a player is on a large board. The scroll position is in pixels.
 * @typedef {{cursor: Pos, left: number, top: number}} Spot
 */

/**
 * The cells of a rectangle, by its top left and its bottom right.
 * @typedef {{from: Pos, to: Pos}} Span
 */

const scroller = element("scroller");

/** @param {Pos} p */
const boxOf = (p) => cellAt(p).getBoundingClientRect();

/** Returns the place of the cells on the screen: the scroller without the labels and the scroll bars. */
function frame() {
  const { left, top } = scroller.getBoundingClientRect();
  const label = element("board").firstElementChild?.clientHeight ?? 0;
  return new DOMRect(left + label, top + label, scroller.clientWidth - label, scroller.clientHeight - label);
}

/**
 * Reports whether the middle of a cell can be seen.
 * @param {Pos} p
 */
export function isInSight(p) {
  const { left, right, top, bottom } = frame();
  const box = boxOf(p);
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  return left < x && x < right && Math.max(top, 0) < y && y < Math.min(bottom, innerHeight);
}

/**
 * Returns the span of the first cell, and of each later one that still fits the frame with those before it.
 * @param {Pos[]} cells
 * @returns {Span}
 */
function spanThatFits(cells) {
  const { width, height } = frame();
  const side = boxOf(cells[0]).width;
  let span = { from: cells[0], to: cells[0] };
  for (const { row, col } of cells) {
    const from = { row: Math.min(span.from.row, row), col: Math.min(span.from.col, col) };
    const to = { row: Math.max(span.to.row, row), col: Math.max(span.to.col, col) };
    const fits = (to.col - from.col + 1) * side <= width && (to.row - from.row + 1) * side <= height;
    if (fits) span = { from, to };
  }
  return span;
}

/**
 * Reports whether some cells can all be in sight at once.
 * @param {Pos[]} cells
 */
export function fitTogether(cells) {
  const { from, to } = spanThatFits(cells);
  return cells.every(({ row, col }) => from.row <= row && row <= to.row && from.col <= col && col <= to.col);
}

/**
 * Returns the least scroll along one axis that brings a stretch between two edges.
 * @param {[number, number]} stretch
 * @param {[number, number]} edges
 */
function shift([start, end], [near, far]) {
  if (start < near - 0.5) return Math.floor(start - near);
  if (end > far + 0.5) return Math.ceil(end - far);
  return 0;
}

/**
 * Returns the scroll that brings a span into the frame.
 * @param {Span} span
 */
function shiftFor({ from, to }) {
  const { left, right, top, bottom } = frame();
  return {
    left: shift([boxOf(from).left, boxOf(to).right], [left, right]),
    top: shift([boxOf(from).top, boxOf(to).bottom], [top, bottom]),
  };
}

/**
 * Scrolls so that the first cell is in sight, and as many of the others as fit beside it. The earlier ones count more.
 * @param {Pos[]} cells
 */
export function bringIntoSight(cells) {
  if (cells.length === 0) return;
  const span = spanThatFits(cells);
  const { from, to } = span;
  scrolling(() => {
    const { left, top } = shiftFor(span);
    if (left || top) scroller.scrollBy(shiftFor(spanThatFits([from, to, ...around(from), ...around(to)])));
    scrollBy(0, shift([boxOf(from).top, boxOf(to).bottom], [0, innerHeight]));
  });
}

/**
 * Returns a cell and the places beside it, which a player needs to judge it. Some may be off the board.
 * @param {Pos} p
 * @returns {Pos[]}
 */
export const around = ({ row, col }) => [
  { row, col },
  { row: row - 1, col },
  { row: row + 1, col },
  { row, col: col - 1 },
  { row, col: col + 1 },
];

/**
 * Scrolls the page, or a dialog, so that some words are in sight.
 * @param {Element} words
 */
export const bringWordsIntoSight = (words) => scrolling(() => words.scrollIntoView({ block: "nearest" }));

/** Scrolls the page back to the board, from what is below it on a phone. */
export const scrollToTop = () => scrolling(() => scrollTo(0, 0));

/** @returns {Spot} */
export const spotNow = () => ({ cursor: cursor(), left: scroller.scrollLeft, top: scroller.scrollTop });

/** @param {Spot} spot */
export function goToSpot({ cursor: p, left, top }) {
  moveCursor(p);
  scrolling(() => scroller.scrollTo(left, top));
}

/**
 * Has a function called whenever the spot has changed.
 * @param {() => void} changed
 */
export function onSpotChange(changed) {
  scroller.addEventListener("scroll", changed);
  scroller.addEventListener("focusin", changed);
  addEventListener("unsettled-mouse", changed); // at once, where the page has scrolled: a scroll event waits a frame
}
