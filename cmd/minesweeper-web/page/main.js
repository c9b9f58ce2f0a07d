// Ties the controls to the commands, and draws the game.

import { drawBoard, focusBoard, scrollToCell } from "./board.js";
import { button, element, find, notify, setText } from "./dom.js";
import { followLink, setUpFiles } from "./files.js";
import * as game from "./game.js";
import { listen } from "./input.js";
import { drawLesson, hint, lessonMarks, teach, turn } from "./lesson.js";
import { duration } from "./names.js";
import { drawReview } from "./review.js";
import { setUpDialog } from "./setup.js";
import { enqueue, isOver, onChange, shownGame, shownView, state } from "./state.js";
import { drawTimes } from "./times.js";

/** @import {Pos} from "./api.js" */

const oddsBox = find("odds", HTMLInputElement);

function drawTimer() {
  const { started, ended } = state.game;
  setText("timer", duration(started && (ended || Date.now()) - started));
}

function drawGame() {
  const { board, preview, settings } = state;
  const view = shownView(), odds = preview ? preview.board?.odds : settings.odds ? board?.odds : null;
  if (!view) return;
  const marks = lessonMarks();
  const guess = state.report?.guesses.find(({ index }) => index === preview?.guess);
  if (guess && !marks.some(([, mark]) => mark === "target")) marks.push([guess.move, "target"]);
  if (preview?.blamed) marks.push([preview.blamed, "blamed"]);
  drawBoard(view, odds?.probabilities, marks);
  if (preview?.blamed) scrollToCell(preview.blamed);

  const missing = !preview && settings.odds && !odds && !isOver(view);
  element("odds-note").hidden = !missing;
  setText("odds-note", board?.startsSafely ? "The odds appear after your first click, which is safe." : "This position is too complex for exact odds.");
}

function drawControls() {
  const { board, preview } = state;
  const hadFocus = element("preview").contains(document.activeElement);
  element("bar").hidden = Boolean(preview);
  element("preview").hidden = !preview;
  element("adopt").hidden = !preview?.board;
  if (hadFocus && !preview) focusBoard();
  for (const id of ["link", "download-position", "download-save"]) button(id).disabled = !(preview ?? state).board;
  button("undo").disabled = !board?.moves;
  oddsBox.checked = state.settings.odds;
  element("odds-switch").hidden = Boolean(preview);
  setText("preview-title", preview?.title ?? "");
  setText("choose", state.game.title || "Level");
  setText("counter", `${board?.view.minesLeft ?? 0}`);
  setText("outcome", board?.view.state === "won" ? "You won" : board?.view.state === "lost" ? "You hit a mine" : "");
  element("outcome").className = board?.view.state ?? "";
}

/** @param {Pos} p */
const why = (p) => enqueue(() => teach(p));

/** @param {boolean} on */
async function setOdds(on) {
  state.settings.odds = on;
  if (on) await game.refreshOdds().catch((error) => { state.settings.odds = false; throw error; });
}

listen({
  click(p) {
    const tool = element("tools").querySelector("input:checked")?.getAttribute("value");
    if (state.preview || tool === "why") why(p);
    else enqueue(() => (tool === "flag" ? game.flag(p) : game.reveal(p)));
  },
  flag: (p) => enqueue(() => game.flag(p)),
  why,
  hint: () => enqueue(hint),
  odds: () => enqueue(() => setOdds(!state.settings.odds)),
  undo: () => enqueue(game.undo),
});

/** @type {Record<string, () => Promise<void> | void>} */
const tasks = {
  new: () => game.start(state.settings.size, state.settings.deal),
  undo: game.undo,
  hint,
  previous: () => turn(-1),
  next: () => turn(1),
  last: () => turn(Infinity),
  back: () => { state.preview = state.teaching = null; },
  adopt: () => game.adopt(shownGame()),
};
for (const [id, task] of Object.entries(tasks)) button(id).addEventListener("click", () => enqueue(task));
button("dismiss").addEventListener("click", () => notify(""));
oddsBox.addEventListener("change", () => {
  const on = oddsBox.checked;
  enqueue(() => setOdds(on));
});
setUpDialog();
setUpFiles();

for (const draw of [drawGame, drawControls, drawTimer, drawLesson, drawReview]) onChange(draw);
setInterval(drawTimer, 250);
drawTimes();
enqueue(() => game.resume().finally(followLink));
