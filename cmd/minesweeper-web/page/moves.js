// Turns what the player does into moves, shows them at once, and sends them in batches.

import { play } from "./game.js";
import { cellName } from "./names.js";
import { enqueue, isLast } from "./queue.js";
import { around, bringIntoSight } from "./sight.js";
import { complain, repaint, shownView, state } from "./state.js";
import {
  at,
  includes,
  isCovered,
  isKnownMine,
  isNumber,
  isOpenable,
  isOver,
  isSame,
  neighbours,
  opens,
  unmarkAndReveal,
} from "./view.js";

/** @import {Move, Pos, View} from "./api.js" */

/**
 * The moves that wait for the request before them. However slow the line, a move waits for one at most.
 * @type {{moves: Move[], task: Promise<void>} | null}
 */
let unsent = null;

/** @param {Move[]} moves */
function make(...moves) {
  const { game } = state;
  if (game?.start && missesStart(game.start, moves)) {
    const start = cellName(game.start);
    complain(
      `This board is shared by a link, and is the same only from ${start}. Start at the star, or take a new game.`,
    );
    bringIntoSight(around(game.start));
    return;
  }
  if (game) game.wasted += 1 - moves.length;
  if (moves.length === 0) return;
  openBatch().push(...moves);
  state.pending.push(...moves);
  repaint();
}

/**
 * Reports whether some moves would make the first reveal at another cell than the start.
 * @param {Pos} start
 * @param {Move[]} moves
 */
function missesStart(start, moves) {
  if (!state.game?.outline?.startsSafely) return false;
  const first = [...state.pending, ...moves].find((move) => move.action === "reveal");
  return first !== undefined && !isSame(first, start);
}

/** Returns the batch to add moves to. One takes no more once another task follows it, or an outage has dropped it. */
function openBatch() {
  if (unsent && isLast(unsent.task) && state.pending.includes(unsent.moves[0])) return unsent.moves;
  const id = state.game?.id;
  /** @type {Move[]} */
  const batch = [];
  const pressed = performance.now();
  unsent = { moves: batch, task: enqueue(() => send(batch, id, pressed)) };
  return batch;
}

/**
 * @param {Move[]} batch
 * @param {string | undefined} id of the game that they were made in
 * @param {number} pressed when the first was made
 */
async function send(batch, id, pressed) {
  if (unsent?.moves === batch) unsent = null;
  try {
    if (state.game?.id === id) await play({ batch }, pressed);
  } finally {
    state.pending = state.pending.filter((move) => !batch.includes(move));
  }
}

/** Returns the cells that the pending moves open. */
export function openingCells() {
  const view = shownView();
  return view && !state.aside ? state.pending.flatMap((move) => opens(view, move)) : [];
}

/** @param {Pos} p */
const isOpening = (p) => includes(openingCells(), p);

/**
 * Returns a command that makes the moves that choose gives, while the game is on.
 * @param {(view: View, p: Pos) => Move[]} choose
 * @returns {(p: Pos) => void}
 */
const command = (choose) => (p) => {
  const view = shownView();
  if (view && !isOver(view)) make(...choose(view, p));
};

/**
 * Opens the cells around a number or, by the player's choice, flags them if they must all be mines.
 * @param {View} view
 * @param {Pos} p
 * @returns {Move[]}
 */
function chordAt(view, p) {
  const covered = neighbours(view, p, isCovered).filter((q) => !isOpening(q));
  const areAllMines = at(view, p) === `${covered.length + neighbours(view, p, isKnownMine).length}`;
  if (state.settings.autoFlag && areAllMines) {
    return covered.filter((q) => at(view, q) !== "F").map((q) => ({ action: "flag", ...q }));
  }
  return isNumber(at(view, p)) || isOpening(p) ? [{ action: "chord", ...p }] : [];
}

/**
 * @param {View} view
 * @param {Pos} p
 * @returns {Move[]}
 */
function flagAt(view, p) {
  if (!isCovered(at(view, p)) || isOpening(p)) return [];
  return [{ action: at(view, p) === "F" ? "unmark" : "flag", ...p }];
}

export const chord = command(chordAt);
export const flag = command(flagAt);
export const revealOrChord = command((view, p) =>
  isOpenable(at(view, p)) && !isOpening(p) ? [{ action: "reveal", ...p }] : chordAt(view, p),
);
export const flagOrChord = command((view, p) => [...flagAt(view, p), ...chordAt(view, p)]);
export const revealFlagged = command((_, p) => unmarkAndReveal(p));
