// How a cell looks, and what a screen reader says of it.

import { percent } from "./names.js";
import { isCovered } from "./view.js";

/** @typedef {keyof typeof markLabels} Mark */
/** @typedef {{classes: string, text: string, label: string}} Look */

/** @type {Record<string, Look>} */
const faces = {
  ".": { classes: "covered", text: "", label: "covered" },
  "?": { classes: "covered", text: "?", label: "question mark" },
  F: { classes: "covered flag", text: "", label: "flagged" },
  "!": { classes: "covered flag wrong", text: "", label: "wrong flag" },
  "*": { classes: "covered shown", text: "", label: "mine" },
  X: { classes: "open exploded", text: "", label: "exploded mine" },
  "@": { classes: "open known", text: "", label: "known mine" },
  0: { classes: "open", text: "", label: "empty" },
};
for (let n = 1; n <= 8; n++) faces[n] = { classes: `open n${n}`, text: `${n}`, label: `${n}` };

/** Each mark is also a class in board.css. */
const markLabels = {
  more: "round clue",
  less: "square clue",
  "by-more": "beside a round clue",
  "by-less": "beside a square clue",
  safe: "proven safe",
  mine: "proven a mine",
  "supposed-safe": "imagined empty",
  "supposed-mine": "imagined a mine",
  fresh: "by this line",
  wrong: "wrongly",
  target: "the cell in question",
  answer: "the solver's choice",
  rival: "a rival guess",
  blamed: "cannot be satisfied",
  opening: "opening",
  start: "start here",
  own: "your own flag",
  cursor: "the cursor",
};

/** @type {Mark[]} */
const hideOdds = ["by-more", "by-less", "safe", "mine", "supposed-safe", "supposed-mine", "opening"];

/** @param {number} risk */
export const heatOf = (risk) => Math.min(Math.floor(risk * 10), 6);

/**
 * Where luck decides a guess, its chance of a mine says nothing of what will happen.
 * @type {Record<string, Look | undefined>}
 */
const outcomes = {
  o: { classes: "spared heat0", text: "ok", label: "a guess that luck makes safe" },
  x: { classes: "punished heat4", text: "×", label: "a guess that luck makes hit a mine" },
};

/**
 * Returns what the odds add to a covered cell.
 * @param {string} symbol
 * @param {number | undefined} risk
 * @param {string} outcome
 * @returns {Look | undefined}
 */
export function oddsLook(symbol, risk, outcome) {
  if (risk === undefined || !isCovered(symbol)) return undefined;
  const label = `${percent(risk)} chance of a mine`;
  if (risk === 0) return { classes: "safe", text: "", label };
  if (risk === 1) return { classes: symbol === "F" ? "" : "mine", text: "", label };
  const text = percent(risk).replace("%", ""); // the style adds the sign where it fits
  return outcomes[outcome] ?? { classes: `odds heat${heatOf(risk)}`, text, label };
}

/**
 * While a proof is on the board the odds step back, and leave its cells alone.
 * @param {string} symbol
 * @param {Look | undefined} odds
 * @param {Mark[]} marks
 * @param {boolean} proving
 * @returns {Look}
 */
export function lookOf(symbol, odds, marks, proving) {
  let { classes, text, label } = faces[symbol];
  if (isCovered(symbol) && marks.some((mark) => hideOdds.includes(mark))) {
    text = "";
  } else if (odds) {
    label += `, ${odds.label}`;
    if (!proving) {
      classes += ` ${odds.classes}`;
      text = odds.text;
    }
  }
  for (const mark of marks) {
    classes += ` ${mark}`;
    label += `, ${markLabels[mark]}`;
  }
  return { classes, text, label };
}
