// What the two dialogs share: a job that Cancel really stops, and that cannot be started twice.

import { Silence } from "./api.js";
import { button, find, messageOf, setText } from "./dom.js";
import { enqueue } from "./queue.js";

/** Runs a dialog. Its job fetches, and returns what changes the state; that is dropped if the dialog has closed.
 * @param {string} id @param {string} opener @param {(cancel: AbortSignal, submitter: HTMLElement | null) => Promise<() => void>} job */
export function runDialog(id, opener, job) {
  const dialog = find(id, HTMLDialogElement);
  /** @type {AbortController | undefined} */ let running;
  /** @param {string} error */
  const settle = (error) => { running?.abort(); running = undefined; dialog.ariaBusy = null; setText(`${id}-error`, error); };
  button(opener).addEventListener("click", () => { settle(""); dialog.showModal(); });
  button(`${id}-cancel`).addEventListener("click", () => dialog.close());
  for (const type of ["close", "input"]) dialog.addEventListener(type, () => settle(""));
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    if (running) return;
    const { signal } = running = new AbortController();
    dialog.ariaBusy = "true";
    enqueue(async () => {
      const change = await job(signal, event.submitter).catch((error) => { if (!signal.aborted) settle(messageOf(error)); });
      if (!change || signal.aborted || !dialog.open) return;
      dialog.close();
      change();
    }).then(() => { if (!signal.aborted && dialog.open) settle(new Silence().message); });
  });
}
