// Best times, which are kept apart by level and by rule.

import { element, make } from "./dom.js";
import { capital, preciseDuration, rulesName } from "./names.js";
import { load, store } from "./storage.js";

/** @returns {Record<string, number>} */
const best = () => load("times", {});

/** What can keep a game from setting a best time, and how to say so. */
const obstacles = {
  custom: "only the three levels have one",
  lives: "the game had more than one life",
  brought: "the game was brought in, or taken up in the middle",
  hint: "you asked for help",
  odds: "the odds were shown",
  undo: "a move was undone",
  ended: "the game had ended once before",
  unknown: "the game was not played from its start without help",
};

/** @typedef {keyof typeof obstacles} Obstacle */

/**
 * Returns what keeps a new game from setting a best time, or "".
 * @param {import("./api.js").Outline} outline
 * @returns {Obstacle | ""}
 */
export function obstacleOf({ level, startingLives = 1 }) {
  if (!level) return "custom";
  return startingLives > 1 ? "lives" : "";
}

/**
 * Keeps the time of a win if it is a new best. The news says that, or else why not.
 * @param {import("./shelf.js").Record} game
 * @param {import("./api.js").Outline} outline
 */
export function recordTime({ noBestTime, deal, elapsed }, outline) {
  if (noBestTime) return { isBest: false, news: `This sets no best time, because ${obstacles[noBestTime]}.` };
  const times = best();
  const key = rulesName(outline, deal);
  if (elapsed >= times[key]) {
    const record = `Your best for ${capital(key)} is ${preciseDuration(times[key])}.`;
    return { isBest: false, news: `Your time is ${preciseDuration(elapsed)}. ${record}` };
  }
  store("times", { ...times, [key]: Math.round(elapsed) });
  const before = key in times ? `, down from ${preciseDuration(times[key])}` : "";
  return { isBest: true, news: `A new best time for ${capital(key)}: ${preciseDuration(elapsed)}${before}.` };
}

/** @param {[string, number]} entry */
const rowOf = ([key, time]) => make("tr", {}, make("td", {}, capital(key)), make("td", {}, preciseDuration(time)));

export function drawTimes() {
  const entries = Object.entries(best()).sort(([a], [b]) => a.localeCompare(b));
  element("times").replaceChildren(...entries.map(rowOf));
}
