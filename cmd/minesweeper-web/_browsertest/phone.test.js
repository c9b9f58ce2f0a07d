// A lesson can be read beside its board, on a small screen. Every press here is a real touch.

import assert from "node:assert/strict";
import { cellName } from "../page/names.js";
import { at, isNumber, isOpenable, neighbours } from "../page/view.js";
import { scenario } from "./scenario.js";

/** @import {Board, Lesson, Move} from "../page/api.js" */
/** @import {Player} from "./harness.js" */

/** How many hints each test of room reads. HINTS chooses another number. */
const hints = Number(process.env.HINTS ?? 6);

/**
 * @param {number} width
 * @param {number} height
 */
const phoneOf = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/**
 * @param {Player} p
 * @param {string} selector
 */
async function tap(p, selector) {
  await p.still("touch");
  await p.page.locator(selector).tap();
  await p.pause();
}

/**
 * @param {Player} p
 * @param {string} name
 */
const tapCell = (p, name) => tap(p, `[role=gridcell][aria-label^="${name},"]`);

/** @param {Player} p */
const isWhole = (p) => p.page.locator("#words").evaluate((e) => e.scrollHeight <= e.clientHeight);

/**
 * Turns to the end of the lesson on show, and returns for each page whether it could be read without scrolling.
 * @param {Player} p
 */
async function readOn(p) {
  const pages = [await isWhole(p)];
  while ((await p.page.locator("#next").isVisible()) && (await p.page.locator("#next").isEnabled())) {
    await tap(p, "#next");
    pages.push(await isWhole(p));
  }
  return pages;
}

/**
 * Requires that nearly all of some pages could be read without scrolling.
 * @param {string} title
 * @param {boolean[]} pages
 */
function requireWhole(title, pages) {
  const whole = pages.filter(Boolean).length;
  if (process.env.HINTS) console.log(`${title}: ${whole} of ${pages.length} pages are whole`);
  assert.ok(whole >= 0.95 * pages.length, `${whole} of ${pages.length}`);
}

// Evil games of seed 1 that are ready: 9×9 with 16 mines, as in practice, and expert. The first cell chooses a board.
const small = "TVNXUAMBAAEAAAAAAAAAAQAAAAkAAAAJAAAAEAAAAAAAAAAAAAUACKgEEQBgYKSABAA0glLt";
const expert =
  "TVNXUAMBAAEAAAAAAAAAAQAAABAAAAAeAAAAYwAAAAAAAAAAAAUAUBICQAighJZRgFCBARAAAIIyBIEA" +
  "GAACIlAIA0Aod1gAIRgRCI4gQsAAEADBViAAxAIBhAAJCCYAxTAAXyUjYw==";

/**
 * Returns the nth board of a game, as it stands at its first hint of a difficulty. The mines found so far are flagged.
 * @param {Player} p
 * @param {string} ready
 * @param {number} n
 * @returns {Promise<{board: Board, hint: Lesson}>}
 */
async function positionOf(p, ready, n, difficulty = "evil") {
  /** @type {Move[]} */
  let batch = [{ action: "reveal", row: (n + 4) % 9, col: (4 * n + Math.floor(n / 9)) % 9 }];
  for (let save = ready; ;) {
    /** @type {Board} */
    const board = await p.ask("play", { save, batch });
    /** @type {Lesson} */
    const hint = await p.ask("explain", { save: board.save });
    if (hint.difficulty === difficulty) return { board, hint };
    const mines = hint.steps.flatMap((step) => step.mines);
    batch = [...mines.map((mine) => /** @type {Move} */ ({ action: "flag", ...mine })), hint.move];
    save = board.save;
  }
}

/**
 * Has the next practice position be a given one.
 * @param {Player} p
 * @param {object} json
 */
const servePractice = (p, json) => p.page.route("**/api/practice", (route) => route.fulfill({ json }), { times: 1 });

for (const [width, height] of [
  [390, 844],
  [390, 720],
  [375, 553],
]) {
  scenario(
    `the pages of Evil hints and of practice are whole at ${width}×${height}`,
    async (p) => {
      const pages = [];
      for (let n = 0; n < hints; n++) {
        const { board, hint } = await positionOf(p, small, n);
        await p.bring(board.save);
        await tap(p, "#hint");
        pages.push(...(await readOn(p)));
        await servePractice(p, board);
        await tap(p, "#tab-practice");
        await tapCell(p, cellName(hint.cell));
        pages.push(...(await readOn(p)));
        await tap(p, "#tab-play");
      }
      requireWhole(`${width}×${height}`, pages);
    },
    phoneOf(width, height),
  );
}

/**
 * Returns the cells that are out of sight, of those that the line on show counts. If they cannot all fit the board's
 * frame, it returns none.
 * @param {Player} p
 */
async function hiddenCellsOfLine(p) {
  await p.frames();
  return p.page.evaluate(async () => {
    const { fitTogether, isInSight } = await import(new URL("sight.js", location.href).href);
    const { placeOf } = await import(new URL("board.js", location.href).href);
    const marked = [...document.querySelectorAll("#board :is(.more, .less, .by-more, .by-less)")];
    const cells = marked.map((target) => placeOf({ target }));
    return cells.length > 0 && fitTogether(cells) ? cells.filter((cell) => !isInSight(cell)) : [];
  });
}

scenario(
  "the cells that a line counts are in sight on an expert board, also after the phone is turned",
  async (p) => {
    const pages = [];
    for (let n = 0; n < hints; n++) {
      await p.bring((await positionOf(p, expert, n)).board.save);
      await tap(p, "#hint");
      while (await p.page.locator("#next").isEnabled()) {
        await tap(p, "#next");
        pages.push(await isWhole(p));
        assert.deepEqual(await hiddenCellsOfLine(p), [], await p.text("lesson"));
      }
      await tap(p, "#previous"); // to the contradiction
      for (const [width, height] of [
        [553, 375],
        [375, 553],
      ]) {
        await p.page.setViewportSize({ width, height });
        assert.deepEqual(await hiddenCellsOfLine(p), [], `at ${width}×${height}`);
      }
    }
    requireWhole("expert hints", pages);
  },
  phoneOf(375, 553),
);

/**
 * Returns the save of a game that is lost by a chord, on a flag at the cell of a hint. There is none if every number
 * beside that cell needs two mines or more.
 * @param {Player} p
 * @param {{board: Board, hint: Lesson}} position
 */
async function lostByChord(p, { board: { view, save }, hint: { cell } }) {
  const needsOne = (/** @type {import("../page/api.js").Pos} */ q) =>
    Number(at(view, q)) === neighbours(view, q, (symbol) => symbol === "F").length + 1;
  const number = neighbours(view, cell, isNumber).find((q) => needsOne(q) && neighbours(view, q, isOpenable)[1]);
  if (!number) return undefined;
  const batch = [
    { action: "flag", ...cell },
    { action: "chord", ...number },
  ];
  return (await p.ask("play", { save, batch })).save;
}

scenario(
  "the review of a loss by a chord tells its story and then its proof, in whole pages",
  async (p) => {
    const pages = [];
    for (let n = 0, reviews = 0; reviews < hints / 2; n++) {
      const save = await lostByChord(p, await positionOf(p, expert, n, ["medium", "easy", "evil"][reviews % 3]));
      if (!save) continue;
      await p.bring(save);
      await tap(p, "#to-review");
      await tap(p, "#guesses .hit");
      assert.match(await p.text("lesson-lead"), /^Your chord/);
      const read = await readOn(p);
      assert.ok(!read.slice(0, 2).includes(false), await p.text("lesson"));
      pages.push(...read);
      await tap(p, "#back");
      reviews++;
    }
    requireWhole("reviews", pages);
  },
  phoneOf(375, 553),
);

scenario(
  "the cell to blame in a pasted expert position is brought into sight",
  async (p) => {
    const rows = [...Array(15).fill(".".repeat(30)), `${".".repeat(29)}4`];
    await p.bring(["30x16x99", ...rows].join("/"), "Analyse");
    assert.ok(await p.sees("#board .blamed"));
    await p.keys("1");
    assert.ok(await p.sees("#board .cursor"), "typing keeps the cursor in sight");
    await p.paste(rows.join("\n"));
    assert.ok(await p.sees("#board .blamed"), "and so is the same cell of another paste");
  },
  phoneOf(375, 553),
);

scenario(
  "the news of a best time stays clear of the buttons",
  async (p) => {
    await p.start("Beginner", "Off", [], "Lucky");
    while ((await p.text("outcome")) === "") await p.click(await p.safeCell());
    assert.equal(await p.text("outcome"), "You won: a new best");
    for (const width of [320, 375, 390, 430]) {
      await p.page.setViewportSize({ width, height: 553 });
      assert.ok(await p.page.locator("#outcome").evaluate((e) => e.scrollHeight <= e.clientHeight), `${width}`);
    }
  },
  phoneOf(375, 553),
);

scenario(
  "all of a new practice position is in sight on a phone that is held sideways",
  async (p) => {
    await p.start("Expert");
    await p.page.locator("#scroller").evaluate((e) => e.scrollTo(0, 200));
    await tap(p, "#tab-practice");
    assert.deepEqual([await p.sees('[aria-label^="A1,"]'), await p.sees('[aria-label^="I9,"]')], [true, true]);
  },
  phoneOf(844, 340),
);

scenario(
  "the review of a chord on a flag that nothing proved says so, and proves the safe cell",
  async (p) => {
    await p.bring("5x2x2/hmhhm/11hhh");
    await tap(p, "#tools label:has([value=flag])");
    await tapCell(p, "A1");
    await tapCell(p, "B2");
    await tap(p, "#to-review");
    await tap(p, "#guesses button");
    assert.match(await p.text("lesson-lead"), /Nothing proved the flag at A1\.$/);
    assert.match(await p.text("lesson-title"), /^Why C\d is safe/);
  },
  phoneOf(390, 720),
);

scenario(
  "a best guess has a title of its own",
  async (p) => {
    await p.bring("5x4x5/2..../...../12221/00000");
    await tap(p, "#tools label:has([value=why])");
    await tapCell(p, "E2");
    assert.equal(await p.text("lesson-title"), "E2 is a best guess");
    await tapCell(p, "D1");
    assert.equal(await p.text("lesson-title"), "D1 may be either");
  },
  phoneOf(390, 720),
);

scenario(
  "practice speaks only of what is on show",
  async (p) => {
    await servePractice(p, await p.ask("import", { data: btoa("5x3x2\nHHHHH\n11211\n00000") }));
    await tap(p, "#tab-practice");
    const task = await p.text("lesson-text");
    await tapCell(p, "B1");
    assert.match(await p.text("lesson-notes"), /C1 is safe: click it to see why/);
    await tapCell(p, "C1");
    assert.deepEqual([task, await p.text("lesson-notes")], ["Click a covered cell that is certainly safe.", ""]);
  },
  phoneOf(390, 720),
);
