// Best times, which are kept apart by level and by rule.

import { element, make } from "./dom.js";
import { capital, preciseDuration, rulesName } from "./names.js";
import { announce } from "./notice.js";
import { load, store } from "./storage.js";

/** @returns {Record<string, number>} */
const best = () => load("times", {});

/** Reports whether a time is a new best, and if so keeps and announces it.
 * @param {import("./api.js").Outline} outline @param {string | null} deal @param {number} milliseconds */
export function recordTime(outline, deal, milliseconds) {
  const times = best(), key = rulesName(outline, deal);
  if (milliseconds >= times[key]) return false;
  store("times", { ...times, [key]: Math.round(milliseconds) });
  announce(`A new best time for ${capital(key)}: ${preciseDuration(milliseconds)}${key in times ? `, down from ${preciseDuration(times[key])}` : ""}.`);
  drawTimes();
  return true;
}

export function drawTimes() {
  const rows = Object.entries(best()).sort(([a], [b]) => a.localeCompare(b)).map(([key, time]) => make("tr", {}, make("td", {}, capital(key)), make("td", {}, preciseDuration(time))));
  element("times").replaceChildren(...rows);
}
