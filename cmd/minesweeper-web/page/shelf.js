// The stored games. Each has a key of its own, so that neither a new game nor another tab overwrites one.

import { keysFrom, load, store, unstored } from "./storage.js";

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
 * @property {number} wasted How many more clicks it has had than moves.
 * @property {Pos} [start] The first cell of a link to it, from which alone it is the same board.
 * @property {boolean} [isBest]
 */

const mostGames = 12, week = 7 * 24 * 3600_000;
const newId = () => Math.random().toString(36).slice(2), thisTab = `open.${newId()}`;

/** @param {Partial<Record>} fields @returns {Record} */
export const newRecord = (fields) =>
  ({ id: newId(), save: "", deal: null, level: "", elapsed: 0, wasted: 0, touched: 0, previous: "", blank: false, ...fields });

/** @param {string} id */
export function find(id) {
  const record = load(`games.${id}`, newRecord({ id }));
  return record.save ? record : undefined;
}

/** Returns the games, the latest first. */
export const all = () => keysFrom("games.").flatMap((id) => find(id) ?? []).sort((a, b) => b.touched - a.touched);

/** Adds what another copy of a game knows: time and help count in whichever tab they were had. @param {Record} record @param {Record | null} [other] */
export const merge = (record, other) => (other?.id !== record.id ? record
  : Object.assign(record, { elapsed: Math.max(record.elapsed, other.elapsed), level: other.level && record.level, start: record.start ?? other.start }));

/** Stores a game as this tab's, and as the one that a new tab takes up. @param {Record} record */
export function keep(record) {
  merge(record, find(record.id)).touched = Date.now();
  store(`games.${record.id}`, record);
  store("game", record);
  store("tab", { id: record.id }, "sessionStorage");
  if (!document.hidden) store(thisTab, { id: record.id, since: record.touched });
}

export const leave = () => store(thisTab, null);

/** Lets what another tab has stored count. Moves that could not be stored here become a game of their own. @param {string} key */
export function giveWay(key) {
  const own = unstored.has(key) && key.startsWith("games.") && find(key.slice("games.".length)), id = newId();
  unstored.delete(key);
  if (own && own.save !== find(own.id)?.save) store(`games.${id}`, { ...own, id });
}

/** Drops the blank games, and those least worth keeping past the most that are kept, but none that a tab has open. @param {Record} current */
export function prune(current) {
  for (const tab of keysFrom("open.")) if (load(`open.${tab}`, { since: 0 }).since < Date.now() - week) store(`open.${tab}`, null); // it has crashed
  const open = [current.id, current.previous, ...keysFrom("open.").map((tab) => load(`open.${tab}`, { id: "" }).id)];
  const worth = (/** @type {Record} */ { id, blank, outline }) =>
    (open.includes(id) ? 5 : blank ? 0 : outline && outline.moves <= 1 ? 1 : { lost: 2, won: 3, ready: 4, playing: 4 }[outline?.view.state ?? "playing"]);
  const ranked = all().sort((a, b) => worth(b) - worth(a));
  for (const [n, game] of ranked.entries()) if (worth(game) === 0 || (n >= mostGames && worth(game) < 5)) store(`games.${game.id}`, null);
}

/** Returns the game that this tab had, or else the one last played in any. */
export function latest() {
  const { started, ended, ...last } = load("game", { ...newRecord({ id: "" }), started: 0, ended: 0 });
  if (last.id || !last.save) return find(load("tab", { id: "" }, "sessionStorage").id) ?? (last.save ? last : undefined);
  // A record without an id has the clock's start and end. While it runs, they do not tell the time played.
  return newRecord({ save: last.save, deal: last.deal, level: started ? "" : last.level, elapsed: ended && ended - started });
}
