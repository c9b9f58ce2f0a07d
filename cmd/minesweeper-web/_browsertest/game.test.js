import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, Player, Server } from "./harness.js";

/** @import {Browser, BrowserContextOptions} from "playwright-core" */

const server = new Server();
/** @type {Browser} */ let browser;

before(async () => {
  await server.start();
  browser = await launch();
});

after(async () => {
  await browser?.close();
  await server.remove();
});

/** @param {string} name @param {(player: Player) => Promise<void>} story @param {BrowserContextOptions} [options] */
function scenario(name, story, options) {
  test(name, async () => {
    const player = await Player.arrive(browser, server.url, options);
    await story(player);
    assert.deepEqual(player.faults, []);
    await player.page.context().close();
  });
}

// From A1, two rows open, and the third takes a pair of numbers.
const pairs = ".....\n.....\n.*.*.\n.....";
// From A1, C1 is a mine, E1 is safe, and E2 and E3 are a 50/50 until it is open.
const gamble = "..*..\n....*\n.....";

scenario("reveals, flags, chords, undoes and wins", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  await p.click("B3", "right");
  assert.deepEqual([await p.says("B2"), await p.says("B3"), await p.text("counter")], ["1", "flagged", "1"]);
  await p.click("B3 C2"); // a flag, and a number that lacks one, are left alone in silence
  assert.equal(await p.page.locator("#notice").isVisible(), false);
  await p.click("B2");
  assert.deepEqual([await p.says("A3"), await p.says("C3")], ["1", "2"]);
  await p.press("Undo");
  assert.equal(await p.says("A3"), "covered");
  await p.click("B2 E3 A3 C4 D4 E4");
  assert.equal(await p.text("outcome"), "You won");
});

scenario("quick clicks keep their order on a slow line", async (p) => {
  await p.bring(pairs);
  let delay = 300;
  await p.page.route("**/api/play", (route) => setTimeout(() => route.continue(), (delay = Math.max(delay - 100, 0))));
  await p.cell("A1").click();
  for (const name of ["A3", "A3", "B3"]) await p.cell(name).click({ button: "right" });
  await p.click("B2");
  assert.deepEqual([await p.says("A3"), await p.says("B3"), await p.says("C3")], ["1", "flagged", "2"]);
});

scenario("a win without help sets a best time, and the timer runs", async (p) => {
  await p.page.clock.install();
  await p.page.reload();
  /** @param {boolean} withHelp */
  const win = async (withHelp) => {
    await p.start("Beginner", "Easy");
    await p.click("E5");
    await p.page.clock.fastForward(withHelp ? 10_000 : 65_000);
    if (withHelp) await p.press("Hint");
    while (!(await p.text("outcome"))) { // asks the server behind the page's back
      const { save } = JSON.parse(await p.page.evaluate(() => localStorage["minesweeper.game"]));
      const { cell } = await (await fetch(`${server.url}api/explain`, { method: "POST", body: JSON.stringify({ save }) })).json();
      await p.click(String.fromCharCode(65 + cell.col) + (cell.row + 1));
    }
  };
  await win(false);
  assert.match(await p.text("timer"), /^1:\d\d$/);
  assert.match(await p.text("review"), /no guess/);
  await win(true);
  await p.page.reload();
  await p.page.getByText("Best times").click();
  assert.match(await p.text("times"), /^Beginner, easy\s+1:\d\d\.\d\s*$/);
});

scenario("expert fits the window, and custom sizes are checked", async (p) => {
  await p.start("Expert", "Evil");
  await p.click("O8");
  await p.press("Hint");
  const overflows = () => [...document.querySelectorAll("html, #scroller, aside")].some((e) => e.scrollWidth > e.clientWidth || e.scrollHeight > e.clientHeight);
  assert.equal(await p.page.evaluate(overflows), false);
  await p.start("Custom", "Off", [3, 3, 9]);
  assert.match(await p.text("setup-error"), /9 mines/);
  await p.press("Cancel");
  assert.equal(await p.says("O8"), "empty");
  await p.start("Custom", "Off", [100, 100, 1500]);
  assert.equal(await p.says("CV100"), "covered");
});

scenario("a phone flags by a long press", async (p) => {
  await p.bring(pairs);
  await p.cell("A1").tap();
  const box = await p.cell("B3").boundingBox();
  assert.ok(box);
  const touch = await p.page.context().newCDPSession(p.page);
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: box.x + 9, y: box.y + 9 }] });
  await p.page.locator('[aria-label="B3, flagged"]').waitFor();
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await p.check("Flag");
  await p.cell("D3").tap();
  await p.idle();
  assert.deepEqual([await p.says("B3"), await p.says("D3")], ["flagged", "flagged"]);
  await p.start("Expert", "Medium");
  assert.equal(await p.page.evaluate(() => document.documentElement.scrollWidth), 390);
}, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

scenario("the keyboard plays", async (p) => {
  await p.bring(pairs);
  await p.page.locator("#tools :checked").focus();
  for (const key of ["Tab", "Enter", "ArrowDown", "ArrowDown", "ArrowRight", "f", "End", "w"]) await p.page.keyboard.press(key);
  await p.idle();
  assert.match(await p.says("B3") ?? "", /^flagged/);
  assert.match(await p.text("lesson-title"), /^Why E3 is safe/);
  for (const key of ["u", "o"]) await p.page.keyboard.press(key);
  await p.idle();
  assert.equal(await p.says("B3"), "covered, 100% chance of a mine");
});

scenario("a hint says where to look, and then why", async (p) => {
  await p.press("Hint");
  assert.equal(await p.text("lesson-title"), "Start anywhere");
  await p.bring(gamble);
  await p.click("A1");
  await p.press("Hint");
  assert.equal(await p.text("lesson-title"), "Where to look");
  assert.match(await p.board(), /clue/);
  assert.doesNotMatch(await p.board(), /proven/);
  await p.press("Show why");
  assert.match(await p.text("lesson-title"), /^Why D1 is safe: step 1 of 2/);
  assert.equal(await p.says("C1"), "covered, beside a clue, proven a mine, by this step");
  await p.press("Next");
  assert.match(await p.text("lesson-text"), /known mine, so D1 is safe/);
  assert.deepEqual([await p.says("C1"), await p.says("D1")], ["covered, proven a mine", "covered, beside a clue, proven safe, by this step"]);

  await p.check("Why?");
  await p.click("E3");
  assert.match(await p.text("lesson-text"), /Nothing on the board proves what it is.*50%/);
  await p.bring("3x2x1\n01.\n01.");
  await p.press("Hint");
  assert.match(await p.text("lesson-text"), /The best guess is C\d: the chance of a mine there is 50%/);
});

scenario("the odds follow the game", async (p) => {
  await p.check("Odds");
  assert.match(await p.text("odds-note"), /after your first click/);
  await p.bring(gamble);
  assert.equal(await p.cell("E3").innerText(), "13%");
  await p.click("A1");
  assert.equal(await p.cell("E3").innerText(), "50%");
});

scenario("a review revisits each guess, and plays on from it", async (p) => {
  await p.bring(gamble);
  await p.click("A1 E3 E2");
  assert.equal(await p.text("outcome"), "You hit a mine");
  assert.deepEqual([await p.text("solved"), await p.text("efficiency"), await p.text("survival")], ["2 of 4", "67%", "0%"]);
  await p.press("E2 Certain mine 100% risk");
  assert.match(await p.text("lesson-title"), /^Why E2 is a mine/);
  await p.press("E3 Needless 50% risk");
  assert.match(await p.text("lesson-title"), /^Why D1 is safe/);
  assert.equal(await p.says("E3"), "covered, 50% chance of a mine, the cell in question");
  await p.press("Back to the game");
  assert.equal(await p.says("E2"), "exploded mine");
  await p.press("E3 Needless 50% risk");
  await p.press("Play on from here");
  await p.click("D1 E1 E3");
  assert.deepEqual([await p.text("outcome"), await p.text("survival")], ["You won", "100%"]);

  await p.bring("..*\n...");
  await p.click("A1 C2");
  await p.press("C2 Forced 50% risk");
  assert.equal(await p.text("lesson-title"), "A guess is needed");
});

scenario("games go out and come back", async (p) => {
  await p.bring({ name: "a.mbf", buffer: Buffer.from([5, 3, 0, 2, 2, 0, 4, 1]) });
  await p.click("A1");
  await p.click("C1", "right");
  const board = await p.board();
  const download = async (/** @type {string} */ name) => {
    const [file] = await Promise.all([p.page.waitForEvent("download"), p.press(name)]);
    return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
  };
  const position = await download("Download position"), save = await download("Download save");
  assert.equal(String(position.buffer), "5x3x2\n01FHH\n0112H\n0001H\n");
  await p.press("Copy link");
  const link = await p.page.evaluate(() => navigator.clipboard.readText());
  for (const source of [position, save, link]) {
    await p.press("New game");
    await p.bring(source);
    assert.equal(await p.board(), board);
  }
  const friend = await Player.arrive(browser, link);
  assert.equal(await friend.board(), board);
  await friend.click("D1");
  await friend.page.reload();
  await friend.idle();
  assert.equal(await friend.says("D1"), "2", "a reload does not follow the link again");
  await friend.page.context().close();

  await p.bring("3x1x1\n.1.", "Analyse");
  assert.match(await p.says("C1") ?? "", /50% chance/);
  await p.press("Back to the game");
  assert.equal(await p.board(), board);
});

scenario("bad input costs no game", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  const board = await p.board();
  await p.bring("4x1x1\n..02");
  assert.match(await p.text("preview-title"), /the number at D1 cannot be satisfied/);
  assert.equal(await p.says("D1"), "2, cannot be satisfied");
  await p.press("Back to the game");
  /** @type {[string | {name: string, buffer: Buffer}, RegExp][]} */
  const refused = [
    ["<img src=x onerror=alert(1)>", /'<' is not a cell/],
    [{ name: "a.sav", buffer: Buffer.from("MSWP\x01 cut short") }, /truncated or altered/],
    [{ name: "big.txt", buffer: Buffer.alloc(1 << 20) }, /larger than/],
  ];
  for (const [source, message] of refused) {
    await p.bring(source);
    assert.match(await p.text("import-error"), message);
    await p.press("Cancel");
  }
  await p.page.goto(`${server.url}#game=TVNXUAEAAAAA`);
  await p.page.getByText("This link is damaged").waitFor();
  assert.equal(await p.board(), board);

  await p.page.evaluate(() => { localStorage["minesweeper.game"] = '{"save":"AAAA"}'; });
  await p.page.reload();
  await p.page.getByText("The stored game is damaged").waitFor();
  await p.idle();
  assert.equal(await p.says("I9"), "covered");
});

scenario("a game outlives its server, and a reload", async (p) => {
  await p.bring(pairs);
  await p.click("A1");
  await server.stop();
  await p.click("C3");
  assert.match(await p.text("notice"), /does not answer/);
  await server.start();
  await p.click("A3");
  await p.page.reload();
  await p.idle();
  assert.deepEqual([await p.says("A3"), await p.says("C3")], ["1", "covered"]);
});
