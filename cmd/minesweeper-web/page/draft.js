// The position in the editor, as it is stored. Each tab has its own, and a new tab starts from the latest.

import { load, store } from "./storage.js";

/** @import {Pos, View} from "./api.js" */

/**
 * A draft that is just as it was opened has the save, with its mines and rules, as its source. One from a link also has
 * the link's first cell, which has the star.
 * @typedef {{source?: string, star?: Pos}} Origin
 */

/** @typedef {Origin & {rows: number, cols: number, mines: number, cells: string[]}} Position */
/** @typedef {Origin & View} Draft */

/**
 * Returns a draft of some rows, cut or padded to a size.
 * @param {Position} position
 * @returns {Draft}
 */
export function draftOf({ rows, cols, mines, cells, source, star }) {
  const fit = (text = "") =>
    text
      .slice(0, cols)
      .padEnd(cols, ".")
      .replaceAll(/[^0-8F@]/g, ".");
  const kept = Array.from({ length: rows }, (_, row) => fit(cells[row]));
  const flags = kept.join("").replaceAll(/[^F@]/g, "").length;
  return { rows, cols, mines, cells: kept, minesLeft: mines - flags, state: "playing", source, star };
}

/**
 * Reports whether two drafts show the same position.
 * @param {Draft} one
 * @param {Draft} other
 */
export const isSamePosition = (one, other) => one.mines === other.mines && one.cells.join() === other.cells.join();

export function loadDraft() {
  /** @type {{draft?: Draft}} */
  const own = load("tab-editor", {}, "sessionStorage");
  return draftOf(own.draft ?? load("draft", { rows: 9, cols: 9, mines: 10, cells: [""] }));
}

/**
 * Stores a draft as this tab's, so that no other tab can replace it.
 * @param {Draft} draft
 */
export const holdDraft = (draft) => store("tab-editor", { draft }, "sessionStorage");

/**
 * Stores a draft as the one that a new tab starts from. A blank one does not replace another tab's work.
 * @param {Draft} draft
 * @param {Draft} before
 */
export function publishDraft(draft, before) {
  const isBlank = draft.cells.every((row) => /^\.*$/.test(row));
  const latest = draftOf(load("draft", before));
  if (!isBlank || isSamePosition(latest, before)) store("draft", draft);
}
