// Best times.

import { element, make } from "./dom.js";
import { capital, duration } from "./names.js";
import { load, store } from "./storage.js";

/** @returns {Record<string, number>} */
const best = () => load("times", {});

/** @param {string} level @param {string | null} deal @param {number} milliseconds */
export function recordTime(level, deal, milliseconds) {
  const times = best();
  const key = deal ? `${level}, ${deal}` : level;
  store("times", { ...times, [key]: Math.min(times[key] ?? Infinity, milliseconds) });
  drawTimes();
}

export function drawTimes() {
  const rows = Object.entries(best()).sort().map(([key, time]) =>
    make("tr", {}, make("td", {}, capital(key)), make("td", {}, `${duration(time)}.${Math.floor(time / 100) % 10}`)));
  element("times").replaceChildren(...rows);
}
