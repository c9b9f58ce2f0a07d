// What the Learn panel says. The lines of an argument come from the server.

import { firstThatMatters } from "./argument.js";
import { isAdvised, whereToLook, wrongFlags } from "./lesson.js";
import { capital, cellName, cellNames, counted, list, percent } from "./names.js";
import { clickDoes, shownOutline, shownView, state } from "./state.js";
import { at, isCovered, isOver, isSame, neighbours } from "./view.js";

/** @import {Lesson, Pos, View} from "./api.js" */
/** @import {Teaching} from "./lesson.js" */

/** @typedef {{title: string, text: string, notes?: (string | false)[]}} Words */

/** @returns {Words} */
export function words() {
  const { teaching } = state, view = shownView();
  if (!teaching || !view) return idle();
  if (!teaching.lesson) return aboutNumber(view, teaching.cell);
  const { lesson, pages, page } = teaching;
  const said = pages.length === 0 ? withoutProof(lesson) : page === whereToLook ? pointer(teaching, lesson) : line(view, teaching, lesson);
  const wrong = wrongFlags().filter((p) => !isSame(p, lesson.cell));
  const flag = at(view, lesson.cell) === "F" && cellName(lesson.cell), isDoubtful = lesson.verdict === "guess" || lesson.verdict === "uncertain";
  return { ...said, notes: [
    state.aside?.story ?? "",
    ...said.notes ?? [],
    wrong.length > 0 && `${wrong.length > 1 ? `The flags at ${cellNames(wrong)} are` : `The flag at ${cellNames(wrong)} is`} wrong.`,
    flag && isDoubtful && `Nothing proves your flag at ${flag}.`,
    flag && clickDoes() === "reveal" && isAdvised(lesson.cell) && `A click on ${flag} takes the flag off and opens it.`,
  ] };
}

/** @returns {Words} */
function idle() {
  const text = {
    select: "Click a cell, and type what it shows. The odds follow. You can also paste a position as text.",
    answer: "The red flags are right. Click a covered cell that is certainly safe.",
    why: "Click any cell to ask why.",
  }[clickDoes()] ?? "Stuck? A hint shows where to look, and then why. Or choose Why? and click any cell.";
  const outline = shownOutline(), ending = `The game is over.${!state.aside && outline?.moves ? " Why? tells what was known of a cell before the last move." : ""}`;
  return { title: "", text: state.aside?.story ?? (isOver(outline?.view) ? ending : outline || state.aside ? text : "") };
}

/** @param {View} view @param {Pos} p @returns {Words} */
function aboutNumber(view, p) {
  const name = cellName(p), mines = Number(at(view, p)), covered = neighbours(view, p, isCovered).length;
  const title = `${name} is already open`, known = neighbours(view, p, (symbol) => symbol === "@").length;
  if (at(view, p) === "@") return { title: `${name} is a mine`, text: "It was hit, and cost a life. It counts as a flag that is right." };
  if (covered === 0) return { title, text: "So is every cell around it, so it has nothing more to tell." };
  const cells = `Its ${mines} counts the mines in the ${covered === 1 ? "one covered cell" : `${covered} covered cells`} around it${known ? `, and the ${counted(known, "known mine")}` : ""}.`;
  return { title, text: clickDoes() === "why" ? `${cells} Click a covered cell to ask about that.` : cells };
}

/** @param {Lesson} lesson */
const isAboutWrongFlag = (lesson) => wrongFlags().some((p) => isSame(p, lesson.cell));

/** @param {Teaching} teaching @param {Lesson} lesson @returns {Words} */
function pointer({ pages }, lesson) {
  const { clues } = pages[firstThatMatters(pages)], numbers = clues.filter((clue) => !clue.total);
  const sources = numbers.length > 5 ? ["the circled numbers"] : numbers.map((clue) => cellName(clue.at));
  if (numbers.length < clues.length) sources.push("the count of mines");
  const look = clues === lesson.steps.at(-1)?.clues ? `Look at ${list(sources)}.` : `Start from ${list(sources)}.`;
  if (isAboutWrongFlag(lesson)) return { title: `The flag at ${cellName(lesson.cell)} is wrong`, text: `That cell is certainly safe. ${look}` };
  return { title: "Where to look", text: `A cell is certainly safe. ${look} The proof is ${lesson.difficulty}.` };
}

/** @param {View} view @param {Teaching} teaching @param {Lesson} lesson @returns {Words} */
function line(view, { pages, page }, lesson) {
  const name = cellName(lesson.cell), progress = pages.length > 1 ? `: ${page + 1} of ${pages.length}` : "";
  const subject = isAboutWrongFlag(lesson) ? `the flag at ${name} is wrong` : `${name} is ${lesson.verdict === "safe" ? "safe" : "a mine"}`;
  const earlier = pages.slice(0, page === firstThatMatters(pages) ? page : 0);
  const found = earlier.some((p) => p.line.safe.length > 0) ? "cells" : "mines";
  const isDoubtful = (/** @type {Pos} */ p) => at(view, p) === "F" && !isSame(p, lesson.cell) && !lesson.wrongFlags.some((q) => isSame(p, q))
    && !pages.some((other) => other.line.mines.some((q) => isSame(p, q)));
  const doubtful = [...new Set(pages[page].clues.filter((clue) => !clue.total).flatMap((clue) => clue.cells).filter(isDoubtful).map(cellName))];
  return { title: `Why ${subject}${progress}`, text: pages[page].line.text, notes: [
    earlier.length > 0 && `The other marked ${found} ${earlier.every((p) => p.grade <= 1) ? "are plain to see" : "come from easier steps"}. Back shows how.`,
    doubtful.length > 0 && `Nothing proves the flag${doubtful.length > 1 ? "s" : ""} at ${list(doubtful)}, so the argument leaves ${doubtful.length > 1 ? "them" : "it"} out.`,
  ] };
}

/** @param {Lesson} lesson @returns {Words} */
function withoutProof(lesson) {
  const { verdict, cell, risk, exact, best, reasons, needed } = lesson;
  const name = cellName(cell), chance = `the chance of a mine there is ${exact ? "" : "about "}${percent(risk)}`;
  switch (verdict) {
    case "first": return { title: "Start anywhere", text: "The first cell that you reveal is always safe." };
    case "mine": return { title: `${name} is a mine`, text: state.teaching?.asked === "hint" ? "Only mines are left. Flag them to win." : "The proof is too long to show." };
    case "safe": return { title: `${name} is safe`, text: "The proof is too long to show." };
    case "uncertain": return { title: `${name} may be either`, text: reasons || `Nothing on the board proves what it is: ${chance}.`, notes: [
      needed ? "No safe cell could tell more about it, so a guess cannot be avoided." : "Opening the cells that are certainly safe may decide this one, so there is no need to guess yet.",
      needed && best !== null && (isSame(best, cell) ? "It is the solver's choice." : `The solver would open ${cellName(best)}.`),
      luckOf(lesson),
    ] };
    case "guess": return { title: `A guess is needed: ${name}`, text: reasons || `The position is too complex to ${exact ? "rate" : "count"}. The best guess is ${name}: ${chance}.`,
      notes: [exact && "No cell is certainly safe, and the aim is to win the whole game.", luckOf(lesson)] };
  }
}

/** @param {Lesson} lesson */
function luckOf({ needed, exact }) {
  const luck = shownOutline()?.luck ?? "plain";
  if (luck === "plain" || !exact) return false;
  if (needed || luck === "lucky") return `Under the ${capital(luck)} rule, this guess is safe.`;
  return luck === "strict" && "Under the Strict rule, this guess would hit a mine.";
}
