// The page on screens of every size.

import assert from "node:assert/strict";
import { gamble, scenario } from "./scenario.js";

/** Runs in the page: returns the controls and the text that stick out of the window sideways, or out of their boxes. */
function overflowing() {
  const all = [
    ...document.querySelectorAll(
      "html, header, .bar, section, dialog, button, dl, #learn > .row, #outcome, .segments label",
    ),
  ].filter((e) => e.checkVisibility());
  return all
    .filter(
      (e) => e.scrollWidth > e.clientWidth + 1 || (e.matches(".bar, #outcome") && e.scrollHeight > e.clientHeight + 1),
    )
    .map((e) => e.id || e.className || e.tagName);
}

/**
 * Runs in the page: reports whether the middle of each element can be seen.
 * @param {Element[]} elements
 */
const inSight = (elements) =>
  elements.length > 1 &&
  elements.every((e) => {
    const { x, y, width, height } = e.getBoundingClientRect();
    return e.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/**
 * Runs in the page: reports whether all that an element holds fits into it.
 * @param {Element} e
 */
const needsNoScrolling = (e) => e.scrollWidth === e.clientWidth && e.scrollHeight === e.clientHeight;

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [740, 360],
  [768, 1024],
  [1024, 768],
  [1280, 720],
]) {
  scenario(
    `every screen fits ${width}×${height}, and a lesson is in sight with its marks`,
    async (p) => {
      const fits = async (/** @type {string} */ screen) =>
        assert.deepEqual(await p.page.evaluate(overflowing), [], screen);
      await p.start("Intermediate", "Medium", [], "Merciful", "Three");
      await fits("a new game");
      await p.page.locator("#choose").click();
      await p.check("Custom");
      await fits("the dialog");
      await p.press("Cancel");
      const corner = ["211111", "100000", "100000"]; // at the far end of an expert board
      await p.bring(
        ["30x16x99", ...Array.from({ length: 16 }, (_, row) => (corner[row - 13] ?? "").padStart(30, "."))].join("/"),
      );
      await p.press("Hint");
      await p.press("Show why");
      assert.ok(await p.page.locator("#lesson-text, #board :is(.more, .less, .fresh)").evaluateAll(inSight));
      await fits("a lesson");
      await p.bring("5x4x4/...../.2.3./..1../.....");
      assert.ok(await p.page.locator("#scroller").evaluate(needsNoScrolling), "a small board after a large one");
      const place = await p.place();
      const spots = new Set();
      /**
       * Firefox's driver scrolls before every click of its own.
       * @param {string} selector
       */
      async function clickInPlace(selector) {
        const {
          x,
          y,
          width: across,
          height: down,
        } = (await p.page.locator(selector).boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
        await p.page.mouse.click(x + across / 2, y + down / 2);
        await p.pause();
      }
      await clickInPlace("#hint");
      while (await p.page.locator("#next").isEnabled()) {
        spots.add(JSON.stringify(await p.page.locator("#next").boundingBox()));
        await clickInPlace("#next");
        assert.equal(await p.place(), place);
      }
      assert.equal(spots.size, 1, "Next stays where it is");
      await p.bring(gamble);
      await p.click("A1 E3 E2");
      await p.press(/^E2/);
      await fits("the review");
      for (const tab of ["Practice", "Editor"]) {
        await p.press(tab);
        await fits(tab);
      }
      const sizes = await p.page
        .locator("textarea, input[type=number], input[type=file]")
        .evaluateAll((all) => all.map((e) => getComputedStyle(e).fontSize));
      assert.deepEqual([...new Set(sizes)], ["16px"]);
    },
    { viewport: { width, height } },
  );
}

for (const [width, height] of [
  [768, 1024],
  [1024, 768],
  [1280, 720],
]) {
  scenario(
    `expert needs no scrolling at ${width}×${height}, and its odds can be read`,
    async (p) => {
      await p.check("Odds");
      await p.start("Expert");
      await p.click("O8");
      assert.ok(await p.page.locator("#scroller").evaluate(needsNoScrolling));
      assert.ok(
        await p.page
          .locator("#board .odds")
          .first()
          .evaluate((e) => parseFloat(getComputedStyle(e).fontSize) >= 12),
      );
    },
    { viewport: { width, height } },
  );
}

scenario("the largest board is drawn", async (p) => {
  await p.start("Custom", "Off", [100, 100, 1500]);
  assert.equal(await p.says("CV100"), "covered");
});
