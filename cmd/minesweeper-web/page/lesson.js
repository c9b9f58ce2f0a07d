// Hints and answers to "why?": fetching one, turning its pages, and what it marks.

import * as api from "./api.js";
import { firstThatMatters, marked, marksOf, numbersAmong, pagesOf } from "./argument.js";
import { element } from "./dom.js";
import { keepGame } from "./game.js";
import { fitTogether } from "./sight.js";
import { setAside, shownGame, shownOutline, shownView, state } from "./state.js";
import { at, includes, isCovered, isOver, isSame, neighbours } from "./view.js";

/** @import {Lesson, Pos} from "./api.js" */
/** @import {Page} from "./argument.js" */
/** @import {Mark} from "./looks.js" */

/**
 * @typedef {object} Teaching
 * @property {"hint" | "why"} asked
 * @property {Pos} cell
 * @property {api.View} view What it was made for. It lasts while that is still on show.
 * @property {Lesson} [lesson] An open cell has none.
 * @property {Page[]} pages
 * @property {number} first The page at which the argument starts to be shown.
 * @property {number} page It is whereToLook before the argument is shown.
 * @property {boolean} [startsWithStory] That page tells the story of a guess under review.
 */

export const whereToLook = -1;

export const canLearn = () => Boolean(shownGame()) && !isOver(shownOutline()?.view) && !state.aside?.isLink;

/** Returns how many characters of an argument the Learn panel can show. layout.css says so where it is small. */
const pageLength = () => Number(getComputedStyle(element("words")).getPropertyValue("--page-length")) || Infinity;

/** Reports whether the lesson's proof leaves no room for a story above it. */
export const isCramped = () => pageLength() < Infinity && Boolean(state.teaching?.pages.length);

/** Gives the story of a guess under review a page before the proof, on a small screen. */
export function startWithStory() {
  if (state.teaching && isCramped()) Object.assign(state.teaching, { page: whereToLook, startsWithStory: true });
}

/**
 * Shows a lesson from the page that matters.
 * @param {Teaching["asked"]} asked
 * @param {Lesson} lesson
 * @param {api.View} view
 */
export function teach(asked, lesson, view) {
  const pages = pagesOf(lesson, true, pageLength());
  const first = asked === "why" ? firstBeside(lesson.cell, pages) : firstThatMatters(pages);
  if (state.aside && isSame(state.aside.unexplained, lesson.cell)) state.aside.unexplained = undefined;
  state.news = "";
  state.teaching = { asked, cell: lesson.cell, view, lesson, pages, first, page: first };
}

/**
 * Returns the page that matters, unless that is so far from a cell that the board would scroll the cell away. Then it
 * returns the first page of the last step, which proves the cell.
 * @param {Pos} cell
 * @param {Page[]} pages
 */
function firstBeside(cell, pages) {
  const hardest = firstThatMatters(pages);
  const numbers = numbersAmong(pages[hardest]?.clues ?? []);
  if (fitTogether([cell, ...numbers.flatMap((clue) => [clue.at, ...clue.cells])])) return hardest;
  return pages.findIndex((page) => page.clues === pages.at(-1)?.clues);
}

/**
 * Teaches a cell of the board on show or, with no cell, a hint. That is help, which rules out a best time or a longer
 * streak.
 * @param {Pos} [cell]
 */
export async function ask(cell) {
  const game = shownGame();
  const { aside } = state;
  const view = aside?.view ?? state.game?.outline?.view;
  if (!game || !view || !canLearn()) return;
  if (cell && !isCovered(at(view, cell))) {
    state.teaching = { asked: "why", cell, view, pages: [], first: 0, page: 0 };
    return;
  }
  const lesson = await api.explain({ ...game, cell: cell && { row: cell.row, col: cell.col } });
  if (state.aside?.view !== aside?.view) return; // the editor has moved on
  if (aside) aside.wasHelped = true;
  else if (state.game && lesson.verdict !== "first") state.game.noBestTime ||= "hint";
  keepGame();
  teach(cell ? "why" : "hint", lesson, view);
}

/**
 * Shows the game as it stood before one of its moves.
 * @param {number} index
 * @param {Partial<import("./state.js").Aside>} more
 */
export async function lookBack(index, more) {
  if (!state.game?.outline) return;
  const { save, deal, outline } = state.game;
  const board = await api.play({ save, deal, undo: outline.moves - index, odds: true });
  setAside({ mode: "preview", title: `Before move ${index + 1}`, view: board.view, board, deal, ...more });
}

/**
 * After the end, it goes by the board as it stood before the last move.
 * @param {Pos} cell
 */
export async function why(cell) {
  const outline = state.game?.outline;
  if (!state.aside && outline?.moves && isOver(outline.view)) await lookBack(outline.moves - 1, {});
  await ask(cell);
}

/** Says where to look or, if a hint is under way, goes on with it. */
export async function hint() {
  const before = state.teaching;
  if (before?.asked === "hint" && before.page < before.pages.length - 1) return turn(1);
  await ask();
  if (state.teaching && state.teaching !== before) state.teaching.page = whereToLook;
}

/** @param {number} pages forward, or back if negative */
export function turn(pages) {
  const { teaching } = state;
  if (!teaching) return;
  const next = teaching.page === whereToLook && pages === 1 ? teaching.first : teaching.page + pages;
  teaching.page = Math.max(0, Math.min(next, teaching.pages.length - 1));
}

/** Shows every step of the proof, from the first. */
export function unfold() {
  const { teaching } = state;
  if (!teaching?.lesson) return;
  const pages = pagesOf(teaching.lesson, false, pageLength());
  state.teaching = { ...teaching, pages, first: 0, page: 0 };
}

/**
 * Returns the cells that have some of the marks, in the order of those.
 * @param {[Pos, Mark][]} marks
 * @param {Mark[]} wanted
 */
function cellsMarked(marks, wanted) {
  return wanted.flatMap((name) => marks.filter(([, mark]) => mark === name).map(([p]) => p));
}

/**
 * Returns the cells that the lesson speaks of, the most important first. What a line counts comes before what it
 * concludes, because a contradiction concludes about a cell that may be far away.
 */
export function namedCells() {
  const { teaching } = state;
  const view = shownView();
  const marks = lessonMarks();
  if (!teaching || !view || marks.length === 0) return [];
  const { asked, cell, pages, page, first } = teaching;
  const numbers = cellsMarked(marks, ["more", "less"]);
  const cells = [
    ...numbers,
    ...cellsMarked(marks, ["by-more", "by-less"]),
    ...numbers.flatMap((p) => neighbours(view, p, isCovered)),
    ...cellsMarked(marks, ["fresh", "target", "answer", "wrong", "rival"]),
    ...(state.aside?.marks ?? []).map(([p]) => p),
  ];
  if (page === whereToLook && teaching.startsWithStory && state.aside?.chosen) return [state.aside.chosen, ...cells];
  const isAboutTheCell =
    pages.length === 0 || (asked === "why" && page === first) || (page === whereToLook && includes(wrongFlags(), cell));
  return isAboutTheCell ? [cell, ...cells] : cells;
}

export function closeLesson() {
  state.teaching = null;
}

/**
 * Reports whether the lesson tells the player to open a cell.
 * @param {Pos} p
 */
export function isAdvised(p) {
  const { teaching } = state;
  const move = teaching?.lesson?.move;
  return isSame(p, teaching?.cell) && isSame(p, move) && move?.action !== "flag";
}

/** Returns the lesson's wrong flags that still stand. */
export function wrongFlags() {
  const view = shownView();
  return state.teaching?.lesson?.wrongFlags.filter((p) => view && at(view, p) === "F") ?? [];
}

/**
 * Returns what the lesson marks on the board.
 * @returns {[Pos, Mark][]}
 */
export function lessonMarks() {
  const { teaching } = state;
  const view = shownView();
  if (!teaching || !view || teaching.lesson?.verdict === "first") return [];
  const { cell, lesson, pages, first, page } = teaching;
  if (!lesson) return openCellMarks(view, cell);
  const wrong = marked(wrongFlags(), "wrong");
  if (pages.length > 0 && page === whereToLook) {
    const numbers = numbersAmong(pages[first].clues);
    const places = numbers.map((clue) => clue.at);
    return [...wrong, ...marked(places, "more")];
  }
  const proof = pages.length > 0 ? marksOf(pages, page) : [];
  return [...wrong, ...ratedMarks(lesson), ...proof, [cell, isBesideAGuess(teaching) ? "answer" : "target"]];
}

/**
 * @param {api.View} view
 * @param {Pos} cell
 * @returns {[Pos, Mark][]}
 */
function openCellMarks(view, cell) {
  if (at(view, cell) === "@") return [[cell, "target"]];
  return [[cell, "more"], [cell, "target"], ...marked(neighbours(view, cell, isCovered), "by-more")];
}

/**
 * Marks the cells that a guess is set beside: the rivals of the best guess, or the cell to open instead.
 * @param {Lesson} lesson
 */
function ratedMarks({ cell, best, ratings }) {
  if (!best) return [];
  if (!isSame(best, cell)) return marked([best], "answer");
  return marked(ratings?.slice(1).map(({ pos }) => pos) ?? [], "rival");
}

/**
 * Reports whether a lesson is the solver's answer to a guess under review.
 * @param {Teaching} teaching
 */
function isBesideAGuess({ asked, cell }) {
  const { aside } = state;
  return asked === "hint" && aside?.guess !== undefined && !isSame(cell, aside.chosen);
}
