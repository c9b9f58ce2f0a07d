// The game in progress: starting one, replacing it, and showing what the server makes of it.

import * as api from "./api.js";
import { tick } from "./clock.js";
import { cellName } from "./names.js";
import { announce, complain } from "./notice.js";
import * as shelf from "./shelf.js";
import { choose, repaint, setAside, state } from "./state.js";
import { recordTime } from "./times.js";
import { haveSameNumbers, isOver } from "./view.js";

/** @import {Board, Game, Luck, Move, Size} from "./api.js" */
/** @import {Record} from "./shelf.js" */

/** @param {Game} game */
const held = ({ save, deal }) => ({ save, deal, odds: state.settings.odds });

/** Stores the game with its time, unless another tab has played on. */
export function keepGame() {
  const { game } = state;
  tick();
  if (game && !newerRecord()) shelf.keep(game);
}

/** Notes that the player had help, which rules out a best time. */
export function forfeitTime() {
  if (state.game) state.game.level = "";
  keepGame();
}

/** Returns the stored game, if another tab has changed it. */
export function newerRecord() {
  const stored = state.game && shelf.find(state.game.id);
  return stored && stored.save !== state.game?.save ? stored : undefined;
}

/** Makes a board the game's. It stores only a change: a tab that follows another must not undo that one's next move.
 * @param {Record} game @param {Board} board */
function show(game, { save, odds, fate, ...outline }) {
  const was = { ...game };
  const before = game === state.game ? game.outline?.view : undefined;
  if (!state.aside && !(before && haveSameNumbers(before, outline.view))) state.teaching = null;
  tick();
  Object.assign(game, { save, outline, blank: game.blank && outline.moves === 0 });
  Object.assign(state, { game, odds, report: null });
  if (odds || shelf.find(game.id)?.level === "") game.level = ""; // help in another tab counts too
  if (outline.view.state === "ready") game.elapsed = 0;
  if (fate) announceFate(fate);
  if (outline.view.state !== "won") game.isBest = false;
  else if (game.level) game.isBest = recordTime(outline, game.deal, game.elapsed);
  if (isOver(outline.view)) {
    game.level = "";
    fetchReview(game);
  }
  if (save !== was.save || !shelf.find(game.id)) shelf.keep(game);
  else if (game.level !== was.level) keepGame();
}

/** @param {NonNullable<Board["fate"]>} fate */
function announceFate({ move, saved }) {
  const guess = `Your ${move.action === "chord" ? "chord on" : "guess at"} ${cellName(move)}`;
  announce(saved ? `Saved! ${guess} would have hit a mine, so the mines moved.` : `Punished. ${guess} was needless: a cell in the same covered area was certainly safe.`);
}

/** A review can be long, so it stays out of the queue. @param {Game} game */
async function fetchReview({ save, deal }) {
  const report = await api.review({ save, deal }).catch((/** @type {Error} */ error) => error);
  if (state.game?.save !== save) return;
  state.report = report;
  repaint();
}

/** Returns the game that one click brings back. */
export function previousGame() {
  const { game } = state;
  return game?.previous ? shelf.find(game.previous) : undefined;
}

/** Plays another game, and keeps this one on the shelf. @param {Record} next @param {Board} board */
function replaceBy(next, board) {
  const { game } = state;
  if (game && game.id !== next.id) {
    keepGame();
    const isBlank = game.blank && !newerRecord() && !game.start;
    if (isBlank) shelf.drop(game);
    if (!isBlank || game.previous !== next.id) next.previous = isBlank ? game.previous : game.id;
  }
  setAside(null);
  show(next, board);
  shelf.keep(next);
  shelf.prune(next);
}

/** @param {{size: Size, deal: string | null, luck: Luck}} rules */
export async function start({ size, deal, luck }) {
  const board = await api.play({ new: { ...size, luck }, deal, odds: state.settings.odds });
  if (deal && !board.noGuess) throw new Error("A no-guess board needs nine cells free of mines, to start from. Take fewer mines, or a larger board.");
  choose({ size, deal, luck });
  replaceBy(shelf.newRecord({ deal, level: size.level, blank: true }), board);
}

/** Plays a game that was brought in, or a moment of one. @param {Game} game */
export async function adopt(game) {
  replaceBy(shelf.newRecord({ deal: game.deal }), await api.play(held(game)));
}

/** Plays a game from the shelf. @param {Record | undefined} record */
export async function takeUp(record) {
  if (record) replaceBy(record, await api.play(held(record)));
}

/** Fetches the game as it now stands in any tab, or a new one if there is none. */
export async function refresh() {
  const game = newerRecord() ?? state.game;
  try {
    if (game) return show(game, await api.play(held(game)));
  } catch (error) {
    const badRequest = 400;
    if (!(error instanceof api.Refusal) || error.status !== badRequest) throw error;
    complain("The stored game is damaged, so this is a new one.");
    if (game) shelf.drop(game);
    state.game = null;
  }
  await start(state.settings).catch(() => start({ size: { ...state.settings.size, level: "beginner" }, deal: null, luck: "plain" }));
}

/** Changes the game, unless another tab has done so first. @param {{undo: number} | {batch: Move[]}} change */
export async function play(change) {
  const { game } = state;
  if (!game || newerRecord()) return refresh();
  const board = await api.play({ ...held(game), ...change });
  if (newerRecord()) return refresh();
  if ("undo" in change) game.level = "";
  show(game, board);
}

export async function undo() {
  if (state.game?.outline?.moves) await play({ undo: 1 });
}
