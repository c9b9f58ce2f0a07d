// How cells, chances and times are written.

/** @param {number} col */
export function columnName(col) {
  const letter = (/** @type {number} */ n) => String.fromCharCode(65 + n);
  return (col < 26 ? "" : letter(Math.floor(col / 26) - 1)) + letter(col % 26);
}

/** @param {import("./api.js").Pos} p */
export const cellName = (p) => columnName(p.col) + (p.row + 1);

/** Rounds a chance, but never to a certainty. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return `${Math.min(Math.round(100 * chance), chance < 1 ? 99 : 100)}%`;
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} n @param {string} noun */
export const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
