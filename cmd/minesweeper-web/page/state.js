// What the page shows.

import { load, store } from "./storage.js";
import { stillShows, withMarks } from "./view.js";

/** @import {Board, Game, Guess, Luck, Move, Pos, Report, Size, View} from "./api.js" */
/** @import {Teaching} from "./lesson.js" */
/** @import {Record} from "./shelf.js" */

/**
 * A board that is shown in place of the game's, which waits. An impossible position has only a view.
 * @typedef {object} Aside
 * @property {"preview" | "practice" | "editor"} mode A preview is a moment of the game's past, or a game from a link.
 * @property {View} view
 * @property {Board} [board]
 * @property {string | null} [deal]
 * @property {boolean} [isLink] It is a friend's game, so the page tells nothing about its cells.
 * @property {Pos} [start] of a link
 * @property {string} title
 * @property {"good" | "bad"} [tone] of the title
 * @property {string} [story] What there is to say of it, beside any lesson.
 * @property {Pos} [chosen] The player's cell: a guess under review, an answer, or the editor's cursor.
 * @property {[Pos, import("./looks.js").Mark][]} [marks]
 * @property {boolean} [isByHand] The editor's position was typed, so its cursor must stay in sight.
 * @property {Pos} [unexplained] A safe cell that the player has missed in practice, and not yet asked about.
 * @property {Guess} [guess]
 * @property {boolean} [wasHelped]
 */

export const state = {
  /** @type {Record | null} */
  game: null,
  /**
   * Moves that are made, but not yet answered.
   * @type {Move[]}
   */
  pending: [],
  /** @type {Board["odds"]} */
  odds: null,
  /** @type {Report | Error | null} */
  report: null,
  /** @type {Aside | null} */
  aside: null,
  /** @type {Teaching | null} */
  teaching: null,
  /**
   * The latest link, and the save that was on show.
   * @type {{url: string, note: string, isCopied: boolean, of: string} | null}
   */
  link: null,
  /** What has happened to the board on show. */
  news: "",
  /** What went wrong with the latest command. */
  complaint: "",
  tool: "reveal",
  /**
   * Where the player is on the game's board.
   * @type {import("./sight.js").Spot | undefined}
   */
  spot: undefined,
  waiting: 0,
  offline: false,
  settings: load("settings", {
    size: /** @type {Size} */ ({ level: "beginner", rows: 20, cols: 24, mines: 90 }),
    deal: /** @type {string | null} */ (null),
    luck: /** @type {Luck} */ ("plain"),
    lives: 1,
    odds: false,
    autoFlag: false,
    practice: "medium",
  }),
};

/**
 * Stores only what changes, so that another tab's choices stand.
 * @param {Partial<typeof state.settings>} changes
 */
export function choose(changes) {
  Object.assign(state.settings, changes);
  store("settings", { ...load("settings", state.settings), ...changes });
}

export const mode = () => state.aside?.mode ?? "play";

/** Returns what a click on a covered cell does: "reveal", "flag", "why", "answer", "select" or "look". */
export function clickDoes() {
  switch (mode()) {
    case "play":
      return state.tool;
    case "practice":
      return state.aside?.chosen ? "why" : "answer";
    case "editor":
      return "select";
    default:
      return state.aside?.isLink ? "look" : "why";
  }
}

/**
 * Says why a command did nothing.
 * @param {string} complaint
 */
export const complain = (complaint) => {
  state.complaint = complaint;
  repaint();
};

/**
 * Shows a board beside the game, or with null the game again.
 * @param {Aside | null} aside
 */
export function setAside(aside) {
  state.aside = aside;
  state.teaching = null;
  state.news = "";
  state.complaint = "";
}

/**
 * Reports whether the board on show is still the one that a lesson is about. The flags that it names may go.
 * @param {Teaching} teaching
 */
function stillHolds({ view, cell, lesson }) {
  const shown = shownView();
  return shown !== undefined && stillShows(shown, view, [cell, ...(lesson?.wrongFlags ?? [])]);
}

/**
 * Returns the board on show as a request takes it, if there is one.
 * @returns {Game | undefined}
 */
export function shownGame() {
  const { aside, game } = state;
  if (aside) return aside.board && { save: aside.board.save, deal: aside.deal ?? null };
  return game?.save ? { save: game.save, deal: game.deal, dealt: game.dealt } : undefined;
}

export const shownOutline = () => (state.aside ? state.aside.board : state.game?.outline);

/** Returns the view on show, with the flags that are on their way to the server. */
export function shownView() {
  const view = state.game?.outline?.view;
  return state.aside?.view ?? (view && withMarks(view, state.pending));
}

/** @type {(() => void)[]} */
const painters = [];

/**
 * Has paint called whenever the state may have changed.
 * @param {() => void} paint
 */
export const onChange = (paint) => painters.push(paint);

export function repaint() {
  if (state.teaching && !stillHolds(state.teaching)) state.teaching = null;
  for (const paint of painters) paint();
}
