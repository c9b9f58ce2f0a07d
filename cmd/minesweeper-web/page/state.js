// What the page shows.

import { load, store } from "./storage.js";
import { withMarks } from "./view.js";

/** @import {Board, Game, Guess, Luck, Move, Pos, Report, Size, View} from "./api.js" */
/** @import {Teaching} from "./lesson.js" */
/** @import {Record} from "./shelf.js" */

/** A board that is shown in place of the game's, which waits. An impossible position has only a view.
 * @typedef {object} Aside
 * @property {"preview" | "practice" | "editor"} mode A preview is a moment of the game's past, or a game from a link.
 * @property {View} view
 * @property {Board} [board]
 * @property {string | null} [deal]
 * @property {string} title
 * @property {"good" | "bad"} [tone] of the title
 * @property {Pos} [chosen] The player's cell: a guess under review, an answer, or the editor's cursor.
 * @property {string} [problem] Why the position has no odds.
 * @property {Pos} [blamed]
 * @property {Guess} [guess]
 */

export const state = {
  /** @type {Record | null} */ game: null,
  /** Moves that are made, but not yet answered. @type {Move[]} */ pending: [],
  /** @type {Board["odds"]} */ odds: null,
  /** @type {Report | Error | null} */ report: null,
  /** @type {Aside | null} */ aside: null,
  /** @type {Teaching | null} */ teaching: null,
  offline: false,
  settings: load("settings", {
    size: /** @type {Size} */ ({ level: "beginner", rows: 20, cols: 24, mines: 90 }),
    deal: /** @type {string | null} */ (null),
    luck: /** @type {Luck} */ ("plain"),
    odds: false,
    autoFlag: false,
    practice: "medium",
  }),
};

/** Stores only what changes, so that another tab's choices stand. @param {Partial<typeof state.settings>} changes */
export function choose(changes) {
  Object.assign(state.settings, changes);
  store("settings", { ...load("settings", state.settings), ...changes });
}

export const mode = () => state.aside?.mode ?? "play";

/** Shows a board beside the game, or with null the game again. @param {Aside | null} aside */
export function setAside(aside) {
  Object.assign(state, { aside, teaching: null });
}

/** Returns the board on show as a request takes it, if there is one. @returns {Game | undefined} */
export function shownGame() {
  const { aside, game } = state;
  const save = aside ? aside.board?.save : game?.save;
  return save ? { save, deal: (aside ?? game)?.deal ?? null } : undefined;
}

export const shownOutline = () => (state.aside ? state.aside.board : state.game?.outline);

/** Returns the view on show, with the flags that are on their way to the server. */
export function shownView() {
  const view = state.game?.outline?.view;
  return state.aside?.view ?? (view && withMarks(view, state.pending));
}

/** @type {(() => void)[]} */
const painters = [];

/** Has paint called whenever the state may have changed. @param {() => void} paint */
export const onChange = (paint) => painters.push(paint);

export function repaint() {
  for (const paint of painters) paint();
}
