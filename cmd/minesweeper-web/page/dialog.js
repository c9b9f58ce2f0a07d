// What the two dialogs share: a job that Cancel really stops, and that cannot be started twice.

import { Silence } from "./api.js";
import { button, element, find, messageOf, setText } from "./dom.js";
import { enqueue } from "./queue.js";
import { bringWordsIntoSight } from "./sight.js";

/**
 * Runs a dialog. Its job fetches, and returns what changes the state; that is dropped if the dialog has closed.
 * @param {string} id
 * @param {string} opener
 * @param {(cancel: AbortSignal, submitter: HTMLElement | null) => Promise<() => void>} job
 */
export function runDialog(id, opener, job) {
  const dialog = find(id, HTMLDialogElement);
  /** @type {AbortController | undefined} */
  let running;

  /**
   * Stops the job, if there is one, and shows an error or none.
   * @param {string} error
   */
  function settle(error) {
    running?.abort();
    running = undefined;
    dialog.ariaBusy = null;
    setText(`${id}-error`, error);
    if (error) bringWordsIntoSight(element(`${id}-error`));
  }

  /**
   * @param {AbortSignal} signal
   * @param {HTMLElement | null} submitter
   */
  async function runJob(signal, submitter) {
    const change = await job(signal, submitter).catch((error) => {
      if (!signal.aborted) settle(messageOf(error));
    });
    if (!change || signal.aborted || !dialog.open) return;
    dialog.close();
    change();
  }

  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    dialog.ariaBusy = "true";
    await enqueue(() => runJob(signal, event.submitter));
    const wasDropped = !signal.aborted && dialog.open; // by an outage
    if (wasDropped) settle(new Silence().message);
  });
  for (const type of ["close", "input"]) dialog.addEventListener(type, () => settle(""));
  button(`${id}-cancel`).addEventListener("click", () => dialog.close());
  button(opener).addEventListener("click", () => {
    settle("");
    dialog.showModal();
  });
}
