// The moves of the game in progress. The rules are the server's.

import * as api from "./api.js";
import { notify } from "./dom.js";
import { capital } from "./names.js";
import { isOver, repaint, state } from "./state.js";
import { recordTime } from "./times.js";

/** @import {Board, Move, Pos, Size} from "./api.js" */

const held = () => ({ save: state.game.save, deal: state.game.deal, odds: state.settings.odds });

/** Notes that the player had help, which rules out a best time. */
export function forfeitTime() {
  state.game.level = "";
}

/** Makes a board the game's. @param {Board} board */
async function show(board) {
  const { game } = state;
  Object.assign(state, { board, preview: null, report: null, teaching: null });
  game.save = board.save;
  if (board.odds) forfeitTime();
  game.started = board.view.state === "ready" ? 0 : game.started || Date.now();
  if (!isOver(board.view)) {
    game.ended = 0;
    return;
  }
  if (!game.ended && board.view.state === "won" && game.level) recordTime(game.level, game.deal, Date.now() - game.started);
  game.ended ||= Date.now();
  repaint(); // the end need not wait for its review
  state.report = await api.review({ save: game.save, deal: game.deal });
}

/** @param {Size} size @param {string | null} deal */
export async function start(size, deal) {
  const board = await api.play({ new: size, deal, odds: state.settings.odds });
  const title = (capital(size.level) || `${size.rows}×${size.cols}`) + (deal ? `, ${deal}` : "");
  state.game = { save: "", deal, level: size.level, title, started: 0, ended: 0 };
  Object.assign(state.settings, { size, deal });
  await show(board);
}

/** Replaces the game by one that was brought in, or by a moment of its past. @param {api.Game} game */
export async function adopt({ save, deal }) {
  const board = await api.play({ save, deal, odds: state.settings.odds });
  const same = state.preview?.guess !== undefined;
  state.game = { save, deal, level: "", title: same ? state.game.title : `${board.view.rows}×${board.view.cols}`, started: 0, ended: 0 };
  await show(board);
}

/** Takes up the stored game, or else a new one. */
export async function resume() {
  try {
    if (state.game.save) return await show(await api.play(held()));
  } catch (error) {
    const badRequest = 400;
    if (state.board || !(error instanceof api.Failure) || error.status !== badRequest) throw error;
    notify(`The stored game is damaged, so this is a new one. ${error.message}`);
  }
  await start(state.settings.size, state.settings.deal);
}

/** Fetches the odds of the game as it stands. */
export async function refreshOdds() {
  state.board = await api.play(held());
  if (state.board.odds) forfeitTime();
}

/** @param {Pos} p @param {(cell: string) => Move["action"]} choose */
async function move(p, choose) {
  const cell = state.board?.view.cells[p.row]?.[p.col];
  if (state.preview) notify("This board is only for looking at. Play on from here, or go back to the game.");
  else if (cell) await show(await api.play({ ...held(), move: { action: choose(cell), ...p } }));
}

const isNumber = (/** @type {string} */ cell) => cell >= "0" && cell <= "8";

/** Reveals a cell, or chords a number. @param {Pos} p */
export const reveal = (p) => move(p, (cell) => (isNumber(cell) ? "chord" : "reveal"));

/** Flags a cell or takes its flag away, or chords a number. @param {Pos} p */
export const flag = (p) => move(p, (cell) => (isNumber(cell) ? "chord" : cell === "F" ? "unmark" : "flag"));

export async function undo() {
  if (state.preview || !state.board?.moves) return;
  const board = await api.play({ ...held(), undo: 1 });
  forfeitTime();
  await show(board);
}
