// Links, which hold a whole game.

import * as api from "./api.js";
import { keepGame, startCopy } from "./game.js";
import { cellName, sentences } from "./names.js";
import { setAside, shownGame, shownOutline, state } from "./state.js";
import { centre, unmarkAndReveal } from "./view.js";

/**
 * Returns the game in a link, or in a save that is pasted as base64. Punctuation after it is left out.
 * @param {string} escaped
 * @returns {api.Game | undefined}
 */
export function gameIn(escaped) {
  const text = escaped.trim().replaceAll(/%(23|26|3d)/gi, (code) => decodeURIComponent(code));
  const [, code] = /(?:#game=|^(?=TVNXU))([\w+/-]*)/.exec(text) ?? [];
  if (code === undefined) return undefined;
  const save = code.replaceAll("-", "+").replaceAll("_", "/");
  return { save: save.padEnd(4 * Math.ceil(save.length / 4), "="), deal: /&deal=(\w+)/.exec(text)?.[1] ?? null };
}

/**
 * Returns the board of a link, and its game with the cell at which that starts.
 * @param {api.Game} link
 * @param {AbortSignal} [cancel]
 */
export async function fetchLinked(link, cancel) {
  const board = await api.play(link, cancel).catch((error) => {
    if (!api.isBadInput(error)) throw error;
    throw new Error("This link is damaged or cut short. Ask for it again, and copy all of it.", { cause: error });
  });
  return { board, game: { save: board.save, deal: link.deal, start: board.first ?? undefined } };
}

/**
 * The game from a link, while it is shown beside the player's own. So long the link stays in the address, for a reload.
 * @type {import("./state.js").Aside | undefined}
 */
let preview;

function forgetLink() {
  preview = undefined;
  history.replaceState(null, "", location.pathname);
}

export function forgetClosedLink() {
  if (preview && preview !== state.aside) forgetLink();
}

/** Opens the game in the page's address, but only beside one that is in progress. */
export async function followLink() {
  const link = gameIn(location.hash);
  if (!link) return;
  const { board, game } = await fetchLinked(link).catch((error) => {
    if (!(error instanceof api.Silence)) forgetLink();
    throw error;
  });
  const isPlaying = state.game?.outline?.view.state === "playing";
  if (isPlaying && game.save !== state.game?.save) {
    const story = "To play this game, press Play on from here. Your own game is kept, and Previous brings it back.";
    const { deal, start } = game;
    preview = { mode: "preview", isLink: true, title: "From a link", story, view: board.view, board, deal, start };
    setAside(preview);
    return;
  }
  if (!isPlaying) await startCopy(game);
  forgetLink();
}

/**
 * Copies a link to the game as it stands, or as it stood after its first reveal.
 * @param {"now" | "start"} moment
 */
export async function copyLink(moment) {
  const game = shownGame();
  const outline = shownOutline();
  state.link = null; // or a failure would leave the news of an earlier link
  if (!game || !outline) return;
  const own = state.aside ? null : state.game;
  // The board depends on the first cell, so the link has that open.
  const start = outline.startsSafely ? (own?.start ?? centre(outline.view)) : undefined;
  const batch = start && unmarkAndReveal(start);
  const { save, first } = await api.play({ ...game, restart: moment === "start", batch });
  if (own && first) {
    own.start = first;
    own.blank = false;
    if (start) own.dealt = save;
  }
  keepGame();
  const url = linkTo({ save, deal: game.deal });
  state.link = {
    url,
    note: sentences(noteOn(moment, start), noteOnAddress()),
    isCopied: await copy(url),
    of: game.save,
  };
}

/** @param {api.Game} game */
function linkTo({ save, deal }) {
  const code = save.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const url = `${location.origin}${location.pathname}#game=${code}`;
  return deal ? `${url}&deal=${deal}` : url;
}

/**
 * @param {"now" | "start"} moment
 * @param {api.Pos | undefined} start the first cell, if the link has chosen it
 */
function noteOn(moment, start) {
  if (start) return `It starts from ${cellName(start)}, as this game now does.`;
  return moment === "start" ? "It opens this board from the same start." : "It opens this very game, mines and all.";
}

function noteOnAddress() {
  const isThisComputer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const advice = "A friend can give it to Open or paste, in their own copy of the game.";
  return isThisComputer && `Its address works only on this computer. ${advice}`;
}

/**
 * Reports whether the text could be put on the clipboard, which needs localhost or HTTPS.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
