// Hints, proofs, odds and the review.

import assert from "node:assert/strict";
import { gamble, pairs, scenario } from "./scenario.js";

scenario("a hint says where to look, and then why", async (p) => {
  await p.press("Hint");
  assert.equal(await p.text("lesson-title"), "Start anywhere");
  await p.bring(gamble);
  await p.click("A1");
  await p.press("Hint");
  assert.equal(await p.text("lesson-title"), "Where to look");
  assert.deepEqual([await p.cells(".more"), await p.cells(":is(.safe, .mine, .target)")], ["B1", ""]);
  await p.press("Show why");
  assert.equal(await p.text("lesson-title"), "Why D1 is safe: 1 of 2");
  assert.deepEqual([await p.cells(".mine.fresh"), await p.cells(".target")], ["C1", "D1"]);
  await p.click("C1", "right"); // which keeps the proof
  await p.press("Next");
  assert.match(await p.text("lesson-text"), /so D1 is safe/);
  assert.deepEqual([await p.says("C1"), await p.cells(".safe.fresh.target")], ["flagged, proven a mine", "D1"]);
  await p.click("D1");
  assert.equal(await p.text("lesson-title"), "");
});

scenario("a line has two sides, of two colours and shapes", async (p) => {
  await p.bring("3x2x2/.../121");
  await p.check("Why?");
  await p.click("C1");
  assert.deepEqual(
    [await p.cells(".more"), await p.cells(".less"), await p.cells(".by-more"), await p.cells(".by-less")],
    ["B2", "A2", "A1 B1 C1", "A1 B1"],
  );
  const [more, less] = await Promise.all(
    ["B2", "A2"].map((name) =>
      p.cell(name).evaluate((cell) => [getComputedStyle(cell).boxShadow, getComputedStyle(cell).borderRadius]),
    ),
  );
  assert.ok(more[0] !== less[0] && more[1] !== less[1]);
});

scenario("what is supposed is not shown as proven, and is taken back", async (p) => {
  await p.bring("5x4x4/...../.2.3./..1../.....");
  await p.press("Hint");
  await p.press("Show why");
  assert.match(await p.text("lesson-text"), /^Imagine/);
  const target = await p.cells(".target");
  await p.press("Next");
  assert.ok((await p.cells(".supposed-safe")) !== "" && (await p.cells(":is(.safe, .mine)")) === "");
  /** @type {string[]} */
  const seen = [];
  while (await p.page.locator("#next").isEnabled()) {
    await p.press("Next");
    assert.equal(await p.cells(".target"), target);
    seen.push(await p.cells(":is(.supposed-safe, .supposed-mine)"));
    assert.equal(await p.cells(":is(.supposed-safe, .supposed-mine):is(.safe, .mine)"), "");
    if ((await p.text("lesson-text")).includes("That is impossible")) {
      assert.equal(await p.cells(".supposed-mine.fresh"), target, "the sums count it as a mine");
    }
  }
  assert.ok(seen.some((cells, n) => n > 0 && cells.length < seen[n - 1].length));
  assert.deepEqual(
    [await p.cells(".safe"), await p.text("lesson-title")],
    [target, `Why ${target} is safe: 5 of 5`],
    "it ends with the cell in question",
  );
});

scenario("easy steps are folded", async (p) => {
  await p.bring("5x2x6/3.4.3/.....");
  await p.check("Why?");
  await p.click("C2");
  assert.match(await p.text("lesson"), /^Why C2 is safe: 2 of 2[^]*mines are plain to see/);
  assert.equal(await p.cells(".mine"), "B1 D1 A2 B2 D2 E2");
  await p.press("Back");
  assert.match(await p.text("lesson-text"), /^These 6 mines are plain to see/);
  await p.press("Show each");
  assert.match(await p.text("lesson-title"), /1 of 3/);
});

scenario("a wrong flag is named, in a hint and in the review", async (p) => {
  await p.bring("5x3x2/FHHHH/11211/00000");
  await p.press("Hint");
  assert.deepEqual([await p.text("lesson-title"), await p.cells(".wrong")], ["The flag at A1 is wrong", "A1"]);
  await p.check("Why?");
  await p.click("E1");
  assert.match(await p.text("lesson-notes"), /The flag at A1 is wrong/);
  await p.check("Reveal");
  await p.click("A2");
  await p.page.getByText("You had a wrong flag at A1").waitFor();
  await p.press(/^A2 Certain mine chord, lost here/);
  assert.match(await p.text("lesson-lead"), /It trusted the wrong flag at A1/);
});

scenario("a best guess can be clicked under a flag", async (p) => {
  await p.bring("3x2x1/01F/01F");
  await p.press("Hint");
  assert.match(await p.text("lesson"), /A guess is needed: C\d[^]*50\/50[^]*takes the flag off/);
  await p.click(await p.cells(".target"));
  assert.notEqual(await p.text("outcome"), "");
});

scenario("a best guess that is not the safest is explained", async (p) => {
  await p.bring("5x4x5/2..../...../12221/00000");
  await p.press("Hint");
  assert.match(
    await p.text("lesson-text"),
    /B2 is more likely to clear the board without hitting a mine: 50% against 33%/,
  );
  assert.deepEqual(
    [await p.cells(".target"), await p.cells(".rival"), await p.text("legend")],
    ["B2", "C1 D1 E1 E2", "Its rivals"],
  );
  await p.check("Why?");
  await p.click("D1");
  assert.match(await p.text("lesson-text"), /B2 is a better guess/);
  assert.deepEqual([await p.cells(".target"), await p.cells(".answer"), await p.cells(".rival")], ["D1", "B2", ""]);
});

scenario("Why answers for any cell, and Hint does not go on with it", async (p) => {
  await p.bring(gamble);
  await p.click("A1");
  await p.check("Why?");
  await p.click("E3");
  assert.match(await p.text("lesson"), /E3 may be either[^]*50%[^]*First open D1/);
  await p.click("D2");
  assert.match(await p.text("lesson"), /D2 is already open[^]*Its 2 counts the mines in the 5 covered cells/);
  await p.click("D1");
  await p.press("Hint");
  assert.equal(await p.text("lesson-title"), "Where to look");
});

scenario("the odds follow the game", async (p) => {
  await p.check("Odds");
  assert.match(await p.text("odds-note"), /after your first click/);
  await p.bring(gamble);
  assert.equal(await p.cell("E3").innerText(), "13");
  await p.click("A1");
  assert.equal(await p.says("E3"), "covered, 50% chance of a mine");
  assert.match(await p.text("legend"), /% chance of a mine/);
});

// Each has the position "6x2x2/.101../.101..": the guess on the left is needed, and that on the right is not.
const underLuck = {
  merciful: "TVNXUAMAAAAAAAAAAAAAAAAAAAIAAAAGAAAAAgAAAAAAAAAAAQABUAD8wA+Dpxkh",
  strict: "TVNXUAMAAAAAAAAAAAAAAAAAAAIAAAAGAAAAAgAAAAAAAAAAAgABUAD8wA8NKB7C",
  lucky: "TVNXUAMAAAAAAAAAAAAAAAAAAAIAAAAGAAAAAgAAAAAAAAAAAwABUAD8wA/Bgh5c",
};

scenario("the odds say what luck does to a guess", async (p) => {
  await p.check("Odds");
  for (const [save, spared, punished, byChance] of [
    [underLuck.merciful, "A1 A2", "", "E1 E2"],
    [underLuck.strict, "A1 A2", "E1 E2", ""],
    [underLuck.lucky, "A1 E1 A2 E2", "", ""],
  ]) {
    await p.bring(save);
    assert.deepEqual(await Promise.all([".spared", ".punished", ".odds"].map(p.cells)), [spared, punished, byChance]);
    assert.equal(await p.says("A1"), "covered, a guess that luck makes safe");
    assert.equal((await p.text("legend")).includes("always hits"), punished !== "");
  }
});

// The position "5x4x5/2..../...../12221/00000" under merciful luck.
const mercifulGuess = "TVNXUAMAAAAAAAAAAAAAAAAAAAQAAAAFAAAABQAAAAAAAAAAAQABpgEAAwDw//+pjUeJ";

scenario("a guess has no rivals where luck makes all guesses equal", async (p) => {
  await p.bring(mercifulGuess);
  await p.press("Hint");
  assert.match(await p.text("lesson"), /^A guess is needed[^]*will not hit a mine/);
  assert.equal(await p.cells(".rival"), "");
});

scenario("Play on from a review takes off the flag that it has proven wrong, and no other", async (p) => {
  await p.bring("3x4x2/hmm/h2h/hhh/0hh");
  await p.click("A1 A3", "right");
  await p.click("B2");
  await p.press(/^B2/);
  await p.press("Play on from here");
  assert.deepEqual([await p.cells(".flag"), await p.text("notice")], ["A1", "Taken off: the wrong flag at A3."]);
  await p.click("A3");
  assert.equal(await p.says("A3"), "empty");
});

scenario("a review revisits each guess, and plays on from it", async (p) => {
  await p.bring(gamble);
  await p.click("A1 E3 E2");
  await p.press("E2 Certain mine, lost here 100% risk");
  assert.deepEqual(
    [await p.text("solved"), await p.text("efficiency"), await p.text("survival")],
    ["2 of 4", "67%", "0%"],
  );
  assert.match(await p.text("lesson-title"), /^Why E2 is a mine/);
  await p.press("E3 Needless 50% risk");
  assert.match(await p.text("lesson-title"), /^Why D1 is safe/);
  assert.deepEqual([await p.cells(".target"), await p.cells(".answer")], ["E3", "D1"]);
  await p.press("Back to the game");
  assert.equal(await p.says("E2"), "exploded mine");
  await p.press("E3 Needless 50% risk");
  await p.press("Play on from here");
  await p.click("D1 E1 E3");
  await p.page.locator("#survival", { hasText: "100%" }).waitFor();

  await p.bring("..*/...");
  await p.click("A1 C2");
  await p.press("C2 Needed 50% risk");
  assert.match(await p.text("lesson-text"), /This cell and C1 are equally good/);
  assert.equal(await p.cells(".target"), "C2");
});

scenario("a walled-in 50/50 is not called needless", async (p) => {
  await p.bring("6x2x2/m101mh/h101hh");
  await p.click("A1");
  await p.press("A1 Needed, lost here 50% risk");
  assert.match(await p.text("lesson"), /Leave A1 for later/);
});

scenario("a new game does not wait for a review", async (p) => {
  await p.bring(pairs);
  await p.page.route("**/api/review", () => {});
  await p.click("B3");
  await p.press("New game");
  assert.deepEqual([await p.says("B3"), await p.page.locator("#offline").isVisible()], ["covered", false]);
});

scenario("the review argues the flag that lost, and counts wasted clicks", async (p) => {
  await p.bring("..*...*...");
  await p.click("J1 D1 F1");
  await p.click("A1 E1", "right");
  await p.click("A1 A1 A1 A1 A1 F1");
  await p.press(/^F1 .*lost here/);
  assert.match(await p.text("lesson"), /It trusted the wrong flag at E1[^]*Why the flag at E1/);
  assert.doesNotMatch(await p.text("lesson-title"), /A1/);
  assert.equal(await p.text("efficiency"), "9%");
});

scenario("what a click is said to do is what it does, and a lesson ends with a flag that it counts", async (p) => {
  await p.bring("3x2x1/01F/01F");
  await p.check("Flag");
  await p.press("Hint");
  assert.doesNotMatch(await p.text("lesson"), /takes the flag off/);
  await p.cell("B1").press("w");
  await p.idle();
  assert.doesNotMatch(await p.text("lesson"), /Click a covered cell/);
  await p.check("Why?");
  assert.match(await p.text("lesson"), /Click a covered cell/);
  await p.click("C1");
  assert.match(await p.text("lesson"), /nothing proves it/);

  await p.bring("5x1x2/1F1hm");
  await p.check("Why?");
  await p.click("D1");
  assert.match(await p.text("lesson-title"), /^Why D1 is safe/);
  await p.click("B1", "right");
  assert.equal(await p.text("lesson-title"), "");
});

scenario("Why works after a loss", async (p) => {
  await p.bring(gamble);
  await p.click("A1 C1");
  await p.check("Why?");
  await p.click("C1");
  assert.deepEqual([await p.text("outcome"), await p.text("lesson-title")], ["Before move 2", "Why C1 is a mine"]);
});

scenario(
  "the review of a chord argues the flag that could be proven wrong, after it has named the mistake",
  async (p) => {
    await p.bring("3x4x2/hmm/h2h/hhh/0hh");
    await p.click("A1 A3", "right");
    await p.click("B2");
    await p.press(/^B2/);
    assert.match(await p.text("lesson"), /^Your chord on B2 [^]* at A1 and A3\.\s+Why the flag at A3 is wrong/);
  },
);
