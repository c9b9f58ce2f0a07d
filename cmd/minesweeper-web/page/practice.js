// Practice: find a safe cell in a position that takes a step of the chosen difficulty.

import * as api from "./api.js";
import { button, element, radios, setText } from "./dom.js";
import { teach } from "./lesson.js";
import { cellName } from "./names.js";
import { enqueue, onPress } from "./queue.js";
import { choose, mode, onChange, repaint, setAside, state } from "./state.js";
import { load, store } from "./storage.js";
import { at, isOpenable, isSame } from "./view.js";

/** @import {Pos} from "./api.js" */

/** The position on show, which waits while another mode is. It has the difficulty of the settings. @type {import("./state.js").Aside | undefined} */
let position;

const streakKey = () => `streak.${state.settings.practice}`, loadStreak = () => load(streakKey(), { now: 0, best: 0 });

async function next(difficulty = state.settings.practice) {
  const board = await api.practice({ difficulty });
  choose({ practice: difficulty });
  setAside(position = { mode: "practice", view: board.view, board, title: "Find a safe cell" });
}

export const openPractice = () => (position && !position.chosen ? setAside(position) : next());

/** Judges a click on a covered cell, and argues what that cell is. @param {Pos} p */
export function answer(p) {
  const asked = position;
  enqueue(async () => {
    if (!asked?.board || asked !== state.aside || asked.chosen || !isOpenable(at(asked.view, p)) || asked.marks?.some(([q]) => isSame(p, q))) return;
    const game = { save: asked.board.save, deal: null }, lesson = await api.explain({ ...game, cell: p }), isRight = lesson.verdict === "safe";
    const { cell: safe } = isRight ? lesson : await api.explain(game);
    const streak = loadStreak(), now = isRight ? streak.now + Number(!asked.wasHelped) : 0;
    store(streakKey(), { now, best: Math.max(streak.best, now) });
    Object.assign(asked, { chosen: p }, isRight ? { tone: "good", title: `Right${asked.wasHelped ? ", with a hint" : ""}: ${cellName(p)} is safe`, marks: [] }
      : { tone: "bad", title: `No: ${cellName(p)} ${lesson.verdict === "mine" ? "is" : "may be"} a mine`, marks: [[safe, "answer"]], story: `${cellName(safe)} is safe: click it to see why.` });
    teach("why", lesson, asked.view);
  });
}

/** Sets or takes away a flag of the player's own, which is only a note. @param {Pos} p */
export function flag(p) {
  if (!position || position.chosen || !isOpenable(at(position.view, p))) return;
  const marks = position.marks ?? [], others = marks.filter(([q]) => !isSame(p, q));
  position.marks = others.length < marks.length ? others : [...marks, [p, "own"]];
  repaint();
}

function draw() {
  if (mode() !== "practice") return;
  const { now, best } = loadStreak();
  setText("streak", `${now}`);
  setText("best-streak", `best ${best}`);
  if (!state.waiting) radios("practice-form", "difficulty").value = state.settings.practice;
  setText("next-position", position?.chosen ? "Next position" : "Skip");
  button("next-position").className = position?.chosen ? "primary" : "";
}

export function setUpPractice() {
  onChange(draw);
  onPress("next-position", () => next());
  element("practice-form").addEventListener("change", () => {
    const { value } = radios("practice-form", "difficulty");
    enqueue(() => next(value));
  });
}
