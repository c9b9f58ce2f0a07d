// Draws the board on show, and the controls around it.

import { marked } from "./argument.js";
import { drawBoard, focusBoard, scrollToCells } from "./board.js";
import { button, element, find, make, radios, setText } from "./dom.js";
import { previousGame, takeUp } from "./game.js";
import { unsettle } from "./intent.js";
import { lessonMarks } from "./lesson.js";
import { openingCells } from "./moves.js";
import { capital, counted, duration, rulesName } from "./names.js";
import { enqueue } from "./queue.js";
import * as shelf from "./shelf.js";
import { mode, repaint, shownGame, shownView, state } from "./state.js";
import { unstored } from "./storage.js";
import { isOver } from "./view.js";

/** @import {Pos} from "./api.js" */

/** The board that was last drawn, and its own marks. @type {{board?: string, marks?: unknown}} */
let drawn = {};

export function drawGame() {
  const { game, aside, settings } = state, view = shownView();
  if (!view) return;
  const odds = aside ? aside.board?.odds : settings.odds ? state.odds : null;
  const one = (/** @type {Pos | undefined | false} */ p) => (p ? [p] : []);
  drawBoard(view, odds?.probabilities, [
    ...lessonMarks(),
    ...aside?.marks ?? [],
    ...marked(one(mode() === "editor" && aside?.chosen), "cursor"),
    ...marked(one(!aside && game?.outline?.startsSafely && game.start), "start"),
    ...marked(openingCells(), "opening"),
  ]);
  const board = mode() === "editor" ? "editor" : aside?.board?.save ?? game?.id;
  if (board !== drawn.board) unsettle(0);
  if (aside?.marks !== drawn.marks && !element("board").contains(document.activeElement)) scrollToCells(aside?.marks?.map(([p]) => p) ?? []);
  drawn = { board, marks: aside?.marks };

  const lacksOdds = !aside && settings.odds && !odds && !isOver(view) && !state.offline && !state.waiting;
  setText("odds-note", !lacksOdds ? "" : game?.outline?.startsSafely ? "The odds appear after your first click, which is safe." : "This position is too complex for exact odds.");
}

/** @param {shelf.Record} game */
const titleOf = (game) => (game.outline ? capital(rulesName(game.outline, game.deal)) : "Game");

function outcome() {
  const { game, aside } = state, ended = game?.outline?.view.state;
  if (aside) return { text: aside.title, tone: aside.tone ?? "" };
  if (ended === "won") return { text: game?.isBest ? "You won: a new best" : "You won", tone: "good" };
  return { text: ended === "lost" ? "You hit a mine" : "", tone: "bad" };
}

export function drawControls() {
  const { game, settings } = state, focused = document.activeElement;
  document.body.dataset.mode = mode();
  for (const part of document.querySelectorAll("[data-modes]")) part.toggleAttribute("hidden", !part.getAttribute("data-modes")?.includes(mode()));
  for (const tab of element("tabs").children) tab.ariaCurrent = tab.id === `tab-${mode() === "preview" ? "play" : mode()}` ? "page" : null;
  for (const id of ["link", "link-start", "download-position", "download-save", "adopt"]) button(id).disabled = !shownGame();
  button("undo").disabled = !game?.outline?.moves;
  button("previous-game").disabled = !previousGame();
  if (!state.waiting) find("odds", HTMLInputElement).checked = settings.odds;
  find("auto-flag", HTMLInputElement).checked = settings.autoFlag;
  radios("tools", "tool").value = state.tool;
  element("board").ariaBusy = String(state.waiting > 0);
  element("busy").hidden = !state.waiting;
  element("offline").hidden = !state.offline;
  const warning = unstored.size > 0 && !state.teaching && "This browser stores no more for the page, so a reload would lose moves. Download a save to keep them.";
  setText("notice", [state.complaint, state.news, warning].filter(Boolean).join(" "));
  element("notice").className = state.complaint || warning ? "error" : "";
  const link = state.link?.of === shownGame()?.save && state.link;
  setText("link-note", link ? `${link.isCopied ? "Link copied." : "Copy the link below."} ${link.note}` : "");
  Object.assign(element("link-text"), { hidden: !link || link.isCopied, value: link ? link.url : "" });
  setText("choose", game ? titleOf(game) : "Level");
  setText("counter", `${shownView()?.minesLeft ?? 0}`);
  setText("lives", `${game?.outline?.lives ?? 1}`);
  element("lives-figure").hidden ||= (game?.outline?.startingLives ?? 1) === 1;
  setText("outcome", outcome().text);
  element("outcome").className = outcome().tone;
  if (focused?.matches(":disabled") || focused?.closest("[hidden]")) focusBoard();
}

export function drawShelf() {
  if (!find("shelf", HTMLDetailsElement).open) return;
  const others = shelf.all().filter(({ id, blank }) => id !== state.game?.id && !blank);
  const shown = others.map(({ id, touched }) => id + touched).join();
  if (element("games").dataset.shown === shown) return;
  element("games").dataset.shown = shown;
  element("games").replaceChildren(...others.map((game) => {
    const { view, moves = 0 } = game.outline ?? {}, when = new Date(game.touched).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
    const item = make("button", {}, make("span", {}, titleOf(game)), " ",
      make("span", { class: "note" }, `${isOver(view) ? view?.state : "unfinished"}, ${counted(moves, "move")}, ${duration(game.elapsed)}`, make("br", {}), when));
    item.addEventListener("click", () => enqueue(() => takeUp(shelf.find(game.id)).then(toBoard)));
    return make("li", {}, item);
  }));
}

/** Brings a board that has just taken another's place into sight, and gives it the keys. */
export function toBoard() {
  repaint();
  scrollTo(0, 0);
  focusBoard();
  repaint(); // for the editor, which puts the focus at its cursor
}
