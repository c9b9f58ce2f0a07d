// Starts the real server and a real browser, and plays as a user would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** @import {Browser, BrowserContextOptions, Page} from "playwright-core" */

export class Server {
  #folder = mkdtempSync(join(tmpdir(), "minesweeper-"));
  #program = join(this.#folder, "server");
  /** @type {import("node:child_process").ChildProcess | undefined} */ #process;
  url = "";

  constructor() {
    execFileSync("go", ["build", "-o", this.#program, "."], { cwd: new URL("..", import.meta.url) });
  }

  /** Starts on a free port, or on the one that it had before. */
  async start() {
    const started = spawn(this.#program, ["-addr", this.url ? new URL(this.url).host : "127.0.0.1:0"], { stdio: ["ignore", "pipe", "inherit"] });
    this.#process = started;
    const [line] = await once(started.stdout, "data");
    this.url = String(line).trim().replace("Play at ", "");
  }

  async stop() {
    if (this.#process?.kill()) await once(this.#process, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }
}

/** Launches the browser that CHROMIUM names, or else the one on the PATH. */
export function launch() {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((dir) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("found no chromium: install it, or set CHROMIUM");
  return chromium.launch({ executablePath });
}

export class Player {
  /** Uncaught errors, and requests to other hosts. @type {string[]} */
  faults = [];

  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {Browser} browser @param {string} url @param {BrowserContextOptions} [options] */
  static async arrive(browser, url, options) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions: ["clipboard-read", "clipboard-write"], ...options });
    const player = new Player(await context.newPage());
    player.page.setDefaultTimeout(10_000);
    player.page.on("pageerror", (error) => player.faults.push(error.message));
    player.page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(url).origin) player.faults.push(request.url());
    });
    await player.page.goto(url);
    await player.idle();
    return player;
  }

  idle = () => this.page.locator('#board[aria-busy="false"]').waitFor({ state: "attached" });

  /** @param {string} name such as C5 */
  cell = (name) => this.page.locator(`[role=gridcell][aria-label^="${name},"]`);

  /** Returns what a screen reader says of a cell, after its name. @param {string} name */
  says = async (name) => (await this.cell(name).getAttribute("aria-label"))?.slice(name.length + 2);

  /** @param {string} id */
  text = (id) => this.page.locator(`#${id}`).innerText();

  board = () => this.page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel).join("\n"));

  /** @param {string} names @param {"left" | "right"} button */
  async click(names, button = "left") {
    for (const name of names.split(" ")) await this.cell(name).click({ button });
    await this.idle();
  }

  /** @param {string | RegExp} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.idle();
  }

  /** @param {string} name */
  async check(name) {
    await this.page.getByLabel(name, { exact: true }).check();
    await this.idle();
  }

  /** @param {string} level @param {string} deal @param {number[]} size rows, columns and mines */
  async start(level, deal = "Off", size = []) {
    await this.page.locator("#choose").click();
    await this.check(level);
    await this.check(deal);
    for (const [i, value] of size.entries()) await this.page.locator("#custom input").nth(i).fill(`${value}`);
    await this.press("Start");
  }

  /** @param {string | {name: string, buffer: Buffer}} source text to paste, or a file */
  async bring(source, how = "Play on") {
    await this.press("Open or paste…");
    if (typeof source === "string") await this.page.locator("#import-text").fill(source);
    else await this.page.locator("#import-file").setInputFiles({ ...source, mimeType: "application/octet-stream" });
    await this.press(how);
  }
}
