// The review of a finished game, and the board as it stood at each guess.

import { element, make, setText } from "./dom.js";
import { ask, lookBack, startWithStory } from "./lesson.js";
import { capital, cellName, cellNames, flagsAt, percent, sentences } from "./names.js";
import { onPress } from "./queue.js";
import { bringWordsIntoSight, scrollToTop } from "./sight.js";
import { mode, state } from "./state.js";
import { at, cellsOf, isOpenable, neighbours } from "./view.js";

/** @import * as api from "./api.js" */

/** @param {api.Guess} guess */
function kindOf({ risk, needed }) {
  if (risk === 1) return "certain mine";
  return needed ? "needed" : "needless";
}

/** @param {api.Pos[]} flags */
const wrongFlags = (flags) => `wrong flag${flags.length > 1 ? "s" : ""} at ${cellNames(flags)}`;

/** @param {api.Guess} guess */
function storyOf(guess) {
  const { move, risk, hit, fatal } = guess;
  const isChord = move.action === "chord";
  const subject = isChord ? `Your chord on ${cellName(move)}` : cellName(move);
  let story = `${subject} was a ${kindOf(guess)} guess`;
  if (risk === 1) story = `${subject} ${isChord ? "opened" : "was"} a certain mine`;
  if (fatal) story += ", and lost the game";
  else if (hit) story += ", and cost a life";
  return sentences(`${story}.`, guess.wrongFlags.length > 0 && `It trusted the ${wrongFlags(guess.wrongFlags)}.`);
}

/** Returns what lost the game, once its review has come. */
export function storyOfLoss() {
  const { report } = state;
  const fatal = report instanceof Error ? undefined : report?.guesses.find((guess) => guess.fatal);
  return fatal ? storyOf(fatal) : "";
}

/** @param {api.Guess} guess */
async function revisit(guess) {
  const { move, risk, needed, forced } = guess;
  await lookBack(guess.index, { story: storyOf(guess), guess, chosen: move, marks: [[move, "target"]] });
  scrollToTop();
  if (!state.aside) return;
  const isChord = move.action === "chord";
  const disproved = guess.wrongFlags.find((p) => riskThen(p) === 0);
  if (isChord && !disproved) state.aside.story = sentences(state.aside.story, aboutUnproven(state.aside.view, move));
  // A chord is answered by a flag that could be proven wrong, or else as a needless guess is: by the move that was
  // right. Any other cell is answered by what was known of it.
  if (disproved) await ask(disproved);
  else if (risk < 1 && (!needed || (forced && isChord))) await ask();
  else if (!isChord) await ask(move);
  else await ask(neighbours(state.aside.view, move, isOpenable).toSorted((p, q) => riskThen(q) - riskThen(p))[0]);
  startWithStory();
}

/**
 * Returns the risk that a cell had before the guess that is under review.
 * @param {api.Pos} p
 */
const riskThen = ({ row, col }) => state.aside?.board?.odds?.probabilities[row][col] ?? 0;

/**
 * Names the flags around a chord that were not certainly mines.
 * @param {api.View} view
 * @param {api.Pos} chord
 */
function aboutUnproven(view, chord) {
  const flags = neighbours(view, chord, (symbol) => symbol === "F").filter((p) => riskThen(p) < 1);
  return flags.length > 0 && `Nothing proved the ${flagsAt(flags)}.`;
}

/** Returns the flags that were certainly wrong, if a moment of the game's past is on show. */
export function disprovedFlags() {
  const { aside } = state;
  if (aside?.mode !== "preview" || !aside.board?.odds) return [];
  return cellsOf(aside.view).filter((p) => at(aside.view, p) === "F" && riskThen(p) === 0);
}

/** Goes to the review, and there to the first guess that hit a mine. On a small screen it is out of sight. */
export function goToReview() {
  const guesses = [...element("guesses").querySelectorAll("button")];
  const target = guesses.find((guess) => guess.matches(".hit")) ?? element("review");
  target.focus({ preventScroll: true });
  bringWordsIntoSight(element("review"));
  bringWordsIntoSight(target);
}

/** @param {api.Guess} guess */
function itemFor(guess) {
  let kind = capital(kindOf(guess));
  if (guess.move.action === "chord") kind += " chord";
  if (guess.fatal) kind += ", lost here";
  else if (guess.hit) kind += ", cost a life";
  const item = make("button", { "data-once": "", "data-index": `${guess.index}`, class: guess.hit ? "hit" : "" });
  item.append(make("b", {}, cellName(guess.move)), " ");
  item.append(make("span", {}, kind), " ");
  item.append(make("span", { class: "note" }, `${percent(guess.risk)} risk`));
  onPress(item, () => revisit(guess));
  return make("li", {}, item);
}

/** @param {api.Report} report */
function drawReport(report) {
  setText("solved", `${report.solved} of ${report.bbbv}`);
  const moves = state.game?.outline?.moves ?? 0;
  const clicks = Math.max(moves + (state.game?.wasted ?? 0), 1);
  setText("efficiency", `${Math.round((100 * report.efficiency * moves) / clicks)}%`);
  setText("survival", percent(report.survival));
  const text = sentences(
    report.wrongFlags.length > 0 &&
      `You had ${report.wrongFlags.length > 1 ? "" : "a "}${wrongFlags(report.wrongFlags)}.`,
    report.guesses.length > 0
      ? "Choose a guess to see the board as it stood."
      : "You made no guess after the first click.",
    report.guesses.length > 0 && state.game?.outline?.luck !== "plain" && "The risks are those of a classic game.",
  );
  setText("review-text", text);
}

/** @type {typeof state.report} */
let drawn = null;

export function drawReview() {
  const { report, aside } = state;
  element("review").hidden = !report || (mode() !== "play" && !aside?.guess);
  element("to-review").hidden = !report || mode() !== "play";
  if (report && report !== drawn) {
    const failed = report instanceof Error;
    element("figures").hidden = failed;
    element("guesses").replaceChildren(...(failed ? [] : report.guesses.map(itemFor)));
    if (failed) setText("review-text", `There is no review. ${report.message} Reload the page to try again.`);
    else drawReport(report);
  }
  drawn = report;
  for (const item of element("guesses").querySelectorAll("button")) {
    item.ariaCurrent = Number(item.dataset.index) === aside?.guess?.index ? "true" : null;
  }
}
