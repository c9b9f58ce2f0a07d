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
/** @import {Aside} from "./state.js" */

/**
 * The position on show, which waits while another mode is. It has the difficulty of the settings.
 * @type {Aside | undefined}
 */
let position;

const streakKey = () => `streak.${state.settings.practice}`;
const loadStreak = () => load(streakKey(), { now: 0, best: 0 });

async function next(difficulty = state.settings.practice) {
  const board = await api.practice({ difficulty });
  choose({ practice: difficulty });
  position = { mode: "practice", view: board.view, board, title: "Find a safe cell" };
  setAside(position);
}

export const openPractice = () => (position && !position.chosen ? setAside(position) : next());

/**
 * Judges a click on a covered cell, and argues what that cell is.
 * @param {Pos} p
 */
export function answer(p) {
  const asked = position;
  enqueue(async () => {
    if (!asked?.board || asked !== state.aside || asked.chosen) return;
    const hasOwnFlag = asked.marks?.some(([q]) => isSame(p, q));
    if (hasOwnFlag || !isOpenable(at(asked.view, p))) return;
    const game = { save: asked.board.save, deal: null };
    const lesson = await api.explain({ ...game, cell: p });
    if (lesson.verdict === "safe") praise(asked, p);
    else correct(asked, lesson);
    asked.chosen = p;
    teach("why", lesson, asked.view);
  });
}

/**
 * @param {Aside} asked
 * @param {Pos} p
 */
function praise(asked, p) {
  if (!asked.wasHelped) setStreak(loadStreak().now + 1);
  asked.tone = "good";
  asked.title = `${asked.wasHelped ? "Right, with a hint" : "Right"}: ${cellName(p)} is safe`;
  asked.marks = [];
}

/**
 * @param {Aside} asked
 * @param {api.Lesson} lesson about the wrong answer
 */
function correct(asked, { cell, verdict, move: safe }) {
  setStreak(0);
  asked.tone = "bad";
  asked.title = `No: ${cellName(cell)} ${verdict === "mine" ? "is" : "may be"} a mine`;
  asked.marks = [[safe, "answer"]];
  asked.unexplained = safe;
}

/** @param {number} now */
const setStreak = (now) => store(streakKey(), { now, best: Math.max(loadStreak().best, now) });

/**
 * Sets or takes away a flag of the player's own, which is only a note.
 * @param {Pos} p
 */
export function flag(p) {
  if (!position || position.chosen || !isOpenable(at(position.view, p))) return;
  const marks = position.marks ?? [];
  const others = marks.filter(([q]) => !isSame(p, q));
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
