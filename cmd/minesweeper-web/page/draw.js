// Draws the board on show, and the controls around it.

import { marked } from "./argument.js";
import { drawBoard, focusBoard, scrollToCells } from "./board.js";
import { button, element, find, make, setText } from "./dom.js";
import { previousGame, takeUp } from "./game.js";
import { lessonMarks } from "./lesson.js";
import { openingCells } from "./moves.js";
import { capital, duration, rulesName } from "./names.js";
import { enqueue } from "./queue.js";
import * as shelf from "./shelf.js";
import { mode, shownGame, shownView, state } from "./state.js";
import { isOver } from "./view.js";

/** @import {Pos} from "./api.js" */

/** @type {Pos | undefined} */
let lastBlamed;

export function drawGame() {
  const { game, aside, settings, teaching } = state, view = shownView();
  if (!view) return;
  const odds = aside ? aside.board?.odds : settings.odds ? state.odds : null;
  const one = (/** @type {Pos | undefined | false} */ p) => (p ? [p] : []);
  const asksAnother = teaching?.asked === "why" || (mode() === "editor" && teaching); // then the lesson has the target
  drawBoard(view, odds?.probabilities, [
    ...lessonMarks(),
    ...marked(one(!asksAnother && aside?.chosen), "target"),
    ...marked(one(aside?.blamed), "blamed"),
    ...marked(one(!aside && view.state === "ready" && game?.start), "start"),
    ...marked(openingCells(), "opening"),
  ]);
  if (aside?.blamed !== lastBlamed && !element("board").contains(document.activeElement)) scrollToCells(one(aside?.blamed));
  lastBlamed = aside?.blamed;

  element("odds-note").hidden = Boolean(aside) || !settings.odds || Boolean(odds) || isOver(view) || state.offline;
  setText("odds-note", game?.outline?.startsSafely ? "The odds appear after your first click, which is safe." : "This position is too complex for exact odds.");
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
  find("odds", HTMLInputElement).checked = settings.odds;
  find("auto-flag", HTMLInputElement).checked = settings.autoFlag;
  element("offline").hidden = !state.offline;
  setText("choose", game ? titleOf(game) : "Level");
  setText("counter", `${shownView()?.minesLeft ?? 0}`);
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
    const item = make("button", {}, make("span", {}, titleOf(game)), " ",
      make("span", { class: "note" }, `${isOver(game.outline?.view) ? game.outline?.view.state : "unfinished"}, ${duration(game.elapsed)}`));
    item.addEventListener("click", () => enqueue(() => takeUp(shelf.find(game.id))).then(() => { scrollTo(0, 0); focusBoard(); }));
    return make("li", {}, item);
  }));
}
