// What outlives a reload.

import { notify } from "./dom.js";

/** Returns what is stored under a key, laid over the defaults.
 * @template {object} T @param {string} key @param {T} defaults @returns {T} */
export function load(key, defaults) {
  try {
    return { ...defaults, ...JSON.parse(localStorage.getItem(`minesweeper.${key}`) ?? "{}") };
  } catch {
    return defaults;
  }
}

let warned = false;

/** @param {string} key @param {object} value */
export function store(key, value) {
  try {
    localStorage.setItem(`minesweeper.${key}`, JSON.stringify(value));
  } catch {
    if (!warned) notify("This browser stores nothing for the page, so a reload would lose the game. Download a save to keep it.");
    warned = true;
  }
}
