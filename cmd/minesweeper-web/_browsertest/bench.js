// Measures the time from a click to the frame that shows its result, with the odds on.
// Usage: node bench.js [CLICKS]

import { launch, Player, Server } from "./harness.js";

const clicks = Number(process.argv[2] ?? 100);
const server = new Server();
await server.start();
const browser = await launch();

/** Runs in the page: resolves once the next click has been answered and painted. */
function timeNextClick() {
  const board = /** @type {Element} */ (document.getElementById("board"));
  const time = new Promise((resolve) => addEventListener("click", (click) => {
    new MutationObserver((_, observer) => {
      if (board.ariaBusy === "true") return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - click.timeStamp))); // a task after a frame runs after its paint
    }).observe(board, { attributeFilter: ["aria-busy"] });
  }, { once: true, capture: true }));
  return { time };
}

/** @type {[string, string, number[]][]} */
const boards = [["expert", "Expert", []], ["100×100", "Custom", [100, 100, 2000]]];
try {
  for (const [name, level, size] of boards) {
    const player = await Player.arrive(browser, server.url);
    await player.check("Odds");
    /** @type {number[]} */ const times = [];
    /** These deal the board, and paint every cell. @type {number[]} */ const firsts = [];
    while (times.length < clicks) {
      const safe = player.page.locator("#board .safe");
      if (!(await safe.count())) await player.start(level, "Medium", size);
      const first = !(await safe.count()), cell = first ? player.cell("O8") : safe.first();
      await cell.hover();
      const timing = await player.page.evaluateHandle(timeNextClick);
      await cell.click();
      (first ? firsts : times).push(await timing.evaluate(({ time }) => time));
    }
    const at = (/** @type {number} */ share) => times.toSorted((a, b) => a - b)[Math.ceil(share * clicks) - 1].toFixed(0);
    console.log(`${name}: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms, of ${clicks} clicks; first clicks ${firsts.map(Math.round).join(", ")} ms`);
    await player.page.context().close();
  }
} finally {
  await browser.close();
  await server.remove();
}
