// Links, which hold a whole game.

import * as api from "./api.js";
import { adopt, keepGame } from "./game.js";
import { cellName } from "./names.js";
import { announce, complain } from "./notice.js";
import { setAside, shownGame, shownOutline, state } from "./state.js";
import { centre } from "./view.js";

/** Returns the game in a link, or in a save that is pasted as base64. Punctuation after it is left out.
 * @param {string} text @returns {api.Game | undefined} */
export function gameIn(text) {
  const [, code] = /(?:#game=|^(?=TVNXU))([\w+/-]*)/.exec(text.trim()) ?? [];
  if (code === undefined) return undefined;
  const save = code.replaceAll("-", "+").replaceAll("_", "/");
  return { save: save.padEnd(4 * Math.ceil(save.length / 4), "="), deal: /&deal=(\w+)/.exec(text)?.[1] ?? null };
}

/** Returns the board of a link's game. @param {api.Game} game @param {boolean} odds */
export async function boardOfLink(game, odds) {
  try {
    return await api.play({ ...game, odds });
  } catch (error) {
    const badRequest = 400;
    if (!(error instanceof api.Refusal) || error.status !== badRequest) throw error;
    throw new Error("This link is damaged or cut short. Ask for it again, and copy all of it.", { cause: error });
  }
}

/** Opens the game in the page's address, but only beside one that is in progress. */
export async function followLink() {
  const game = gameIn(location.hash);
  if (!game) return;
  try {
    const board = await boardOfLink(game, false);
    if (state.game?.outline?.view.state !== "playing") await adopt(game);
    else if (game.save !== state.game.save) setAside({ mode: "preview", title: "A game from a link. Yours is still in progress.", view: board.view, board, deal: game.deal });
  } catch (error) {
    if (error instanceof api.Silence || !(error instanceof Error)) throw error;
    complain(error.message);
  }
  history.replaceState(null, "", location.pathname);
}

/** Copies a link to the game as it stands, or as it stood after its first reveal. @param {"now" | "start"} moment */
export async function copyLink(moment) {
  const game = shownGame(), outline = shownOutline();
  if (!game || !outline) return;
  if (!outline.startsSafely) {
    const { save } = moment === "start" ? await api.play({ ...game, restart: true }) : game;
    return copy({ ...game, save }, moment === "start" ? "It opens this board from the same start." : "It opens this very game, mines and all.");
  }
  // The board depends on the first cell, so the link has that open.
  const start = centre(outline.view);
  const { save } = await api.play({ ...game, batch: [{ action: "unmark", ...start }, { action: "reveal", ...start }] });
  if (state.game && !state.aside) state.game.start = start;
  keepGame();
  await copy({ ...game, save }, `It starts from ${cellName(start)}. Start there too, and you play the same board.`);
}

/** @param {api.Game} game @param {string} news */
async function copy({ save, deal }, news) {
  const code = save.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${location.origin}${location.pathname}#game=${code}${deal ? `&deal=${deal}` : ""}`;
  try {
    await navigator.clipboard.writeText(link);
    announce(`Link copied. ${news}`);
  } catch {
    prompt(`Copy this link. ${news}`, link); // the clipboard needs localhost or HTTPS
  }
}
