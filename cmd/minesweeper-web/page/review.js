// The review of a finished game, and the board as it stood at each guess.

import * as api from "./api.js";
import { element, make, setText } from "./dom.js";
import { teach } from "./lesson.js";
import { cellName, percent } from "./names.js";
import { enqueue, state } from "./state.js";

/** @param {api.Guess} guess */
const kindOf = (guess) => (guess.risk === 1 ? "a certain mine" : guess.forced ? "a forced guess" : "a needless guess");

/** @param {api.Guess} guess */
async function revisit(guess) {
  const { save, deal } = state.game;
  const board = await api.play({ save, deal, undo: (state.board?.moves ?? 0) - guess.index, odds: true });
  const { action, row, col } = guess.move;
  const title = `Before move ${guess.index + 1}: ${action === "chord" ? "the chord on " : ""}${cellName(guess.move)} was ${kindOf(guess)}`;
  state.preview = { title, view: board.view, board, deal, guess: guess.index };
  state.teaching = null;
  element("learn").scrollIntoView({ block: "nearest" });
  scrollTo(0, 0); // on a phone the board is far above the list
  await teach(guess.risk === 1 && action === "reveal" ? { row, col } : undefined);
}

/** @param {api.Guess} guess */
function itemFor(guess) {
  const kind = guess.risk === 1 ? "Certain mine" : guess.forced ? "Forced" : "Needless";
  const item = make("button", { "data-index": `${guess.index}` },
    make("b", {}, cellName(guess.move)), " ", make("span", {}, kind + (guess.move.action === "chord" ? " chord" : "")), " ",
    make("span", { class: "note" }, `${percent(guess.risk)} risk`));
  item.addEventListener("click", () => enqueue(() => revisit(guess)));
  return make("li", {}, item);
}

/** @type {api.Report | null} */
let drawn = null;

export function drawReview() {
  const { report } = state;
  element("review").hidden = !report;
  if (report && report !== drawn) {
    setText("solved", `${report.solved} of ${report.bbbv}`);
    setText("efficiency", `${Math.round(100 * report.efficiency)}%`);
    setText("survival", percent(report.survival));
    setText("review-text", report.guesses.length ? "Choose a guess to see the board as it stood." : "You made no guess after the first click.");
    element("guesses").replaceChildren(...report.guesses.map(itemFor));
  }
  drawn = report;
  for (const item of element("guesses").querySelectorAll("button")) {
    item.ariaCurrent = Number(item.dataset.index) === state.preview?.guess ? "true" : null;
  }
}
