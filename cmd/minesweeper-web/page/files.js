// Brings games in from files and text, and takes them out.

import * as api from "./api.js";
import { runDialog } from "./dialog.js";
import { button, find, make } from "./dom.js";
import { edit, withHeader } from "./editor.js";
import { fetchCopy } from "./game.js";
import { hint } from "./lesson.js";
import { fetchLinked, gameIn } from "./links.js";
import { enqueue, onPress } from "./queue.js";
import { mode, shownGame } from "./state.js";

/** Fetches some text or a file, and returns what plays it or shows it in the editor. An impossible position always goes there.
 * @param {string | File} source @param {boolean} odds if it is for the editor @param {AbortSignal} [cancel] @returns {Promise<() => void>} */
async function bring(source, odds, cancel) {
  const isText = typeof source === "string";
  if (isText && !source.trim()) throw new Error("Paste some text, or choose a file.");
  const link = gameIn(isText ? source : await source.slice(0, 1 << 20).text()), linked = link && await fetchLinked(link, cancel);
  if (linked && !odds) return fetchCopy(linked.game, cancel);
  const file = linked ? { name: "", data: linked.board.save } : isText ? await api.fileOf(new Blob([mode() === "editor" && odds ? withHeader(source) : source])) : await api.fileOf(source, source.name);
  try {
    const { save, view, sampled } = await api.importFile({ ...file, odds }, cancel);
    return odds ? () => edit({ ...view, source: sampled ? undefined : save }) : await fetchCopy({ save, deal: null }, cancel);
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
  const text = find("import-text", HTMLTextAreaElement), picker = find("import-file", HTMLInputElement);
  text.addEventListener("input", () => { picker.value = ""; });
  picker.addEventListener("change", () => { text.value = ""; });
  runDialog("import", "open", async (cancel, submitter) => {
    const odds = submitter === button("import-analyse"), change = await bring(picker.files?.[0] ?? text.value, odds, cancel);
    const wantsHint = odds && mode() !== "editor";
    return () => { change(); opened(); if (wantsHint) enqueue(hint); };
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    const isForAField = event.target instanceof HTMLInputElement && !String(pasted).includes("\n");
    if (mode() !== "editor" || document.querySelector("dialog[open]") || !pasted || isForAField) return;
    event.preventDefault();
    enqueue(async () => (await bring(pasted, true))());
  });
  for (const [id, fileOf] of Object.entries({ save: (/** @type {api.Game} */ { save }) => ({ name: "game.sav", data: save }), position: api.exportPosition })) {
    onPress(`download-${id}`, async () => { const game = shownGame(); if (game) download(await fileOf(game)); });
  }
}
