// Reads from a page all that the walk's rules speak of. Each function here runs in the page, so it stands by itself.

/** Waits until the page has nothing left to do, and has drawn that. */
async function settle() {
  const board = /** @type {HTMLElement} */ (document.getElementById("board"));
  const { dataset } = document.body;
  if (!dataset.lifted) {
    dataset.lifted = "0";
    addEventListener("touchend", () => {
      dataset.lifted = `${Number(dataset.lifted) + 1}`;
    });
  }
  while (board.ariaBusy === "true") {
    await new Promise((resolve) => {
      setTimeout(resolve, 2);
    });
  }
}

async function readBoard() {
  const get = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const scroller = get("scroller");
  const frame = scroller.getBoundingClientRect();
  const board = get("board").getBoundingClientRect();
  const cols = Number(scroller.style.getPropertyValue("--cols"));
  const labels = 22; // pixels
  const side = (board.width - labels) / cols;
  const left = frame.left + labels;
  const right = frame.left + scroller.clientWidth;
  const top = Math.max(frame.top + labels, 0);
  const bottom = Math.min(frame.top + scroller.clientHeight, innerHeight);

  const cells = [...document.querySelectorAll("[role=gridcell]")];
  const middles = cells.map((_, n) => ({
    n,
    x: board.x + labels + ((n % cols) + 0.5) * side,
    y: board.y + labels + (Math.floor(n / cols) + 0.5) * side,
  }));
  /** @param {number} margin between the middle of a cell and the edge */
  const within = (margin) => middles.filter(({ x, y }) => Math.min(x - left, right - x, y - top, bottom - y) >= margin);
  const inSight = within(2);
  // A new board takes a frame or two.
  const isDrawn = () => inSight.every(({ n }) => cells[n].checkVisibility({ contentVisibilityAuto: true }));
  for (let frames = 0; frames < 20 && !isDrawn(); frames++) await new Promise(requestAnimationFrame);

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
  const faces = cells.map((cell) => cell.ariaLabel?.split(", ")[1] ?? "");
  const matching = (/** @type {string} */ selector) => cells.flatMap((cell, n) => (cell.matches(selector) ? n : []));
  /** @param {string} id */
  function liesOverBoard(id) {
    const box = get(id).getBoundingClientRect();
    return box.left < frame.right && box.right > frame.left && box.top < frame.bottom && box.bottom > frame.top;
  }
  return {
    cols,
    symbols: faces.map((face) => symbols[face] ?? face).join(""),
    inSight,
    whollyInSight: within(side / 2 - 1).map(({ n }) => n),
    star: matching(".start").at(0),
    cursor: matching('[tabindex="0"]')[0],
    target: matching(".target").at(0),
    clues: matching(".more, .less, .fresh"),
    frame: JSON.stringify(frame),
    scrolled: [scroller.scrollLeft, scroller.scrollTop].join(),
    pageScroll: scrollY,
    isWide: scroller.scrollWidth > frame.width + 200,
    over: ["learn", "bar"].filter(liesOverBoard),
  };
}

function readWords() {
  const get = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (get(`editor-${name}`)).valueAsNumber;
  const notice = get("notice").getBoundingClientRect();
  return {
    mode: document.body.dataset.mode,
    tool: document.querySelector("#tools :checked")?.getAttribute("value"),
    title: get("lesson-title").textContent ?? "",
    lesson: get("lesson").textContent ?? "",
    notice: get("notice").textContent ?? "",
    seesNotice: document.elementFromPoint(notice.x + notice.width / 2, notice.y + 8) === get("notice"),
    counter: Number(get("counter").textContent),
    lives: get("lives").checkVisibility() ? Number(get("lives").textContent) : undefined,
    fields: { rows: field("rows"), cols: field("cols"), mines: field("mines") },
    lifted: Number(document.body.dataset.lifted),
  };
}

/** Numbers the controls that the walk may press, and returns them. */
function markControls() {
  for (const control of document.querySelectorAll("[data-walk]")) control.removeAttribute("data-walk");
  const controls = [...document.querySelectorAll("button:enabled, summary, .switch, .segments label")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.matches("dialog *, #choose, #open, [id^=download], :has(#auto-flag)"));
  return controls.map((control, n) => {
    control.setAttribute("data-walk", `${n}`);
    return { n, id: control.closest("[id]")?.id ?? "", isButton: control.matches("button") };
  });
}

function readStorage() {
  const entries = Object.keys(localStorage).map((key) => [
    key.replace("minesweeper.", ""),
    JSON.parse(localStorage[key]),
  ]);
  return { id: String(JSON.parse(sessionStorage["minesweeper.tab"] ?? "{}").id), stored: Object.fromEntries(entries) };
}

/** @param {import("playwright-core").Page} page */
export async function look(page) {
  await page.evaluate(settle);
  const [board, words, controls, storage] = await Promise.all([
    page.evaluate(readBoard),
    page.evaluate(readWords),
    page.evaluate(markControls),
    page.evaluate(readStorage),
  ]);
  return { ...board, ...words, ...storage, controls };
}

/** @typedef {Awaited<ReturnType<typeof look>>} Sight */
