// The server's routes, and the shapes of what they take and give.

/**
 * @typedef {{row: number, col: number}} Pos
 * @typedef {Pos & {action: "reveal" | "chord" | "flag" | "unmark"}} Move
 * @typedef {{rows: number, cols: number, mines: number, minesLeft: number, state: "ready" | "playing" | "won" | "lost", cells: string[]}} View
 * @typedef {{level: string, rows: number, cols: number, mines: number}} Size A level or, if that is "", a custom board.
 * @typedef {{save: string, deal: string | null}} Game
 * @typedef {{save: string, view: View, moves: number, startsSafely: boolean, odds: {probabilities: number[][]} | null}} Board
 * @typedef {{clues: {total: boolean, at: Pos, cells: Pos[]}[], safe: Pos[], mines: Pos[], text: string}} Step
 * @typedef {{verdict: "first" | "safe" | "mine" | "uncertain" | "guess", cell: Pos, risk: number, exact: boolean, difficulty: string, steps: Step[]}} Lesson
 * @typedef {{index: number, move: Move, risk: number, forced: boolean}} Guess
 * @typedef {{solved: number, bbbv: number, efficiency: number, survival: number, guesses: Guess[]}} Report
 * @typedef {{name: string, data: string}} Base64File
 */

/** An answer that is not a success. Its status is 0 if there was no answer. */
export class Failure extends Error {
  /** @param {number} status @param {{error: string, cell?: Pos, view?: View}} body */
  constructor(status, { error, cell, view }) {
    super(`${error[0].toUpperCase()}${error.slice(1)}.`);
    this.status = status;
    this.cell = cell;
    this.view = view;
  }
}

/** @template T @param {string} route @param {object} request @returns {Promise<T>} */
async function post(route, request) {
  const patience = 15_000;
  let response, body;
  try {
    response = await fetch(`api/${route}`, { method: "POST", body: JSON.stringify(request), signal: AbortSignal.timeout(patience) });
    body = await response.json();
  } catch {
    throw new Failure(0, { error: "the server does not answer, so that was not done. Your game is kept: try again once the server is running" });
  }
  if (!response.ok) throw new Failure(response.status, body);
  return body;
}

/** @type {(request: Partial<Game> & {new?: Size, undo?: number, move?: Move, odds?: boolean}) => Promise<Board>} */
export const play = (request) => post("play", request);

/** @type {(request: Game & {cell?: Pos}) => Promise<Lesson>} */
export const explain = (request) => post("explain", request);

/** @type {(request: Game) => Promise<Report>} */
export const review = (request) => post("review", request);

/** @type {(request: Base64File) => Promise<Board>} */
export const importFile = (request) => post("import", request);

/** @type {(request: Game) => Promise<Base64File>} */
export const exportPosition = (request) => post("export", request);
