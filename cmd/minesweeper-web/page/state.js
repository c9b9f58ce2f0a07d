// What the page shows, and the queue through which all of it changes.

import { Failure } from "./api.js";
import { element, messageOf, notify } from "./dom.js";
import { load, store } from "./storage.js";

/** @import {Board, Game, Lesson, Pos, Report, Size, View} from "./api.js" */

/** A board other than the game's: a moment of its past, or one that was brought in. An impossible one has only a view.
 * @typedef {{title: string, view: View, board?: Board, deal: string | null, blamed?: Pos, guess?: number}} Preview */

export const state = {
  /** The game in progress. Its level is "" unless it may set a best time. */
  game: load("game", { save: "", deal: /** @type {string | null} */ (null), level: "", title: "", started: 0, ended: 0 }),
  settings: load("settings", {
    size: /** @type {Size} */ ({ level: "beginner", rows: 20, cols: 24, mines: 90 }),
    deal: /** @type {string | null} */ (null),
    odds: false,
  }),
  /** @type {Board | null} */ board: null,
  /** @type {Preview | null} */ preview: null,
  /** @type {Report | null} */ report: null,
  /** Its step is -1 while it only says where to look. @type {{lesson: Lesson, step: number} | null} */ teaching: null,
};

/** Returns the board on show, as a request takes it. @returns {Game} */
export function shownGame() {
  const { preview, game } = state;
  return preview?.board ? { save: preview.board.save, deal: preview.deal } : { save: game.save, deal: game.deal };
}

export const shownView = () => (state.preview ?? state.board)?.view;

/** @param {View | undefined} view */
export const isOver = (view) => view?.state === "won" || view?.state === "lost";

/** @type {(() => void)[]} */
const painters = [];

/** Has paint called whenever the state may have changed. @param {() => void} paint */
export const onChange = (paint) => painters.push(paint);

export function repaint() {
  for (const paint of painters) paint();
}

let queue = Promise.resolve();
let waiting = 0;
let outages = 0;

/** Runs a task after those before it, so that each starts from the save that the last one left.
 * Tasks that were waiting when the server fell silent are dropped: they would play blind.
 * @param {() => Promise<void> | void} task */
export function enqueue(task) {
  const outagesBefore = outages;
  waiting++;
  element("board").ariaBusy = "true";
  queue = queue.then(async () => {
    try {
      if (outages === outagesBefore) {
        notify("");
        await task();
      }
    } catch (error) {
      const status = error instanceof Failure ? error.status : undefined;
      const refusedMove = 409;
      if (status === 0) outages++;
      if (status !== refusedMove) notify(messageOf(error));
    }
    if (state.board) store("game", state.game);
    store("settings", state.settings);
    repaint();
    element("board").ariaBusy = String(--waiting > 0);
  });
}
