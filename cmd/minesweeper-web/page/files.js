// Brings games in from files and text, and takes them out.

import * as api from "./api.js";
import { button, element, find, make, messageOf, setText } from "./dom.js";
import { edit, withHeader } from "./editor.js";
import { adopt } from "./game.js";
import { hint } from "./lesson.js";
import { boardOfLink, gameIn } from "./links.js";
import { enqueue } from "./queue.js";
import { mode, shownGame } from "./state.js";
import { isOver } from "./view.js";

/** Plays some text or a file, or shows it in the editor. An impossible position always goes there.
 * @param {string | File} source @param {"play" | "analyse"} how */
async function bring(source, how) {
  const isText = typeof source === "string", odds = how === "analyse";
  if (isText && !source.trim()) throw new Error("Paste some text, or choose a file.");
  const linked = isText ? gameIn(source) : undefined;
  const file = () => (isText ? api.fileOf(new Blob([mode() === "editor" && odds ? withHeader(source) : source])) : api.fileOf(source, source.name));
  try {
    const board = linked ? await boardOfLink(linked, odds) : await api.importFile({ ...await file(), odds });
    if (how === "play") await adopt({ save: board.save, deal: linked?.deal ?? null });
    else edit(board.view, isOver(board.view) || board.startsSafely ? undefined : board);
  } catch (error) {
    if (!(error instanceof api.Refusal) || !error.view) throw error;
    edit(error.view);
  }
}

/** @param {api.Base64File} file */
function download({ name, data }) {
  const url = URL.createObjectURL(new Blob([Uint8Array.from(atob(data), (char) => char.charCodeAt(0))]));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000); // Safari reads it only after it has asked the player
}

/** @param {string} id of a button @param {(game: api.Game) => Promise<api.Base64File> | api.Base64File} fileOf */
function offer(id, fileOf) {
  button(id).addEventListener("click", () => enqueue(async () => {
    const game = shownGame();
    if (game) download(await fileOf(game));
  }));
}

/** @param {() => void} opened */
export function setUpFiles(opened) {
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
    const how = event.submitter === button("import-analyse") ? "analyse" : "play", wasEditing = mode() === "editor";
    enqueue(async () => {
      try {
        await bring(picker.files?.[0] ?? text.value, how);
      } catch (error) {
        return setText("import-error", messageOf(error));
      }
      dialog.close();
      opened();
      scrollTo(0, 0);
      if (how === "analyse" && !wasEditing) enqueue(hint);
    });
  });
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.files[0] ?? event.clipboardData?.getData("text");
    const isForAField = event.target instanceof HTMLInputElement && !String(pasted).includes("\n");
    if (mode() !== "editor" || dialog.open || !pasted || isForAField) return;
    event.preventDefault();
    enqueue(() => bring(pasted, "analyse"));
  });
  offer("download-save", ({ save }) => ({ name: "game.sav", data: save }));
  offer("download-position", api.exportPosition);
}
