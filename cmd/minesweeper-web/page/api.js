// The server's routes, and the shapes of what they take and give.

/**
 * @typedef {{row: number, col: number}} Pos
 * @typedef {Pos & {action: "reveal" | "chord" | "flag" | "unmark"}} Move
 * @typedef {{rows: number, cols: number, mines: number, minesLeft: number, state: "ready" | "playing" | "won" | "lost", cells: string[]}} View
 * @typedef {{level: string, rows: number, cols: number, mines: number}} Size A level or, if that is "", a custom board.
 * @typedef {"plain" | "merciful" | "strict" | "lucky"} Luck
 * @typedef {{save: string, deal: string | null}} Game
 * @typedef {{view: View, moves: number, startsSafely: boolean, level: string, noGuess: string | null, luck: Luck, first?: Pos | null, lives?: number, startingLives?: number}} Outline A stored one may lack the last three.
 * @typedef {Outline & {save: string, sampled: boolean, odds: {probabilities: number[][]} | null, fate: {move: Move, saved: boolean} | null}} Board
 * @typedef {{total: boolean, at: Pos, cells: Pos[]}} Clue
 * @typedef {{kind: "deduction" | "supposition" | "contradiction", more: number[], less: number[], safe: Pos[], mines: Pos[], text: string}} Line
 * @typedef {{clues: Clue[], safe: Pos[], mines: Pos[], text: string, lines: Line[] | null}} Step
 * @typedef {{verdict: "first" | "safe" | "mine" | "uncertain" | "guess", cell: Pos, risk: number, exact: boolean, difficulty: string,
 *   steps: Step[], needed: boolean, wrongFlags: Pos[], best: Pos | null, ratings: {pos: Pos}[] | null, reasons: string}} Lesson
 * @typedef {{index: number, move: Move, risk: number, forced: boolean, needed: boolean, hit: boolean, fatal: boolean, wrongFlags: Pos[]}} Guess
 * @typedef {{solved: number, bbbv: number, efficiency: number, survival: number, guesses: Guess[], wrongFlags: Pos[]}} Report
 * @typedef {{name: string, data: string}} Base64File
 */

/** The server's answer that it will not do something. */
export class Refusal extends Error {
  /** @param {number} status @param {{error: string, cell?: Pos, view?: View}} body */
  constructor(status, { error, cell, view }) {
    super(`${error[0].toUpperCase()}${error.slice(1)}.`);
    this.status = status;
    this.cell = cell;
    this.view = view;
  }
}

/** Reports whether the server has found fault with what it was sent. @param {unknown} error @returns {error is Refusal} */
export const isBadInput = (error) => error instanceof Refusal && error.status === 400;

/** The lack of any answer from the game's own server. */
export class Silence extends Error {
  message = "The server does not answer, so that was not done.";
}

const patience = 7000; // milliseconds; the server gives up by itself after 5000

/** @template T @param {string} route @param {object} request @param {AbortSignal} [cancel] @returns {Promise<T>} */
async function post(route, request, cancel) {
  const signal = AbortSignal.any([AbortSignal.timeout(patience), ...cancel ? [cancel] : []]), headers = { "X-Requested-With": "minesweeper" };
  const response = await fetch(`api/${route}`, { method: "POST", headers, body: JSON.stringify(request), signal }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (response?.ok && body) return body;
  throw response && typeof body?.error === "string" && body.error ? new Refusal(response.status, body) : new Silence();
}

/** @type {(request: Partial<Game> & {new?: Partial<Size> & {luck?: Luck, lives?: number}, undo?: number, restart?: boolean, batch?: Move[], odds?: boolean}, cancel?: AbortSignal) => Promise<Board>} */
export const play = (request, cancel) => post("play", request, cancel);

/** @type {(request: Game & {cell?: Pos}) => Promise<Lesson>} */
export const explain = (request) => post("explain", request);

/** @type {(request: Game) => Promise<Report>} */
export const review = (request) => post("review", request);

/** @type {(request: {difficulty: string}) => Promise<Board>} */
export const practice = (request) => post("practice", request);

/** @type {(request: Base64File & {odds?: boolean}, cancel?: AbortSignal) => Promise<Board>} */
export const importFile = (request, cancel) => post("import", request, cancel);

/** @type {(request: Game) => Promise<Base64File>} */
export const exportPosition = (request) => post("export", request);

/** @param {Blob} blob @param {string} name @returns {Promise<Base64File>} */
export async function fileOf(blob, name = "") {
  const most = 180 << 10; // in base64, that still fits a request
  if (blob.type.startsWith("image/")) blob = blob.slice(0, 512); // enough for the server to name it, however large
  if (blob.size > most) throw new Error(`That is larger than the ${most >> 10} KiB that can be opened here.`);
  return { name, data: btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join("")) };
}
