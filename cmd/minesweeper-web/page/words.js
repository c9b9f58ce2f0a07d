// What the Learn panel says. The lines of an argument come from the server.

import { cluesOn, numbersAmong } from "./argument.js";
import { isAdvised, isCramped, whereToLook, wrongFlags } from "./lesson.js";
import { cellName, cellNames, counted, flagsAt, list, sentences } from "./names.js";
import { storyOfLoss } from "./review.js";
import { clickDoes, shownOutline, shownView, state } from "./state.js";
import { at, includes, isCovered, isKnownMine, isOver, isSame, neighbours } from "./view.js";

/** @import {Lesson, Pos, View} from "./api.js" */
/** @import {Teaching} from "./lesson.js" */

/** @typedef {{lead?: string, title: string, text: string, notes?: (string | false)[]}} Words */

/** @returns {Words} */
export function words() {
  const { teaching, aside } = state;
  const view = shownView();
  if (!teaching || !view) return { lead: aside ? "" : storyOfLoss(), title: "", text: idleText() };
  if (!teaching.lesson) return aboutNumber(view, teaching.cell);
  if (teaching.startsWithStory && teaching.page === whereToLook) {
    return { lead: aside?.story, title: `Why ${claimOf(teaching.lesson)}`, text: "" };
  }
  const { title, text, notes = [] } = aboutLesson(teaching, teaching.lesson);
  notes.push(...aboutFlags(view, teaching.lesson));
  if (!aside?.guess) return { title, text, notes: [asideNote(), ...notes] };
  return { lead: teaching.page === teaching.first && !isCramped() ? aside.story : "", title, text, notes };
}

/**
 * @param {Teaching} teaching
 * @param {Lesson} lesson
 * @returns {Words}
 */
function aboutLesson(teaching, lesson) {
  if (teaching.pages.length === 0) return withoutProof(lesson);
  if (teaching.page === whereToLook) return pointer(teaching, lesson);
  return line(teaching, lesson);
}

/**
 * @param {View} view
 * @param {Lesson} lesson
 */
function aboutFlags(view, { cell, verdict, move }) {
  const notes = [];
  const wrong = wrongFlags().filter((p) => !isSame(p, cell));
  if (wrong.length === 1) notes.push(`The flag at ${cellNames(wrong)} is wrong.`);
  if (wrong.length > 1) notes.push(`The flags at ${cellNames(wrong)} are wrong.`);
  if (at(view, cell) !== "F") return notes;
  const name = cellName(cell);
  const isAnotherAdvised = verdict === "uncertain" && !isSame(cell, move); // or the advice has said this
  if (isAnotherAdvised) notes.push(`Nothing proves your flag at ${name}.`);
  if (clickDoes() === "reveal" && isAdvised(cell)) notes.push(`A click on ${name} takes the flag off and opens it.`);
  return notes;
}

/** Returns what there is to say of a board that is not the game's. */
function asideNote() {
  const { story = "", unexplained } = state.aside ?? {};
  return unexplained ? `${cellName(unexplained)} is safe: click it to see why.` : story;
}

/** Returns what there is to say while no lesson is on show. */
function idleText() {
  const { aside } = state;
  const outline = shownOutline();
  if (asideNote()) return asideNote();
  if (!aside && !outline) return "";
  if (isOver(outline?.view)) {
    const canLookBack = !aside && outline?.moves;
    return canLookBack
      ? "The game is over. Why? tells what was known of a cell before the last move."
      : "The game is over.";
  }
  const hasFlags = outline?.view.cells.some((row) => row.includes("F"));
  switch (clickDoes()) {
    case "select":
      return "Click a cell, and type what it shows. The odds follow. You can also paste a position as text.";
    case "answer":
      return sentences(hasFlags && "The red flags are right.", "Click a covered cell that is certainly safe.");
    case "why":
      return "Click any cell to ask why.";
    default:
      return "Stuck? A hint shows where to look, and then why. Or choose Why? and click any cell.";
  }
}

/**
 * @param {View} view
 * @param {Pos} p
 * @returns {Words}
 */
function aboutNumber(view, p) {
  const name = cellName(p);
  if (isKnownMine(at(view, p))) {
    return { title: `${name} is a mine`, text: "It was hit, and cost a life. It counts as a flag that is right." };
  }
  const title = `${name} is already open`;
  const covered = neighbours(view, p, isCovered).length;
  if (covered === 0) return { title, text: "So is every cell around it, so it has nothing more to tell." };
  const cells = covered === 1 ? "one covered cell" : `${covered} covered cells`;
  const known = neighbours(view, p, isKnownMine).length;
  const andKnown = known > 0 ? `, and the ${counted(known, "known mine")}` : "";
  const text = `Its ${at(view, p)} counts the mines in the ${cells} around it${andKnown}.`;
  return { title, text: sentences(text, clickDoes() === "why" && "Click a covered cell to ask about that.") };
}

/** @param {Lesson} lesson */
const isAboutWrongFlag = (lesson) => includes(wrongFlags(), lesson.cell);

/**
 * Returns what a proof shows.
 * @param {Lesson} lesson
 */
function claimOf(lesson) {
  const name = cellName(lesson.cell);
  if (isAboutWrongFlag(lesson)) return `the flag at ${name} is wrong`;
  return lesson.verdict === "safe" ? `${name} is safe` : `${name} is a mine`;
}

/**
 * @param {Teaching} teaching
 * @param {Lesson} lesson
 * @returns {Words}
 */
function pointer({ pages, first }, lesson) {
  const { clues } = pages[first];
  const numbers = numbersAmong(clues);
  const sources = numbers.length > 5 ? ["the circled numbers"] : numbers.map((clue) => cellName(clue.at));
  if (numbers.length < clues.length) sources.push("the count of mines");
  const look = clues === lesson.steps.at(-1)?.clues ? `Look at ${list(sources)}.` : `Start from ${list(sources)}.`;
  if (isAboutWrongFlag(lesson)) {
    return { title: `The flag at ${cellName(lesson.cell)} is wrong`, text: `That cell is certainly safe. ${look}` };
  }
  return { title: "Where to look", text: `A cell is certainly safe. ${look} The proof is ${lesson.difficulty}.` };
}

/**
 * @param {Teaching} teaching
 * @param {Lesson} lesson
 * @returns {Words}
 */
function line(teaching, lesson) {
  const { pages, page } = teaching;
  const progress = pages.length > 1 ? `: ${page + 1} of ${pages.length}` : "";
  const notes = [aboutSkippedPages(teaching), aboutUnprovenFlags(pages[page], lesson)];
  return { title: `Why ${claimOf(lesson)}${progress}`, text: pages[page].line.text, notes };
}

/**
 * A lesson may start at a later page, where the marks of the earlier ones need a word.
 * @param {Teaching} teaching
 */
function aboutSkippedPages({ pages, page, first }) {
  if (page === 0 || page !== first) return "";
  const earlier = pages.slice(0, page);
  const found = earlier.some((p) => p.line.safe.length > 0) ? "cells" : "mines";
  const source = earlier.every((p) => p.grade <= 1) ? "are plain to see" : "come from earlier steps";
  return `The other marked ${found} ${source}. Back shows how.`;
}

/**
 * Names the flags that the numbers of a line do not count.
 * @param {import("./argument.js").Page} page
 * @param {Lesson} lesson
 */
function aboutUnprovenFlags(page, { unproven }) {
  const cells = numbersAmong([...cluesOn(page, "more"), ...cluesOn(page, "less")]).flatMap((clue) => clue.cells);
  const flags = unproven.filter((p) => includes(cells, p));
  return flags.length > 0 && `Do not count the ${flagsAt(flags)}.`;
}

/**
 * @param {Lesson} lesson
 * @returns {Words}
 */
function withoutProof(lesson) {
  const { verdict, cell, best, reasons } = lesson;
  const start = state.aside ? undefined : state.game?.start;
  if (verdict === "first" && start) return { title: "Start at the star", text: `${cellName(start)} is safe.` };
  const name = cellName(cell);
  const titles = {
    first: "Start anywhere",
    safe: `${name} is safe`,
    mine: `${name} is a mine`,
    uncertain: best && isSame(best, cell) ? `${name} is a best guess` : `${name} may be either`,
    guess: `A guess is needed: ${name}`,
  };
  return { title: titles[verdict], text: reasons };
}
