// Whole games, luck, best times, practice and the editor.

import assert from "node:assert/strict";
import { pairs, scenario, server, twoLives } from "./scenario.js";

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
  /**
   * @param {string} time
   * @param {string} luck
   */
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
  assert.equal(await win("01:00", "Classic", true), "You won");
  assert.equal(await p.text("notice"), "This sets no best time, because you asked for help.");
  assert.equal(await win("03:00", "Classic"), "You won");
  assert.match(await p.text("notice"), /^Your time is 3:\d\d\.\d\. Your best for Beginner, easy is 2:/);
  assert.equal(await win("04:00", "Lucky"), "You won: a new best");
  await p.reload();
  await p.page.getByText("Best times").click();
  assert.match(await p.text("times"), /^Beginner, easy\s+2:\d\d\.\d\s+Beginner, easy, lucky\s+4:\d\d\.\d\s*$/);
});

scenario("a guess is said to be saved, or punished", async (p) => {
  await p.check("Odds");
  await p.start("Custom", "Off", [8, 8, 40], "Lucky");
  await p.click("A1");
  while (!(await p.page.locator("#notice").isVisible())) {
    await p.click((await p.cells(".spared")).split(" ")[0]);
  }
  assert.match(await p.text("notice"), /^Saved! Your guess at \w+ would have hit a mine/);

  await p.start("Expert", "Medium", [], "Strict");
  await p.click("O8");
  while (!(await p.page.locator("#notice").isVisible())) {
    // a mine that was there already is no punishment
    await ((await p.text("outcome"))
      ? p.press("New game").then(() => p.click("O8"))
      : p.click((await p.cells(".punished")).split(" ").at(-1) ?? ""));
  }
  assert.match(await p.text("notice"), /^Punished/);
});

scenario("practice judges an answer, argues it, and keeps a streak", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  const board = await p.board();
  /**
   * Returns a safe cell of the position that an action brings.
   * @param {() => Promise<void>} action
   */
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
  const wrong = await p.cells(".target");
  const argued = new RegExp(`^(Why )?${wrong} (is a mine|may be either)`);
  assert.ok((await p.text("outcome")).startsWith(`No: ${wrong} `));
  assert.match(await p.text("lesson-title"), argued);
  assert.equal(await p.text("streak"), "0");
  await p.click(await p.cells(".answer"));
  assert.match(await p.text("lesson-title"), /^Why \w+ is safe/);
  await p.click(wrong);
  assert.match(await p.text("lesson-title"), argued);
  await safeAfter(() => p.check("Hard"));
  await p.press("Hint");
  assert.match(await p.text("lesson-text"), /The proof is hard/);
  await p.press("Play");
  assert.equal(await p.board(), board);
});

scenario(
  "practice keeps each streak apart, W is no answer, and the player's flags are told from the given ones",
  async (p) => {
    await p.page.evaluate(() => {
      localStorage["minesweeper.streak.medium"] = '{"now":3,"best":7}';
    });
    await p.press("Practice");
    const [first, second] = (await p.cells(".covered:not(.flag)")).split(" ");
    const given = await p.cells(".flag");
    await p.click(first, "right");
    assert.deepEqual([await p.cells(".own"), await p.cells(".flag")], [first, given]);
    await p.cell(second).press("w");
    await p.idle();
    assert.deepEqual([await p.text("outcome"), await p.text("streak")], ["Find a safe cell", "3"]);
    await p.page.route("**/api/practice", (route) => route.abort());
    await p.page.getByLabel("Evil").filter({ visible: true }).click();
    await p.page.locator("#offline").waitFor();
    await p.page.locator("#offline").waitFor({ state: "hidden" });
    await p.click(second);
    assert.deepEqual(
      [await p.text("best-streak"), await p.page.locator("#practice-form label:has(:checked)").innerText()],
      ["best 7", "Medium"],
    );
  },
);

scenario("New game has the rules that are named beside it, and news ends with its game", async (p) => {
  await p.start("Expert");
  await p.click("A1");
  await p.start("Custom", "Off", [9, 9, 10], "Lucky");
  await p.click("A1");
  while (!(await p.text("outcome"))) {
    // the last cell that the solver names may be a guess
    await p.click(await p.safeCell());
  }
  assert.match(await p.text("notice"), /A new best time for Beginner, lucky/);
  await p.press("Previous game");
  await p.press("New game");
  assert.deepEqual([await p.text("choose"), await p.says("AD16"), await p.text("notice")], ["Expert", "covered", ""]);
});

scenario("a win that luck saved tells of both", async (p) => {
  // Merciful, at a 50/50 with its mine in C1.
  const save = "TVNXUAMAAAAAAAAAAAAAAAAAAAIAAAADAAAAAQAAAAAAAAABAQAABAGRaUIV";
  await p.page.goto(`${server.url}flag.svg`);
  await p.page.evaluate(
    (game) => {
      localStorage.clear();
      sessionStorage.clear();
      localStorage["minesweeper.game"] = game;
    },
    JSON.stringify({ id: "a", save, level: "beginner" }),
  );
  await p.page.goto(server.url);
  await p.idle();
  await p.click("C1");
  assert.match(await p.text("notice"), /^Saved! .* A new best time/);
});

scenario("a game with lives goes on after a mine, and sets no best time", async (p) => {
  await p.start("Beginner", "Off", [], "Classic", "Three");
  await p.press("New game");
  await p.reload();
  assert.deepEqual(
    [
      await p.text("choose"),
      await p.text("lives"),
      (await p.stored()).some((game) => !game.noBestTime && game.outline?.startingLives === 3),
    ],
    ["Beginner, 3 lives", "3", false],
  );

  await p.bring(twoLives);
  await p.click("A1 C1");
  assert.deepEqual(
    [await p.says("C1"), await p.text("lives"), await p.text("counter"), await p.text("outcome")],
    ["known mine", "1", "1", ""],
  );
  assert.match(await p.text("notice"), /hit a mine at C1, and play on with your last life/);
  await p.press("Undo");
  assert.deepEqual([await p.text("lives"), await p.text("notice")], ["2", ""]);
  await p.click("C1 B1 D2 E1");
  assert.deepEqual([await p.says("C2"), await p.says("C1"), await p.says("E1")], ["1", "known mine", "exploded mine"]);
  await p.press("C1 Needed, cost a life 50% risk");
  assert.match(await p.text("lesson"), /C1 was a needed guess, and cost a life/);

  await p.bring("5x2x2/01@../011..", "Analyse");
  await p.click("E2");
  await p.page.keyboard.press("1");
  await p.idle();
  assert.deepEqual([await p.says("C1"), await p.text("counter")], ["known mine", "1"]);
});

scenario("news names its cell, and ends with the next move", async (p) => {
  await p.bring(twoLives);
  await p.click("A1 C1");
  assert.equal(await p.text("notice"), "You hit a mine at C1, and play on with your last life.");
  await p.check("Odds");
  assert.match(await p.text("notice"), /^You hit a mine/);
  await p.page.waitForTimeout(1000); // in which the player reads it
  await p.click("C2");
  assert.equal(await p.text("notice"), "");
});

scenario("a click that was made before some news could be seen does not wipe it", async (p) => {
  await p.bring(twoLives);
  await p.click("A1");
  await p.slowDown(1200);
  await p.click("C1 C2");
  assert.deepEqual([await p.says("C2"), (await p.text("notice")).slice(0, 20)], ["1", "You hit a mine at C1"]);
});

scenario("Play on says that a finished position starts again", async (p) => {
  await p.bring("3x2x1/01X/011");
  assert.deepEqual([await p.cells(".open"), (await p.text("notice")).includes("from the start")], ["", true]);
});

scenario("the dialog opens on the rules that its button names", async (p) => {
  const chosen = async () => {
    await p.page.locator("#choose").click();
    const names = await p.page.locator("#setup label:has(:checked)").allInnerTexts();
    await p.press("Cancel");
    return names.join(" ");
  };
  await p.start("Intermediate", "Easy", [], "Strict", "Two");
  await p.click("A1");
  await p.start("Expert");
  await p.press("Previous game");
  assert.equal(await chosen(), "Intermediate Easy Strict Two");
  const { save } = await p.ask("play", { new: { level: "beginner", lives: 4 }, deal: "any" });
  await p.bring(save);
  assert.equal(await chosen(), "Beginner Any Classic 4");
});
