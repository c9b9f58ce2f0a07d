// Brings games in from files, text and links, and takes them out.

import * as api from "./api.js";
import { button, element, find, make, messageOf, notify, setText } from "./dom.js";
import { adopt } from "./game.js";
import { teach } from "./lesson.js";
import { enqueue, shownGame, state } from "./state.js";

const maxFile = 180 << 10; // in base64, that still fits a request

/** @param {Blob} blob */
async function toBase64(blob) {
  if (blob.size > maxFile) throw new Error(`That is larger than the ${maxFile >> 10} KiB that can be opened here.`);
  return btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

/** Returns the game in a link, or in a save that is pasted as base64. @param {string} text @returns {api.Game | undefined} */
function gameIn(text) {
  const [, code] = /(?:#game=|^(?=TVNXU))([^&\s]*)/.exec(text.trim()) ?? [];
  if (code === undefined) return undefined;
  const save = code.replaceAll("-", "+").replaceAll("_", "/");
  return { save: save.padEnd(4 * Math.ceil(save.length / 4), "="), deal: /&deal=(\w+)/.exec(text)?.[1] ?? null };
}

/** Shows a game beside the one in progress. @param {api.Game} game @param {string} title @param {boolean} analyse */
async function preview(game, title, analyse) {
  const board = await api.play({ ...game, odds: analyse });
  Object.assign(state, { preview: { title, view: board.view, board, deal: game.deal }, teaching: null });
  if (analyse) await teach();
}

/** Opens the game in the page's address, but does not drop one in progress for it. */
export async function followLink() {
  const game = gameIn(location.hash);
  if (!game) return;
  try {
    if (state.board?.view.state !== "playing") await adopt(game);
    else if (game.save !== state.game.save) await preview(game, "A game from a link. Yours is still in progress", false);
  } catch (error) {
    if (!(error instanceof api.Failure) || error.status === 0) throw error;
    notify(`This link is damaged or cut short, so your game stays as it was. ${error.message}`);
  }
  history.replaceState(null, "", location.pathname);
}

/** @param {string} text @param {File | undefined} file @param {boolean} analyse */
async function bring(text, file, analyse) {
  if (!file && !text.trim()) throw new Error("Paste some text, or choose a file.");
  try {
    const game = (file ? undefined : gameIn(text))
      ?? { save: (await api.importFile({ name: file?.name ?? "", data: await toBase64(file ?? new Blob([text])) })).save, deal: null };
    if (analyse) return await preview(game, "Analysis of the board that you brought", true);
    state.preview = null;
    await adopt(game);
  } catch (error) {
    if (!(error instanceof api.Failure) || !error.view) throw error;
    Object.assign(state, { preview: { title: error.message, view: error.view, deal: null, blamed: error.cell }, teaching: null });
  }
}

/** @param {api.Base64File} file */
function download({ name, data }) {
  const url = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]));
  make("a", { href: url, download: name }).click();
  URL.revokeObjectURL(url);
}

async function copyLink() {
  const { save, deal } = shownGame();
  const code = save.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${location.origin}${location.pathname}#game=${code}${deal ? `&deal=${deal}` : ""}`;
  try {
    await navigator.clipboard.writeText(link);
    notify("Link copied. It opens this very game, mines and all.");
  } catch {
    prompt("Copy this link:", link); // the clipboard needs localhost or HTTPS
  }
}

export function setUpFiles() {
  const dialog = find("import", HTMLDialogElement), text = find("import-text", HTMLTextAreaElement), picker = find("import-file", HTMLInputElement);
  button("open").addEventListener("click", () => {
    setText("import-error", "");
    dialog.showModal();
  });
  button("import-cancel").addEventListener("click", () => dialog.close());
  text.addEventListener("input", () => { picker.value = ""; });
  picker.addEventListener("change", () => { text.value = ""; });
  element("import-form").addEventListener("submit", (event) => {
    event.preventDefault();
    enqueue(() => bring(text.value, picker.files?.[0], event.submitter === button("import-analyse"))
      .then(() => { dialog.close(); scrollTo(0, 0); }, (error) => setText("import-error", messageOf(error))));
  });
  button("link").addEventListener("click", () => enqueue(copyLink));
  button("download-save").addEventListener("click", () => enqueue(() => download({ name: "game.sav", data: shownGame().save })));
  button("download-position").addEventListener("click", () => enqueue(async () => download(await api.exportPosition(shownGame()))));
  addEventListener("hashchange", () => enqueue(followLink));
}
