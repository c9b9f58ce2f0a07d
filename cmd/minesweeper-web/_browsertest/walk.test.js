// A seeded random walk over two tabs, which checks the page's rules after every step.
// STEPS and SEED choose another walk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isFirefox } from "./harness.js";
import { browser } from "./scenario.js";
import { oneIn, pick, seed } from "./walk/dice.js";
import { checkInSight, checkKept, checkScreen, checkStill } from "./walk/rules.js";
import { kinds } from "./walk/steps.js";
import { Tab } from "./walk/tab.js";

/** @import {Board} from "../page/api.js" */
/** @import {Sight} from "./walk/look.js" */
/** @import {Meant} from "./walk/steps.js" */

const steps = Number(process.env.STEPS ?? 240);
const stepsPerVisit = 120;

const windows = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 740, height: 360 },
  { width: 844, height: 390 },
  { width: 900, height: 700 },
  { width: 1280, height: 720 },
];

const shares = Object.entries(kinds).flatMap(([kind, { share }]) => Array(share).fill(kind));

/** One visit of a new player. */
class Visit {
  /**
   * Each game as the moves that were meant have left it.
   * @type {Map<string, Board>}
   */
  truths = new Map();

  /**
   * @param {Tab[]} tabs the one in use first
   * @param {Sight} sight what that shows
   */
  constructor(tabs, sight) {
    this.tabs = tabs;
    this.sight = sight;
  }

  get tab() {
    return this.tabs[0];
  }

  /** While storage is full, the walk cannot read the saves of new games. */
  get isFull() {
    return this.tab.trouble === "full";
  }

  /**
   * @param {Sight} sight
   * @returns {Promise<Board>}
   */
  async truthOf({ id, stored }) {
    const truth = this.truths.get(id) ?? (await this.tab.ask("play", { save: stored[`games.${id}`].save }));
    this.truths.set(id, truth);
    return truth;
  }

  /** @returns {string} */
  chooseKind() {
    const { trouble } = this.tab;
    if (trouble && oneIn(6)) return "trouble";
    const kind = pick(shares);
    if (this.isFull && /reload|dialog|flick|zoom/.test(kind)) return "cell";
    if (/swap|haste/.test(kind) && trouble) return "cell";
    if (kind === "zoom" && this.sight.pageScroll > 0) return "cell";
    if (kind === "flick" && (!this.sight.isWide || this.sight.pageScroll > 0)) return "cell";
    return kind;
  }

  /** Goes to the other tab, once that has heard of this one's moves. */
  async swap() {
    const { id, stored } = this.sight;
    this.tabs.reverse();
    await this.tab.page.waitForFunction(
      ([key, save]) => JSON.parse(localStorage[key] ?? "{}").save === save,
      [`minesweeper.games.${id}`, stored[`games.${id}`].save],
    );
    await sleep(50);
    this.sight = await this.tab.look();
  }

  /**
   * Makes the moves that were meant, behind the page's back.
   * @param {Board} truth
   * @param {Meant} meant
   * @param {Sight} after
   */
  async follow({ save }, { change, ifHeld, isUnsure }, after) {
    const { id, symbols } = this.sight;
    if (this.tab.trouble === "outage") return;
    if (isUnsure && !this.isFull) this.truths.delete(after.id);
    if (change) this.truths.set(id, await this.tab.ask("play", { save, ...change }));
    const held = ifHeld && (await this.tab.ask("play", { save, batch: ifHeld }));
    if (held?.view.cells.join("") === after.symbols && after.symbols !== symbols) this.truths.set(id, held);
  }

  /**
   * @param {Meant} meant
   * @param {Sight} after
   */
  async check(meant, after) {
    const before = this.sight;
    const truth = await this.truthOf(after);
    assert.deepEqual(this.tab.faults, []);
    assert.ok(after.id === before.id || meant.replaces, "another game has come");
    if (!this.isFull) assert.equal(after.stored[`games.${after.id}`].save, truth.save, "other moves were saved");
    checkScreen(after, truth);
    checkStill(before, after, meant);
    checkInSight(before, after, meant);
    checkKept(
      before,
      after,
      this.tabs.map(({ id }) => id),
    );
  }

  /** @param {string[]} log */
  async step(log) {
    const kind = this.chooseKind();
    if (kind === "swap") await this.swap();
    const before = this.sight;
    if (this.isFull) before.controls = before.controls.filter(({ id }) => !/^(new|adopt)$/.test(id));
    const truth = await this.truthOf(before);
    const meant = await kinds[kind].take(this.tab, before, truth);
    const after = await this.tab.look();
    const { width, height } = this.tab.page.viewportSize() ?? {};
    log.push(`${width}×${height} ${before.mode} ${this.tab.trouble} ${kind} ${JSON.stringify(meant)} ${after.title}`);

    await this.follow(truth, meant, after);
    await this.check(meant, after);
    this.sight = after;
  }
}

/**
 * @param {number} length in steps
 * @param {string[]} log
 */
async function visit(length, log) {
  const context = await browser.newContext({ viewport: pick(windows), hasTouch: true });
  const tabs = [await Tab.open(context), await Tab.open(context)];
  const walk = new Visit(tabs, await tabs[0].look());
  for (let n = 0; n < length; n++) await walk.step(log);
  await context.close();
}

const skip = isFirefox && "only Chromium can be sent touches";

test(`${steps} random steps from seed ${seed} keep the rules`, { skip }, async (t) => {
  /** @type {string[]} */
  const log = [];
  try {
    while (log.length < steps) await visit(Math.min(stepsPerVisit, steps - log.length), log);
  } catch (error) {
    t.diagnostic(`step ${log.length}, after:\n${log.slice(-8).join("\n")}`);
    throw error;
  }
});
