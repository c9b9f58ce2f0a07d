// Hints and answers to "why?": fetching one, turning its pages, and what it marks.

import * as api from "./api.js";
import { firstThatMatters, marked, marksOf, pagesOf } from "./argument.js";
import { forfeitTime } from "./game.js";
import { shownGame, shownOutline, shownView, state } from "./state.js";
import { at, isCovered, isOver, isSame, neighbours } from "./view.js";

/** @import {Lesson, Pos} from "./api.js" */
/** @import {Page} from "./argument.js" */
/** @import {Mark} from "./looks.js" */

/**
 * @typedef {object} Teaching
 * @property {"hint" | "why"} asked
 * @property {Pos} cell
 * @property {Lesson} [lesson] An open cell has none.
 * @property {Page[]} pages
 * @property {number} page It is whereToLook before the argument is shown.
 */

export const whereToLook = -1;

export const canLearn = () => Boolean(shownGame()) && !isOver(shownOutline()?.view);

/** Shows a lesson from the page that matters. @param {Teaching["asked"]} asked @param {Lesson} lesson */
export function teach(asked, lesson) {
  const pages = pagesOf(lesson.steps, true);
  state.teaching = { asked, cell: lesson.cell, lesson, pages, page: firstThatMatters(pages) };
  return state.teaching;
}

/** Returns the lesson on a cell of the board on show or, with no cell, a hint. @param {Pos} [cell] */
export async function fetchLesson(cell) {
  const game = shownGame(), { aside } = state;
  if (!game || !canLearn()) return undefined;
  const lesson = await api.explain({ ...game, cell: cell && { row: cell.row, col: cell.col } });
  if (state.aside !== aside) return undefined; // the editor has moved on
  if (lesson.verdict !== "first" && !aside) forfeitTime();
  return lesson;
}

/** @param {Pos} cell */
export async function why(cell) {
  const view = shownView();
  if (!view || !canLearn()) return;
  if (!isCovered(at(view, cell))) {
    state.teaching = { asked: "why", cell, pages: [], page: 0 };
    return;
  }
  const lesson = await fetchLesson(cell);
  if (lesson) teach("why", lesson);
}

/** Says where to look or, if a hint is under way, goes on with it. */
export async function hint() {
  const { teaching } = state;
  if (teaching?.asked === "hint" && teaching.page < teaching.pages.length - 1) return turn(1);
  const lesson = await fetchLesson();
  if (lesson) teach("hint", lesson).page = whereToLook;
}

/** @param {number} pages forward, or back if negative */
export function turn(pages) {
  const { teaching } = state;
  if (!teaching) return;
  const next = teaching.page === whereToLook && pages === 1 ? firstThatMatters(teaching.pages) : teaching.page + pages;
  teaching.page = Math.max(0, Math.min(next, teaching.pages.length - 1));
}

/** Shows every step of the proof, from the first. */
export function unfold() {
  const { teaching } = state;
  if (teaching?.lesson) Object.assign(teaching, { pages: pagesOf(teaching.lesson.steps, false), page: 0 });
}

export function closeLesson() {
  state.teaching = null;
}

/** Reports whether the lesson tells the player to open a cell. @param {Pos} p */
export function isAdvised(p) {
  const { teaching } = state, verdict = teaching?.lesson?.verdict;
  return isSame(p, teaching?.cell) && (verdict === "guess" || verdict === "safe");
}

/** Returns the lesson's wrong flags that still stand. */
export function wrongFlags() {
  const view = shownView();
  return state.teaching?.lesson?.wrongFlags.filter((p) => view && at(view, p) === "F") ?? [];
}

/** Returns what the lesson marks on the board. @returns {[Pos, Mark][]} */
export function lessonMarks() {
  const { teaching, aside } = state, view = shownView();
  if (!teaching || !view || teaching.lesson?.verdict === "first") return [];
  const { cell, lesson, pages, page } = teaching;
  if (!lesson) return [[cell, "more"], [cell, "target"], ...marked(neighbours(view, cell, isCovered), "by-more")];
  const wrong = marked(wrongFlags(), "wrong");
  if (pages.length > 0 && page === whereToLook) {
    const numbers = pages[firstThatMatters(pages)].clues.filter((clue) => !clue.total);
    return [...wrong, ...marked(numbers.map((clue) => clue.at), "more")];
  }
  const isSolvers = teaching.asked === "hint" && aside?.mode !== "editor" && aside?.chosen && !isSame(cell, aside.chosen);
  return [...wrong, ...(pages.length > 0 ? marksOf(pages, page) : []), [cell, isSolvers ? "answer" : "target"]];
}
