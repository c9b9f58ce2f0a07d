// Ties the controls to the commands, and starts the page.

import { clockKey, tick } from "./clock.js";
import { commands, setOdds } from "./commands.js";
import { element, find, radios } from "./dom.js";
import { drawControls, drawGame, drawShelf, noteSpot, toBoard } from "./draw.js";
import { openEditor, setUpEditor } from "./editor.js";
import { setUpFiles } from "./files.js";
import * as game from "./game.js";
import { dropAccidents } from "./intent.js";
import { listenToKeys } from "./keys.js";
import { closeLesson, hint, turn, unfold } from "./lesson.js";
import { copyLink, followLink, forgetClosedLink } from "./links.js";
import { noticeMotion } from "./motion.js";
import { listenToMouse } from "./mouse.js";
import { flagsAt, sentences } from "./names.js";
import { drawLesson, keepLessonInSight } from "./panel.js";
import { openPractice, setUpPractice } from "./practice.js";
import { enqueue, onPress, onReconnect } from "./queue.js";
import { disprovedFlags, drawReview, goToReview } from "./review.js";
import { setUpDialog } from "./setup.js";
import * as shelf from "./shelf.js";
import { bringWordsIntoSight, onSpotChange, spotNow } from "./sight.js";
import { choose, onChange, repaint, setAside, shownGame, state } from "./state.js";
import { drawTimes } from "./times.js";
import { listenToTouch } from "./touch.js";

/** @param {Parameters<typeof copyLink>[0]} moment */
async function share(moment) {
  await copyLink(moment);
  repaint();
  bringWordsIntoSight(element(state.link?.isCopied ? "link-note" : "link-text"));
}

/** Plays the board on show. A flag that the review has shown to be wrong would block its cell, so it comes off. */
async function playOnFromHere() {
  const shown = shownGame();
  if (!shown) return;
  const flags = disprovedFlags();
  await game.startCopy({ ...shown, start: state.aside?.start, spot: spotNow() });
  if (flags.length === 0) return;
  await game.play({ batch: flags.map((p) => ({ action: "unmark", ...p })) });
  state.news = sentences(`Taken off: the wrong ${flagsAt(flags)}.`, state.news);
}

/** @type {Record<string, () => Promise<void> | void>} */
const tasks = {
  "tab-play": () => setAside(null),
  "tab-practice": openPractice,
  "tab-editor": () => {
    openEditor();
    toBoard();
  },
  new: () => game.startAnother().then(toBoard),
  "previous-game": () => game.takeUp(game.previousGame()).then(toBoard),
  adopt: async () => {
    await playOnFromHere();
    toBoard();
  },
  back: () => setAside(null),
  undo: game.undo,
  hint: hint,
  "to-review": goToReview,
  previous: () => turn(-1),
  next: () => turn(1),
  last: () => turn(Infinity),
  unfold: unfold,
  close: closeLesson,
  link: () => share("now"),
  "link-start": () => share("start"),
};
for (const [id, task] of Object.entries(tasks)) onPress(id, task);
const oddsBox = find("odds", HTMLInputElement);
const autoFlagBox = find("auto-flag", HTMLInputElement);
const linkField = find("link-text", HTMLInputElement);
oddsBox.addEventListener("change", () => enqueue(setOdds.bind(null, oddsBox.checked)));
autoFlagBox.addEventListener("change", () => choose({ autoFlag: autoFlagBox.checked }));
linkField.addEventListener("focus", () => linkField.select());
element("tools").addEventListener("change", () => {
  state.tool = radios("tools", "tool").value;
  repaint();
});
element("shelf").addEventListener("toggle", drawShelf);

dropAccidents();
for (const listen of [listenToMouse, listenToTouch, listenToKeys]) listen(commands);
setUpDialog(toBoard);
setUpFiles(toBoard);
for (const draw of [drawControls, drawGame, drawLesson, drawReview, drawShelf, drawTimes, tick]) onChange(draw);
onChange(forgetClosedLink);
onSpotChange(noteSpot);
keepLessonInSight();
setUpPractice();
setUpEditor();
onChange(noticeMotion);
setInterval(tick, 250);

/** Two tabs that show the same game follow each other. */
function catchUp() {
  if (state.game) shelf.merge(state.game, shelf.find(state.game.id));
  if (game.newerRecord() && !document.hidden) enqueue(game.refresh);
  repaint();
}
addEventListener("storage", ({ key }) => {
  const name = key?.replace("minesweeper.", "") ?? "";
  shelf.giveWay(name);
  if (name !== clockKey) catchUp(); // which each tick reads anyway
});
document.addEventListener("visibilitychange", () => {
  game.keepGame();
  catchUp();
});
addEventListener("pagehide", () => {
  game.keepGame();
  shelf.leave();
});
addEventListener("hashchange", () => enqueue(followLink));

const resume = () => game.refresh().then(followLink);
onReconnect(() =>
  resume().then(() => {
    if (state.aside?.mode === "editor") openEditor();
  }),
);
state.game = shelf.latest() ?? null;
if (state.game) game.takeSeat(state.game);
game.keepGame(); // as this tab's
enqueue(resume);
