// Cuts a proof into pages of one line each, and says what each page marks on the board.

import { cellName, counted } from "./names.js";
import { isSame } from "./view.js";

/** @import {Clue, Line, Pos, Step} from "./api.js" */
/** @import {Mark} from "./looks.js" */

/** A page is a line, or a run of one-number steps folded into one.
 * @typedef {{line: Line, clues: Clue[], grade: number, folded: boolean}} Page */

/** @param {Step} step */
const gradeOf = (step) => Math.min(step.clues.length, 4);

/** @param {Step} step @returns {Page[]} */
function pagesOfStep(step) {
  /** @type {Line} */
  const whole = { kind: "deduction", more: [...step.clues.keys()], less: [], safe: step.safe, mines: step.mines, text: step.text };
  return (step.lines ?? [whole]).map((line) => ({ line, clues: step.clues, grade: gradeOf(step), folded: false }));
}

/** @param {Step[]} steps @param {boolean} isFirst @returns {Page} */
function fold(steps, isFirst) {
  const safe = steps.flatMap((step) => step.safe), mines = steps.flatMap((step) => step.mines);
  const cells = safe.length ? counted(safe.length + mines.length, "cell") : counted(mines.length, "mine");
  const text = `${isFirst ? "These" : "Now these"} ${cells} are plain to see: each follows from a single number.`;
  return { line: { kind: "deduction", more: [], less: [], safe, mines, text }, clues: [], grade: 0, folded: true };
}

/** Returns the pages up to the one that proves the lesson's cell. @param {import("./api.js").Lesson} lesson @param {boolean} folding @returns {Page[]} */
export function pagesOf({ steps, cell, verdict }, folding) {
  /** @type {Page[]} */ const pages = [];
  /** @type {Step[]} */ let easy = [];
  for (const step of steps) {
    if (folding && gradeOf(step) === 1 && !step.clues[0].total && step !== steps.at(-1)) {
      easy.push(step);
      continue;
    }
    pages.push(...(easy.length > 1 ? [fold(easy, pages.length === 0)] : easy.flatMap(pagesOfStep)), ...pagesOfStep(step));
    easy = [];
  }
  pages.length = 1 + pages.findLastIndex(({ line }) => [...line.safe, ...line.mines].some((p) => isSame(p, cell)));
  const last = pages.at(-1), text = `So ${cellName(cell)} is ${verdict === "safe" ? "safe" : "a mine"}, and nothing is supposed any more.`;
  // A contradiction is drawn as it was supposed, so its verdict needs a page.
  return last?.line.kind === "contradiction" ? [...pages, { ...last, line: { ...last.line, kind: "deduction", more: [], less: [], text } }] : pages;
}

/** Returns the number of the page that matters: the first of the hardest kind. @param {Page[]} pages */
export function firstThatMatters(pages) {
  const hardest = Math.max(...pages.map((page) => page.grade));
  return pages.findIndex((page) => page.grade === hardest);
}

/** Returns the clues that are drawn as one side. A line with only one has it drawn as the first.
 * @param {Page} page @param {"more" | "less"} side */
export function cluesOn({ line: { more, less }, clues }, side) {
  const sides = more.length > 0 ? { more, less } : { more: less, less: [] };
  return sides[side].map((i) => clues[i]);
}

/** @param {Pos[]} cells @param {Mark} mark @returns {[Pos, Mark][]} */
export const marked = (cells, mark) => cells.map((p) => [p, mark]);

/** @param {Line} line @param {boolean} supposed */
const verdicts = (line, supposed) => [...marked(line.safe, supposed ? "supposed-safe" : "safe"), ...marked(line.mines, supposed ? "supposed-mine" : "mine")];

/** Returns the marks of a page: the two sides of its line, and all that is proven or supposed by then.
 * @param {Page[]} pages @param {number} n @returns {[Pos, Mark][]} */
export function marksOf(pages, n) {
  const key = (/** @type {Pos} */ p) => `${p.row},${p.col}`;
  /** What is proven, and then what each open supposition has added. @type {[Pos, Mark][][]} */
  const layers = [[]];
  for (const { line } of pages.slice(0, n)) {
    if (line.kind === "supposition") layers.push([]);
    if (line.kind === "contradiction") layers.pop();
    layers[layers.length - 1].push(...verdicts(line, layers.length > 1));
  }
  const { line } = pages[n], before = layers.flat();
  const fresh = line.kind === "contradiction" ? layers[layers.length - 1].slice(0, 1) : verdicts(line, layers.length > 1 || line.kind === "supposition");
  const isDecided = new Set(before.map(([p]) => key(p)));
  const sides = /** @type {const} */ (["more", "less"]).flatMap((side) => {
    const numbers = cluesOn(pages[n], side).filter((clue) => !clue.total);
    const cells = numbers.flatMap((clue) => clue.cells).filter((p) => !isDecided.has(key(p)));
    return [...marked(numbers.map((clue) => clue.at), side), ...marked(cells, `by-${side}`)];
  });
  return [...sides, ...before, ...fresh, ...marked(fresh.map(([p]) => p), "fresh")];
}
