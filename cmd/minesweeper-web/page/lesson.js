// Hints and proofs, a step at a time.

import * as api from "./api.js";
import { scrollToCell } from "./board.js";
import { button, element, setText } from "./dom.js";
import { forfeitTime } from "./game.js";
import { cellName, counted, percent } from "./names.js";
import { isOver, shownGame, shownView, state } from "./state.js";

/** @import {Lesson, Pos} from "./api.js" */
/** @import {Mark} from "./board.js" */

export const canLearn = () => !isOver(shownView()) && Boolean((state.preview ?? state).board);

/** Fetches a hint, or the reason for a cell. @param {Pos} [cell] @param {number} [step] where to start */
export async function teach(cell, step = 0) {
  if (!canLearn()) return;
  const lesson = await api.explain({ ...shownGame(), cell });
  if (!state.preview && lesson.verdict !== "first") forfeitTime();
  state.teaching = { lesson, step: Math.min(step, lesson.steps.length - 1) };
}

/** Says where to look or, if a proof is under way, goes on with it. */
export async function hint() {
  const { teaching } = state;
  if (teaching && teaching.step < teaching.lesson.steps.length - 1) teaching.step++;
  else await teach(undefined, -1);
}

/** @param {number} steps forward, or back if negative */
export function turn(steps) {
  const { teaching } = state;
  if (teaching) teaching.step = Math.max(-1, Math.min(teaching.step + steps, teaching.lesson.steps.length - 1));
}

/** @param {api.Step} step */
const numbersOf = (step) => step.clues.filter((clue) => !clue.total);

/** Returns what the lesson marks on the board. @returns {[Pos, Mark][]} */
export function lessonMarks() {
  if (!state.teaching || state.teaching.lesson.verdict === "first") return [];
  const { lesson: { steps, cell }, step } = state.teaching;
  const all = (/** @type {Pos[]} */ cells, /** @type {Mark} */ mark) => cells.map((p) => /** @type {[Pos, Mark]} */ ([p, mark]));
  if (steps.length === 0) return all([cell], "target");
  const now = steps.at(step) ?? steps[0]; // where to look is where the proof ends
  const clues = all(numbersOf(now).map((clue) => clue.at), "clue");
  if (step < 0) return clues;
  const taken = steps.slice(0, step + 1);
  return [
    ...clues,
    ...all(numbersOf(now).flatMap((clue) => clue.cells), "reach"),
    ...all(taken.flatMap((s) => s.safe), "safe"),
    ...all(taken.flatMap((s) => s.mines), "mine"),
    ...all([...now.safe, ...now.mines], "fresh"),
  ];
}

/** @param {Lesson} lesson @returns {[string, string]} */
function whereToLook({ steps, difficulty }) {
  const last = steps[steps.length - 1], names = numbersOf(last).map((clue) => cellName(clue.at));
  const sources = names.length > 5 ? ["the circled numbers"] : names;
  if (last.clues.some((clue) => clue.total)) sources.push("the count of mines");
  const before = steps.length > 1 ? `, after ${counted(steps.length - 1, "earlier step")}` : "";
  return ["Where to look", `A safe cell follows from ${new Intl.ListFormat("en-GB").format(sources)}${before}. The proof is ${difficulty}.`];
}

/** @param {Lesson} lesson @returns {[string, string]} */
function withoutSteps({ verdict, cell, risk, exact }) {
  const name = cellName(cell), chance = `the chance of a mine there is ${exact ? "" : "about "}${percent(risk)}`;
  switch (verdict) {
    case "first": return ["Start anywhere", "The first cell that you reveal is always safe."];
    case "uncertain": return [`${name} may be either`, `Nothing on the board proves what it is: ${chance}.`];
    case "mine": return [`${name} is a mine`, "Only mines are left. Flag them to win."];
    case "safe": return [`${name} is safe`, "The proof is too long to show."];
    case "guess": return ["A guess is needed",
      `${exact ? "No cell is certainly safe" : "The position is too complex to count"}. The best guess is ${name}: ${chance}.`];
  }
}

/** @returns {[string, string]} */
function words() {
  if (!state.teaching) {
    if (state.preview && !state.preview.board) return ["", "No layout of mines fits this position."];
    return ["", canLearn() ? "Stuck? A hint shows where to look, and then why. Or choose Why? and click any covered cell." : "The game is over."];
  }
  const { lesson, step } = state.teaching;
  if (lesson.steps.length === 0) return withoutSteps(lesson);
  if (step < 0) return whereToLook(lesson);
  const progress = lesson.steps.length > 1 ? `: step ${step + 1} of ${lesson.steps.length}` : "";
  return [`Why ${cellName(lesson.cell)} is ${lesson.verdict === "safe" ? "safe" : "a mine"}${progress}`, lesson.steps[step].text];
}

let drawn = "";

export function drawLesson() {
  const [title, text] = words();
  const step = state.teaching?.step ?? -1, steps = state.teaching?.lesson.steps.length ?? 0;
  setText("lesson-title", title);
  setText("lesson-text", text);
  setText("next", step < 0 ? "Show why" : "Next");
  const hadFocus = element("steps").contains(document.activeElement);
  element("steps").hidden = steps === 0;
  element("legend").hidden = steps === 0 || step < 0;
  button("hint").disabled = !canLearn();
  button("previous").disabled = step < 0;
  button("next").disabled = step === steps - 1;
  button("last").hidden = steps - step <= 2;
  if (hadFocus && !document.activeElement?.matches("#steps :enabled:not([hidden])")) button(step < 0 ? "next" : "previous").focus();

  const [first] = lessonMarks();
  if (first && drawn !== title + text) scrollToCell(first[0]);
  drawn = title + text;
}
