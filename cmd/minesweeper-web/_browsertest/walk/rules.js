// What must hold after every step of the walk.

import assert from "node:assert/strict";

/** @import {Board} from "../../page/api.js" */
/** @import {Sight} from "./look.js" */
/** @import {Meant} from "./steps.js" */

/**
 * Checks that the screen shows the game as the server has it, or the editor's fields the position beside them.
 * @param {Sight} sight
 * @param {Board} truth
 */
export function checkScreen({ mode, symbols, cols, counter, lives, fields }, truth) {
  if (mode === "play") {
    const shownLives = (truth.startingLives ?? 1) > 1 ? truth.lives : undefined;
    const wanted = [truth.view.cells.join(""), truth.view.minesLeft, shownLives];
    assert.deepEqual([symbols, counter, lives], wanted, "the screen differs from the server");
  }
  if (mode === "editor") {
    const flags = symbols.replaceAll(/[^F@]/g, "").length;
    const wanted = { rows: symbols.length / cols, cols, mines: counter + flags };
    assert.deepEqual(fields, wanted, "the fields differ from the position");
  }
}

/**
 * Checks that the board stays where it is, unless the step or new words have a reason to move it.
 * @param {Sight} before
 * @param {Sight} after
 * @param {Meant} meant
 */
export function checkStill(before, after, meant) {
  assert.deepEqual(after.over, [], "something lies over the board");
  const isSameBoard = after.id === before.id && after.mode === before.mode;
  const hasNewWords = after.lesson !== before.lesson || after.notice !== before.notice;
  const isResized = after.mode !== "play" && after.symbols.length !== before.symbols.length;
  if (!isSameBoard || meant.scrolls || isResized) return;
  const mayLeavePageTop = before.pageScroll > 0 && hasNewWords;
  if (!mayLeavePageTop) assert.equal(after.frame, before.frame, "the board has moved");
  const mayShowCells = hasNewWords || after.title !== "" || after.star !== undefined || after.mode !== "play";
  if (!mayShowCells) assert.equal(after.scrolled, before.scrolled, "the board has scrolled");
}

/**
 * Checks that what the page names, or acts on, is in sight.
 * @param {Sight} before
 * @param {Sight} after
 * @param {Meant} meant
 */
export function checkInSight(before, after, meant) {
  const sees = (/** @type {number | undefined} */ n) => n === undefined || after.whollyInSight.includes(n);
  if (meant.showsCursor) assert.ok(sees(after.cursor), "the cursor is out of sight");
  if (after.notice && after.notice !== before.notice) assert.ok(after.seesNotice, "the notice is out of sight");
  if (after.title === "" || after.title === before.title) return;
  const isProof = after.clues.length > 0;
  if (isProof) assert.ok(after.clues.some(sees), "the cells of the line are out of sight");
  const hasAskedWhy = meant.by === "w" || (before.tool === "why" && meant.change !== undefined);
  if (!isProof || hasAskedWhy) assert.ok(sees(after.target), `the cell of "${after.title}" is out of sight`);
}

/**
 * Checks that nothing that was stored has gone, but for games past the most that are kept.
 * @param {Sight} before
 * @param {Sight} after
 * @param {string[]} open the ids of the games that tabs show
 */
export function checkKept(before, after, open) {
  const isShelfFull = Object.keys(after.stored).filter((key) => key.startsWith("games.")).length >= 12;
  for (const [key, was] of Object.entries(before.stored)) {
    const now = after.stored[key];
    if (key.startsWith("games.") && !now) {
      assert.ok(!open.includes(was.id), `the open game ${key} has gone`);
      assert.ok(was.blank || isShelfFull, `the game ${key} has gone`);
    } else if (key.startsWith("games.")) {
      assert.ok(now.elapsed >= was.elapsed, `${key} has lost time`);
      assert.ok(now.noBestTime || !was.noBestTime, `${key} has forgotten that it had help`);
    } else if (key.startsWith("streak.")) {
      assert.ok(now.best >= was.best, "a best streak has fallen");
    } else if (key === "times") {
      for (const name in was) assert.ok(now[name] <= was[name], "a best time has gone");
    }
  }
}
