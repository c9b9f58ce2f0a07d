// The server's routes, and the shapes of what they take and give.

/** @typedef {{row: number, col: number}} Pos */
/** @typedef {Pos & {action: "reveal" | "chord" | "flag" | "unmark"}} Move */
/** @typedef {"plain" | "merciful" | "strict" | "lucky"} Luck */
/** @typedef {{save: string, deal: string | null, dealt?: string}} Game */
/** @typedef {{name: string, data: string}} Base64File */
/** @typedef {{total: boolean, at: Pos, cells: Pos[]}} Clue */
/** @typedef {{clues: Clue[], safe: Pos[], mines: Pos[], text: string, lines: Line[] | null}} Step */
/** @typedef {{move: Move, saved: boolean}} Fate */
/** @typedef {{level: string, rows: number, cols: number, mines: number}} Size A custom board has the level "". */

/**
 * What the player sees.
 * @typedef {object} View
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {number} minesLeft
 * @property {"ready" | "playing" | "won" | "lost"} state
 * @property {string[]} cells One string for each row.
 */

/**
 * What is stored of a game beside its save. One that is older may lack the last three.
 * @typedef {object} Outline
 * @property {View} view
 * @property {number} moves
 * @property {boolean} startsSafely
 * @property {string} level
 * @property {string | null} noGuess
 * @property {Luck} luck
 * @property {Pos | null} [first]
 * @property {number} [lives]
 * @property {number} [startingLives]
 */

/**
 * @typedef {object} Odds
 * @property {number[][]} probabilities
 * @property {string[]} [byLuck] For each row: "o" where luck makes a guess safe, and "x" where it makes it hit.
 */

/** @typedef {Outline & {save: string, sampled: boolean, odds: Odds | null, fate: Fate | null}} Board */

/**
 * @typedef {object} PlayRequest
 * @property {string} [save]
 * @property {string | null} [deal]
 * @property {string} [dealt]
 * @property {Partial<Size> & {luck?: Luck, lives?: number}} [new]
 * @property {number} [undo]
 * @property {boolean} [restart]
 * @property {Move[]} [batch]
 * @property {boolean} [odds]
 */

/**
 * One line of the argument for a step.
 * @typedef {object} Line
 * @property {"deduction" | "supposition" | "contradiction"} kind
 * @property {number[]} more
 * @property {number[]} less
 * @property {Pos[]} safe
 * @property {Pos[]} mines
 * @property {string} text
 */

/**
 * What there is to say about one cell.
 * @typedef {object} Lesson
 * @property {"first" | "safe" | "mine" | "uncertain" | "guess"} verdict
 * @property {Pos} cell
 * @property {number} risk
 * @property {boolean} exact
 * @property {string} difficulty
 * @property {Step[]} steps
 * @property {boolean} needed
 * @property {Pos[]} wrongFlags
 * @property {Pos[]} unproven The flags that the steps do not count.
 * @property {Pos | null} best
 * @property {{pos: Pos}[] | null} ratings
 * @property {string} reasons The whole advice, in words.
 * @property {Move} move What to play now.
 */

/**
 * A move that had a risk.
 * @typedef {object} Guess
 * @property {number} index
 * @property {Move} move
 * @property {number} risk
 * @property {boolean} forced
 * @property {boolean} needed
 * @property {boolean} hit
 * @property {boolean} fatal
 * @property {Pos[]} wrongFlags
 */

/**
 * The review of a finished game.
 * @typedef {object} Report
 * @property {number} solved
 * @property {number} bbbv
 * @property {number} efficiency
 * @property {number} survival
 * @property {Guess[]} guesses
 * @property {Pos[]} wrongFlags
 */

/** The server's answer that it will not do something. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{error: string, cell?: Pos, view?: View}} body
   */
  constructor(status, { error, cell, view }) {
    super(`${error[0].toUpperCase()}${error.slice(1)}.`);
    this.status = status;
    this.cell = cell;
    this.view = view;
  }
}

/**
 * Reports whether the server has found fault with what it was sent.
 * @param {unknown} error
 * @returns {error is Refusal}
 */
export const isBadInput = (error) => error instanceof Refusal && error.status === 400;

/** The lack of any answer from the game's own server. */
export class Silence extends Error {
  message = "The server does not answer, so that was not done.";
}

const patience = 7000; // milliseconds; the server gives up by itself after 5000

/**
 * @template T
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [cancel]
 * @returns {Promise<T>}
 */
async function post(route, request, cancel) {
  const timeout = AbortSignal.timeout(patience);
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { "X-Requested-With": "minesweeper" },
    body: JSON.stringify(request),
    signal: cancel ? AbortSignal.any([timeout, cancel]) : timeout,
  }).catch(() => undefined);
  const body = await response?.json().catch(() => undefined);
  if (!response || !body) throw new Silence();
  if (response.ok) return body;
  const isOurs = typeof body.error === "string" && body.error !== ""; // a gateway may answer in JSON too
  throw isOurs ? new Refusal(response.status, body) : new Silence();
}

/** @type {(request: PlayRequest, cancel?: AbortSignal) => Promise<Board>} */
export const play = (request, cancel) => post("play", request, cancel);

/** @type {(request: Game & {cell?: Pos}) => Promise<Lesson>} */
export const explain = (request) => post("explain", request);

/** @type {(request: Game) => Promise<Report>} */
export const review = (request) => post("review", request);

/** @type {(request: {difficulty: string}) => Promise<Board>} */
export const practice = (request) => post("practice", request);

/** @type {(request: Base64File & {odds?: boolean}, cancel?: AbortSignal) => Promise<Board & {restarted: boolean}>} */
export const importFile = (request, cancel) => post("import", request, cancel);

/** @type {(request: Game) => Promise<Base64File>} */
export const exportPosition = (request) => post("export", request);

/**
 * @param {Blob} blob
 * @param {string} name
 * @returns {Promise<Base64File>}
 */
export async function fileOf(blob, name = "") {
  const mostKiB = 180; // in base64, that still fits a request
  if (blob.type.startsWith("image/")) blob = blob.slice(0, 512); // enough for the server to name it, however large
  if (blob.size > mostKiB * 1024) throw new Error(`That is larger than the ${mostKiB} KiB that can be opened here.`);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const characters = Array.from(bytes, (byte) => String.fromCharCode(byte));
  return { name, data: btoa(characters.join("")) };
}
