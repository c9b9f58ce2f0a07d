// What the page names, or acts on, is in sight.

import assert from "node:assert/strict";
import { gamble, scenario } from "./scenario.js";

const smallPhone = { viewport: { width: 320, height: 568 } };
const sideways = { viewport: { width: 844, height: 390 } };

/**
 * Returns the text of an expert position that has some rows at each of some places, and is covered elsewhere.
 * @param {{row: number, col: number, rows: string[]}[]} patches
 */
function expertWith(...patches) {
  const cells = Array.from({ length: 16 }, () => Array(30).fill("."));
  for (const { row, col, rows } of patches) {
    rows.forEach((text, down) => cells[row + down].splice(col, text.length, ...text));
  }
  return ["30x16x99", ...cells.map((row) => row.join(""))].join("/");
}

for (const viewport of [{ width: 900, height: 700 }, smallPhone.viewport]) {
  scenario(
    `the cursor stays wholly in sight at ${viewport.width}×${viewport.height}, and a key plays it at once`,
    async (p) => {
      await p.start("Expert");
      const ways = { ArrowRight: 21, ArrowDown: 15, End: 1, ArrowLeft: 21, PageUp: 1, ArrowUp: 5, Home: 1 };
      for (const [key, times] of Object.entries(ways)) {
        for (let n = 0; n < times; n++) {
          await p.keys(key);
          assert.ok(await p.sees("#board :focus"), `${key} to ${await p.cells(":focus")}`);
        }
      }
      await p.keys(`${"ArrowRight ".repeat(19)}f End f Home f`);
      assert.equal(await p.cells(".flag"), "A1 T1 AD1");
      await p.keys("u u");
      assert.ok(await p.sees('[aria-label^="AD1,"]'), "an undo shows what it took back");
    },
    { viewport },
  );
}

scenario(
  "a guess is in sight, however far its rivals are",
  async (p) => {
    await p.bring(expertWith({ row: 2, col: 2, rows: ["1"] }, { row: 13, col: 27, rows: ["1"] }));
    await p.press("Hint");
    await p.keys("Escape");
    assert.equal(await p.text("lesson-title"), "", "Escape closes a lesson from anywhere");
    await p.press("Hint");
    assert.match(await p.text("lesson-title"), /^A guess is needed/);
    assert.ok(await p.sees("#board .target"));
    await p.cell("P8").focus();
    await p.keys("ArrowRight w");
    assert.equal(await p.text("lesson-title"), "Q8 may be either");
    assert.deepEqual([await p.sees("#board .target"), await p.sees("#board .answer")], [true, false]);
  },
  smallPhone,
);

scenario(
  "Why? keeps its cell in sight, where the hardest step of the proof is far away",
  async (p) => {
    // A pair of numbers at the left end decides the first cell, and single numbers lead from there along the row.
    await p.bring(`30x2x10/${".".repeat(30)}/${"11.".repeat(10)}`);
    await p.keys("ArrowUp End w");
    assert.match(await p.text("lesson-title"), /^Why AD1 is/);
    assert.deepEqual([await p.sees("#board .target"), await p.sees("#board .more")], [true, true]);
  },
  smallPhone,
);

scenario(
  "a game that is brought in is shown at its open cells",
  async (p) => {
    await p.bring(expertWith({ row: 13, col: 27, rows: ["1"] }));
    assert.ok(await p.sees("#board .open"));
  },
  smallPhone,
);

for (const screen of [smallPhone, sideways]) {
  const size = `${screen.viewport.width}×${screen.viewport.height}`;
  scenario(
    `a failure is in sight at ${size}`,
    async (p) => {
      await p.page.locator("#choose").click();
      await p.check("Custom");
      for (const [name, value] of Object.entries({ rows: 5, cols: 5, mines: 25 })) {
        await p.type(`#custom [name=${name}]`, value);
      }
      await p.keys("Enter");
      assert.equal(await p.text("setup-error"), "25 mines, but a 5×5 board takes 0 to 24.");
      assert.ok(await p.sees("#setup-error"));
      await p.press("Cancel");

      await p.click("A1");
      await p.press("New game");
      await p.page.getByText("Recent games", { exact: true }).click();
      await p.pause();
      await p.page.route("**/api/*", (route) => route.fulfill({ status: 400, json: { error: "no" } }));
      await p.press(/^Beginner .*1 move/);
      assert.deepEqual([await p.text("notice"), await p.sees("#notice")], ["No.", true]);
    },
    screen,
  );

  scenario(
    `after a loss at ${size} the mistake is named first, and a button leads to the review`,
    async (p) => {
      await p.bring(gamble);
      await p.click("A1 C1");
      await p.page.getByText("C1 was a certain mine, and lost the game.").waitFor();
      assert.ok(await p.sees("#lesson-lead"));
      await p.press("Review");
      assert.ok(await p.sees("#guesses button"));
      await p.keys("Enter");
      assert.match(await p.text("lesson"), /^C1 was a certain mine/);
      assert.deepEqual([await p.sees("#lesson-lead"), await p.sees("#board .target")], [true, true]);
    },
    screen,
  );
}
