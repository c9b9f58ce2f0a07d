// The review of a finished game, and the board as it stood at each guess.

import { element, make, setText } from "./dom.js";
import { ask, lookBack } from "./lesson.js";
import { capital, cellName, cellNames, percent } from "./names.js";
import { enqueue } from "./queue.js";
import { mode, state } from "./state.js";

/** @import * as api from "./api.js" */

/** @param {api.Guess} guess */
const kindOf = (guess) => (guess.risk === 1 ? "certain mine" : guess.needed ? "forced" : "needless");

/** @param {api.Pos[]} flags */
const wrongFlags = (flags) => `wrong flag${flags.length > 1 ? "s" : ""} at ${cellNames(flags)}`;

/** @param {api.Guess} guess */
function storyOf(guess) {
  const { move, risk, hit, fatal } = guess;
  const what = move.action === "chord" ? `Your chord on ${cellName(move)} ${risk === 1 ? "opened" : "was"}` : `${cellName(move)} was`;
  const trusted = guess.wrongFlags.length > 0 ? ` It trusted the ${wrongFlags(guess.wrongFlags)}.` : "";
  return `${what} a ${kindOf(guess)}${risk < 1 ? " guess" : ""}${fatal ? ", and lost the game" : hit ? ", and cost a life" : ""}.${trusted}`;
}

/** @param {api.Guess} guess */
async function revisit(guess) {
  const { move, risk, needed, forced } = guess;
  await lookBack(guess.index, { story: storyOf(guess), guess, chosen: move, marks: [[move, "target"]] });
  scrollTo(0, 0);
  // A chord is answered by the flag that misled it, a needless guess by a cell that was safe, and any other cell by what was known of it.
  if (guess.wrongFlags.length > 0) await ask(guess.wrongFlags[0]);
  else if (risk < 1 && (!needed || (forced && move.action === "chord"))) await ask();
  else if (move.action === "reveal") await ask(move);
}

/** @param {api.Guess} guess */
function itemFor(guess) {
  const kind = capital(kindOf(guess)) + (guess.move.action === "chord" ? " chord" : "");
  const item = make("button", { "data-index": `${guess.index}`, class: guess.hit ? "hit" : "" },
    make("b", {}, cellName(guess.move)), " ", make("span", {}, kind + (guess.fatal ? ", lost here" : guess.hit ? ", cost a life" : "")), " ",
    make("span", { class: "note" }, `${percent(guess.risk)} risk`));
  item.addEventListener("click", () => enqueue(() => revisit(guess)));
  return make("li", {}, item);
}

/** @param {api.Report} report */
function drawReport(report) {
  setText("solved", `${report.solved} of ${report.bbbv}`);
  const moves = state.game?.outline?.moves ?? 0, clicks = Math.max(moves + (state.game?.wasted ?? 0), 1);
  setText("efficiency", `${Math.round(100 * report.efficiency * moves / clicks)}%`);
  setText("survival", percent(report.survival));
  setText("review-text", [
    report.wrongFlags.length > 0 && `You had ${report.wrongFlags.length > 1 ? "" : "a "}${wrongFlags(report.wrongFlags)}.`,
    report.guesses.length > 0 ? "Choose a guess to see the board as it stood." : "You made no guess after the first click.",
    report.guesses.length > 0 && state.game?.outline?.luck !== "plain" && "The risks are those of a classic game.",
  ].filter(Boolean).join(" "));
}

/** @type {typeof state.report} */
let drawn = null;

export function drawReview() {
  const { report, aside } = state;
  element("review").hidden = !report || (mode() !== "play" && !aside?.guess);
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
