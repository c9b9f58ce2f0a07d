// Switches between real tabs, of which only the one in front is visible.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isFirefox, Player, withRealTabs } from "./harness.js";
import { gamble, server } from "./scenario.js";

const skip = isFirefox && "only Chromium can be driven with hidden tabs";

/**
 * Returns the seconds on the clock.
 * @param {Player} tab
 */
const clockOf = async (tab) => Number((await tab.text("timer")).split(":")[1]);

test("the clock goes on from where the other tab left it", { skip }, () =>
  withRealTabs(async (context) => {
    const first = await Player.openTab(context, server.url);
    await first.bring(gamble);
    await first.click("A1");
    const tabs = [await Player.openTab(context, server.url), first];
    for (let n = 0; n < 12; n++) {
      await sleep(1100);
      const before = await clockOf(tabs[0]);
      tabs.reverse();
      await tabs[0].page.bringToFront();
      await tabs[0].page.waitForFunction(() => !document.hidden);
      await tabs[1].page.waitForFunction(() => document.hidden, null, { polling: 20 });
      assert.ok((await clockOf(tabs[0])) >= before, `switch ${n} went back from ${before} s`);
    }
    assert.ok((await clockOf(tabs[0])) >= 13, "time was lost");
  }),
);
