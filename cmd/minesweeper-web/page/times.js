// Best times, which are kept apart by level and by rule.

import { element, make } from "./dom.js";
import { capital, preciseDuration, rulesName } from "./names.js";
import { load, store } from "./storage.js";

/** @returns {Record<string, number>} */
const best = () => load("times", {});

/**
 * Keeps a time if it is a new best, and then returns the news.
 * @param {import("./api.js").Outline} outline
 * @param {string | null} deal
 * @param {number} milliseconds
 */
export function recordTime(outline, deal, milliseconds) {
  const times = best();
  const key = rulesName(outline, deal);
  if (milliseconds >= times[key]) return "";
  store("times", { ...times, [key]: Math.round(milliseconds) });
  const news = `A new best time for ${capital(key)}: ${preciseDuration(milliseconds)}`;
  return key in times ? `${news}, down from ${preciseDuration(times[key])}.` : `${news}.`;
}

/** @param {[string, number]} entry */
const rowOf = ([key, time]) => make("tr", {}, make("td", {}, capital(key)), make("td", {}, preciseDuration(time)));

export function drawTimes() {
  const entries = Object.entries(best()).sort(([a], [b]) => a.localeCompare(b));
  element("times").replaceChildren(...entries.map(rowOf));
}
