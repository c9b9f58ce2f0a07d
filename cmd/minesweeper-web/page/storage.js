// What outlives a reload. Each value is an object, under a key that starts with the page's name.

const prefix = "minesweeper.";

/** @typedef {"localStorage" | "sessionStorage"} Area The first is shared by all tabs. */

/**
 * What the browser has refused to store. It stands in for what is stored, and is tried again with each later value.
 * @type {Map<string, {text: string, area: Area}>}
 */
export const unstored = new Map();

/**
 * Returns what is stored under a key, laid over the defaults.
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 * @param {Area} area
 * @returns {T}
 */
export function load(key, defaults, area = "localStorage") {
  try {
    return { ...defaults, ...JSON.parse(unstored.get(key)?.text ?? window[area].getItem(prefix + key) ?? "{}") };
  } catch {
    return defaults;
  }
}

/**
 * Stores a value, or with null removes it.
 * @param {string} key
 * @param {object | null} value
 * @param {Area} where
 */
export function store(key, value, where = "localStorage") {
  unstored.set(key, { text: JSON.stringify(value), area: where });
  for (const [name, { text, area }] of unstored) {
    try {
      if (text === "null") window[area].removeItem(prefix + name);
      else window[area].setItem(prefix + name, text);
      unstored.delete(name);
    } catch {
      /* it stays unstored */
    }
  }
}

/**
 * Returns the rest of each key that starts in some way.
 * @param {string} start
 */
export function keysFrom(start) {
  const keys = new Set([...unstored.keys()].map((key) => prefix + key));
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    /* the browser stores nothing */
  }
  return [...keys].filter((key) => key.startsWith(prefix + start)).map((key) => key.slice((prefix + start).length));
}
