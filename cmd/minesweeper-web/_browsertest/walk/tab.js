// One of the walk's two tabs.

import { Player } from "../harness.js";
import { server } from "../scenario.js";
import { look } from "./look.js";

/** @import {BrowserContext, CDPSession} from "playwright-core" */

export class Tab extends Player {
  /** @type {"" | "lag" | "outage" | "full"} */
  trouble = "";
  /** Of the game that it shows. */
  id = "";
  /** How many touches the page has seen end. */
  lifted = 0;

  /**
   * @param {Player} player
   * @param {CDPSession} session
   */
  constructor({ page, faults }, session) {
    super(page);
    this.faults = faults;
    this.session = session;
  }

  /** @param {BrowserContext} context */
  static async open(context) {
    const player = await Player.openTab(context, server.url);
    return new Tab(player, await context.newCDPSession(player.page));
  }

  async look() {
    const sight = await look(this.page);
    this.id = sight.id;
    this.lifted = sight.lifted;
    return sight;
  }

  /**
   * @param {{x: number, y: number}} point
   * @param {"touch" | "left" | "right"} by
   */
  async tap({ x, y }, by) {
    if (by !== "touch") return this.page.mouse.click(x, y, { button: by });
    await Promise.all([
      this.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] }),
      this.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    // The browser does not wait for the page to hear of a touch.
    await this.page.evaluate(async (n) => {
      while (Number(document.body.dataset.lifted ?? 0) < n) await new Promise(requestAnimationFrame);
    }, this.lifted + 1);
  }

  /**
   * Gives the focus to what a selector finds, and scrolls nothing.
   * @param {string} selector
   */
  focus = (selector) => this.page.locator(selector).evaluate((e) => e.focus({ preventScroll: true }));
}
