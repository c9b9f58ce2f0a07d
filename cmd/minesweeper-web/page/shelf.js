// The stored games. Each has a key of its own, so that neither a new game nor another tab overwrites one.

import { keysFrom, load, store } from "./storage.js";
import { isOver } from "./view.js";

/** @import {Outline, Pos} from "./api.js" */

/**
 * @typedef {object} Record
 * @property {string} id
 * @property {string} save
 * @property {string | null} deal
 * @property {Outline} [outline] What can be drawn without the server.
 * @property {string} level It is "" unless the game may set a best time.
 * @property {number} elapsed Milliseconds of play.
 * @property {number} touched When it was last stored.
 * @property {string} previous The id of the game that it replaced.
 * @property {boolean} blank It is new and has no move, so there is nothing to keep.
 * @property {Pos} [start] The first cell of a link to it.
 * @property {boolean} [isBest]
 */

const mostGames = 12;

/** @param {Partial<Record>} fields @returns {Record} */
export const newRecord = (fields) =>
  ({ id: Math.random().toString(36).slice(2), save: "", deal: null, level: "", elapsed: 0, touched: 0, previous: "", blank: false, ...fields });

/** @param {string} id */
export function find(id) {
  const record = load(`games.${id}`, newRecord({ id }));
  return record.save ? record : undefined;
}

/** Returns the games, the latest first. */
export const all = () => keysFrom("games.").flatMap((key) => find(key.slice("games.".length)) ?? []).sort((a, b) => b.touched - a.touched);

/** Stores a game as this tab's, and as the one that a new tab takes up. @param {Record} record */
export function keep(record) {
  record.touched = Date.now();
  store(`games.${record.id}`, record);
  store("game", record);
  store("tab", { id: record.id }, "sessionStorage");
}

/** @param {Record} record */
export const drop = (record) => store(`games.${record.id}`, null);

/** Drops the oldest games past the most that are kept: first those that are blank or over. @param {Record} current */
export function prune(current) {
  const worth = (/** @type {Record} */ game) =>
    ([current.id, current.previous].includes(game.id) ? 2 : Number(!game.blank && !isOver(game.outline?.view)));
  all().sort((a, b) => worth(b) - worth(a)).slice(mostGames).forEach(drop);
}

/** Returns the game that this tab had, or else the one last played in any. */
export function latest() {
  const { started, ended, ...last } = load("game", { ...newRecord({ id: "" }), started: 0, ended: 0 });
  if (last.id || !last.save) return find(load("tab", { id: "" }, "sessionStorage").id) ?? (last.save ? last : undefined);
  // A record without an id has the clock's start and end. While it runs, they do not tell the time played.
  return newRecord({ save: last.save, deal: last.deal, level: started ? "" : last.level, elapsed: ended && ended - started });
}
