// The kinds of step that the walk takes. Each does something in a tab, and returns what the player meant by it.

import assert from "node:assert/strict";
import { cellName } from "../../page/names.js";
import { gamble, pairs } from "../scenario.js";
import { below, oneIn, pick } from "./dice.js";

/** @import {Board, Move} from "../../page/api.js" */
/** @import {Sight} from "./look.js" */
/** @import {Tab} from "./tab.js" */

/**
 * @typedef {object} Meant
 * @property {string} [by] The button or the key, for the log.
 * @property {{batch: Move[]} | {undo: number}} [change] to the game
 * @property {Move[]} [ifHeld] The moves instead, if a busy machine has made a touch long.
 * @property {boolean} [isUnsure] It may or may not count, as when a touch comes at the very end of a glide.
 * @property {boolean} [replaces] It may bring in another game.
 * @property {boolean} [scrolls] It may move the board.
 * @property {boolean} [showsCursor] It must leave the cursor in sight.
 */

/** @typedef {(tab: Tab, sight: Sight, truth: Board) => Promise<Meant>} Step */

/**
 * @param {Sight} sight
 * @param {number} n the number of a cell
 */
const placeOf = ({ cols }, n) => ({ row: Math.floor(n / cols), col: n % cols });

/**
 * Returns the moves that a click on a cell makes with a tool.
 * @param {Sight} sight
 * @param {number} n
 * @param {string | null | undefined} tool
 * @returns {Move[]}
 */
function movesOf(sight, n, tool) {
  const p = placeOf(sight, n);
  const symbol = sight.symbols[n];
  if (sight.mode !== "play" || tool === "why") return [];
  if (!".F".includes(symbol)) return tool === "right button" ? [] : [{ action: "chord", ...p }];
  if (tool !== "reveal") return [{ action: symbol === "F" ? "unmark" : "flag", ...p }];
  if ((sight.star ?? n) !== n) return [];
  if (symbol === ".") return [{ action: "reveal", ...p }];
  if (!sight.lesson.includes(`A click on ${cellName(p)} takes`)) return [];
  return [
    { action: "unmark", ...p },
    { action: "reveal", ...p },
  ];
}

/**
 * Presses a cell, mostly a safe one so that games last.
 * @type {Step}
 */
async function pressCell(tab, sight, truth) {
  if (sight.inSight.length === 0) {
    await tab.page.evaluate(() => scrollTo(0, 0));
    return { scrolls: true };
  }
  const covered = sight.inSight.filter(({ n }) => sight.symbols[n] === ".");
  let cell = pick(covered.length === 0 || oneIn(4) ? sight.inSight : covered);
  const { view } = await tab.ask("play", { save: truth.save, batch: movesOf(sight, cell.n, "reveal") });
  if (view.state === "lost") cell = pick(sight.inSight);

  const by = pick(["touch", "touch", "left", "left", "right"]);
  await tab.still(by === "touch" ? by : "mouse");
  const pressed = Date.now();
  await tab.tap(cell, by);
  const mayBeHeld = by === "touch" && Date.now() - pressed > 380;
  return {
    by,
    change: { batch: movesOf(sight, cell.n, by === "right" ? "right button" : sight.tool) },
    ifHeld: mayBeHeld ? movesOf(sight, cell.n, "flag") : undefined,
  };
}

/**
 * Moves the cursor, plays its cell, or gives a command.
 * @type {Step}
 */
async function pressKey(tab, sight) {
  await tab.focus('#board [tabindex="0"]');
  const kind = pick(["move", "move", "move", "play", "play", "undo", "other", "other"]);
  const keys = {
    move: ["ArrowLeft", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"],
    play: ["Enter", "Space", "f"],
    undo: ["u", "Control+z", "Control+Z"],
    other: ["h", "w", "w", "o", "Escape", "1", "Backspace", "Alt+@"],
  };
  const by = pick(keys[kind]);
  const times = kind === "move" ? 1 + below(6) : 1;
  for (let n = 0; n < times; n++) await tab.page.keyboard.press(by);

  const meant = { by, scrolls: true };
  if (kind === "move") return { ...meant, showsCursor: true };
  if (kind === "undo" && sight.mode === "play") return { ...meant, change: { undo: 1 } };
  if (kind !== "play") return meant;
  if (!sight.inSight.some(({ n }) => n === sight.cursor)) return { ...meant, isUnsure: true };
  return { ...meant, change: { batch: movesOf(sight, sight.cursor, by === "f" ? "flag" : sight.tool) } };
}

/**
 * Presses a control by mouse, touch or key. Some that must act only once it presses twice.
 * @type {Step}
 */
async function pressControl(tab, sight) {
  const wanted = pick(["", "", "", "hint", "next", "next", "undo", "tools", "tab-play", "tab-play"]);
  const fitting = sight.controls.filter(({ id }) => id === wanted);
  const { n, id, isButton } = pick(fitting.length > 0 ? fitting : sight.controls);
  const selector = `[data-walk="${n}"]`;
  const { isAside, ...middle } = await tab.page.locator(selector).evaluate((control) => {
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, isAside: control.matches("aside *") };
  });
  const isTwice = /^(new|previous-game|adopt|games|next-position|close|back|next|guesses)$/.test(id) && oneIn(3);
  const by = isButton && oneIn(3) ? pick(["Enter", "Space"]) : pick(["touch", "mouse"]);
  if (by === "Enter" || by === "Space") {
    await tab.focus(selector);
    await tab.keys(by);
    if (isTwice) await tab.keys(by);
  } else if (isTwice && id !== "games") {
    await tab.doubleTap(selector, by);
  } else {
    await tab.tap(middle, "left");
  }
  await tab.pause();
  return {
    by: `${id} ${by}${isTwice ? " twice" : ""}`,
    replaces: /^(new|previous-game|adopt|games)$/.test(id),
    scrolls: isAside || sight.pageScroll > 0 || id === "undo" || id === "to-review",
    change: id === "undo" ? { undo: 1 } : undefined,
  };
}

/**
 * Types a number into one of the editor's fields, and ends one way or another.
 * @type {Step}
 */
async function useField(tab, sight) {
  if (sight.mode !== "editor") await tab.press("Editor");
  const name = pick(["rows", "cols", "mines"]);
  const ending = pick(["Enter", "Tab", "Control+z", "paste"]);
  await tab.type(`#editor-${name}`, pick([3, 5, 9, 16, 24, 40]));
  if (ending === "paste") await tab.paste("5x3x2\nHHHHH\n11211\n00000");
  else await tab.keys(ending);
  if (ending === "paste" && tab.trouble === "outage") await tab.keys("Enter"); // since the paste has failed
  await tab.pause();
  return { by: `${name} ${ending}`, scrolls: true };
}

const texts = [
  gamble,
  pairs,
  "5x4x4/...../.2.3./..1../.....",
  "5x3x2/FHHHH/11211/00000",
  "5x3x2/H@HHH/11211/00000",
  "5x3x2/HHHHH/11411/00000",
  "3x3x1/@10/110/000",
  "no board",
].map((text) => text.replaceAll("/", "\n"));

/**
 * Opens a dialog, and fills it in.
 * @param {Tab} tab
 * @param {"setup" | "import"} id
 */
async function fillDialog(tab, id) {
  const link = await tab.page.evaluate(() => document.body.dataset.copied ?? "*.");
  const values = {
    level: pick(["beginner", "intermediate", "expert", "expert"]),
    deal: pick(["off", "off", "easy", "medium"]),
    luck: pick(["plain", "plain", "merciful", "strict", "lucky"]),
    lives: pick(["1", "1", "2", "5"]),
    "import-text": pick([...texts, link]),
  };
  await tab.page.locator(id === "setup" ? "#choose" : "#open").dispatchEvent("click");
  await tab.page.locator(`#${id}-form`).evaluate((/** @type {HTMLFormElement} */ form, chosen) => {
    for (const [name, value] of Object.entries(chosen)) Object.assign(form.elements.namedItem(name) ?? {}, { value });
    form.dispatchEvent(new Event("input"));
  }, values);
}

/**
 * Fills a dialog in, and ends it one way or another.
 * @type {Step}
 */
async function useDialog(tab) {
  const id = pick(["setup", "import"]);
  const submit = id === "setup" ? "#setup-start" : pick(["#import-play", "#import-analyse"]);
  const endings = {
    submit: () => tab.page.locator(submit).click(),
    "submit twice": () => tab.doubleTap(submit, pick(["touch", "mouse"])),
    async "Enter twice"() {
      await tab.focus(submit);
      await tab.keys("Enter");
      await tab.keys("Enter");
    },
    cancel: () => tab.doubleTap(`#${id}-cancel`, pick(["touch", "mouse"])),
    async "cancel late"() {
      const release = await tab.holdMoves("*");
      await tab.page.locator(submit).click();
      await tab.page.keyboard.press("Escape");
      await release();
      await endTrouble(tab);
    },
  };
  const [by, end] = pick(Object.entries(endings));
  await fillDialog(tab, id);
  await end();
  await tab.pause();
  if (await tab.page.locator("dialog[open]").count()) {
    assert.ok(await tab.sees(`#${id}-error`), "the dialog stays, and does not show why");
    await tab.keys("Escape");
  }
  return { by: `${submit} ${by}`, replaces: !by.startsWith("cancel"), scrolls: true };
}

/** @param {Tab} tab */
async function endTrouble(tab) {
  await tab.page.unroute("**/api/*");
  await tab.fillStorage(false);
  tab.trouble = "";
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tab.page.locator("#offline").waitFor({ state: "hidden" });
}

/**
 * Starts or ends lag, an outage or a full storage.
 * @type {Step}
 */
async function changeTrouble(tab) {
  if (tab.trouble) {
    await endTrouble(tab);
    return { scrolls: true };
  }
  const starts = {
    full: () => tab.fillStorage(true),
    outage: () => tab.page.route("**/api/*", (route) => route.abort()),
    lag: () => tab.slowDown(pick([40, 40, 300])),
  };
  tab.trouble = pick(["full", "outage", "lag"]);
  await starts[tab.trouble]();
  return {};
}

/** @type {Step} */
async function flick(tab) {
  const wasInTime = await tab.flickAndStop();
  return { scrolls: true, isUnsure: !wasInTime };
}

/**
 * Zooms in, flicks the page and stops it, and zooms out again.
 * @type {Step}
 */
async function zoom(tab) {
  await tab.pinch(pick([1.7, 2.1]));
  const wasInTime = await tab.flickAndStop();
  while ((await tab.pinch(0.3)) > 1);
  await tab.pause();
  return { scrolls: true, isUnsure: !wasInTime };
}

/**
 * On a slow line, asks for another game, and taps the board just after that has come.
 * @type {Step}
 */
async function tapTooSoon(tab, sight) {
  const offers = sight.controls.filter(({ id }) => id === "games" || id === "previous-game");
  if (offers.length === 0) return {};
  const { n, id } = pick(offers);
  await tab.slowDown(500);
  await tab.page.locator(`[data-walk="${n}"]`).tap();
  const asked = Date.now();
  const { inSight, stored } = await tab.look();
  await tab.tap(pick(inSight), "touch");
  const wasInTime = Date.now() - asked < 500 + 350;
  await tab.pause();
  await endTrouble(tab);
  return { by: id, replaces: true, scrolls: true, isUnsure: !wasInTime || stored.game.outline.startsSafely };
}

/** @type {Step} */
async function reload(tab, before) {
  await tab.reload();
  const after = await tab.look();
  assert.equal(after.tool, before.tool, "the reload has changed the tool");
  if (before.mode === "play") assert.equal(after.scrolled, before.scrolled, "the reload has scrolled the board");
  return { scrolls: true };
}

/**
 * Each kind of step, and its share of the walk. The walk itself swaps the tabs.
 * @type {Record<string, {share: number, take: Step}>}
 */
export const kinds = {
  cell: { share: 34, take: pressCell },
  control: { share: 26, take: pressControl },
  key: { share: 25, take: pressKey },
  dialog: { share: 5, take: useDialog },
  swap: { share: 3, take: async () => ({}) },
  trouble: { share: 3, take: changeTrouble },
  field: { share: 2, take: useField },
  reload: { share: 1, take: reload },
  flick: { share: 1, take: flick },
  zoom: { share: 2, take: zoom },
  haste: { share: 2, take: tapTooSoon },
};
