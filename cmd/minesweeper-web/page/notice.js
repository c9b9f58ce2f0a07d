// The message that floats over the page.

import { element } from "./dom.js";

let timer = 0;

/** @param {string} text */
function show(text) {
  clearTimeout(timer);
  timer = 0;
  element("notice").hidden = !text;
  element("notice-text").textContent = text;
}

export const dismiss = () => show("");

/** Says what went wrong, until the player does something else. @param {string} text */
export const complain = (text) => show(text);

export function clearComplaint() {
  if (!timer) dismiss();
}

/** Gives news for long enough that a fast player sees it. @param {string} text */
export function announce(text) {
  show(text);
  timer = window.setTimeout(dismiss, 3000 + 50 * text.length);
}
