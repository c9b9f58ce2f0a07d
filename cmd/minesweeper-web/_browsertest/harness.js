// Starts the real server and a real browser, and plays as a user would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium, firefox } from "playwright-core";
import { cellName } from "../page/names.js";

/** @import {Browser, BrowserContext, BrowserContextOptions, Page} from "playwright-core" */

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  #program = join(this.#folder, "server");
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #process;
  url = "";

  constructor() {
    execFileSync("go", ["build", "-o", this.#program, "."], {
      cwd: process.env.SOURCE ?? new URL("..", import.meta.url),
    }); // SOURCE may be another release's
  }

  /** Starts on a free port, or on the one that it had before. */
  async start() {
    const started = spawn(this.#program, ["-addr", this.url ? new URL(this.url).host : "localhost:0"], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.#process = started;
    const [line] = await once(started.stdout, "data");
    this.url = String(line).trim().replace("Play at ", "");
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }

  /**
   * Makes it hang, or go on.
   * @param {boolean} frozen
   */
  freeze = (frozen) => this.#process?.kill(frozen ? "SIGSTOP" : "SIGCONT");

  async remove() {
    this.freeze(false);
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

export const isFirefox = process.env.BROWSER === "firefox";

/** Finds Chromium or, if BROWSER says so, Firefox: the one that CHROMIUM or FIREFOX names, or else that on the PATH. */
function findBrowser() {
  const [setting, ...names] = isFirefox
    ? ["FIREFOX", "firefox", "firefox-esr"]
    : ["CHROMIUM", "chromium", "chromium-browser", "google-chrome"];
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const executablePath = process.env[setting] ?? onPath.find(existsSync);
  if (!executablePath) throw new Error(`found no ${names[0]}: install it, or set ${setting}`);
  return executablePath;
}

export function launch() {
  const executablePath = findBrowser();
  return isFirefox ? firefox.launch({ executablePath, channel: "moz-firefox" }) : chromium.launch({ executablePath });
}

/**
 * Runs a story in a window of Chromium in which only the tab in front is visible, as for a player. The driver's own
 * pages are always visible.
 * @param {(context: BrowserContext) => Promise<void>} story
 */
export async function withRealTabs(story) {
  const profile = mkdtempSync(join(tmpdir(), "minesweeper-"));
  const flags = ["--headless", "--no-sandbox", "--no-first-run", "--disable-background-networking"];
  const started = spawn(findBrowser(), [...flags, "--remote-debugging-port=0", `--user-data-dir=${profile}`]);
  try {
    const browser = await chromium.connectOverCDP(await addressIn(started.stderr), { noDefaults: true });
    await story(browser.contexts()[0]);
  } finally {
    if (started.kill()) await once(started, "exit");
    await rm(profile, { recursive: true, maxRetries: 9 }); // its helpers may still be writing
  }
}

/**
 * Returns the address at which Chromium says that it can be driven.
 * @param {import("node:stream").Readable} output
 */
async function addressIn(output) {
  for await (const line of createInterface(output)) {
    const [address] = /ws:\S+/.exec(line) ?? [];
    if (address) return address;
  }
  throw new Error("Chromium did not start");
}

/**
 * Runs in the page: reports whether an element can be seen from edge to edge, with nothing over it.
 * @param {Element} element
 */
function isWhollyInSight(element) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  const points = [
    [left + 2, y],
    [right - 2, y],
    [x, top + 2],
    [x, bottom - 2],
  ];
  return points.every(([across, down]) => element.contains(document.elementFromPoint(across, down)));
}

/** Runs in the page: returns the middle of the part of the board that is in sight, as a touch takes it. */
function middleOfBoard() {
  const { left, right, top, bottom } = document.getElementById("scroller")?.getBoundingClientRect() ?? new DOMRect();
  const { offsetLeft, offsetTop, width, height } = /** @type {VisualViewport} */ (visualViewport);
  return {
    x: (Math.max(left - offsetLeft, 0) + Math.min(right - offsetLeft, width)) / 2,
    y: (Math.max(top - offsetTop, 0) + Math.min(bottom - offsetTop, height)) / 2,
  };
}

/** Runs in the page: reports whether a flick has more room to the left than to the right. */
function isNearStart() {
  const { scrollLeft, scrollWidth, clientWidth } = /** @type {Element} */ (document.getElementById("scroller"));
  const { offsetLeft, width } = /** @type {VisualViewport} */ (visualViewport);
  return 2 * (scrollLeft + offsetLeft) < scrollWidth - clientWidth + innerWidth - width;
}

/** Runs in the page: waits for a glide, and returns a promise of whether the next touch comes while that lasts. */
async function awaitGlide() {
  let scrolled = -Infinity;
  await new Promise((resolve) => {
    for (const target of [document.getElementById("scroller"), visualViewport]) {
      target?.addEventListener("scroll", (event) => resolve((scrolled = event.timeStamp)));
    }
    setTimeout(resolve, 100);
  });
  return {
    inTime: new Promise((resolve) => {
      addEventListener("pointerdown", (event) => resolve(event.timeStamp - scrolled < 140), { capture: true });
      setTimeout(resolve, 1000, true);
    }),
  };
}

export class Player {
  /**
   * Uncaught errors, and requests to other hosts.
   * @type {string[]}
   */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * @param {Browser} browser
   * @param {string} url
   * @param {BrowserContextOptions} [options]
   */
  static async arrive(browser, url, options) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
    return Player.openTab(context, url);
  }

  /**
   * @param {BrowserContext} context
   * @param {string} url
   */
  static async openTab(context, url) {
    const player = new Player(await context.newPage());
    player.page.setDefaultTimeout(10_000);
    player.page.on("pageerror", (error) => player.faults.push(error.message));
    player.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) player.faults.push(request.url());
    });
    await player.page.addInitScript(() => {
      // a headless browser may have no clipboard
      Object.defineProperty(navigator, "clipboard", {
        value: {
          writeText: async (/** @type {string} */ text) => {
            document.body.dataset.copied = text;
          },
        },
      });
    });
    await player.page.goto(url);
    await player.idle();
    return player;
  }

  idle = () => this.page.locator('#board[aria-busy="false"]').waitFor({ state: "attached" });

  /**
   * Waits, as a player would, until a board that has just moved takes presses again.
   * @param {"mouse" | "touch"} by
   */
  still = (by = "mouse") =>
    this.page.evaluate(async (pointerType) => {
      const motion = await import(new URL("motion.js", location.href).href).catch(() => {}); // SOURCE may have none
      const target = document.getElementById("board");
      while (motion?.isOnMovingBoard({ pointerType, target, timeStamp: performance.now() - 20 })) {
        await new Promise(requestAnimationFrame);
      }
    }, by);

  /**
   * Sends a real touch, with no wait.
   * @param {{x: number, y: number}} point
   */
  async touch(point) {
    const session = await this.page.context().newCDPSession(this.page);
    await Promise.all([
      session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point] }),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    await session.detach();
  }

  /**
   * Pinches the page with two fingers.
   * @param {number} scaleFactor
   */
  async pinch(scaleFactor) {
    const session = await this.page.context().newCDPSession(this.page);
    const { x, y } = await this.page.evaluate(middleOfBoard);
    /**
     * @param {"touchStart" | "touchMove"} type
     * @param {number} apart in pixels
     */
    const fingers = (type, apart) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [-1, 1].map((side) => ({ x: x + (side * apart) / 2, y, id: side + 1 })),
      });
    const [narrow, wide] = [125, 270]; // fingers that are closer do not pinch
    const [from, to] = scaleFactor > 1 ? [narrow, narrow * scaleFactor] : [wide, wide * scaleFactor];
    await Promise.all([
      fingers("touchStart", from), // all at once, so that a slow machine makes no long press of it
      ...[1, 2, 3, 4].map((n) => fingers("touchMove", from + ((to - from) * n) / 4)),
      session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] }),
    ]);
    await session.detach();
    await this.frames();
    return this.page.evaluate(() => visualViewport?.scale ?? 1);
  }

  /**
   * Delays every answer of the server.
   * @param {number} milliseconds
   */
  slowDown = (milliseconds) =>
    this.page.route("**/api/*", (route) => void setTimeout(() => route.continue().catch(() => {}), milliseconds));

  /** @param {string} name such as C5 */
  cell = (name) => this.page.locator(`[role=gridcell][aria-label^="${name},"]`);

  /**
   * Returns what a screen reader says of a cell, after its name.
   * @param {string} name
   */
  says = async (name) => (await this.cell(name).getAttribute("aria-label"))?.slice(name.length + 2);

  /** @param {string} id */
  text = (id) => this.page.locator(`#${id}`).innerText();

  board = () =>
    this.page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join("\n"));

  /**
   * @param {string} names
   * @param {"left" | "right"} button
   */
  async click(names, button = "left") {
    await this.still();
    for (const name of names.split(" ")) await this.cell(name).click({ button });
    await this.idle();
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.pause();
  }

  /**
   * Waits for the page, and keeps the next press from being taken for half of a double one, as a moment's pause would.
   */
  async pause() {
    await this.page.keyboard.press("Shift");
    await this.idle();
  }

  /**
   * Taps twice, a little apart, on what a selector finds.
   * @param {string} selector
   * @param {"mouse" | "touch"} by
   */
  async doubleTap(selector, by = "touch") {
    const control = this.page.locator(selector);
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await control.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const session = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const n of [0, 1]) {
      // with times of their own, so that a slow machine does not part them
      const point = { x: x + width / 2 + 6 * n, y: y + height / 2 };
      const timestamp = start + 0.15 * n;
      await Promise.all(
        by === "touch"
          ? [
              session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp }),
              session.send("Input.dispatchTouchEvent", {
                type: "touchEnd",
                touchPoints: [],
                timestamp: timestamp + 0.04,
              }),
            ]
          : /** @type {const} */ (["mousePressed", "mouseReleased"]).map((type) =>
              session.send("Input.dispatchMouseEvent", {
                type,
                ...point,
                button: "left",
                clickCount: n + 1,
                timestamp,
              }),
            ),
      );
      await this.page.waitForTimeout(n ? 0 : 120);
    }
    await session.detach();
    await this.pause();
  }

  /** Flicks the board, and touches it again while it glides. It reports whether the touch came in time for that. */
  async flickAndStop() {
    const session = await this.page.context().newCDPSession(this.page);
    const { x, y } = await this.page.evaluate(middleOfBoard);
    const way = (await this.page.evaluate(isNearStart)) ? 1 : -1;
    const start = Date.now() / 1000;
    /**
     * @param {"touchStart" | "touchMove" | "touchEnd"} type
     * @param {number} n
     */
    const touch = (type, n) =>
      session.send("Input.dispatchTouchEvent", {
        type,
        timestamp: n > 6 ? undefined : start + 0.012 * n,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + way * (60 - 20 * Math.min(n, 5)), y }],
      });
    await Promise.all([
      touch("touchStart", 0),
      ...[1, 2, 3, 4, 5].map((n) => touch("touchMove", n)),
      touch("touchEnd", 6),
    ]);
    const stop = await this.page.evaluateHandle(awaitGlide);
    await Promise.all([touch("touchStart", 7), touch("touchEnd", 7)]);
    await session.detach();
    await this.page.waitForTimeout(250);
    await this.idle();
    return stop.evaluate(({ inTime }) => inTime);
  }

  /**
   * Reports whether the first thing that a selector finds is wholly in sight.
   * @param {string} selector
   */
  async sees(selector) {
    await this.frames();
    return this.page.locator(selector).first().evaluate(isWhollyInSight);
  }

  /** Waits until cells that have scrolled into sight are drawn. */
  frames = () =>
    this.page.evaluate(async () => {
      for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
    });

  /** @param {string} names of keys, such as "Control+z Enter" */
  async keys(names) {
    for (const name of names.split(" ")) await this.page.keyboard.press(name);
    await this.idle();
  }

  /**
   * Pastes where the focus is. A headless browser may have no clipboard.
   * @param {string} text
   */
  async paste(text) {
    await this.page.evaluate((data) => {
      const clipboardData = { files: [], getData: () => data };
      document.activeElement?.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
    }, text);
    await this.idle();
  }

  /** Returns how far the board is scrolled. */
  scrolled = () => this.page.locator("#scroller").evaluate((e) => [e.scrollLeft, e.scrollTop]);

  /** Returns where the board is on the screen. */
  place = () => this.page.locator("#board").evaluate((e) => JSON.stringify(e.getBoundingClientRect()));

  /**
   * Returns the stored games, in no order.
   * @returns {Promise<import("../page/shelf.js").Record[]>}
   */
  stored = () =>
    this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(".games."))
        .map((key) => JSON.parse(localStorage[key])),
    );

  /**
   * Makes the browser refuse to store, or agree again.
   * @param {boolean} isFull
   */
  fillStorage = (isFull) =>
    this.page.evaluate((full) => {
      const page = /** @type {{setItem?: Storage["setItem"]}} */ (window);
      page.setItem ??= Storage.prototype.setItem;
      const own = page.setItem;
      Storage.prototype.setItem = function (key, value) {
        if (full && this === localStorage) throw new DOMException("full", "QuotaExceededError");
        own.call(this, key, value);
      };
    }, isFull);

  /** @param {string} name */
  async check(name) {
    await this.page.getByLabel(name, { exact: true }).filter({ visible: true }).check();
    await this.pause();
  }

  /**
   * Types over a number.
   * @param {string} selector
   * @param {number} value
   */
  async type(selector, value) {
    await this.page.locator(selector).press("ControlOrMeta+a");
    await this.page.keyboard.type(`${value}`);
  }

  /**
   * @param {string} level
   * @param {string} deal
   * @param {number[]} size rows, columns and mines
   */
  async start(level, deal = "Off", size = [], luck = "Classic", lives = "One") {
    await this.page.locator("#choose").click();
    for (const name of [level, deal, luck, lives]) await this.check(name);
    for (const [i, value] of size.entries()) await this.type(`#custom input >> nth=${i}`, value);
    await this.press("Start");
  }

  /**
   * Returns a point of a cell, by shares of its width and height.
   * @param {string} name
   */
  async point(name, across = 0.5, down = 0.5) {
    const box = await this.cell(name).boundingBox();
    if (!box) throw new Error(`${name} is not on show`);
    return { x: box.x + across * box.width, y: box.y + down * box.height };
  }

  /**
   * Works the mouse: a cell's name goes there, "off" leaves the board, L, R and M press a button, and l, r and m
   * release it.
   * @param {string} script
   */
  async mouse(script) {
    await this.still();
    for (const word of script.split(" ")) {
      const button = /** @type {const} */ (["left", "right", "middle"]).find((name) => name[0] === word.toLowerCase());
      if (button) {
        await this.page.mouse[word === word.toUpperCase() ? "down" : "up"]({ button });
      } else {
        const { x, y } = word === "off" ? { x: 2, y: 2 } : await this.point(word);
        await this.page.mouse.move(x, y);
      }
    }
  }

  /**
   * Returns the names of the cells that match a selector.
   * @param {string} selector
   */
  cells = (selector) =>
    this.page
      .locator(`#board ${selector}`)
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel?.split(",")[0]).join(" "));

  /** @param {string} name of a button */
  async download(name) {
    if (isFirefox) {
      // whose downloads the driver does not report
      const caught = await this.page.evaluateHandle(() => ({
        file: new Promise((resolve) => {
          const blobs = new Map();
          const create = URL.createObjectURL;
          URL.createObjectURL = (blob) => {
            const url = create(blob);
            blobs.set(url, blob);
            return url;
          };
          HTMLAnchorElement.prototype.click = async function () {
            resolve([this.download, [...new Uint8Array(await blobs.get(this.href).arrayBuffer())]]);
          };
        }),
      }));
      await this.press(name);
      const [file, bytes] = await caught.evaluate(({ file: promised }) => promised);
      return { name: file, buffer: Buffer.from(bytes) };
    }
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()) };
  }

  /** @param {string} name of a button */
  async copy(name) {
    await this.press(name);
    return this.page.evaluate(() => document.body.dataset.copied ?? "");
  }

  async reload() {
    await this.page.reload();
    await this.idle();
  }

  /**
   * Asks the server for a safe cell behind the page's back.
   * @param {string} [save] if not the game's
   */
  async safeCell(save) {
    save ??= JSON.parse(await this.page.evaluate(() => localStorage["minesweeper.game"])).save;
    const { cell } = await this.ask("explain", { save });
    return cellName(cell);
  }

  /**
   * Asks the server behind the page's back.
   * @param {string} route
   * @param {object} request
   */
  async ask(route, request) {
    const url = new URL(`api/${route}`, this.page.url());
    const response = await fetch(url, { method: "POST", body: JSON.stringify(request) });
    return response.json();
  }

  /** Holds back the page's requests to a route, and returns what lets them go. */
  async holdMoves(route = "play") {
    let release = () => {};
    const released = new Promise((resolve) => {
      release = () => resolve(undefined);
    });
    // It may have been cancelled.
    await this.page.route(`**/api/${route}`, (held) => released.then(() => held.continue()).catch(() => {}));
    return async () => {
      release();
      await this.idle();
    };
  }

  /**
   * @param {string | {name: string, buffer: Buffer}} source text to paste, with / for a line end if it is no link, or
   *   a file
   */
  async bring(source, how = "Play on") {
    await this.press("Open or paste…");
    if (typeof source === "string") {
      await this.page.locator("#import-text").fill(/#|^TVNXU/.test(source) ? source : source.replaceAll("/", "\n"));
    } else {
      await this.page.locator("#import-file").setInputFiles({
        ...source,
        mimeType: source.name.endsWith(".png") ? "image/png" : "application/octet-stream",
      });
    }
    await this.press(how);
    await this.idle(); // for what the first task has queued
  }
}
