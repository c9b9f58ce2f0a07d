// No game is lost: to another game, another tab, bad input or a server that goes away.

import assert from "node:assert/strict";
import { Player } from "./harness.js";
import { browser, gamble, pairs, phone, scenario, server } from "./scenario.js";

/**
 * Starts a game, and returns its board.
 * @param {Player} p
 */
async function begin(p) {
  await p.bring(pairs);
  await p.click("A1");
  return p.board();
}

scenario("the previous game is one click away", async (p) => {
  const board = await begin(p);
  for (const replace of [
    () => p.press("New game").then(() => p.press("New game")),
    () => p.start("Expert"),
    () => p.bring(gamble),
  ]) {
    await replace();
    await p.reload();
    await p.press("Previous game");
    assert.equal(await p.board(), board);
  }
  await p.press("Previous game");
  assert.equal(await p.text("choose"), "3×5");
});

scenario("a double click on Play on does nothing more", async (p) => {
  await p.bring(gamble);
  await p.click("A1 E3 E2");
  await p.press(/^E3 Needless/);
  const box = await p.page.locator("#adopt").boundingBox();
  assert.ok(box);
  await p.page.mouse.dblclick(box.x + box.width - 20, box.y + 15, { delay: 80 }); // where Undo is by the second click
  await p.idle();
  assert.deepEqual([await p.says("A1"), await p.says("E3")], ["empty", "covered"]);
  await p.press("Previous game");
  assert.equal(await p.says("E2"), "exploded mine");
});

scenario("two tabs share a game, or keep one each", async (p) => {
  await begin(p);
  const other = await Player.openTab(p.page.context(), server.url);
  await other.click("A3");
  await p.page.bringToFront();
  await p.page.locator('[aria-label="A3, 1"]').waitFor();
  await p.click("E3");
  const board = await p.board();
  await other.page.bringToFront();
  await other.start("Expert");
  await other.click("O8");
  const others = await other.board();
  await p.page.bringToFront();
  await p.reload();
  assert.equal(await p.board(), board);
  await other.page.close();
  await p.page.getByText("Recent games").click();
  await p.press(/^Expert/);
  assert.equal(await p.board(), others);
});

scenario("a tab that lags behind undoes no move", async (p) => {
  await begin(p);
  const other = await Player.openTab(p.page.context(), server.url);
  const release = await other.holdMoves();
  await p.click("A3");
  await other.page.locator('#board[aria-busy="true"]').waitFor();
  await p.click("E3");
  await release();
  await other.page.locator('[aria-label="E3, 1"]').waitFor();
  await p.reload();
  assert.equal(await p.says("E3"), "1");
});

scenario("games of one click make room first, and none that a tab has open", async (p) => {
  await p.bring("*../..*");
  await p.click("B1 C1 A2 B2");
  const board = await begin(p);
  const other = await Player.openTab(p.page.context(), server.url);
  await other.start("Beginner");
  for (let n = 0; n < 13; n++) {
    await other.click("A1");
    await other.press("New game");
  }
  await other.page.close();
  await p.reload();
  assert.equal(await p.board(), board);
  await p.page.getByText("Recent games").click();
  await p.page.locator("#games li").first().waitFor();
  assert.equal(await p.page.locator("#games li").count(), 10);
  await p.press(/^2×3 won, 4 moves/);
  assert.equal(await p.text("outcome"), "You won");
});

scenario("tabs that were killed take no room from an unfinished game", async (p) => {
  await p.bring(gamble);
  await p.click("A1 D1");
  const [unfinished] = (await p.stored()).filter(({ blank }) => !blank);
  await p.bring(gamble);
  await p.click("A1 C1");
  await p.page.evaluate(() => {
    const lost = JSON.parse(localStorage["minesweeper.game"]);
    for (let n = 0; n < 11; n++) {
      localStorage[`minesweeper.games.lost${n}`] = JSON.stringify({ ...lost, id: `lost${n}` });
      localStorage[`minesweeper.open.killed${n}`] = JSON.stringify({ id: `lost${n}`, since: Date.now() });
    }
  });
  await p.press("New game");
  assert.ok((await p.stored()).some(({ id }) => id === unfinished.id));
});

scenario("a recent game that is pressed twice on a slow line is loaded once", async (p) => {
  await begin(p);
  await p.press("New game");
  await p.page.getByText("Recent games").click();
  let loads = 0;
  p.page.on("request", () => loads++);
  const release = await p.holdMoves();
  await p.page.locator("#games button").dblclick();
  await release();
  assert.deepEqual([loads, await p.text("choose")], [1, "4×5"]);
});

scenario("a board that cannot be dealt is refused in the dialog, and Cancel restores it", async (p) => {
  const board = await begin(p);
  for (const [deal, size] of /** @type {[string, number[]][]} */ ([
    ["Easy", [9, 9, 80]],
    ["Evil", [3, 3, 1]],
    ["Hard", [9, 9, 0]],
    ["Off", [3, 3, 9]],
  ])) {
    await p.start("Custom", deal, size, "Strict");
    assert.match(await p.text("setup-error"), /no-guess board|\d mines/);
    await p.press("Cancel");
    assert.equal(await p.board(), board);
  }
  const chosen = async () => {
    await p.page.locator("#choose").click();
    const labels = await p.page.locator("#setup label:has(:checked)").allInnerTexts();
    for (const name of ["Expert", "Evil", "Lucky"]) await p.check(name);
    await p.press("Cancel");
    return labels.join();
  };
  assert.equal(await chosen(), "Custom,Off,Classic,One");
  await p.start("Custom", "Off", [5, 5, 3]);
  assert.deepEqual([await chosen(), await chosen()], ["Custom,Off,Classic,One", "Custom,Off,Classic,One"]);
});

scenario("a save keeps its level and its rules, also before the first click", async (p) => {
  await p.start("Intermediate", "Medium", [], "Merciful");
  const save = await p.download("Download save");
  await p.start("Beginner");
  await p.bring(save);
  assert.equal(await p.text("choose"), "Intermediate, medium, merciful");
});

scenario("a link to the start gives a friend the same board", async (p) => {
  await p.start("Intermediate", "Medium");
  const early = await p.copy("Copy link");
  assert.equal(await p.cells(".start"), "I9");
  await p.click("A1");
  assert.match(await p.text("notice"), /is the same only from I9/);
  await p.click("I9");
  const board = await p.board();
  await p.click(await p.safeCell());
  for (const link of [`${early}.`, early.replaceAll("=", "%3D"), await p.copy("Link to the start")]) {
    const friend = await Player.arrive(browser, link);
    assert.deepEqual([await friend.board(), await friend.text("choose")], [board, "Intermediate, medium"]);
    await friend.press("Undo");
    await friend.click("A1 I9");
    assert.equal(await friend.board(), board);
    await friend.page.context().close();
  }
});

scenario("games go out and come back", async (p) => {
  await p.bring({ name: "a.mbf", buffer: Buffer.from([5, 3, 0, 2, 2, 0, 4, 1]) });
  await p.click("A1");
  await p.click("C1", "right");
  await p.page.evaluate(() => {
    URL.revokeObjectURL = () => {
      throw new Error("revoked before Safari has read it");
    };
  });
  const board = await p.board();
  const position = await p.download("Download position");
  const save = await p.download("Download save");
  const link = await p.copy("Copy link");
  assert.equal(String(position.buffer), "5x3x2\n01FHH\n0112H\n0001H\n");
  for (const source of [
    position,
    save,
    link,
    `See ${link}.`,
    { name: "game.url", buffer: Buffer.from(`[InternetShortcut]\r\nURL=${link}\r\n`) },
  ]) {
    await p.press("New game");
    await p.bring(source);
    assert.equal(await p.board(), board);
  }
  const friend = await Player.arrive(browser, link);
  assert.equal(await friend.board(), board);
  await friend.click("D1");
  await friend.reload();
  assert.equal(await friend.says("D1"), "2", "a reload does not follow the link again");
  await friend.page.context().close();
});

scenario("a file that tells its mines keeps them", async (p) => {
  await p.bring("5x3x2/1hhhh/mhhhh/hhhhm");
  assert.equal(await p.says("A1"), "1");
  await p.click("A2");
  assert.equal(await p.cells(":is(.exploded, .shown)"), "A2 E3");
});

scenario("bad input costs no game, and is named", async (p) => {
  const board = await begin(p);
  const link = await p.copy("Copy link");
  const picture = Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), Buffer.alloc(1 << 20)]);
  /** @type {[string | {name: string, buffer: Buffer}, RegExp][]} */
  const refused = [
    ["<img src=x onerror=alert(1)>", /^That is not a board/],
    [".1./.../2..", /does not say how many mines/],
    [link.slice(0, -7), /^This link is damaged or cut short/],
    [{ name: "a.png", buffer: picture }, /is a picture/],
    [{ name: "a.sav", buffer: Buffer.from("MSWP\x01 cut short") }, /^This save is damaged or cut short/],
    [{ name: "big.txt", buffer: Buffer.alloc(1 << 20) }, /larger than/],
  ];
  for (const [source, message] of refused) {
    await p.bring(source);
    assert.match(await p.text("import-error"), message);
    await p.press("Cancel");
  }
  await p.page.evaluate(() => {
    location.hash = "game=TVNXUAEAAAAA";
  });
  await p.page.locator("#notice").getByText("This link is damaged").waitFor();
  assert.equal(await p.board(), board);
});

scenario("a game that an earlier release stored is taken up, and one that is refused is kept", async (p) => {
  const board = await begin(p);
  const { save } = JSON.parse(await p.page.evaluate(() => localStorage["minesweeper.game"]));
  /** @param {string} stored */
  const arriveWith = async (stored) => {
    await p.page.goto(`${server.url}flag.svg`);
    await p.page.evaluate((game) => {
      localStorage.clear();
      localStorage["minesweeper.game"] = game;
    }, stored);
    await p.page.goto(server.url);
    await p.idle();
  };
  await arriveWith(JSON.stringify({ save, deal: null, level: "", title: "4×5", started: 1, ended: 0 }));
  assert.equal(await p.board(), board);
  assert.match(await p.text("timer"), /^0:0/);
  await arriveWith('{"save":"AAAA"}');
  assert.match(await p.text("notice"), /The stored game cannot be opened/);
  assert.equal(await p.says("I9"), "covered");
  assert.ok(
    (await p.stored()).some((game) => game.save === "AAAA"),
    "a later release may open it",
  );
});

scenario("a game that an earlier release stored with help sets no best time", async (p) => {
  await p.bring("..*.");
  await p.click("A1");
  const [{ noBestTime, ...record }] = (await p.stored()).filter(({ blank }) => !blank);
  assert.equal(noBestTime, "brought");
  Object.assign(record.outline?.view ?? {}, { start: 2, luck: 0 }); // which were numbers then
  for (const [level, want] of Object.entries({ "": /sets no best time/, beginner: /A new best time/ })) {
    await p.page.goto(`${server.url}flag.svg`);
    await p.page.evaluate(
      (game) => {
        localStorage["minesweeper.game"] = JSON.stringify(game);
        localStorage[`minesweeper.games.${game.id}`] = JSON.stringify(game);
      },
      { ...record, level },
    );
    await p.page.goto(server.url);
    await p.idle();
    await p.click("D1");
    assert.match(await p.text("notice"), want);
  }
});

scenario("the clock stands while the page is closed, or shows another board", async (p) => {
  await p.page.clock.install();
  await p.reload();
  await begin(p);
  await p.page.clock.fastForward("01:05");
  await p.press("Editor");
  await p.page.clock.fastForward("10:00");
  await p.press("Play");
  await p.page.clock.fastForward("01:00");
  await p.page.goto(`${server.url}flag.svg`);
  await p.page.clock.fastForward("14:00:00");
  await p.page.goto(server.url);
  await p.idle();
  assert.match(await p.text("timer"), /^2:[0-4]\d$/);
});

scenario("a game outlives a server that stops, or hangs", async (p) => {
  await begin(p);
  const offline = p.page.locator("#offline");
  await server.stop();
  await p.click("C3");
  assert.match(await offline.innerText(), /does not answer/);
  await server.start();
  await offline.waitFor({ state: "hidden" });
  await p.click("A3");

  server.freeze(true);
  await p.mouse("B3 R r E3 L l");
  await offline.waitFor();
  server.freeze(false);
  await offline.waitFor({ state: "hidden" });
  await p.idle();
  assert.deepEqual(
    [await p.says("A3"), await p.says("B3"), await p.says("C3"), await p.says("E3")],
    ["1", "covered", "covered", "covered"],
  );
});

scenario("a page that loads without its server shows the game, and waits", async (p) => {
  const board = await begin(p);
  await p.page.route("**/api/*", (route) => route.abort());
  await p.reload();
  assert.deepEqual([await p.board(), await p.page.locator("#offline").isVisible()], [board, true]);
  assert.doesNotMatch(await p.text("learn"), /game is over/);
  await p.page.unroute("**/api/*");
  await p.page.locator("#offline").waitFor({ state: "hidden" });
  await p.click("A3");
  assert.equal(await p.says("A3"), "1");
});

scenario("with storage full the game goes on, and is stored once there is room", async (p) => {
  await begin(p);
  await p.fillStorage(true);
  await p.click("A3 E3");
  const board = await p.board();
  assert.deepEqual([await p.says("A3"), await p.says("E3")], ["1", "1"]);
  assert.match(await p.text("notice"), /a reload would lose moves/);
  await p.press("New game");
  await p.fillStorage(false);
  await p.press("Previous game");
  await p.reload();
  assert.equal(await p.board(), board);
});

scenario(
  "the warning of a full storage comes into sight, also from the foot of the page",
  async (p) => {
    await p.fillStorage(true);
    await p.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
    await p.press("Link to the start");
    await p.page.locator("#link-note").waitFor();
    assert.match(await p.text("notice"), /a reload would lose moves/);
    assert.deepEqual([await p.sees("#notice"), await p.sees("#link-note")], [true, true]);
  },
  phone,
);

scenario("time and help in a second tab count in the first", async (p) => {
  await p.page.clock.install();
  await p.start("Beginner", "Easy");
  await p.click("E5");
  const other = await Player.openTab(p.page.context(), server.url);
  await p.press("Editor"); // which stops this tab's clock, as hiding it would
  await other.press("Hint");
  await p.page.clock.fastForward(20_000);
  await other.page.goto(`${server.url}flag.svg`);
  await p.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await p.press("Play");
  while (!(await p.text("outcome"))) await p.click(await p.safeCell());
  assert.equal(await p.text("outcome"), "You won");
  assert.doesNotMatch(await p.text("timer"), /^0:[01]/);
});

scenario("Cancel stops a slow deal and a slow open", async (p) => {
  const board = await begin(p);
  for (const [route, opener, submit] of [
    ["play", "#choose", "#setup-start"],
    ["import", "#open", "#import-play"],
  ]) {
    const release = await p.holdMoves(route);
    await p.page.locator(opener).click();
    await (route === "play" ? p.check("Expert") : p.page.locator("#import-text").fill("*."));
    await p.page.locator(submit).click();
    await p.page.getByRole("button", { name: "Cancel" }).click();
    await release();
    assert.deepEqual(
      [await p.board(), await p.page.evaluate(() => localStorage["minesweeper.settings"])],
      [board, undefined],
    );
  }
});

scenario("without a clipboard the whole link is on show", async (p) => {
  await p.start("Custom", "Easy", [100, 100, 1500]);
  await p.click("A1");
  const link = await p.copy("Copy link");
  await p.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("no"));
  });
  await p.press("Copy link");
  assert.ok(link.length > 2000 && (await p.page.locator("#link-text:visible").inputValue()) === link);
});

scenario("a gateway's own answer is an outage", async (p) => {
  await begin(p);
  await p.page.route("**/api/*", (route) => route.fulfill({ status: 503, json: { message: "no upstream" } }));
  await p.click("A3");
  assert.deepEqual([await p.page.locator("#offline").isVisible(), await p.text("notice")], [true, ""]);
});

scenario("a game keeps its tool, its scroll position and its cursor, and a new game starts afresh", async (p) => {
  const seat = async () => [
    await p.page.locator("#tools :checked").inputValue(),
    await p.scrolled(),
    await p.cells('[tabindex="0"]'),
  ];
  await p.start("Custom", "Off", [60, 60, 600]);
  await p.keys("End PageDown PageDown PageDown Enter");
  await p.check("Flag");
  const left = await seat();
  assert.notDeepEqual(await p.scrolled(), [0, 0]);
  await p.reload();
  assert.deepEqual(await seat(), left);
  await p.press("Practice");
  await p.press("Play");
  assert.deepEqual(await seat(), left);
  await p.press("New game");
  assert.deepEqual(await seat(), ["reveal", [0, 0], "A1"]);
  await p.press("Previous game");
  assert.deepEqual(await seat(), left);
});
