// What outlives a reload. Each value is an object, under a key that starts with the page's name.

import { announce } from "./notice.js";

const prefix = "minesweeper.";

/** @typedef {"localStorage" | "sessionStorage"} Area The first is shared by all tabs. */

/** Returns what is stored under a key, laid over the defaults.
 * @template {object} T @param {string} key @param {T} defaults @param {Area} area @returns {T} */
export function load(key, defaults, area = "localStorage") {
  try {
    return { ...defaults, ...JSON.parse(window[area].getItem(prefix + key) ?? "{}") };
  } catch {
    return defaults;
  }
}

let warned = false;

/** Stores a value, or with null removes it. @param {string} key @param {object | null} value @param {Area} area */
export function store(key, value, area = "localStorage") {
  try {
    if (value) window[area].setItem(prefix + key, JSON.stringify(value));
    else window[area].removeItem(prefix + key);
  } catch {
    if (!warned) announce("This browser stores nothing for the page, so a reload would lose the game. Download a save to keep it.");
    warned = true;
  }
}

/** @param {string} start */
export function keysFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix + start)).map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
