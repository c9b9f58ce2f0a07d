// Practice: find a safe cell in a position that takes a step of the chosen difficulty.

import * as api from "./api.js";
import { button, element, radios, setText } from "./dom.js";
import { fetchLesson, teach, why } from "./lesson.js";
import { cellName } from "./names.js";
import { enqueue } from "./queue.js";
import { choose, mode, onChange, repaint, setAside, state } from "./state.js";
import { load, store } from "./storage.js";
import { at, isOpenable, isSame, withCell } from "./view.js";

/** @import {Pos} from "./api.js" */

/** The position on show, which waits while another mode is. @type {import("./state.js").Aside | undefined} */
let position;
let difficulty = "";
let wasHelped = false;

const loadStreak = () => load(`streak.${state.settings.practice}`, { now: 0, best: 0 });

async function next() {
  const wanted = state.settings.practice;
  const board = await api.practice({ difficulty: wanted });
  position = { mode: "practice", view: board.view, board, title: "Find a safe cell" };
  [difficulty, wasHelped] = [wanted, false];
  setAside(position);
}

export async function openPractice() {
  if (position && !position.chosen && difficulty === state.settings.practice) setAside(position);
  else await next();
}

/** Judges the first covered cell that is clicked, and explains any later one. @param {Pos} p */
export function answer(p) {
  const asked = position;
  enqueue(async () => {
    if (!asked?.board || asked !== state.aside) return;
    if (asked.chosen) return isSame(p, asked.chosen) && state.teaching ? undefined : why(p); // a double click keeps the argument
    if (!isOpenable(at(asked.view, p))) return;
    const own = await fetchLesson(p), isRight = own?.verdict === "safe";
    const lesson = isRight ? own : await fetchLesson();
    if (!own || !lesson) return;
    const streak = loadStreak(), now = isRight ? streak.now + Number(!wasHelped) : 0;
    store(`streak.${difficulty}`, { now, best: Math.max(streak.best, now) });
    asked.chosen = p;
    asked.tone = isRight ? "good" : "bad";
    asked.title = isRight ? `Right${wasHelped ? ", with a hint" : ""}: ${cellName(p)} is safe`
      : `No: ${cellName(p)} ${own.verdict === "mine" ? "is" : "may be"} a mine`;
    teach(isRight ? "why" : "hint", lesson);
  });
}

/** Sets or takes away a flag of the player's own, which is only a note. @param {Pos} p */
export function flag(p) {
  if (!position?.board || !isOpenable(at(position.board.view, p))) return;
  position.view = withCell(position.view, p, at(position.view, p) === "F" ? "." : "F");
  repaint();
}

function draw() {
  if (mode() !== "practice") return;
  wasHelped ||= Boolean(state.teaching);
  const { now, best } = loadStreak();
  setText("streak", `${now}`);
  setText("best-streak", `best ${best}`);
  radios("practice-form", "difficulty").value = state.settings.practice;
  setText("next-position", position?.chosen ? "Next position" : "Skip");
  button("next-position").className = position?.chosen ? "primary" : "";
}

export function setUpPractice() {
  onChange(draw);
  button("next-position").addEventListener("click", () => enqueue(next));
  element("practice-form").addEventListener("change", () => {
    choose({ practice: radios("practice-form", "difficulty").value });
    enqueue(next);
  });
}
