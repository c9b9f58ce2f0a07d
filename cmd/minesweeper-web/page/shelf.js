// The stored games. Each has a key of its own, so that neither a new game nor another tab overwrites one.

import { keysFrom, load, store, unstored } from "./storage.js";

/** @import {Outline, Pos} from "./api.js" */

/**
 * @typedef {object} Record
 * @property {string} id
 * @property {string} save
 * @property {string | null} deal
 * @property {Outline} [outline] What can be drawn without the server.
 * @property {import("./times.js").Obstacle | ""} noBestTime Why it cannot set a best time, or "" if it can.
 * @property {number} elapsed Milliseconds of play.
 * @property {number} touched When it was last stored.
 * @property {string} previous The id of the game that it replaced.
 * @property {boolean} blank It is new and has no move, so there is nothing to keep.
 * @property {number} wasted How many more clicks it has had than moves.
 * @property {Pos} [start] The first cell of a link to it, from which alone it is the same board.
 * @property {string} [dealt] A save that holds the board of such a game. Before the first reveal, its own does not.
 * @property {boolean} [isBest]
 * @property {string} [tool] What a click did when the player left it.
 * @property {import("./sight.js").Spot} [spot] Where the player was then.
 */

const mostGames = 12;
const week = 7 * 24 * 3600_000;
const newId = () => Math.random().toString(36).slice(2);
const thisTab = `open.${newId()}`;

/**
 * @param {Partial<Record>} fields
 * @returns {Record}
 */
export const newRecord = (fields) => ({
  id: newId(),
  save: "",
  deal: null,
  noBestTime: "brought",
  elapsed: 0,
  wasted: 0,
  touched: 0,
  previous: "",
  blank: false,
  ...fields,
});

/**
 * Reads a record. An older page has stored a level in it, which is "" unless the game may set a best time.
 * @param {string} key
 * @param {string} id if the record has none
 * @returns {Record & {started?: number, ended?: number}}
 */
function read(key, id) {
  /** @type {Partial<Record> & {level?: string}} */
  const stored = load(key, {});
  const { level, noBestTime, ...rest } = stored;
  const wasRuledOut = level === "" || (level === undefined && noBestTime === undefined);
  return newRecord({ id, ...rest, noBestTime: noBestTime || (wasRuledOut ? "unknown" : "") });
}

/** @param {string} id */
export function find(id) {
  const record = read(`games.${id}`, id);
  return record.save ? record : undefined;
}

/** Returns the games, the latest first. */
export const all = () =>
  keysFrom("games.")
    .flatMap((id) => find(id) ?? [])
    .sort((a, b) => b.touched - a.touched);

/**
 * Adds what another copy of a game knows: time and help count in whichever tab they were had.
 * @param {Record} record
 * @param {Record | null} [other]
 */
export function merge(record, other) {
  if (other?.id !== record.id) return record;
  record.elapsed = Math.max(record.elapsed, other.elapsed);
  record.noBestTime ||= other.noBestTime;
  record.start ??= other.start;
  record.dealt ??= other.dealt;
  return record;
}

/**
 * Stores a game as this tab's, and as the one that a new tab takes up.
 * @param {Record} record
 */
export function keep(record) {
  merge(record, find(record.id)).touched = Date.now();
  store(`games.${record.id}`, record);
  store("game", record);
  store("tab", { id: record.id }, "sessionStorage");
  if (!document.hidden) store(thisTab, { id: record.id, since: record.touched });
}

export const leave = () => store(thisTab, null);

/**
 * Lets what another tab has stored count. Moves that could not be stored here become a game of their own.
 * @param {string} key
 */
export function giveWay(key) {
  const isUnstoredGame = unstored.has(key) && key.startsWith("games.");
  const own = isUnstoredGame ? find(key.slice("games.".length)) : undefined;
  unstored.delete(key);
  if (!own || own.save === find(own.id)?.save) return;
  const id = newId();
  store(`games.${id}`, { ...own, id });
}

/** The kinds of game, from the first to be dropped to the last. */
const kinds = ["one click", "lost", "won", "unfinished"];

/** @param {Record} game */
function kindOf({ outline }) {
  if (outline && outline.moves <= 1) return "one click";
  const ending = outline?.view.state;
  return ending === "lost" || ending === "won" ? ending : "unfinished";
}

/** @param {Record} game */
const worth = (game) => kinds.indexOf(kindOf(game));

/** Returns the ids of the games that tabs have open, and forgets the tabs that have crashed. */
function openInTabs() {
  const ids = [];
  for (const tab of keysFrom("open.")) {
    const { id, since } = load(`open.${tab}`, { id: "", since: 0 });
    if (since < Date.now() - week) store(`open.${tab}`, null);
    else ids.push(id);
  }
  return ids;
}

/**
 * Drops the blank games, and those least worth keeping past the most that are kept, but none that a tab has open.
 * Another tab may be long dead, so its game never takes the place of a better one.
 * @param {Record} current
 */
export function prune(current) {
  const own = [current.id, current.previous];
  const open = [...own, ...openInTabs()];
  const isOpen = (/** @type {Record} */ game) => open.includes(game.id);
  const games = all();
  const others = games.filter(({ id }) => !own.includes(id));
  const room = mostGames - (games.length - others.length);
  const bestFirst = others
    .filter(({ blank }) => !blank)
    .sort((a, b) => worth(b) - worth(a) || Number(isOpen(b)) - Number(isOpen(a)));
  const kept = bestFirst.slice(0, room);
  for (const game of others) {
    if (!kept.includes(game) && !isOpen(game)) store(`games.${game.id}`, null);
  }
}

/** Returns the game that this tab had, or else the one last played in any. */
export function latest() {
  const { started = 0, ended = 0, ...last } = read("game", "");
  if (last.save && !last.id) {
    // A record without an id has the clock's start and end. While it runs, they do not tell the time played.
    const noBestTime = started ? "unknown" : last.noBestTime;
    return newRecord({ save: last.save, deal: last.deal, noBestTime, elapsed: ended ? ended - started : 0 });
  }
  const own = find(load("tab", { id: "" }, "sessionStorage").id);
  return own ?? (last.save ? last : undefined);
}
