// Draws the Learn panel.

import { cluesOn } from "./argument.js";
import { focusBoard, scrollToCells } from "./board.js";
import { button, element, setText } from "./dom.js";
import { canLearn, lessonMarks, whereToLook } from "./lesson.js";
import { state } from "./state.js";
import { words } from "./words.js";

let drawn = { words: "", page: "" };

export function drawLesson() {
  const { teaching } = state, { title, text, notes = [] } = words();
  setText("lesson-title", title);
  setText("lesson-text", text);
  setText("lesson-notes", notes.filter(Boolean).join(" "));
  drawButtons();

  const marks = lessonMarks(), page = teaching?.pages[teaching.page];
  const hasOdds = element("board").querySelector(".odds"), shown = new Set([...marks.map(([, mark]) => mark).filter((mark) => page || /answer|rival/.test(mark)), ...hasOdds && !page ? ["odds", "safe"] : []]);
  for (const item of element("legend").children) item.toggleAttribute("hidden", ![...shown].some((mark) => item.querySelector(`.${mark}`)));
  const side = /** @type {const} */ (["more", "less"]).find((name) => page && cluesOn(page, name).some((clue) => clue.total));
  element("count").dataset.side = side ?? "";

  const all = state.complaint + state.news + state.offline + title + text;
  if (drawn.words !== all) element("words").scrollTop = 0;
  if (drawn.page !== title + text) { // what the words speak of comes into sight with them
    const ofLine = marks.filter(([, mark]) => /more|less|fresh/.test(mark));
    scrollToCells((ofLine.length > 0 ? ofLine : marks).map(([p]) => p));
  }
  drawn = { words: all, page: title + text };
}

function drawButtons() {
  const { teaching } = state, page = teaching?.page ?? whereToLook, pages = teaching?.pages.length ?? 0;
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
