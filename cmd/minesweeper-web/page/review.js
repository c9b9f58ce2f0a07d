// The review of a finished game, and the board as it stood at each guess.

import * as api from "./api.js";
import { element, make, setText } from "./dom.js";
import { fetchLesson, teach } from "./lesson.js";
import { capital, cellName, cellNames, percent } from "./names.js";
import { enqueue } from "./queue.js";
import { mode, setAside, state } from "./state.js";

/** @param {api.Guess} guess */
const kindOf = (guess) => (guess.risk === 1 ? "certain mine" : guess.needed ? "forced" : "needless");

/** @param {api.Pos[]} flags */
const wrongFlags = (flags) => `wrong flag${flags.length > 1 ? "s" : ""} at ${cellNames(flags)}`;

/** @param {api.Guess} guess */
function titleOf(guess) {
  const { index, move, risk, fatal } = guess;
  const what = move.action === "chord" ? `your chord on ${cellName(move)} ${risk === 1 ? "opened" : "was"}` : `${cellName(move)} was`;
  const trusted = guess.wrongFlags.length > 0 ? ` It trusted the ${wrongFlags(guess.wrongFlags)}.` : "";
  return `Move ${index + 1}: ${what} a ${kindOf(guess)}${risk < 1 ? " guess" : ""}${fatal ? ", and lost the game" : ""}.${trusted}`;
}

/** @param {api.Guess} guess */
async function revisit(guess) {
  if (!state.game?.outline) return;
  const { save, deal, outline } = state.game, { move } = guess;
  const board = await api.play({ save, deal, undo: outline.moves - guess.index, odds: true });
  setAside({ mode: "preview", title: titleOf(guess), view: board.view, board, deal, guess, chosen: move });
  // A needless guess is answered by the cell that was safe, and any other by what was known of its own.
  const isNeedless = kindOf(guess) === "needless";
  if (move.action === "chord" && guess.needed && !guess.forced) return;
  const asked = move.action === "chord" || isNeedless || (guess.forced && guess.risk < 1) ? "hint" : "why";
  const lesson = await fetchLesson(asked === "why" ? move : undefined);
  if (lesson) teach(asked, lesson);
}

/** @param {api.Guess} guess */
function itemFor(guess) {
  const kind = capital(kindOf(guess)) + (guess.move.action === "chord" ? " chord" : "");
  const item = make("button", { "data-index": `${guess.index}`, class: guess.fatal ? "fatal" : "" },
    make("b", {}, cellName(guess.move)), " ", make("span", {}, kind + (guess.fatal ? ", lost here" : "")), " ",
    make("span", { class: "note" }, `${percent(guess.risk)} risk`));
  item.addEventListener("click", () => enqueue(() => revisit(guess)));
  return make("li", {}, item);
}

/** @param {api.Report} report */
function drawReport(report) {
  setText("solved", `${report.solved} of ${report.bbbv}`);
  setText("efficiency", `${Math.round(100 * report.efficiency)}%`);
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
