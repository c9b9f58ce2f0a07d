// A seeded random walk over two tabs, which checks the page's rules after every step.
// STEPS and SEED choose another walk.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { cellName } from "../page/names.js";
import { isFirefox, Player } from "./harness.js";
import { browser, gamble, pairs, server } from "./scenario.js";

/** @import {Board, Move} from "../page/api.js" */
/** @import {Record as Stored} from "../page/shelf.js" */

const steps = Number(process.env.STEPS ?? 240);
const seed = Number(process.env.SEED ?? 1);
const stepsPerVisit = 120;

let dice = seed;

/** @param {number} n */
function below(n) {
  dice = (Math.imul(dice, 1664525) + 1013904223) >>> 0;
  return Math.floor((dice / 2 ** 32) * n);
}

/**
 * @template T
 * @param {readonly T[]} items
 */
const pick = (items) => items[below(items.length)];

/**
 * Asks the server behind the page's back.
 * @param {object} request
 * @returns {Promise<Board>}
 */
const play = async (request) =>
  (await fetch(`${server.url}api/play`, { method: "POST", body: JSON.stringify(request) })).json();

/** Runs in the page: returns all that the rules speak of. */
async function look() {
  const get = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  while (get("board").ariaBusy === "true") {
    await new Promise((resolve) => {
      setTimeout(resolve, 2);
    });
  }
  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const frame = get("scroller").getBoundingClientRect();
  /** @type {Record<string, string>} */
  const symbols = {
    covered: ".",
    flagged: "F",
    "wrong flag": "!",
    mine: "*",
    "exploded mine": "X",
    "known mine": "@",
    empty: "0",
  };
  const cols = Number(get("scroller").style.getPropertyValue("--cols"));
  const board = get("board").getBoundingClientRect();
  const ruler = 22;
  const size = (board.width - ruler) / cols;
  const spot = (/** @type {Element} */ _, /** @type {number} */ n) => {
    const x = board.x + ruler + ((n % cols) + 0.5) * size;
    const y = board.y + ruler + (Math.floor(n / cols) + 0.5) * size;
    const margin = 14; // beyond a scroll bar
    return x > frame.left + ruler + 2 &&
      x < frame.right - (frame.width < board.width ? margin : 0) &&
      y > Math.max(frame.top + ruler, 0) + 2 &&
      y < frame.bottom - (frame.height < board.height ? margin : 0)
      ? [{ n, x, y }]
      : [];
  };
  const inSight = cells.flatMap(spot);
  const isDrawn = (/** @type {{n: number}} */ { n }) => cells[n].checkVisibility({ contentVisibilityAuto: true });
  // A new board takes a frame or two.
  for (let frames = 0; frames < 20 && !inSight.every(isDrawn); frames++) await new Promise(requestAnimationFrame);
  const { dataset } = document.body;
  if (!dataset.lifted) {
    addEventListener("touchend", () => {
      dataset.lifted = `${Number(dataset.lifted) + 1}`;
    });
  }
  dataset.lifted ??= "0";
  for (const e of document.querySelectorAll("[data-walk]")) e.removeAttribute("data-walk");
  const covers = (/** @type {DOMRect} */ box) =>
    box.left < frame.right && box.right > frame.left && box.top < frame.bottom && box.bottom > frame.top;
  return {
    id: String(JSON.parse(sessionStorage["minesweeper.tab"] ?? "{}").id),
    mode: document.body.dataset.mode,
    lifted: Number(dataset.lifted),
    tool: document.querySelector("#tools :checked")?.getAttribute("value"),
    lesson: get("lesson").textContent ?? "",
    symbols: cells
      .map((cell) => cell.ariaLabel?.split(", ")[1] ?? "")
      .map((says) => symbols[says] ?? says)
      .join(""),
    counter: Number(get("counter").textContent),
    lives: get("lives")?.checkVisibility() ? Number(get("lives").textContent) : undefined,
    start: cells.findIndex((cell) => cell.matches(".start")),
    inSight,
    frame: JSON.stringify(frame),
    scrolled: [get("scroller").scrollLeft, get("scroller").scrollTop].join(),
    pageScroll: scrollY,
    isWide: get("scroller").scrollWidth > frame.width + 200,
    over: ["notice", "offline", "busy", "learn", "bar"].filter(
      (id) => get(id)?.checkVisibility() && !get(id).closest("#words") && covers(get(id).getBoundingClientRect()),
    ),
    controls: [...document.querySelectorAll("button:enabled, summary, .switch, .segments label")]
      .filter(
        (e) =>
          e.checkVisibility({ visibilityProperty: true }) &&
          !e.closest("dialog") &&
          !/^(choose|open|download)/.test(e.id) &&
          !e.querySelector("#auto-flag"),
      )
      .map((e, n) => {
        e.setAttribute("data-walk", `${n}`);
        return { n, id: e.id || e.closest("[id]")?.id || "" };
      }),
    stored: Object.fromEntries(
      Object.keys(localStorage).map((key) => [key.replace("minesweeper.", ""), JSON.parse(localStorage[key])]),
    ),
  };
}

/** @typedef {Awaited<ReturnType<typeof look>>} Sight */

/**
 * What a step may do: make moves, bring in another game, or move the board. A busy machine may make a touch long, or
 * too late for a glide and so unsure.
 * @typedef {{change?: {batch: Move[]} | {undo: number}, ifHeld?: Move[], replaces?: boolean, scrolls?: boolean,
 *   isUnsure?: boolean, by?: string}} Meant
 */

class Tab extends Player {
  trouble = "";
  id = "";
  lifted = 0;

  /** @param {import("playwright-core").BrowserContext} context */
  static async open(context) {
    const opened = await Player.openTab(context, server.url);
    const tab = Object.assign(new Tab(opened.page), { faults: opened.faults });
    return Object.assign(tab, { session: await context.newCDPSession(tab.page) });
  }

  async look() {
    const sight = await this.page.evaluate(look);
    this.lifted = sight.lifted;
    return sight;
  }
}

/** @typedef {Awaited<ReturnType<typeof Tab.open>>} Open */

/**
 * @param {Open} tab
 * @param {{x: number, y: number}} point
 * @param {"touch" | "left" | "right"} by
 */
async function tap(tab, { x, y }, by) {
  if (by !== "touch") return tab.page.mouse.click(x, y, { button: by });
  await Promise.all([
    tab.session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] }),
    tab.session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
  ]);
  // The browser does not wait for the page to hear of a touch.
  await tab.page.evaluate(async (n) => {
    while (Number(document.body.dataset.lifted ?? 0) < n) await new Promise(requestAnimationFrame);
  }, tab.lifted + 1);
}

/**
 * Presses a cell, mostly a safe one so that games last.
 * @param {Open} tab
 * @param {Sight} sight
 * @param {Board} truth
 * @returns {Promise<Meant>}
 */
async function pressCell(tab, sight, truth) {
  const by = pick(/** @type {const} */ (["touch", "touch", "left", "left", "right"]));
  const { cols } = truth.view;
  const moveAt = (/** @type {number} */ n, /** @type {Move["action"]} */ action) => ({
    action,
    row: Math.floor(n / cols),
    col: n % cols,
  });
  const covered = sight.inSight.filter(({ n }) => sight.symbols[n] === ".");
  let cell = pick(covered.length > 0 && below(4) > 0 ? covered : sight.inSight);
  if (!cell) {
    return tab.page.evaluate(() => {
      scrollTo(0, 0);
      return { scrolls: true };
    });
  }
  if (
    sight.mode === "play" &&
    truth.view.state === "playing" &&
    (await play({ save: truth.save, batch: [moveAt(cell.n, "reveal")] })).view.state === "lost"
  ) {
    cell = pick(sight.inSight);
  }
  const pressed = Date.now();
  await tap(tab, cell, by);
  const wasSlow = by === "touch" && sight.mode === "play" && Date.now() - pressed > 380;
  const symbol = sight.symbols[cell.n];
  const tool = by === "right" ? "flag" : sight.tool;
  const isOpen = !".F".includes(symbol);
  const toggle = symbol === "F" ? "unmark" : "flag";
  /** @type {Move["action"][]} */
  let actions = [];
  if (isOpen && by !== "right") actions = ["chord"];
  else if (!isOpen && tool === "flag") actions = [toggle];
  else if (symbol === ".") actions = ["reveal"];
  if (
    symbol === "F" &&
    tool === "reveal" &&
    sight.lesson.includes(`A click on ${cellName(moveAt(cell.n, "reveal"))} takes`)
  ) {
    actions = ["unmark", "reveal"];
  }
  const ifHeld = wasSlow ? [moveAt(cell.n, isOpen ? "chord" : toggle)] : undefined;
  if (
    sight.mode !== "play" ||
    tool === "why" ||
    (actions.includes("reveal") && sight.start >= 0 && sight.start !== cell.n)
  ) {
    return { ifHeld };
  }
  return { by, ifHeld, change: { batch: actions.map((action) => moveAt(cell.n, action)) } };
}

/**
 * @param {Open} tab
 * @param {Sight} sight
 * @returns {Promise<Meant>}
 */
async function pressControl(tab, sight) {
  const wanted = pick(["", "", "hint", "next", "next", "undo", "tools", "tab-play", "tab-play"]);
  const fitting = sight.controls.filter(({ id }) => id === wanted);
  const { n, id } = pick(fitting.length > 0 ? fitting : sight.controls);
  const control = tab.page.locator(`[data-walk="${n}"]`);
  const replaces = /^(new|previous-game|adopt|games)$/.test(id);
  const isTwice = /^(new|previous-game|adopt|next-position|close|back|next|guesses)$/.test(id) && below(4) === 0;
  const isAside = await control.evaluate((e) => {
    e.scrollIntoView({ block: "nearest" });
    return Boolean(e.closest("aside"));
  });
  const { x, y, width, height } = (await control.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  if (isTwice) await tab.doubleTap(`[data-walk="${n}"]`, pick(/** @type {const} */ (["touch", "mouse"])));
  else await tap(tab, { x: x + width / 2, y: y + height / 2 }, "left");
  return { replaces, scrolls: isAside || sight.pageScroll > 0, change: id === "undo" ? { undo: 1 } : undefined };
}

/**
 * Fills a dialog in, and ends it one way or another.
 * @param {Open} tab
 * @returns {Promise<Meant>}
 */
async function useDialog(tab) {
  const id = pick(["setup", "import"]);
  const ending = pick(["submit", "submit", "twice", "cancel", "cancel late"]);
  const texts = [
    gamble,
    pairs,
    "5x4x4/...../.2.3./..1../.....",
    "5x3x2/FHHHH/11211/00000",
    "5x3x2/H@HHH/11211/00000",
    "5x3x2/HHHHH/11411/00000",
    "no board",
    await tab.page.evaluate(() => document.body.dataset.copied ?? "*."),
  ];
  await tab.page.locator(id === "setup" ? "#choose" : "#open").evaluate((/** @type {HTMLElement} */ e) => e.click());
  await tab.page.locator(`#${id}-form`).evaluate(
    (form, values) => {
      for (const [name, value] of Object.entries(values)) {
        Object.assign(/** @type {HTMLFormElement} */ (form).elements.namedItem(name) ?? {}, { value });
      }
      form.dispatchEvent(new Event("input"));
    },
    {
      level: pick(["beginner", "beginner", "intermediate", "expert"]),
      deal: pick(["off", "off", "easy", "medium"]),
      luck: pick(["plain", "plain", "merciful", "strict", "lucky"]),
      lives: pick(["1", "1", "2", "5"]),
      "import-text": pick(texts).replace(/^[^#]*$/, (text) => text.replaceAll("/", "\n")),
    },
  );
  const submit = id === "setup" ? "#setup-start" : pick(["#import-play", "#import-analyse"]);
  if (ending === "cancel late") {
    const release = await tab.holdMoves("*");
    await tab.page.locator(submit).click();
    await tab.page.keyboard.press("Escape");
    await release();
    await tab.page.unroute("**/api/*");
    tab.trouble = "";
  } else if (ending === "submit") await tab.page.locator(submit).click();
  else {
    await tab.doubleTap(ending === "twice" ? submit : `#${id}-cancel`, pick(/** @type {const} */ (["touch", "mouse"])));
  }
  await tab.idle();
  if (await tab.page.locator("dialog[open]").count()) await tab.page.keyboard.press("Escape");
  return { replaces: !ending.startsWith("cancel"), scrolls: !ending.startsWith("cancel") };
}

/**
 * Starts or ends lag, an outage or a full storage.
 * @param {Open} tab
 * @returns {Promise<Meant>}
 */
async function changeTrouble(tab) {
  await tab.page.unroute("**/api/*");
  await tab.fillStorage(false);
  tab.trouble = tab.trouble ? "" : pick(["lag", "outage", "full"]);
  if (tab.trouble === "full") await tab.fillStorage(true);
  else if (tab.trouble) {
    await tab.page.route("**/api/*", (route) =>
      tab.trouble === "outage" ? route.abort() : void setTimeout(() => route.continue().catch(() => {}), 40),
    );
  } else await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  if (!tab.trouble) await tab.page.locator("#offline").waitFor({ state: "hidden" });
  return {};
}

/** @type {Record<string, (tab: Open, sight: Sight, truth: Board) => Promise<Meant>>} */
const kinds = {
  cell: pressCell,
  control: pressControl,
  dialog: useDialog,
  trouble: changeTrouble,
  key: (tab) =>
    tab.page.keyboard
      .press(pick(["h", "w", "o", "Escape", "1", "Backspace", "ArrowLeft"]))
      .then(() => ({ scrolls: true })),
  flick: (tab) => tab.flickAndStop().then((inTime) => ({ scrolls: true, isUnsure: !inTime })),
  reload: (tab) => tab.reload().then(() => ({ scrolls: true })),
};
const shares = Object.entries({
  cell: 50,
  control: 30,
  key: 6,
  dialog: 5,
  trouble: 3,
  reload: 1,
  flick: 1,
  swap: 4,
}).flatMap(([kind, share]) => Array(share).fill(kind));

/**
 * Checks that nothing that was stored has gone, but for games past the most that are kept.
 * @param {Sight} before
 * @param {Sight} after
 * @param {string[]} open
 */
function checkKept(before, after, open) {
  for (const [key, was] of Object.entries(before.stored)) {
    const now = after.stored[key];
    const games = Object.keys(after.stored).filter((name) => name.startsWith("games."));
    if (key.startsWith("games.") && !now) {
      assert.ok(!open.includes(was.id) && (was.blank || games.length >= 12), `the game ${key} has gone`);
    }
    if (key.startsWith("games.") && now) {
      assert.ok(now.elapsed >= was.elapsed && (was.level || !now.level), `${key} has lost time or help`);
    }
    if (key.startsWith("streak.")) assert.ok(now.best >= was.best, "a best streak has fallen");
    if (key === "times") for (const name in was) assert.ok(now[name] <= was[name], "a best time has gone");
  }
}

/**
 * One visit of a new player.
 * @param {number} length in steps
 * @param {string[]} log
 */
async function visit(length, log) {
  const [width, height] = pick([
    [320, 568],
    [390, 844],
    [740, 360],
    [1280, 720],
  ]);
  const context = await browser.newContext({ viewport: { width, height }, hasTouch: true });
  const tabs = [await Tab.open(context), await Tab.open(context)];
  /**
   * Each game as the moves that were meant have left it.
   * @type {Map<string, Board>}
   */
  const truths = new Map();
  const isFull = () => tabs.some(({ trouble }) => trouble === "full");
  /** @param {Sight} sight */
  async function truthOf(sight) {
    if (!truths.has(sight.id)) {
      truths.set(sight.id, await play({ save: /** @type {Stored} */ (sight.stored[`games.${sight.id}`]).save }));
    }
    return /** @type {Board} */ (truths.get(sight.id));
  }
  for (let before = await tabs[0].look(), quiet = 0; length-- > 0;) {
    let kind = tabs[0].trouble && below(6) === 0 ? "trouble" : pick(shares);
    if (
      (isFull() && /swap|reload|dialog/.test(kind)) ||
      (kind === "swap" && tabs[0].trouble) ||
      (kind === "flick" && (!before.isWide || before.pageScroll > 0 || isFull()))
    ) {
      kind = "cell";
    }
    if (kind === "swap") {
      const { id, stored } = before;
      tabs.reverse();
      await tabs[0].page.waitForFunction(
        ([key, save]) => JSON.parse(localStorage[key] ?? "{}").save === save,
        [`minesweeper.games.${id}`, stored[`games.${id}`].save],
      );
      await tabs[0].page.waitForTimeout(50); // for it to hear of that
      before = await tabs[0].look();
    }
    // Whose saves could not be read.
    if (isFull()) before.controls = before.controls.filter(({ id }) => !/^(new|adopt)$/.test(id));
    if (kind === "cell") await sleep(quiet - Date.now());
    const tab = tabs[0];
    const truth = await truthOf(before);
    const meant = await (kinds[kind] ?? (async () => ({})))(tab, before, truth);
    // As a pause would, it ends a double tap.
    if (kind === "control" || kind === "dialog") await tab.page.keyboard.press("Shift");
    const after = await tab.look();
    const id = after.id;
    tab.id = id;
    log.push(`${width}×${height} ${before.mode} ${tab.trouble} ${kind} ${JSON.stringify(meant)} ${before.id} ${id}`);
    if (meant.isUnsure) truths.delete(id);
    if (meant.change && tab.trouble !== "outage") {
      truths.set(before.id, await play({ save: truth.save, ...meant.change }));
    }
    const held = meant.ifHeld && (await play({ save: truth.save, batch: meant.ifHeld }));
    if (held && held.view.cells.join("") === after.symbols && after.symbols !== before.symbols) truths.set(id, held);

    const { save, view, lives, startingLives = 1 } = await truthOf(after);
    const isSameBoard = id === before.id && after.mode === before.mode;
    assert.ok(id === before.id || meant.replaces, "another game has come");
    assert.ok(
      isFull() || after.stored[`games.${id}`].save === save,
      `the saved moves are not those meant: ${after.symbols.slice(0, 90)}`,
    );
    if (after.mode === "play") {
      assert.deepEqual(
        [after.symbols, after.counter, after.lives],
        [view.cells.join(""), view.minesLeft, startingLives > 1 ? lives : undefined],
        "the screen differs from the server",
      );
    }
    const mayResize = after.mode !== "play" && after.symbols.length !== before.symbols.length;
    if (isSameBoard && !meant.scrolls && !mayResize) assert.equal(after.frame, before.frame, "the board has moved");
    if (isSameBoard && !meant.scrolls && after.lesson === before.lesson && after.mode === "play") {
      assert.equal(after.scrolled, before.scrolled, "the board has scrolled");
    }
    assert.deepEqual([after.over, tab.faults], [[], []]);
    checkKept(before, after, [id, tabs[1].id]);
    if (
      after.scrolled !== before.scrolled ||
      (after.inSight.length < after.symbols.length && after.lesson !== before.lesson)
    ) {
      quiet = Date.now() + 420;
    } // until a press counts again
    before = after;
  }
  await context.close();
}

test(
  `${steps} random steps from seed ${seed} keep the rules`,
  { skip: isFirefox && "only Chromium can be sent touches" },
  async (t) => {
    /** @type {string[]} */
    const log = [];
    try {
      while (log.length < steps) await visit(Math.min(stepsPerVisit, steps - log.length), log);
    } catch (error) {
      t.diagnostic(`step ${log.length}, after:\n${log.slice(-8).join("\n")}`);
      throw error;
    }
  },
);
