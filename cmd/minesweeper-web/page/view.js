// Questions about what a player sees.

/** @import {Move, Pos, View} from "./api.js" */

/**
 * Returns a cell's symbol, or "" off the board.
 * @param {View} view
 * @param {Pos} p
 */
export const at = (view, { row, col }) => view.cells[row]?.[col] ?? "";

/** @param {string} symbol */
export const isNumber = (symbol) => symbol >= "0" && symbol <= "8";

/**
 * Reports whether a cell is covered and has no flag.
 * @param {string} symbol
 */
export const isOpenable = (symbol) => symbol === "." || symbol === "?";

/** @param {string} symbol */
export const isCovered = (symbol) => isOpenable(symbol) || symbol === "F";

/** @param {string} symbol */
export const isKnownMine = (symbol) => symbol === "@";

/** @param {View | undefined} view */
export const isOver = (view) => view?.state === "won" || view?.state === "lost";

/**
 * @param {Pos | undefined} p
 * @param {Pos | undefined} q
 */
export const isSame = (p, q) => p !== undefined && p.row === q?.row && p.col === q.col;

/**
 * @param {Pos[]} cells
 * @param {Pos} p
 */
export const includes = (cells, p) => cells.some((q) => isSame(p, q));

/**
 * @param {View} view
 * @returns {Pos[]}
 */
export const cellsOf = (view) => view.cells.flatMap((text, row) => [...text].map((_, col) => ({ row, col })));

/**
 * Returns the cells that differ between two views of one board.
 * @param {View} before
 * @param {View} now
 */
export const differences = (before, now) => cellsOf(now).filter((p) => at(before, p) !== at(now, p));

/**
 * Returns the cell of a board that is nearest to a place.
 * @param {{rows: number, cols: number}} size
 * @param {Pos} p
 * @returns {Pos}
 */
export const nearest = ({ rows, cols }, { row, col }) => ({
  row: Math.max(0, Math.min(row, rows - 1)),
  col: Math.max(0, Math.min(col, cols - 1)),
});

/**
 * @param {View} view
 * @returns {Pos}
 */
export const centre = (view) => ({ row: view.rows >> 1, col: view.cols >> 1 });

/**
 * Returns the first cell, in reading order, that shows a number other than 0.
 * @param {View} view
 * @returns {Pos | undefined}
 */
export function firstNumber({ cells, cols }) {
  const n = cells.join("").search(/[1-8]/);
  return n < 0 ? undefined : { row: Math.floor(n / cols), col: n % cols };
}

/**
 * @param {View} view
 * @param {Pos} p
 * @param {(symbol: string) => boolean} wanted
 */
export function neighbours(view, p, wanted) {
  const found = [];
  for (let row = p.row - 1; row <= p.row + 1; row++) {
    for (let col = p.col - 1; col <= p.col + 1; col++) {
      const q = { row, col };
      if (!isSame(p, q) && wanted(at(view, q))) found.push(q);
    }
  }
  return found;
}

/**
 * Reports whether a view has the numbers of an earlier one, and its flags but for some.
 * @param {View} now
 * @param {View} then
 * @param {Pos[]} spare
 */
export function stillShows(now, then, spare) {
  /** @param {Pos} p */
  function holds(p) {
    if (at(now, p) === at(then, p)) return true;
    return isCovered(at(now, p)) && (isOpenable(at(then, p)) || includes(spare, p));
  }
  /**
   * @param {string} text
   * @param {number} row
   */
  const rowHolds = (text, row) => text === now.cells[row] || [...text].every((_, col) => holds({ row, col }));
  return now.cells.length === then.cells.length && then.cells.every(rowHolds);
}

/**
 * Returns a view with one cell changed.
 * @param {View} view
 * @param {Pos} p
 * @param {string} symbol
 * @returns {View}
 */
export function withCell(view, p, symbol) {
  const row = view.cells[p.row];
  const flagsAdded = Number(symbol === "F") - Number(row[p.col] === "F");
  return {
    ...view,
    minesLeft: view.minesLeft - flagsAdded,
    cells: view.cells.with(p.row, row.slice(0, p.col) + symbol + row.slice(p.col + 1)),
  };
}

/**
 * Returns a view with the flags that some moves set and take away.
 * @param {View} view
 * @param {Move[]} moves
 */
export function withMarks(view, moves) {
  for (const move of moves) {
    if (!isCovered(at(view, move))) continue;
    if (move.action === "flag") view = withCell(view, move, "F");
    if (move.action === "unmark") view = withCell(view, move, ".");
  }
  return view;
}

/**
 * Returns the moves that open a cell, whether it has a flag or not.
 * @param {Pos} p
 * @returns {Move[]}
 */
export const unmarkAndReveal = (p) => [
  { action: "unmark", ...p },
  { action: "reveal", ...p },
];

/**
 * Returns the cells that a move opens, before any flood.
 * @param {View} view
 * @param {Move} move
 * @returns {Pos[]}
 */
export function opens(view, move) {
  if (move.action === "reveal") return isOpenable(at(view, move)) ? [move] : [];
  const flags = neighbours(view, move, (symbol) => symbol === "F" || symbol === "@").length;
  return move.action === "chord" && at(view, move) === `${flags}` ? neighbours(view, move, isOpenable) : [];
}
