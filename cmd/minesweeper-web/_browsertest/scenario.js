// Gives a file of tests a server and a browser, and each test a new player.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { isFirefox, launch, Player, Server } from "./harness.js";

/** @import {Browser, BrowserContextOptions} from "playwright-core" */

export const server = new Server();
/** @type {Browser} */
export let browser;

before(async () => {
  await server.start();
  browser = await launch();
});

after(async () => {
  await browser?.close();
  await server.remove();
});

/**
 * @param {string} name
 * @param {(player: Player) => Promise<void>} story
 * @param {BrowserContextOptions} [options]
 */
export function scenario(name, story, options) {
  test(name, { skip: isFirefox && options?.hasTouch && "only Chromium can be sent touches" }, async () => {
    const player = await Player.arrive(browser, server.url, options);
    try {
      await story(player);
      assert.deepEqual(player.faults, []);
    } finally {
      await player.page.context().close();
    }
  });
}

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

// From A1, two rows open, and the third takes a pair of numbers. B3 and D3 are mines.
export const pairs = "...../...../.*.*./.....";
// From A1, C1 is a mine, E1 is safe, and E2 and E3 are a 50/50 until it is open.
export const gamble = "..*../....*/.....";
// The layout "..*.*/....." with two lives.
export const twoLives = "TVNXUAQAAAAAAAAAAAAAAAAAAAIAAAAFAAAAAgAAAAAAAAAAAAAAAAAAAhQAGEo7hQ";
