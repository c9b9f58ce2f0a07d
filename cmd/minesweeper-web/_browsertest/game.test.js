// Whole games, luck, best times, practice and the editor.

import assert from "node:assert/strict";
import { pairs, scenario, server } from "./scenario.js";

/** @import {Player} from "./harness.js" */

scenario("reveals, flags, chords, undoes and wins", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  await p.click("B3", "right");
  assert.deepEqual([await p.says("B2"), await p.says("B3"), await p.text("counter")], ["1", "flagged", "1"]);
  await p.click("B3 E2"); // a flag, and a number that lacks one, are left alone in silence
  assert.deepEqual([await p.page.locator("#notice").isVisible(), await p.says("E3")], [false, "covered"]);
  await p.click("B2");
  assert.deepEqual([await p.says("A3"), await p.says("C3")], ["1", "2"]);
  await p.press("Undo");
  assert.equal(await p.says("A3"), "covered");
  await p.click("B2 E3 A3 C4 D4 E4");
  assert.equal(await p.text("outcome"), "You won");
});

scenario("a win without help sets a best time for its rules, and a new best is announced", async (p) => {
  await p.page.clock.install();
  await p.reload();
  /** @param {string} time @param {string} luck */
  const win = async (time, luck, withHelp = false) => {
    await p.start("Beginner", "Easy", [], luck);
    await p.click("E5");
    await p.page.clock.fastForward(time);
    if (withHelp) await p.press("Hint");
    while (!(await p.text("outcome"))) await p.click(await p.safeCell());
    return p.text("outcome");
  };
  assert.equal(await win("02:00", "Classic"), "You won: a new best");
  assert.match(await p.text("notice"), /A new best time for Beginner, easy: 2:\d\d\.\d/);
  assert.deepEqual([await win("01:00", "Classic", true), await win("03:00", "Classic"), await win("04:00", "Lucky")], ["You won", "You won", "You won: a new best"]);
  await p.reload();
  await p.page.getByText("Best times").click();
  assert.match(await p.text("times"), /^Beginner, easy\s+2:\d\d\.\d\s+Beginner, easy, lucky\s+4:\d\d\.\d\s*$/);
});

/** Returns the cells whose risk, by the odds on show, passes a test. @param {Player} p @param {(percent: number) => boolean} wanted */
const cellsAt = async (p, wanted) => [...(await p.board()).matchAll(/^(\w+), covered, (\d+)%/gm)].filter(([, , risk]) => wanted(Number(risk))).map(([, name]) => name);

scenario("a guess is said to be saved, or punished", async (p) => {
  await p.check("Odds");
  await p.start("Custom", "Off", [8, 8, 40], "Lucky");
  await p.click("A1");
  while (!(await p.page.locator("#notice").isVisible())) await p.click((await cellsAt(p, (risk) => risk > 0 && risk < 100))[0]);
  assert.match(await p.text("notice"), /^Saved! Your guess at \w+ would have hit a mine/);

  await p.start("Expert", "Medium", [], "Strict");
  await p.click("O8");
  while (!(await p.text("outcome"))) await p.click((await cellsAt(p, (risk) => risk > 0 && risk < 100)).at(-1) ?? "");
  assert.match(await p.text("notice"), /^Punished/);
});

scenario("practice judges an answer, argues it, and keeps a streak", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  const board = await p.board();
  /** Returns a safe cell of the position that an action brings. @param {() => Promise<void>} action */
  const safeAfter = async (action) => {
    const [response] = await Promise.all([p.page.waitForResponse(`${server.url}api/practice`), action()]);
    return p.safeCell((await response.json()).save);
  };
  await p.click(await safeAfter(() => p.press("Practice")));
  assert.match(await p.text("outcome"), /^Right/);
  assert.match(await p.text("lesson-title"), /^Why \w+ is safe/);
  await p.click(await safeAfter(() => p.press("Next position")));
  assert.equal(await p.text("streak"), "2");
  const safe = await safeAfter(() => p.press("Next position"));
  await p.press("Hint");
  assert.match(await p.text("lesson-text"), /The proof is medium/);
  await p.click(safe);
  assert.deepEqual([await p.text("outcome"), await p.text("streak")], [`Right, with a hint: ${safe} is safe`, "2"]);
  do {
    await p.press("Next position");
    await p.click((await p.cells(".covered:not(.flag)")).split(" ")[0]);
  } while ((await p.text("outcome")).startsWith("Right"));
  assert.match(await p.text("outcome"), /^No: \w+ (is|may be) a mine/);
  assert.match(await p.text("lesson-title"), /^Why \w+ is safe/);
  assert.deepEqual([await p.text("streak"), await p.page.locator("#board :is(.target, .answer)").count()], ["0", 2]);
  await safeAfter(() => p.check("Hard"));
  await p.press("Hint");
  assert.match(await p.text("lesson-text"), /The proof is hard/);
  await p.press("Play");
  assert.equal(await p.board(), board);
});

scenario("the editor takes keys and buttons, and marks what is impossible", async (p) => {
  await p.press("Editor");
  for (const [name, value] of Object.entries({ rows: 2, cols: 3, mines: 2 })) {
    await p.type(`#editor-${name}`, value);
    await p.page.keyboard.press("Enter");
  }
  await p.click("A2");
  await p.page.keyboard.type("12");
  await p.press("1");
  assert.deepEqual([await p.cells(".mine"), await p.cells(".safe")], ["A1 C1", "B1"]);
  await p.click("A2");
  await p.page.keyboard.type("5");
  await p.idle();
  assert.deepEqual([await p.says("A2"), await p.text("outcome")], ["5, cannot be satisfied", "Impossible position"]);
  await p.press("Undo");
  await p.reload();
  await p.press("Editor");
  await p.click("B1");
  await p.press("Why?");
  assert.match(await p.text("lesson-title"), /^Why B1 is safe/);
  await p.press("Play on from here");
  await p.click("B1");
  assert.equal(await p.text("outcome"), "You won");
});

scenario("text fills the editor", async (p) => {
  /** @param {string} text */
  const paste = async (text) => {
    await p.page.evaluate((data) => document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData: { files: [], getData: () => data } })), text);
    await p.idle();
  };
  await p.bring("3x1x1/.1.", "Analyse");
  assert.match(await p.says("C1") ?? "", /50% chance/);
  await paste("4x1x1\n..02");
  assert.deepEqual([await p.cells(".blamed"), await p.text("lesson-text")], ["D1", "Impossible position: the number at D1 cannot be satisfied."]);
  await paste(". 1\r\n. .\r\n");
  assert.match(await p.says("B2") ?? "", /33% chance/);
});
