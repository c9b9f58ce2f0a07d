// Draws the board on show, and the controls around it.

import { marked } from "./argument.js";
import { cursor, drawBoard, focusBoard, hasFocus } from "./board.js";
import { button, element, find, make, radios, setText } from "./dom.js";
import { namedGame, previousGame, takeUp } from "./game.js";
import { lessonMarks } from "./lesson.js";
import { noticeNewBoard } from "./motion.js";
import { openingCells } from "./moves.js";
import { capital, cellName, counted, duration, rulesName, sentences } from "./names.js";
import { onPress } from "./queue.js";
import * as shelf from "./shelf.js";
import { around, bringIntoSight, bringWordsIntoSight, goToSpot, scrollToTop, spotNow } from "./sight.js";
import { mode, repaint, shownGame, shownOutline, shownView, state } from "./state.js";
import { unstored } from "./storage.js";
import { firstNumber, isOver } from "./view.js";

/** @import {Pos} from "./api.js" */

/**
 * The board that was last drawn, the names of the cells that its aside marks, and whether the storage was full.
 * @type {{board?: string, aside?: typeof state.aside, marked?: string, wasFull?: boolean}}
 */
const drawn = {};

export function drawGame() {
  const { game, aside } = state;
  const view = shownView();
  if (!view) return;
  drawBoard(view, shownOdds(), [...lessonMarks(), ...boardMarks()]);
  const board = mode() === "editor" ? "editor" : (aside?.board?.save ?? game?.id);
  if (board !== drawn.board) arrive(view);
  drawn.board = board;
  if (!state.waiting) showNewMarks();
  setText("odds-note", whyNoOdds());
}

/** Brings the cells that a board marks into sight. While the player types, the same cells leave it where it is. */
function showNewMarks() {
  const { aside, teaching } = state;
  const cells = aside?.marks?.map(([p]) => p) ?? [];
  const names = cells.map(cellName).join();
  const areNew = names !== drawn.marked || (aside !== drawn.aside && !aside?.isByHand);
  if (cells.length > 0 && areNew && !teaching) {
    bringIntoSight(aside?.isByHand && hasFocus() ? [cursor(), ...cells] : cells);
  }
  drawn.marked = names;
  drawn.aside = aside;
}

/**
 * Shows a board that has taken another's place. A game is shown where the player left it, or else where it starts.
 * @param {import("./api.js").View} view
 */
function arrive(view) {
  const { game, aside, spot } = state;
  noticeNewBoard(mode() !== "editor" && !shownOutline()?.startsSafely);
  if (aside) {
    const start = aside.start ?? (aside.isLink ? firstNumber(view) : undefined);
    if (start) bringIntoSight(around(start));
  } else if (spot) {
    goToSpot(spot);
  } else {
    const start = game?.start ?? firstNumber(view) ?? { row: 0, col: 0 };
    goToSpot({ cursor: start, left: 0, top: 0 });
    bringIntoSight(around(start));
  }
}

/** Remembers where the player is, while the board on the screen is the game's. */
export function noteSpot() {
  if (!state.aside && drawn.board === state.game?.id) state.spot = spotNow();
}

function shownOdds() {
  if (state.aside) return state.aside.board?.odds;
  return state.settings.odds ? state.odds : null;
}

/** Returns the marks that are no part of a lesson. */
function boardMarks() {
  const { game, aside } = state;
  const marks = [...(aside?.marks ?? []), ...marked(openingCells(), "opening")];
  if (aside?.mode === "editor" && aside.chosen) marks.push([aside.chosen, "cursor"]);
  if (!aside && game?.outline?.startsSafely && game.start) marks.push([game.start, "start"]);
  return marks;
}

function whyNoOdds() {
  const { game, aside, settings } = state;
  const areWanted = !aside && settings.odds && !isOver(shownView());
  if (!areWanted || state.odds || state.offline || state.waiting) return "";
  if (game?.outline?.startsSafely) return "The odds appear after your first click, which is safe.";
  return "This position is too complex for exact odds.";
}

/** @param {Pick<shelf.Record, "outline" | "deal">} game */
const titleOf = ({ outline, deal }) => (outline ? capital(rulesName(outline, deal)) : "Game");

function outcome() {
  const { game, aside } = state;
  const ended = game?.outline?.view.state;
  if (aside) return { text: aside.title, tone: aside.tone ?? "" };
  if (ended === "won") return { text: game?.isBest ? "You won: a new best" : "You won", tone: "good" };
  return { text: ended === "lost" ? "You hit a mine" : "", tone: "bad" };
}

export function drawControls() {
  const focused = document.activeElement;
  drawMode();
  drawButtons();
  drawFigures();
  drawNotices();
  drawLink();
  if (focused?.matches(":disabled") || focused?.closest("[hidden]")) focusBoard();
}

/** Shows the parts of the page that belong to the mode. */
function drawMode() {
  document.body.dataset.mode = mode();
  for (const part of document.querySelectorAll("[data-modes]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-modes")?.includes(mode()));
  }
  const current = mode() === "preview" ? "tab-play" : `tab-${mode()}`;
  for (const tab of element("tabs").children) tab.ariaCurrent = tab.id === current ? "page" : null;
}

function drawButtons() {
  const { game, settings } = state;
  for (const id of ["link", "link-start", "download-position", "download-save", "adopt"]) {
    button(id).disabled = !shownGame();
  }
  button("undo").disabled = !game?.outline?.moves;
  button("previous-game").disabled = !previousGame();
  const named = namedGame();
  setText("choose", named ? titleOf(named) : "Level");
  if (!state.waiting) find("odds", HTMLInputElement).checked = settings.odds;
  find("auto-flag", HTMLInputElement).checked = settings.autoFlag;
  radios("tools", "tool").value = state.tool;
}

function drawFigures() {
  const { lives = 1, startingLives = 1 } = state.game?.outline ?? {};
  setText("counter", `${shownView()?.minesLeft ?? 0}`);
  setText("lives", `${lives}`);
  if (startingLives === 1) element("lives-figure").hidden = true;
  const { text, tone } = outcome();
  setText("outcome", text);
  element("outcome").className = tone;
}

function drawNotices() {
  element("board").ariaBusy = String(state.waiting > 0);
  element("busy").hidden = !state.waiting;
  element("offline").hidden = !state.offline;
  const isFull = unstored.size > 0;
  const warning = isFull && !state.teaching ? storageIsFull : "";
  setText("notice", sentences(state.complaint, state.news, warning));
  element("notice").className = state.complaint || warning ? "error" : "";
  if (warning && !drawn.wasFull) bringWordsIntoSight(element("notice"));
  drawn.wasFull = isFull;
}

const storageIsFull =
  "This browser stores no more for the page, so a reload would lose moves. Download a save to keep them.";

/** Shows the latest link, while the game is still as it was then. */
function drawLink() {
  const link = state.link?.of === shownGame()?.save ? state.link : null;
  const lead = link?.isCopied ? "Link copied." : "Copy the link below.";
  setText("link-note", link ? `${lead} ${link.note}` : "");
  const field = find("link-text", HTMLInputElement);
  field.hidden = !link || link.isCopied;
  field.value = link?.url ?? "";
}

export function drawShelf() {
  if (!find("shelf", HTMLDetailsElement).open) return;
  const others = shelf.all().filter(({ id, blank }) => id !== state.game?.id && !blank);
  const shown = others.map(({ id, touched }) => id + touched).join();
  if (element("games").dataset.shown === shown) return;
  element("games").dataset.shown = shown;
  element("games").replaceChildren(...others.map(shelfItem));
}

/** @param {shelf.Record} game */
function shelfItem(game) {
  const { view, moves = 0 } = game.outline ?? {};
  const result = isOver(view) ? view?.state : "unfinished";
  const summary = `${result}, ${counted(moves, "move")}, ${duration(game.elapsed)}`;
  const when = new Date(game.touched).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
  const note = make("span", { class: "note" }, summary, make("br", {}), when);
  const item = make("button", { "data-once": "" }, make("span", {}, titleOf(game)), " ", note);
  onPress(item, () => takeUp(shelf.find(game.id)).then(toBoard));
  return make("li", {}, item);
}

/** Brings a board that has just taken another's place into sight, and gives it the keys. */
export function toBoard() {
  scrollToTop();
  repaint();
  focusBoard();
}
