// Links, which hold a whole game.

import * as api from "./api.js";
import { fetchCopy, keepGame } from "./game.js";
import { cellName } from "./names.js";
import { setAside, shownGame, shownOutline, state } from "./state.js";
import { centre } from "./view.js";

/** Returns the game in a link, or in a save that is pasted as base64. Punctuation after it is left out.
 * @param {string} escaped @returns {api.Game | undefined} */
export function gameIn(escaped) {
  const text = escaped.trim().replaceAll(/%(23|26|3d)/gi, (code) => decodeURIComponent(code));
  const [, code] = /(?:#game=|^(?=TVNXU))([\w+/-]*)/.exec(text) ?? [];
  if (code === undefined) return undefined;
  const save = code.replaceAll("-", "+").replaceAll("_", "/");
  return { save: save.padEnd(4 * Math.ceil(save.length / 4), "="), deal: /&deal=(\w+)/.exec(text)?.[1] ?? null };
}

/** Returns the board of a link, and its game with the cell at which that starts. @param {api.Game} link @param {AbortSignal} [cancel] */
export async function fetchLinked(link, cancel) {
  const board = await api.play(link, cancel).catch((error) => {
    throw api.isBadInput(error) ? new Error("This link is damaged or cut short. Ask for it again, and copy all of it.", { cause: error }) : error;
  });
  return { board, game: { save: board.save, deal: link.deal, start: board.first ?? undefined } };
}

/** Opens the game in the page's address, but only beside one that is in progress. */
export async function followLink() {
  const link = gameIn(location.hash), forget = () => history.replaceState(null, "", location.pathname);
  if (!link) return;
  const { board, game } = await fetchLinked(link).catch((error) => { if (!(error instanceof api.Silence)) forget(); throw error; });
  if (state.game?.outline?.view.state !== "playing") (await fetchCopy(game))();
  else if (game.save !== state.game.save) setAside({ mode: "preview", title: "From a link", story: "Your own game is still in progress.", view: board.view, board, deal: game.deal, start: game.start });
  forget();
}

/** Copies a link to the game as it stands, or as it stood after its first reveal. @param {"now" | "start"} moment */
export async function copyLink(moment) {
  const game = shownGame(), outline = shownOutline(), own = !state.aside && state.game;
  if (!game || !outline) return;
  // The board depends on the first cell, so the link has that open.
  const start = outline.startsSafely ? (own && own.start) || centre(outline.view) : undefined;
  const { save, first } = await api.play({ ...game, restart: moment === "start", batch: start && [{ action: "unmark", ...start }, { action: "reveal", ...start }] });
  if (own && first) Object.assign(own, { start: first, blank: false });
  keepGame();
  const code = save.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const url = `${location.origin}${location.pathname}#game=${code}${game.deal ? `&deal=${game.deal}` : ""}`;
  const note = start ? `It starts from ${cellName(start)}, as this game now does.` : moment === "start" ? "It opens this board from the same start." : "It opens this very game, mines and all.";
  const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false); // which needs localhost or HTTPS
  state.link = { url, note, isCopied, of: game.save };
}
