// How cells, chances, times and rules are written.

/** @param {number} col */
export function columnName(col) {
  const letter = (/** @type {number} */ n) => String.fromCharCode(65 + n);
  return (col < 26 ? "" : letter(Math.floor(col / 26) - 1)) + letter(col % 26);
}

/**
 * Names a cell as the server's texts do.
 * @param {import("./api.js").Pos} p
 */
export const cellName = (p) => columnName(p.col) + (p.row + 1);

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);

/**
 * Names a few cells, and counts the rest.
 * @param {import("./api.js").Pos[]} cells
 */
export function cellNames(cells) {
  const names = cells.map(cellName);
  return list(names.length > 6 ? [...names.slice(0, 5), `${names.length - 5} more`] : names);
}

/**
 * Names every one of some flags, as in "flags at A1 and B2".
 * @param {import("./api.js").Pos[]} flags
 */
export const flagsAt = (flags) => `flag${flags.length > 1 ? "s" : ""} at ${list(flags.map(cellName))}`;

/**
 * Joins the sentences that there are.
 * @param {(string | false | null | undefined)[]} all
 */
export const sentences = (...all) => all.filter(Boolean).join(" ");

/**
 * Names the size and the rules of a game. Best times are stored under it.
 * @param {import("./api.js").Outline} outline
 * @param {string | null} deal
 */
export function rulesName({ level, view, noGuess, luck, startingLives = 1 }, deal) {
  const parts = [level || `${view.rows}×${view.cols}`];
  const difficulty = noGuess ?? deal;
  if (difficulty) parts.push(difficulty === "any" ? "no guess" : difficulty);
  if (luck !== "plain") parts.push(luck);
  if (startingLives > 1) parts.push(`${startingLives} lives`);
  return parts.join(", ");
}

/**
 * Rounds a chance, but never to a certainty.
 * @param {number} chance
 */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  const rounded = Math.round(100 * chance + 1e-9); // a half goes up however it was computed, as in the server's texts
  return `${Math.min(rounded, chance < 1 ? 99 : 100)}%`;
}

/** @param {number} milliseconds */
export function duration(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} milliseconds */
export const preciseDuration = (milliseconds) => `${duration(milliseconds)}.${Math.floor(milliseconds / 100) % 10}`;

/**
 * @param {number} n
 * @param {string} noun
 */
export const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);
