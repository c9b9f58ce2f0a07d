// Questions about what a player sees.

/** @import {Move, Pos, View} from "./api.js" */

/** Returns a cell's symbol, or "" off the board. @param {View} view @param {Pos} p */
export const at = (view, { row, col }) => view.cells[row]?.[col] ?? "";

/** @param {string} symbol */
export const isNumber = (symbol) => symbol >= "0" && symbol <= "8";

/** Reports whether a cell is covered and has no flag. @param {string} symbol */
export const isOpenable = (symbol) => symbol === "." || symbol === "?";

/** @param {string} symbol */
export const isCovered = (symbol) => isOpenable(symbol) || symbol === "F";

/** @param {View | undefined} view */
export const isOver = (view) => view?.state === "won" || view?.state === "lost";

/** @param {Pos | undefined} p @param {Pos | undefined} q */
export const isSame = (p, q) => p !== undefined && p.row === q?.row && p.col === q.col;

/** @param {View} view @param {Pos} p @returns {Pos} */
export const nearest = (view, { row, col }) => ({ row: Math.max(0, Math.min(row, view.rows - 1)), col: Math.max(0, Math.min(col, view.cols - 1)) });

/** @param {View} view @returns {Pos} */
export const centre = (view) => ({ row: view.rows >> 1, col: view.cols >> 1 });

/** @param {View} view @param {Pos} p @param {(symbol: string) => boolean} wanted */
export const neighbours = (view, p, wanted) =>
  [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => ({ row: p.row + down, col: p.col + right })))
    .filter((q) => !isSame(p, q) && wanted(at(view, q)));

/** Reports whether a view has the numbers of an earlier one, and its flags but for some. @param {View} now @param {View} then @param {Pos[]} spare */
export const stillShows = (now, then, spare) => now.cells.length === then.cells.length && then.cells.every((text, row) => text === now.cells[row]
  || [...text].every((was, col) => was === now.cells[row][col] || (isCovered(now.cells[row][col]) && (isOpenable(was) || spare.some((p) => isSame(p, { row, col }))))));

/** Returns a view with one cell changed. @param {View} view @param {Pos} p @param {string} symbol @returns {View} */
export function withCell(view, p, symbol) {
  const row = view.cells[p.row];
  const flagsAdded = Number(symbol === "F") - Number(row[p.col] === "F");
  return { ...view, minesLeft: view.minesLeft - flagsAdded, cells: view.cells.with(p.row, row.slice(0, p.col) + symbol + row.slice(p.col + 1)) };
}

/** Returns a view with the flags that some moves set and take away. @param {View} view @param {Move[]} moves */
export const withMarks = (view, moves) => moves.reduce((marked, move) => {
  const symbol = move.action === "flag" ? "F" : move.action === "unmark" ? "." : "";
  return symbol && isCovered(at(marked, move)) ? withCell(marked, move, symbol) : marked;
}, view);

/** Returns the cells that a move opens, before any flood. @param {View} view @param {Move} move @returns {Pos[]} */
export function opens(view, move) {
  if (move.action === "reveal") return isOpenable(at(view, move)) ? [move] : [];
  const flags = neighbours(view, move, (symbol) => symbol === "F" || symbol === "@").length;
  return move.action === "chord" && at(view, move) === `${flags}` ? neighbours(view, move, isOpenable) : [];
}
