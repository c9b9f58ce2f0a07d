// Brings games in from files and text, and takes them out.

import * as api from "./api.js";
import { runDialog } from "./dialog.js";
import { button, find, make } from "./dom.js";
import { edit, positionIn } from "./editor.js";
import { fetchCopy } from "./game.js";
import { hint } from "./lesson.js";
import { fetchLinked, gameIn } from "./links.js";
import { enqueue, onPress } from "./queue.js";
import { mode, shownGame, state } from "./state.js";

/**
 * Fetches some text or a file, and returns what plays it or shows it in the editor. An impossible or solved position
 * goes there.
 * @param {string | File} source
 * @param {boolean} odds if it is for the editor
 * @param {AbortSignal} [cancel]
 * @returns {Promise<() => void>}
 */
async function bring(source, odds, cancel) {
  const text = typeof source === "string" ? source : await source.slice(0, 1 << 20).text();
  if (typeof source === "string" && !text.trim()) throw new Error("Paste some text, or choose a file.");
  const rows = typeof source === "string" && odds && mode() === "editor" && positionIn(source);
  if (rows) return () => edit(rows);
  const link = gameIn(text);
  if (!link) return bringFile(await fileFrom(source), odds, cancel);
  const { game } = await fetchLinked(link, cancel);
  if (!odds) return fetchCopy(game, cancel);
  const { save, view } = await api.importFile({ name: "", data: game.save, odds }, cancel);
  return () => edit({ ...view, source: save, star: game.start });
}

/** @param {string | File} source */
const fileFrom = (source) =>
  typeof source === "string" ? api.fileOf(new Blob([source])) : api.fileOf(source, source.name);

/**
 * @param {api.Base64File} file
 * @param {boolean} odds
 * @param {AbortSignal} [cancel]
 * @returns {Promise<() => void>}
 */
async function bringFile(file, odds, cancel) {
  try {
    const { save, view, sampled, restarted } = await api.importFile({ ...file, odds }, cancel);
    if (odds) return () => edit({ ...view, source: sampled ? undefined : save });
    const begin = await fetchCopy({ save, deal: null }, cancel);
    return () => {
      begin();
      if (restarted) state.news = "That position was finished, so this is its board from the start.";
    };
  } catch (error) {
    const view = api.isBadInput(error) && error.view;
    if (!view) throw error;
    return () => edit(view);
  }
}

/** @param {api.Base64File} file */
function download({ name, data }) {
  const url = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000); // Safari reads it only after it has asked the player
}

/** @param {() => void} opened */
export function setUpFiles(opened) {
  setUpOpening(opened);
  document.addEventListener("paste", pasteIntoEditor);
  onPress("download-save", () => {
    const game = shownGame();
    if (game) download({ name: "game.sav", data: game.save });
  });
  onPress("download-position", async () => {
    const game = shownGame();
    if (game) download(await api.exportPosition(game));
  });
}

/** @param {() => void} opened */
function setUpOpening(opened) {
  const text = find("import-text", HTMLTextAreaElement);
  const picker = find("import-file", HTMLInputElement);
  button("open").addEventListener("click", () => find("import-form", HTMLFormElement).reset());
  text.addEventListener("input", () => {
    picker.value = "";
  });
  picker.addEventListener("change", () => {
    text.value = "";
  });
  runDialog("import", "open", async (cancel, submitter) => {
    const odds = submitter === button("import-analyse");
    const change = await bring(picker.files?.[0] ?? text.value, odds, cancel);
    const wantsHint = odds && mode() !== "editor";
    return () => {
      change();
      opened();
      if (wantsHint) enqueue(hint);
    };
  });
}

/** @param {ClipboardEvent} event */
function pasteIntoEditor(event) {
  const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
  const isForAField = event.target instanceof HTMLInputElement && !String(pasted).includes("\n");
  if (mode() !== "editor" || document.querySelector("dialog[open]") || !pasted || isForAField) return;
  event.preventDefault();
  const paste = async () => {
    const change = await bring(pasted, true);
    change();
  };
  enqueue(paste, "Nothing was pasted, because the server did not answer. Paste it again.");
}
