// Ties the controls to the commands, and starts the page.

import { focusBoard } from "./board.js";
import { tick } from "./clock.js";
import { commands, setOdds } from "./commands.js";
import { button, element, find, radios } from "./dom.js";
import { drawControls, drawGame, drawShelf } from "./draw.js";
import { openEditor, setUpEditor } from "./editor.js";
import { setUpFiles } from "./files.js";
import * as game from "./game.js";
import { listenToKeys } from "./keys.js";
import { closeLesson, hint, turn, unfold } from "./lesson.js";
import { copyLink, followLink } from "./links.js";
import { listenToMouse } from "./mouse.js";
import { dismiss } from "./notice.js";
import { drawLesson } from "./panel.js";
import { openPractice, setUpPractice } from "./practice.js";
import { enqueue, onReconnect } from "./queue.js";
import { dropRepeats } from "./repeats.js";
import { drawReview } from "./review.js";
import { setUpDialog } from "./setup.js";
import { latest } from "./shelf.js";
import { choose, onChange, repaint, setAside, shownGame, state } from "./state.js";
import { drawTimes } from "./times.js";
import { listenToTouch } from "./touch.js";

/** Readies the page for a game that has just taken another's place. */
function begin() {
  radios("tools", "tool").value = "reveal";
  repaint();
  focusBoard();
}

/** @type {Record<string, () => Promise<void> | void>} */
const tasks = {
  "tab-play": () => setAside(null),
  "tab-practice": openPractice,
  "tab-editor": () => { openEditor(); focusBoard(); },
  "new": () => game.start(state.settings).then(begin),
  "previous-game": () => game.takeUp(game.previousGame()).then(begin),
  "adopt": async () => { const shown = shownGame(); if (shown) await game.adopt(shown).then(begin); },
  "back": () => setAside(null),
  "undo": game.undo,
  "hint": hint,
  "previous": () => turn(-1),
  "next": () => turn(1),
  "last": () => turn(Infinity),
  "unfold": unfold,
  "close": closeLesson,
  "link": () => copyLink("now"),
  "link-start": () => copyLink("start"),
};
for (const [id, task] of Object.entries(tasks)) button(id).addEventListener("click", () => enqueue(task));
button("dismiss").addEventListener("click", dismiss);
const oddsBox = find("odds", HTMLInputElement), autoFlagBox = find("auto-flag", HTMLInputElement);
oddsBox.addEventListener("change", () => {
  const on = oddsBox.checked;
  enqueue(() => setOdds(on));
});
autoFlagBox.addEventListener("change", () => choose({ autoFlag: autoFlagBox.checked }));
element("shelf").addEventListener("toggle", drawShelf);

dropRepeats();
for (const listen of [listenToMouse, listenToTouch, listenToKeys]) listen(commands);
setUpDialog(begin);
setUpFiles(begin);
setUpPractice();
setUpEditor();
for (const draw of [drawControls, drawGame, drawLesson, drawReview, drawShelf, tick]) onChange(draw);
setInterval(tick, 250);

/** Two tabs that show the same game follow each other. */
function catchUp() {
  if (game.newerRecord() && !document.hidden) enqueue(game.refresh);
  drawTimes();
}
addEventListener("storage", catchUp);
document.addEventListener("visibilitychange", () => { game.keepGame(); catchUp(); });
addEventListener("pagehide", game.keepGame);
addEventListener("hashchange", () => enqueue(followLink));

const resume = () => game.refresh().then(followLink);
onReconnect(() => resume().then(() => { if (state.aside?.mode === "editor") openEditor(); }));
state.game = latest() ?? null;
game.keepGame(); // as this tab's
repaint();
drawTimes();
enqueue(resume);
