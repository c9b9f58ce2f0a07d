// The game in progress: starting one, replacing it, and showing what the server makes of it.

import * as api from "./api.js";
import { tick } from "./clock.js";
import { cellName } from "./names.js";
import * as shelf from "./shelf.js";
import { repaint, setAside, state } from "./state.js";
import { recordTime } from "./times.js";
import { isOver } from "./view.js";

/** @import {Board, Game, Luck, Move, Size} from "./api.js" */
/** @import {Record} from "./shelf.js" */

/** @typedef {{size: Size, deal: string | null, luck: Luck, lives?: number}} Rules */

/** @param {Game} game */
const held = ({ save, deal }) => ({ save, deal, odds: state.settings.odds });

/** Returns the stored game, if another tab has changed it. */
export function newerRecord() {
  const stored = state.game && shelf.find(state.game.id);
  return stored && stored.save !== state.game?.save ? stored : undefined;
}

/** Stores the game's time and help, and leaves its moves to a tab that has played on. */
export function keepGame() {
  tick();
  if (state.game) shelf.keep(shelf.merge(newerRecord() ?? state.game, state.game));
}

/** Makes a board the game's. It stores only a change: a tab that follows another must not undo that one's next move.
 * @param {Record} game @param {Board} board */
function show(game, { save, odds, fate, ...outline }) {
  tick();
  const was = { ...shelf.merge(shelf.merge(game, state.game), shelf.find(game.id)) };
  const { moves = 0, lives = 0 } = state.game?.id === game.id ? state.game.outline ?? {} : {}, left = outline.lives ?? 0;
  if (outline.moves < moves || left < lives) state.news = "";
  const hit = left < lives && !isOver(outline.view) ? `You hit a mine, and play on with ${left === 1 ? "your last life" : `${left} lives`}.` : "";
  Object.assign(game, { save, outline, blank: game.blank && outline.moves === 0, level: odds ? "" : game.level });
  Object.assign(state, { game, odds, report: null });
  const best = outline.view.state === "won" && game.level ? recordTime(outline, game.deal, game.elapsed) : "";
  game.isBest = outline.view.state === "won" && Boolean(best || game.isBest);
  if ((fate || best || hit) && !state.aside) state.news = `${fate ? newsOf(fate) : ""} ${best}${hit}`.trim();
  if (isOver(outline.view)) {
    game.level = "";
    fetchReview(game);
  }
  if (save !== was.save || !shelf.find(game.id)) shelf.keep(game);
  else if (game.level !== was.level) keepGame();
}

/** @param {NonNullable<Board["fate"]>} fate */
function newsOf({ move, saved }) {
  const guess = `Your ${move.action === "chord" ? "chord on" : "guess at"} ${cellName(move)}`;
  return saved ? `Saved! ${guess} would have hit a mine, so the mines moved.` : `Punished. ${guess} was needless, with a cell certainly safe, so a mine moved in its way.`;
}

/** A review can be long, so it stays out of the queue. @param {Game} game */
async function fetchReview({ save, deal }) {
  const report = await api.review({ save, deal }).catch((/** @type {Error} */ error) => error);
  if (state.game?.save !== save) return;
  state.report = report;
  repaint();
}

/** Returns the game that one click brings back. */
export const previousGame = () => shelf.find(state.game?.previous ?? "");

/** Fetches another game. Nothing changes until the function that it returns is called, which also keeps this one on the shelf.
 * @param {Record} next @param {Parameters<typeof api.play>[0]} request @param {AbortSignal} [cancel] */
async function fetchNext(next, request, cancel) {
  const board = await api.play(request, cancel);
  return () => {
    const { game } = state, previous = game?.blank && !newerRecord() ? game.previous : game?.id;
    keepGame();
    if (previous && previous !== next.id) next.previous = previous;
    setAside(null);
    state.tool = "reveal";
    show(Object.assign(next, "new" in request && board.lives === 1 && { level: board.level }), board);
    keepGame();
    shelf.prune(next);
  };
}

/** @param {Rules} rules @param {AbortSignal} [cancel] */
export const fetchNew = ({ size, deal, luck, lives }, cancel) =>
  fetchNext(shelf.newRecord({ deal, blank: true }), { new: { ...size, luck, lives }, deal, odds: state.settings.odds }, cancel);

/** Fetches a game that was brought in, or a moment of one. @param {Game & Partial<Record>} game @param {AbortSignal} [cancel] */
export const fetchCopy = (game, cancel) => fetchNext(shelf.newRecord(game), held(game), cancel);

/** Starts a game by the rules of this one. */
export async function startAnother() {
  const { outline, deal = null } = state.game ?? {};
  const rules = outline && { size: { level: outline.level, rows: outline.view.rows, cols: outline.view.cols, mines: outline.view.mines }, deal: outline.noGuess ?? deal, luck: outline.luck, lives: outline.startingLives };
  (await fetchNew(rules ?? state.settings))();
}

/** Plays a game from the shelf. @param {Record | undefined} record */
export async function takeUp(record) {
  if (record) (await fetchNext(record, held(record)))();
  if (newerRecord()) await refresh();
}

/** Fetches the game as it now stands in any tab, or a new one if there is none. One that is refused stays on the shelf. */
export async function refresh() {
  const game = newerRecord() ?? state.game;
  let complaint = "";
  try {
    if (game) return show(game, await api.play(held(game)));
  } catch (error) {
    if (!api.isBadInput(error)) throw error;
    complaint = `The stored game cannot be opened, and stays under Recent games. ${error.message}`;
  }
  (await fetchNew(state.settings).catch(() => fetchNew({ size: { ...state.settings.size, level: "beginner" }, deal: null, luck: "plain" })))();
  state.complaint = complaint;
}

/** Changes the game, unless another tab has done so first. @param {{undo?: number, batch?: Move[]}} change */
export async function play(change) {
  const { game } = state, board = game && !newerRecord() && await api.play({ ...held(game), ...change });
  if (!game || !board || newerRecord()) {
    await refresh();
    throw new Error("The game went on in another tab, so that was not done.");
  }
  if (change.undo) game.level = "";
  game.wasted += (change.batch?.length ?? 0) - (board.moves - (game.outline?.moves ?? 0));
  show(game, board);
}

export async function undo() {
  if (state.game?.outline?.moves) await play({ undo: 1 });
}
