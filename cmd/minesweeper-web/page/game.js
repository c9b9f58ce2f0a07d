// The game in progress: starting one, replacing it, and showing what the server makes of it.

import * as api from "./api.js";
import { tick } from "./clock.js";
import { cellName, cellNames, sentences } from "./names.js";
import * as shelf from "./shelf.js";
import { bringIntoSight, isInSight } from "./sight.js";
import { repaint, setAside, state } from "./state.js";
import { obstacleOf, recordTime } from "./times.js";
import { at, differences, isKnownMine, isOver } from "./view.js";

/** @import {Board, Game, Luck, Move, Size} from "./api.js" */
/** @import {Record} from "./shelf.js" */

/** @typedef {{size: Size, deal: string | null, luck: Luck, lives?: number}} Rules */

/** @param {Game} game */
const held = ({ save, deal, dealt }) => ({ save, deal, dealt, odds: state.settings.odds });

/** Returns the stored game, if another tab has changed it. */
export function newerRecord() {
  const stored = state.game && shelf.find(state.game.id);
  return stored && stored.save !== state.game?.save ? stored : undefined;
}

/** Stores the game's time and help, and where the player is in it. It leaves its moves to a tab that has played on. */
export function keepGame() {
  tick();
  if (!state.game) return;
  const record = shelf.merge(newerRecord() ?? state.game, state.game);
  record.tool = state.tool;
  record.spot = state.spot;
  shelf.keep(record);
}

/**
 * Gives the player the tool and the spot that they had in a game.
 * @param {Record} game
 */
export function takeSeat({ tool = "reveal", spot }) {
  state.tool = tool;
  state.spot = spot;
}

/**
 * Makes a board the game's.
 * @param {Record} game
 * @param {Board} board
 * @param {number} pressed when the player made the moves that led to it, if that is known
 */
function show(game, { save, odds, fate, ...outline }, pressed = Infinity) {
  tick();
  shelf.merge(game, state.game);
  shelf.merge(game, shelf.find(game.id));
  const was = { save: game.save, noBestTime: game.noBestTime };
  const before = state.game?.id === game.id ? state.game.outline : undefined;
  const wasOver = isOver(game.outline?.view) || !game.outline;

  game.save = save;
  game.outline = outline;
  if (outline.moves > 0) game.blank = false;
  if (odds) game.noBestTime ||= "odds";
  state.game = game;
  state.odds = odds;
  state.report = null;

  const result = takeResult(game, outline, wasOver);
  const news = sentences(fate && newsOf(fate), result, before && newsOfHits(before, outline));
  if (news || outline.moves !== before?.moves) announce(news, isOver(outline.view) ? Infinity : pressed);
  storeChange(game, was);
}

/**
 * If the game is over, asks for its review. If it has just been won, records its time and returns the news of that.
 * @param {Record} game
 * @param {api.Outline} outline
 * @param {boolean} wasOver
 */
function takeResult(game, outline, wasOver) {
  const isWon = outline.view.state === "won";
  const time = isWon && !wasOver ? recordTime(game, outline) : undefined;
  game.isBest = isWon && (time?.isBest ?? game.isBest);
  if (isOver(outline.view)) {
    game.noBestTime ||= "ended";
    fetchReview(game);
  }
  return time?.news;
}

const reading = 1000; // milliseconds that a player needs to notice news
let latestNews = { text: "", since: 0 };

/**
 * Replaces the news. What the player cannot have seen before the latest move stays, in front of it.
 * @param {string} news
 * @param {number} pressed when that move was made
 */
function announce(news, pressed) {
  if (state.aside) return;
  const unseen = state.news && pressed < latestNews.since + reading ? latestNews.text : "";
  state.news = sentences(unseen, news);
  if (news) latestNews = { text: news, since: performance.now() };
}

/**
 * @param {api.Outline} before
 * @param {api.Outline} now
 */
function newsOfHits(before, { view, lives = 0 }) {
  if (lives >= (before.lives ?? 0) || isOver(view)) return "";
  const hits = differences(before.view, view).filter((p) => isKnownMine(at(view, p)));
  const mines = hits.length > 1 ? "mines" : "a mine";
  const left = lives === 1 ? "your last life" : `${lives} lives`;
  return `You hit ${mines} at ${cellNames(hits)}, and play on with ${left}.`;
}

/**
 * Stores only a change: a tab that follows another must not undo that one's next move.
 * @param {Record} game
 * @param {Pick<Record, "save" | "noBestTime">} was
 */
function storeChange(game, was) {
  if (game.save !== was.save || !shelf.find(game.id)) shelf.keep(game);
  else if (game.noBestTime !== was.noBestTime) keepGame();
}

/** @param {api.Fate} fate */
function newsOf({ move, saved }) {
  const guess = `Your ${move.action === "chord" ? "chord on" : "guess at"} ${cellName(move)}`;
  if (saved) return `Saved! ${guess} would have hit a mine, so the mines moved.`;
  return `Punished. ${guess} was needless, with a cell certainly safe, so a mine moved in its way.`;
}

/**
 * A review can be long, so it stays out of the queue.
 * @param {Game} game
 */
async function fetchReview({ save, deal }) {
  const report = await api.review({ save, deal }).catch((/** @type {Error} */ error) => error);
  if (state.game?.save !== save) return;
  state.report = report;
  repaint();
}

/** Returns the game that one click brings back. */
export const previousGame = () => shelf.find(state.game?.previous ?? "");

/**
 * Fetches another game. Nothing changes until the function that it returns is called, which also keeps this one on the
 * shelf.
 * @param {Record} next
 * @param {api.PlayRequest} request
 * @param {AbortSignal} [cancel]
 */
async function fetchNext(next, request, cancel) {
  const board = await api.play(request, cancel);
  if (request.new) next.noBestTime = obstacleOf(board);
  return () => replaceGame(next, board);
}

/**
 * @param {Record} next
 * @param {Board} board
 */
function replaceGame(next, board) {
  const { game } = state;
  const hasNothingToKeep = game?.blank && !newerRecord();
  const previous = hasNothingToKeep ? game.previous : game?.id;
  keepGame();
  if (previous && previous !== next.id) next.previous = previous;
  setAside(null);
  takeSeat(next);
  show(next, board);
  keepGame();
  shelf.prune(next);
}

/**
 * @param {Rules} rules
 * @param {AbortSignal} [cancel]
 */
export function fetchNew({ size, deal, luck, lives }, cancel) {
  const request = { new: { ...size, luck, lives }, deal, odds: state.settings.odds };
  return fetchNext(shelf.newRecord({ deal, blank: true }), request, cancel);
}

/** Returns the game whose rules the header names: that of a link while it is on show, and else the player's own. */
export function namedGame() {
  const { aside, game } = state;
  return aside?.isLink ? { outline: aside.board, deal: aside.deal ?? null } : game;
}

/**
 * Returns the rules that the header names or, if there is no game, those that were last chosen.
 * @returns {Rules}
 */
export function currentRules() {
  const game = namedGame();
  if (!game?.outline) return state.settings;
  const { level, view, noGuess, luck, startingLives } = game.outline;
  const size = { level, rows: view.rows, cols: view.cols, mines: view.mines };
  return { size, deal: noGuess ?? game.deal, luck, lives: startingLives };
}

/**
 * Fetches a game that was brought in, or a moment of one.
 * @param {Game & Partial<Record>} game
 * @param {AbortSignal} [cancel]
 */
export const fetchCopy = (game, cancel) => fetchNext(shelf.newRecord(game), held(game), cancel);

/** Starts a game by the rules of this one. */
export async function startAnother() {
  const begin = await fetchNew(currentRules());
  begin();
}

/**
 * Plays a game that was brought in, or a moment of one.
 * @param {Game & Partial<Record>} game
 */
export async function startCopy(game) {
  const begin = await fetchCopy(game);
  begin();
}

/**
 * Plays a game from the shelf.
 * @param {Record | undefined} record
 */
export async function takeUp(record) {
  if (record) replaceGame(record, await api.play(held(record)));
  if (newerRecord()) await refresh();
}

/**
 * Fetches the game as it now stands in any tab, or a new one if there is none. One that is refused stays on the shelf.
 */
export async function refresh() {
  const game = newerRecord() ?? state.game;
  if (!game) return startFirst();
  try {
    show(game, await api.play(held(game)));
  } catch (error) {
    if (!api.isBadInput(error)) throw error;
    await startFirst();
    state.complaint = `The stored game cannot be opened, and stays under Recent games. ${error.message}`;
  }
}

/** Starts a game by the rules that were last chosen or, if those are refused, a classic one. */
async function startFirst() {
  /** @type {Rules} */
  const classic = { size: { ...state.settings.size, level: "beginner" }, deal: null, luck: "plain" };
  const begin = await fetchNew(state.settings).catch(() => fetchNew(classic));
  begin();
}

/**
 * Changes the game, unless another tab has done so first.
 * @param {{undo?: number, batch?: Move[]}} change
 * @param {number} [pressed] when the player made the first move of a batch
 */
export async function play(change, pressed) {
  const { game } = state;
  const board = game && !newerRecord() ? await api.play({ ...held(game), ...change }) : null;
  if (!game || !board || newerRecord()) {
    await refresh();
    throw new Error("The game went on in another tab, so that was not done.");
  }
  if (change.undo) game.noBestTime ||= "undo";
  const hasLostSharedBoard = game.start && board.startsSafely && !game.outline?.startsSafely;
  if (hasLostSharedBoard) game.dealt = game.save;
  const movesAdded = board.moves - (game.outline?.moves ?? 0);
  game.wasted += (change.batch?.length ?? 0) - movesAdded;
  show(game, board, pressed);
}

export async function undo() {
  const before = state.game?.outline;
  if (!before?.moves) return;
  await play({ undo: 1 });
  const changed = differences(before.view, state.game?.outline?.view ?? before.view);
  if (!state.aside && !changed.some(isInSight)) bringIntoSight(changed);
}
