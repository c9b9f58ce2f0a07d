// The editor shows a function of its position.

import assert from "node:assert/strict";
import { gamble, phone, scenario } from "./scenario.js";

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
    await p.page.evaluate(
      (data) =>
        document.dispatchEvent(
          Object.assign(new Event("paste"), { clipboardData: { files: [], getData: () => data } }),
        ),
      text,
    );
    await p.idle();
  };
  await p.bring("3x1x1/.1.", "Analyse");
  assert.match((await p.says("C1")) ?? "", /50% chance/);
  await paste("4x1x1\n..02");
  assert.deepEqual(
    [await p.cells(".blamed"), await p.text("lesson-text")],
    ["D1", "Impossible position: the number at D1 cannot be satisfied. The slip may be there, or in a cell near it."],
  );
  await paste(". 1\r\n. .\r\n");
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
