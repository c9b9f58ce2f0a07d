// Cuts a proof into pages of one line each, and says what each page marks on the board.

import { cellName, counted } from "./names.js";

/** @import {Clue, Line, Pos, Step} from "./api.js" */
/** @import {Mark} from "./looks.js" */

/**
 * A page is a line, or a run of one-number steps folded into one. A line that is too long goes on in the next page.
 * @typedef {{line: Line, clues: Clue[], grade: number, folded: boolean, goesOn?: boolean}} Page
 */

/** @param {Step} step */
const gradeOf = (step) => Math.min(step.clues.length, 4);

/**
 * @param {Step} step
 * @returns {Page[]}
 */
function pagesOfStep(step) {
  /** @type {Line} */
  const whole = {
    kind: "deduction",
    more: [...step.clues.keys()],
    less: [],
    safe: step.safe,
    mines: step.mines,
    text: step.text,
  };
  return (step.lines ?? [whole]).map((line) => ({ line, clues: step.clues, grade: gradeOf(step), folded: false }));
}

/**
 * @param {Step[]} steps
 * @param {boolean} isFirst
 * @returns {Page}
 */
function fold(steps, isFirst) {
  const safe = steps.flatMap((step) => step.safe);
  const mines = steps.flatMap((step) => step.mines);
  const cells = safe.length ? counted(safe.length + mines.length, "cell") : counted(mines.length, "mine");
  const text = `${isFirst ? "These" : "Now these"} ${cells} are plain to see: each follows from a single number.`;
  return { line: { kind: "deduction", more: [], less: [], safe, mines, text }, clues: [], grade: 0, folded: true };
}

/**
 * Returns the pages of a lesson. The last proves its cell.
 * @param {import("./api.js").Lesson} lesson
 * @param {boolean} folding
 * @param {number} length The most characters of a page, if its line breaks allow that.
 * @returns {Page[]}
 */
export function pagesOf({ steps, cell, verdict }, folding, length) {
  const pages = folding ? foldedPages(steps) : steps.flatMap(pagesOfStep);
  const last = pages.at(-1);
  if (last?.line.kind === "contradiction") {
    // A contradiction is drawn as it was supposed, so its verdict needs a page.
    const text = `So ${cellName(cell)} is ${verdict === "safe" ? "safe" : "a mine"}, and nothing is imagined any more.`;
    pages.push({ ...last, line: { ...last.line, kind: "deduction", more: [], less: [], text } });
  }
  return pages.flatMap((page) => cut(page, length));
}

/**
 * Cuts a page at the line breaks of its text, which are where a reader can pause.
 * @param {Page} page
 * @param {number} length
 * @returns {Page[]}
 */
function cut(page, length) {
  /** @type {string[]} */
  const parts = [];
  for (const part of page.line.text.split("\n")) {
    const longer = `${parts.at(-1)}\n${part}`;
    if (parts.length > 0 && longer.length <= length) parts[parts.length - 1] = longer;
    else parts.push(part);
  }
  return parts.map((text, n) => ({ ...page, line: { ...page.line, text }, goesOn: n < parts.length - 1 }));
}

/**
 * Returns the pages of some steps, with each run of one-number steps on one page. The last step is never folded.
 * @param {Step[]} steps
 */
function foldedPages(steps) {
  /** @type {Page[]} */
  const pages = [];
  /** @type {Step[]} */
  let easy = [];
  for (const step of steps) {
    const isOneNumber = gradeOf(step) === 1 && !step.clues[0].total;
    if (isOneNumber && step !== steps.at(-1)) {
      easy.push(step);
      continue;
    }
    if (easy.length > 1) pages.push(fold(easy, pages.length === 0));
    else pages.push(...easy.flatMap(pagesOfStep));
    pages.push(...pagesOfStep(step));
    easy = [];
  }
  return pages;
}

/**
 * Returns the clues that are numbers on the board: all but the total of mines.
 * @param {import("./api.js").Clue[]} clues
 */
export const numbersAmong = (clues) => clues.filter((clue) => !clue.total);

/**
 * Returns the number of the page that matters: the first of the hardest kind.
 * @param {Page[]} pages
 */
export function firstThatMatters(pages) {
  const hardest = Math.max(...pages.map((page) => page.grade));
  return pages.findIndex((page) => page.grade === hardest);
}

/**
 * Returns the clues that are drawn as one side. A line with only one has it drawn as the first.
 * @param {Page} page
 * @param {"more" | "less"} side
 */
export function cluesOn({ line: { more, less }, clues }, side) {
  const sides = more.length > 0 ? { more, less } : { more: less, less: [] };
  return sides[side].map((i) => clues[i]);
}

/**
 * @param {Pos[]} cells
 * @param {Mark} mark
 * @returns {[Pos, Mark][]}
 */
export const marked = (cells, mark) => cells.map((p) => [p, mark]);

/**
 * @param {Line} line
 * @param {boolean} supposed
 */
function verdicts(line, supposed) {
  if (supposed) return [...marked(line.safe, "supposed-safe"), ...marked(line.mines, "supposed-mine")];
  return [...marked(line.safe, "safe"), ...marked(line.mines, "mine")];
}

/**
 * Returns the marks that some pages leave: first what is proven, and then what each open supposition has added.
 * @param {Page[]} pages
 */
function layersOf(pages) {
  /** @type {[Pos, Mark][][]} */
  const layers = [[]];
  for (const { line } of pages.filter((page) => !page.goesOn)) {
    if (line.kind === "supposition") layers.push([]);
    if (line.kind === "contradiction") layers.pop();
    layers[layers.length - 1].push(...verdicts(line, layers.length > 1));
  }
  return layers;
}

/**
 * Marks the numbers on one side of a line, and their cells that are not yet decided.
 * @param {Page} page
 * @param {"more" | "less"} side
 * @param {Set<string>} decided the names of cells
 */
function sideMarks(page, side, decided) {
  const numbers = numbersAmong(cluesOn(page, side));
  const places = numbers.map((clue) => clue.at);
  const cells = numbers.flatMap((clue) => clue.cells).filter((p) => !decided.has(cellName(p)));
  return [...marked(places, side), ...marked(cells, `by-${side}`)];
}

/**
 * Returns the marks of a page: the two sides of its line, and all that is proven or supposed by then.
 * @param {Page[]} pages
 * @param {number} n
 * @returns {[Pos, Mark][]}
 */
export function marksOf(pages, n) {
  const page = pages[n];
  const layers = layersOf(pages.slice(0, n));
  const before = layers.flat();
  const decided = new Set(before.map(([p]) => cellName(p)));

  const isSupposed = layers.length > 1 || page.line.kind === "supposition";
  const latestSupposition = layers[layers.length - 1].slice(0, 1);
  const fresh = page.line.kind === "contradiction" ? latestSupposition : verdicts(page.line, isSupposed);
  const freshCells = fresh.map(([p]) => p);
  return [
    ...sideMarks(page, "more", decided),
    ...sideMarks(page, "less", decided),
    ...before,
    ...fresh,
    ...marked(freshCells, "fresh"),
  ];
}
