// Draws the Learn panel.

import { cluesOn } from "./argument.js";
import { focusBoard, scrollToCells } from "./board.js";
import { button, element, setText } from "./dom.js";
import { canLearn, lessonMarks, whereToLook } from "./lesson.js";
import { sentences } from "./names.js";
import { state } from "./state.js";
import { words } from "./words.js";

let drawn = { words: "", page: "" };

export function drawLesson() {
  const { title, text, notes = [] } = words();
  setText("lesson-title", title);
  setText("lesson-text", text);
  setText("lesson-notes", sentences(...notes));
  drawButtons();

  const marks = lessonMarks();
  const page = state.teaching?.pages[state.teaching.page];
  drawLegend(
    marks.map(([, mark]) => mark),
    page !== undefined,
  );
  element("count").dataset.side = page ? sideOfCount(page) : "";

  const all = state.complaint + state.news + state.offline + title + text;
  if (drawn.words !== all) element("words").scrollTop = 0;
  if (drawn.page !== title + text) {
    // What the words speak of comes into sight with them.
    const ofLine = marks.filter(([, mark]) => /more|less|fresh/.test(mark));
    scrollToCells((ofLine.length > 0 ? ofLine : marks).map(([p]) => p));
  }
  drawn = { words: all, page: title + text };
}

/**
 * Shows the entries of the legend that explain something on the board.
 * @param {string[]} marks
 * @param {boolean} isProving
 */
function drawLegend(marks, isProving) {
  const shown = new Set(isProving ? marks : marks.filter((mark) => mark === "answer" || mark === "rival"));
  if (!isProving && element("board").querySelector(".odds")) shown.add("odds").add("safe");
  for (const item of element("legend").children) {
    const isNeeded = [...shown].some((mark) => item.querySelector(`.${mark}`));
    item.toggleAttribute("hidden", !isNeeded);
  }
}

/**
 * Returns the side of a line that has the count of mines, or "".
 * @param {import("./argument.js").Page} page
 */
function sideOfCount(page) {
  if (cluesOn(page, "more").some((clue) => clue.total)) return "more";
  if (cluesOn(page, "less").some((clue) => clue.total)) return "less";
  return "";
}

function drawButtons() {
  const { teaching } = state;
  const page = teaching?.page ?? whereToLook;
  const pages = teaching?.pages.length ?? 0;
  const focused = document.activeElement?.closest("#learn button");
  setText("next", page === whereToLook ? "Show why" : "Next");
  button("hint").disabled = !canLearn();
  button("close").disabled = !teaching;
  element("steps").hidden = pages === 0 || (pages === 1 && teaching?.asked === "why");
  button("previous").disabled = page <= 0;
  button("next").disabled = page === pages - 1;
  button("unfold").hidden = !teaching?.pages[page]?.folded;
  button("last").hidden = page === whereToLook || pages - page <= 2 || !button("unfold").hidden;
  const isUsable = (/** @type {Element} */ control) => !control.matches(":disabled") && !control.closest("[hidden]");
  if (focused && !isUsable(focused)) {
    const other = [button("next"), button("previous")].find(isUsable);
    if (other) other.focus({ preventScroll: true });
    else focusBoard();
  }
}
