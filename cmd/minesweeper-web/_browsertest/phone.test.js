// A lesson can be read beside its board, on a small screen. Every press here is a real touch.

import assert from "node:assert/strict";
import { cellName } from "../page/names.js";
import { scenario } from "./scenario.js";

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
 * Returns an Evil position, with the save and the hint that belong to it.
 * @param {Player} p
 */
async function evilPosition(p) {
  const board = await p.ask("practice", { difficulty: "evil" });
  return { board, hint: await p.ask("explain", { save: board.save }) };
}

/**
 * Has the next practice position be a given one.
 * @param {Player} p
 * @param {object} json
 */
const servePractice = (p, json) => p.page.route("**/api/practice", (route) => route.fulfill({ json }), { times: 1 });

for (const [width, height] of [
  [390, 720],
  [375, 553],
]) {
  scenario(
    `the pages of Evil hints and of practice are whole at ${width}×${height}`,
    async (p) => {
      const pages = [];
      for (let n = 0; n < hints; n++) {
        const { board, hint } = await evilPosition(p);
        await p.bring(board.save);
        await tap(p, "#hint");
        pages.push(...(await readOn(p)));
        await servePractice(p, board);
        await tap(p, "#tab-practice");
        await tapCell(p, cellName(hint.cell));
        pages.push(...(await readOn(p)));
        await tap(p, "#tab-play");
      }
      const whole = pages.filter(Boolean).length;
      if (process.env.HINTS) console.log(`${width}×${height}: ${whole} of ${pages.length} pages are whole`);
      assert.ok(whole >= 0.95 * pages.length, `${whole} of ${pages.length}`);
    },
    phoneOf(width, height),
  );
}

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
