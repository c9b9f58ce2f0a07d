// Measures the time from the release of a button to the frame that shows its result.
// Usage: node bench.js [CLICKS]

import { launch, Player, Server } from "./harness.js";

const clicks = Number(process.argv[2] ?? 100);
const server = new Server();
await server.start();
const browser = await launch();

/** Runs in the page: resolves once the next click has been answered and painted. */
function timeNextClick() {
  const board = /** @type {Element} */ (document.getElementById("board"));
  const time = new Promise((resolve) =>
    addEventListener(
      "pointerup",
      (release) => {
        new MutationObserver((_, observer) => {
          if (board.ariaBusy === "true") return;
          observer.disconnect();
          // A task after a frame runs after its paint.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - release.timeStamp)));
        }).observe(board, { attributeFilter: ["aria-busy"] });
      },
      { once: true, capture: true },
    ),
  );
  return { time };
}

/**
 * Clicks as a hand does, which holds the button for a moment.
 * @param {Player} player
 * @param {string} name
 * @returns {Promise<number>}
 */
async function timeClick(player, name) {
  await player.cell(name).hover();
  const timing = await player.page.evaluateHandle(timeNextClick);
  await player.cell(name).click({ delay: 50 });
  return timing.evaluate(({ time }) => time);
}

/**
 * @param {string} name
 * @param {number[]} times
 */
function report(name, times) {
  const at = (/** @type {number} */ share) =>
    times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms, of ${times.length}`);
}

/** @type {[string, string, number[], boolean][]} */
const boards = [
  ["Expert", "Expert", [], false],
  ["Expert, with odds", "Expert", [], true],
  ["100×100, with odds", "Custom", [100, 100, 2000], true],
];
try {
  for (const [name, level, size, withOdds] of boards) {
    const player = await Player.arrive(browser, server.url);
    const times = [];
    if (withOdds) await player.check("Odds");
    while (times.length < clicks) {
      if (times.length === 0 || (await player.text("outcome"))) {
        await player.start(level, "Medium", size);
        await player.click("O8");
      }
      times.push(await timeClick(player, await player.safeCell()));
    }
    report(name, times);
    await player.page.context().close();
  }
  const player = await Player.arrive(browser, server.url);
  for (const level of ["Beginner", "Intermediate", "Expert"]) {
    for (const deal of ["Off", "Easy", "Medium", "Hard", "Evil"]) {
      const times = [];
      await player.start(level, deal);
      while (times.length < clicks / 2) {
        times.push(await timeClick(player, "E5"));
        await player.press("New game");
      }
      report(`First click, ${level}, ${deal}`, times);
    }
  }
} finally {
  await browser.close();
  await server.remove();
}
