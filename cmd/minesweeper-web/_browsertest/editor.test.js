// The editor shows a function of its position.

import assert from "node:assert/strict";
import { Player } from "./harness.js";
import { gamble, phone, scenario, server, twoLives } from "./scenario.js";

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
  await p.bring("3x1x1/.1.", "Analyse");
  assert.match((await p.says("C1")) ?? "", /50% chance/);
  await p.paste("4x1x1\n..02");
  assert.deepEqual(
    [await p.cells(".blamed"), await p.text("lesson-text")],
    ["D1", "Impossible position: the number at D1 cannot be satisfied. The slip may be there, or in a cell near it."],
  );
  await p.paste(". 1\r\n. .\r\n");
  assert.match((await p.says("B2")) ?? "", /33% chance/);
});

scenario("a verdict is that of the position on show", async (p) => {
  await p.bring("5x3x2/HHHHH/11411/00000", "Analyse");
  assert.equal(await p.text("outcome"), "Impossible position");
  await p.bring("5x3x2/HHHHH/11211/00000", "Analyse");
  assert.deepEqual([await p.text("outcome"), await p.cells(".mine")], ["", "B1 D1"]);
  await p.page.route("**/api/*", (route) => route.abort());
  await p.click("A1", "right");
  assert.deepEqual([await p.cells(".mine"), await p.page.locator("#download-position").isEnabled()], ["", false]);
  await p.page.unroute("**/api/*");
  await p.page.locator("#board .mine").first().waitFor();
  assert.match(String((await p.download("Download position")).buffer), /^5x3x2\nFHHHH/);
});

scenario("a solved or finished position gets no odds of a blank board", async (p) => {
  for (const text of ["4x3x2/F100/1111/001H", "4x3x2/F100/1111/001F"]) {
    await p.bring(text, "Analyse");
    assert.deepEqual(
      [await p.text("outcome"), await p.cells(".odds"), await p.page.locator("#hint").isEnabled()],
      ["Solved", "", false],
    );
  }
  await p.bring("3x2x1/01X/01.", "Analyse");
  assert.deepEqual([await p.says("B1"), await p.text("counter")], ["1", "1"]);
  assert.match((await p.says("C2")) ?? "", /50% chance/);
});

scenario("keys land at the cursor, Backspace takes the cell that is meant, and Ctrl+Z undoes", async (p) => {
  const row = async () =>
    (await Promise.all(["A1", "B1", "C1"].map(p.says))).map((says) => says?.split(",")[0]).join(" ");
  await p.click("E5");
  await p.press("Editor");
  await p.page.keyboard.type("121");
  assert.equal(await row(), "1 2 1");
  await p.page.keyboard.press("Backspace");
  assert.equal(await row(), "1 2 covered");
  await p.click("B1");
  await p.page.keyboard.press("Backspace");
  assert.equal(await row(), "1 covered covered");
  await p.page.keyboard.press("ControlOrMeta+z");
  assert.deepEqual([await row(), await p.cells(".cursor")], ["1 2 covered", "B1"]);
});

scenario(
  "a hint leaves the cursor and the keypad",
  async (p) => {
    await p.bring("5x3x2/HHHHH/11211/00000", "Analyse");
    assert.deepEqual(
      [await p.text("lesson-title"), await p.cells(".cursor"), await p.page.locator("#keypad").isVisible()],
      ["Where to look", "A1", true],
    );
  },
  phone,
);

scenario("a file's mines and a save's rules last through the editor, or it says so", async (p) => {
  await p.bring(gamble, "Analyse");
  await p.press("Play on from here");
  await p.click("C1");
  assert.equal(await p.cells(":is(.exploded, .shown)"), "C1 E2");
  await p.start("Intermediate", "Off", [], "Lucky");
  await p.click("A1");
  await p.bring(await p.download("Download save"), "Analyse");
  await p.click("P16", "right");
  assert.match(await p.text("notice"), /Play on lays new mines, by the classic rules/);
  await p.press("Undo");
  await p.press("Play on from here");
  assert.equal(await p.text("choose"), "Intermediate, lucky");
});

scenario("a bad size is named in the editor's terms", async (p) => {
  await p.bring("3x5x2/HHHHH/11211/00000", "Analyse");
  assert.match(await p.text("import-error"), /rows and columns are swapped/);
  await p.press("Cancel");
  await p.press("Editor");
  await p.type("#editor-mines", 99);
  await p.idle();
  assert.equal(await p.text("lesson-text"), "Not a board: 99 mines, but a 9×9 board takes 0 to 80.");
});

scenario("Ctrl+Z takes back one change, and never a digit of the mines", async (p) => {
  const mines = p.page.locator("#editor-mines");
  await p.press("Editor");
  await p.type("#editor-mines", 40);
  await p.click("B2");
  await p.keys("4 4 ControlOrMeta+z");
  assert.deepEqual([await mines.inputValue(), await p.text("counter"), await p.cells(".open")], ["40", "40", "B2"]);
  await p.keys("ControlOrMeta+Z ControlOrMeta+Shift+z ControlOrMeta+y"); // the first is with Caps Lock
  assert.deepEqual([await mines.inputValue(), await p.cells(".open")], ["40", ""]);
  await mines.focus();
  await p.keys("ControlOrMeta+z");
  assert.deepEqual([await mines.inputValue(), await p.text("counter")], ["10", "10"]);
});

scenario("Backspace after a right click or an undo erases the chosen cell", async (p) => {
  await p.press("Editor");
  await p.keys("1 2 1");
  await p.click("C1", "right");
  await p.keys("Backspace");
  assert.deepEqual([await p.cells(".open"), await p.cells(".flag")], ["A1 B1", ""]);
  await p.keys("3 ControlOrMeta+z Backspace");
  assert.equal(await p.cells(".open"), "A1 B1");
});

scenario("a known mine is typed with Option, with AltGr and on the keypad", async (p) => {
  await p.press("Editor");
  await p.keys("Alt+@ Control+Alt+@ Alt+1");
  await p.press("Known mine");
  assert.deepEqual([await p.cells(".known"), await p.cells(".cursor")], ["A1 B1 C1", "D1"]);
});

scenario("a position with no covered cell is solved, and not blank", async (p) => {
  for (const text of ["3x3x1/@10/110/000", "3x3x0/000/000/000"]) {
    await p.bring(text, "Analyse");
    assert.deepEqual([await p.text("outcome"), await p.cells(".covered")], ["Solved", ""]);
    for (const id of ["hint", "link", "download-position"]) assert.ok(await p.page.locator(`#${id}`).isDisabled(), id);
  }
});

scenario("Open or paste starts empty", async (p) => {
  for (const [text, counter] of [
    ["3x1x1\n.1.", "1"],
    ["4x1x2\n.2..", "2"],
  ]) {
    await p.press("Open or paste…");
    await p.page.locator("#import-text").press("ControlOrMeta+End");
    await p.page.keyboard.type(`\n${text}`);
    await p.press("Analyse");
    assert.equal(await p.text("counter"), counter);
  }
});

scenario("a paste fills the size field that has the focus", async (p) => {
  await p.press("Editor");
  await p.page.locator("#editor-cols").focus();
  await p.paste("4x1x2\n.2..");
  assert.equal(await p.page.locator("#editor-cols").inputValue(), "4");
});

scenario("a key that changes nothing keeps the file's mines", async (p) => {
  await p.bring(gamble, "Analyse");
  await p.keys("Space Delete");
  assert.deepEqual([await p.cells(".cursor"), await p.text("notice")], ["B1", ""]);
  await p.press("Play on from here");
  await p.click("C1");
  assert.equal(await p.cells(":is(.exploded, .shown)"), "C1 E2");
});

scenario("a lost save keeps its lives and its moves through the editor", async (p) => {
  await p.bring(twoLives);
  await p.click("A1 C1 E1");
  await p.bring(await p.download("Download save"), "Analyse");
  await p.press("Play on from here");
  assert.deepEqual([await p.text("choose"), await p.text("lives")], ["2×5, 2 lives", "1"]);
  await p.press("Undo");
  assert.equal(await p.text("lives"), "2");
});

scenario("each tab keeps its own draft", async (p) => {
  const other = await Player.openTab(p.page.context(), server.url);
  await other.press("Editor");
  await other.keys("2");
  await p.press("Editor");
  await p.keys("1 1");
  await other.press("Clear");
  const third = await Player.openTab(p.page.context(), server.url);
  for (const [tab, open] of /** @type {const} */ ([
    [p, "A1 B1"],
    [other, ""],
    [third, "A1 B1"],
  ])) {
    await tab.reload();
    await tab.press("Editor");
    assert.equal(await tab.cells(".open"), open);
  }
});

scenario("Backspace erases what was typed in the last cell but one", async (p) => {
  await p.bring("3x1x1/..1", "Analyse");
  await p.click("B1");
  await p.keys("1 Backspace");
  assert.equal(await p.cells(".open"), "C1");
  await p.click("B1");
  await p.keys("1 2 Backspace");
  assert.equal(await p.cells(".open"), "B1", "and in the last");
});

scenario("what is wrong with a pasted position is said in its own terms", async (p) => {
  await p.bring("2x2x1/@2/11", "Analyse");
  assert.deepEqual([await p.text("outcome"), await p.cells(".blamed")], ["Impossible position", "B1"]);
  await p.paste("1..\n....\n....");
  assert.equal(await p.text("notice"), "Row 1 has 3 cells, but row 2 has 4. Make them equally long.");
  await p.paste("<p>Hello</p>");
  assert.match(await p.text("notice"), /^That is not a board/);
});

scenario("typing goes on after any of the editor's buttons", async (p) => {
  await p.bring("9x3x3/.1......./........./.........", "Analyse");
  await p.click("A3");
  await p.keys("1 1 1");
  await p.press("Undo");
  await p.keys("Space Space 1");
  assert.equal(await p.cells(".open"), "B1 A3 B3 E3");
  for (const name of ["Why?", "Hint", "Copy link", "Clear"]) {
    await p.click("G2");
    await p.press(name);
    await p.keys("Space 1");
    assert.deepEqual([await p.says("H2"), await p.cells(".cursor")], ["1", "I2"], name);
    await p.keys("Backspace");
  }
  await p.page.locator("#editor-undo").focus();
  await p.keys("Enter 2");
  assert.equal(await p.says("I2"), "2", "also where a key has pressed the button");
});

scenario("a stray paste does not replace the position", async (p) => {
  await p.press("Editor");
  await p.keys("1 1");
  const board = await p.board();
  for (const stray of ["3", "0\n", "2024", "f"]) {
    await p.paste(stray);
    assert.equal(await p.board(), board, stray);
    assert.match(await p.text("notice"), /too little for a position/);
  }
});

scenario("a paste while the server is away says that it was not done, also once that is back", async (p) => {
  await p.press("Editor");
  await p.page.route("**/api/*", (route) => route.abort());
  await p.paste("4x1x2\n.2..");
  assert.match(await p.text("notice"), /^Nothing was pasted/);
  await p.page.unroute("**/api/*");
  await p.page.locator("#offline").waitFor({ state: "hidden" });
  await p.idle();
  assert.match(await p.text("notice"), /^Nothing was pasted/);
});

scenario("a position with only mines left is played from its start, and not won", async (p) => {
  await p.bring("3x2x1/1H1/111");
  assert.deepEqual([await p.text("outcome"), await p.cells(".open")], ["", ""]);
  assert.match(await p.text("notice"), /from the start/);
});
