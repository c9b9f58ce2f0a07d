// The mouse, fingers and keys.

import assert from "node:assert/strict";
import { gamble, pairs, phone, scenario } from "./scenario.js";

/** @import {Player} from "./harness.js" */

/** @param {Player} p */
async function openPairs(p) {
  await p.bring(pairs);
  await p.click("A1");
}

scenario("the buttons reveal, flag and chord in every order", async (p) => {
  await openPairs(p);
  const rowThree = () => Promise.all(["A3", "B3", "C3"].map(p.says)).then((says) => says.join(" "));
  const untouched = "covered covered covered";
  const flagged = "covered flagged covered";
  const chorded = "1 flagged 2";
  for (const [script, want] of [
    ["B3 R L l r", flagged],
    ["B3 R L r l", flagged],
    ["B3 L R l r", untouched],
    ["B3 M m", untouched],
    ["B3 R r R L l r", untouched],
    ["B3 L A3 l", "1 covered covered"],
    ["B3 L off l", untouched],
    ["off L B3 l", untouched],
    ["B3 R A3 r", flagged],
    ["B3 R r B2 L R l r", chorded],
    ["B3 R r B2 L R r l", chorded],
    ["B3 R r B2 R L l r", chorded],
    ["B3 R r B2 R L r l", chorded],
    ["B3 R r B2 M m", chorded],
    ["B3 R r B2 L l", chorded],
    ["B3 R L B2 l r", chorded],
    ["B3 R r B2 R r", flagged],
    ["B3 R r B2 L R off l B2 r", flagged],
    ["B3 R r E2 L R r A3 l", flagged],
    ["B3 R L A1 l B2 L l r", chorded],
  ]) {
    await p.mouse(script);
    await p.idle();
    assert.equal(await rowThree(), want, script);
    while ((await rowThree()) !== untouched) await p.press("Undo");
  }
  await p.page.keyboard.down("Control");
  await p.mouse("B3 L l");
  await p.page.keyboard.up("Control");
  await p.page.keyboard.down("Shift");
  await p.mouse("E3 L l B2 L l");
  await p.idle();
  assert.deepEqual([await rowThree(), await p.says("E3")], [chorded, "covered"]);
});

scenario("a click on a rounded corner counts", async (p) => {
  await openPairs(p);
  const { x, y } = await p.point("C3", 0.02, 0.02);
  await p.page.mouse.click(x, y);
  await p.idle();
  assert.equal(await p.says("C3"), "2");
});

scenario("what a release would open looks pressed", async (p) => {
  await openPairs(p);
  for (const [script, want] of [
    ["A3 L", "A3"],
    ["E4", "E4"],
    ["off", ""],
    ["l B3 R", ""],
    ["L B2", "A3 C3"],
    ["off l r", ""],
  ]) {
    await p.mouse(script);
    await p.idle();
    assert.equal(await p.cells("[data-pressed]"), want, script);
  }
});

scenario("on a slow line moves show at once, keep their order, and go together", async (p) => {
  await openPairs(p);
  const release = await p.holdMoves();
  let requests = 0;
  p.page.on("request", (request) => {
    requests += Number(request.method() === "POST");
  });
  await p.mouse("A3 R r R r B3 R r B2 L l E3 L l");
  assert.deepEqual(
    [await p.cells(".flag"), await p.cells(".opening"), await p.text("counter")],
    ["B3", "A3 C3 E3", "1"],
  );
  await p.page.getByText("Waiting for the server").waitFor();
  await release();
  assert.deepEqual(
    [await p.says("A3"), await p.says("B3"), await p.says("C3"), await p.says("E3")],
    ["1", "flagged", "2", "1"],
  );
  assert.equal(requests, 2);
});

scenario("a number flags its mines, if that is chosen", async (p) => {
  await openPairs(p);
  await p.click("A3 A2");
  assert.equal(await p.cells(".flag"), "");
  await p.page.getByText("How to play").click();
  await p.page.getByLabel("A click on a number flags").check();
  await p.reload();
  await p.click("C2 A2");
  assert.equal(await p.cells(".flag"), "B3");
});

scenario(
  "a phone flags by a long press, and takes two thumbs at once",
  async (p) => {
    await p.bring(pairs);
    await p.still("touch");
    await p.cell("A1").tap();
    await p.idle();
    const session = await p.page.context().newCDPSession(p.page);
    /**
     * @param {"touchStart" | "touchEnd"} type
     * @param {string[]} names
     */
    const touch = async (type, ...names) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: await Promise.all(
          names.map(async (name) => ({ ...(await p.point(name)), id: name.charCodeAt(0) })),
        ),
      });
    await touch("touchStart", "B3");
    await p.page.locator('[aria-label="B3, flagged"]').waitFor();
    await touch("touchEnd");
    await p.page.clock.install(); // so that a slow machine makes no long press of a tap
    await p.page.clock.pauseAt(Date.now() + 60_000);
    await touch("touchStart", "A3");
    await touch("touchStart", "A3", "E3");
    assert.equal(await p.cells("[data-pressed]"), "A3 E3");
    await touch("touchEnd", "A3");
    await touch("touchEnd");
    await p.page.clock.resume();
    await p.check("Flag");
    await p.cell("D3").tap();
    await p.idle();
    assert.deepEqual([await p.says("A3"), await p.says("E3"), await p.cells(".flag")], ["1", "1", "B3 D3"]);
  },
  phone,
);

scenario("the keyboard plays, and a held key moves once", async (p) => {
  await p.bring(pairs);
  for (const key of ["Enter", "ArrowDown", "ArrowDown", "ArrowRight"]) await p.page.keyboard.press(key);
  for (let n = 0; n < 4; n++) await p.page.keyboard.down("f");
  await p.page.keyboard.up("f");
  for (const key of ["End", "w"]) await p.page.keyboard.press(key);
  await p.idle();
  assert.match((await p.says("B3")) ?? "", /^flagged/);
  assert.match(await p.text("lesson-title"), /^Why E3 is safe/);
  for (const key of ["Escape", "u", "o"]) await p.page.keyboard.press(key);
  await p.idle();
  assert.equal(await p.says("B3"), "covered, 100% chance of a mine");
});

scenario("a new game has the focus, and the Reveal tool", async (p) => {
  for (const start of [() => p.press("New game"), () => p.start("Intermediate")]) {
    await p.check("Flag");
    await start();
    await p.page.keyboard.press("Enter");
    await p.idle();
    assert.notEqual(await p.cells(".open"), "");
  }
});

/**
 * Stops so many glides with a touch, and checks that none opens a cell. A touch that a slow machine sends too late
 * does not count.
 * @param {import("./harness.js").Player} p
 * @param {number} glides
 */
async function stopGlides(p, glides) {
  const mostTries = 12 * glides;
  for (let stopped = 0, tries = 0; stopped < glides; tries++) {
    assert.ok(tries < mostTries, `only ${stopped} of ${tries} touches came while the board was gliding`);
    const open = await p.cells(".open");
    if (!(await p.flickAndStop())) continue;
    assert.equal(await p.cells(".open"), open);
    stopped++;
  }
}

scenario(
  "a touch that stops a gliding board opens nothing",
  async (p) => {
    await p.start("Custom", "Off", [30, 100, 600]);
    await stopGlides(p, 3);
  },
  phone,
);

scenario(
  "a touch that stops a gliding page opens nothing, when that is zoomed",
  async (p) => {
    assert.ok((await p.pinch(2)) > 1.3);
    await stopGlides(p, 5);
  },
  phone,
);

scenario(
  "a second tap on a slow line does not land on the board that has come under the finger",
  async (p) => {
    await p.bring(pairs);
    await p.click("A3");
    const point = await p.point("C2");
    await p.press("New game");
    await p.page.getByText("Recent games", { exact: true }).click();
    await p.pause();
    const game = p.page.locator("#games button");
    await game.evaluate((e, y) => scrollBy(0, e.getBoundingClientRect().y + 18 - y), point.y);
    await p.slowDown(500);
    await p.touch(point);
    await p.page.waitForFunction(() => scrollY === 0);
    await p.page.waitForTimeout(200);
    await p.touch(point);
    await p.frames();
    await p.idle();
    assert.equal(await p.cells(".open"), "A3");
    await p.still("touch");
    await p.touch(point);
    await p.page.locator('[aria-label="C2, 2"]').waitFor();
  },
  phone,
);

scenario("H, O and U work after a click on a button, and the dialog starts at the chosen level", async (p) => {
  await p.bring(gamble);
  await p.click("A1 D1");
  await p.press("Undo");
  await p.keys("h");
  assert.equal(await p.text("lesson-title"), "Where to look");
  await p.press("Hint");
  await p.keys("u o");
  assert.equal(await p.says("A1"), "covered, 13% chance of a mine");
  await p.start("Expert");
  await p.page.locator("#choose").click();
  assert.equal(await p.page.locator(":focus").getAttribute("value"), "expert");
});

scenario(
  "a double tap does one thing",
  async (p) => {
    await p.start("Expert");
    await p.page.locator("#choose").tap();
    await p.doubleTap("#setup-cancel");
    await p.press("Open or paste…");
    await p.page.locator("#import-text").fill("*.\n..");
    await p.doubleTap("#import-play", "mouse");
    assert.deepEqual(
      (await p.stored()).map(({ outline }) => outline?.moves),
      [0],
    );
    let positions = 0;
    p.page.on("request", (request) => {
      positions += Number(request.url().endsWith("practice"));
    });
    await p.press("Practice");
    await p.doubleTap("#next-position");
    assert.equal(positions, 2);
  },
  phone,
);

scenario("a key does not play a cell that is out of sight", async (p) => {
  await p.start("Custom", "Off", [60, 60, 600]);
  await p.page.locator("#scroller").evaluate((e) => e.scrollTo(900, 900));
  await p.page.keyboard.press("Enter");
  await p.idle();
  assert.equal(await p.cells(".open"), "");
  await p.page.keyboard.press("Enter");
  await p.idle();
  assert.notEqual(await p.cells(".open"), "");
});

scenario("a second Enter or Space on a control does not reach what has the focus by then", async (p) => {
  await p.bring(gamble);
  await p.click("E3");
  await p.keys("Home ArrowRight ArrowRight ArrowUp ArrowUp"); // to a mine
  await p.press("New game");
  for (const key of ["Enter", "Space"]) {
    await p.page.locator("#previous-game").focus();
    await p.keys(`Shift ${key}`);
    await p.keys(key);
    assert.deepEqual([await p.cells(".open"), await p.cells(":focus")], ["E3", "C1"], key);
    await p.page.locator("#choose").focus();
    await p.keys(`Shift ${key} Enter`);
    assert.ok(await p.page.locator("#setup").isVisible());
    await p.page.locator("#setup-start").focus();
    await p.keys(`Shift ${key}`);
    await p.keys(key);
    assert.equal(await p.cells(".open"), "", key);
  }
  await p.keys("ArrowRight Enter");
  assert.notEqual(await p.cells(".open"), "", "after another key, Enter plays at once");
  await p.page.locator("#undo").focus();
  await p.keys("Enter"); // which disables Undo
  await p.keys("Enter");
  assert.equal(await p.cells(".open"), "");
});

scenario("on a slow line the second Enter is timed from the answer", async (p) => {
  const release = await p.holdMoves();
  await p.page.locator("#new").press("Enter");
  await p.page.waitForTimeout(1100);
  await release();
  await p.keys("Enter");
  assert.equal(await p.cells(".open"), "");
});
