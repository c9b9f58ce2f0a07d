// Draws the Learn panel.

import { cluesOn } from "./argument.js";
import { focusBoard } from "./board.js";
import { button, element, setText } from "./dom.js";
import { canLearn, lessonMarks, namedCells, whereToLook } from "./lesson.js";
import { sentences } from "./names.js";
import { bringIntoSight } from "./sight.js";
import { state } from "./state.js";
import { words } from "./words.js";

/** @type {{words: string, teaching?: typeof state.teaching, page?: number}} */
let drawn = { words: "" };

export function drawLesson() {
  const { teaching } = state;
  const { lead = "", title, text, notes = [] } = words();
  setText("lesson-lead", lead);
  setText("lesson-title", title);
  setText("lesson-text", text);
  setText("lesson-notes", sentences(...notes));
  drawButtons();

  const page = teaching?.pages[teaching.page];
  const marks = lessonMarks().map(([, mark]) => mark);
  drawLegend(marks, page !== undefined);
  element("count").dataset.side = page ? sideOfCount(page) : "";

  const all = state.complaint + state.news + state.offline + lead + title + text;
  if (drawn.words !== all) element("words").scrollTop = 0;
  if (drawn.teaching !== teaching || drawn.page !== teaching?.page) bringIntoSight(namedCells());
  drawn = { words: all, teaching, page: teaching?.page };
}

/** Brings the cells of a lesson back when the room for the board changes, as when a phone is turned. */
export function keepLessonInSight() {
  new ResizeObserver(() => bringIntoSight(namedCells())).observe(element("stage"));
}

/**
 * Shows the entries of the legend that explain something on the board, unless a lesson needs their room.
 * @param {string[]} marks
 * @param {boolean} isProving
 */
function drawLegend(marks, isProving) {
  const shown = new Set(isProving ? marks : marks.filter((mark) => mark === "answer" || mark === "rival"));
  for (const kind of isProving ? [] : ["odds", "spared", "punished"]) {
    if (element("board").querySelector(`.${kind}`)) shown.add(kind).add("safe");
  }
  for (const item of element("legend").children) {
    const isNeeded = [...shown].some((mark) => item.querySelector(`.${mark}`));
    item.toggleAttribute("hidden", !isNeeded);
  }
  element("legend").hidden = false;
  const isCrowded = element("words").scrollHeight > element("words").clientHeight;
  element("legend").hidden = isCrowded && state.teaching !== null;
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
  element("steps").hidden = pages === 0 || (pages === 1 && page === 0 && teaching?.asked === "why");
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
