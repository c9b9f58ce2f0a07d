// The keyboard, and the clicks of a screen reader.

import { cellAt, focusCell, isInSight, placeOf } from "./board.js";
import { element } from "./dom.js";

/** @import {Pos} from "./api.js" */
/** @import {Commands} from "./commands.js" */

/**
 * Rows down and columns right.
 * @type {Record<string, [number, number] | undefined>}
 */
const moves = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @param {Commands} commands */
export function listenToKeys(commands) {
  /** @type {Record<string, ((p: Pos) => void) | undefined>} */
  const actions = {
    enter: commands.click,
    " ": commands.click,
    f: commands.hold,
    w: commands.why,
    h: commands.hint,
    o: commands.odds,
    u: commands.undo,
    escape: commands.close,
  };
  const board = element("board");
  board.addEventListener("keydown", (event) => {
    const p = placeOf(event);
    const move = moves[event.key];
    const key = event.key.toLowerCase();
    if (!p || event.ctrlKey || event.metaKey || event.altKey) return;
    const write = commands.typing(key);
    if (!move && !write && !actions[key]) return;
    event.preventDefault();
    if (move) commands.visit(focusCell({ row: p.row + move[0], col: p.col + move[1] }));
    else if (!write && /^(enter| |f)$/.test(key) && !isInSight(p)) {
      cellAt(p).scrollIntoView({ block: "center", inline: "center" });
    } else if (!event.repeat) (write ?? actions[key])?.(p);
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
    if (
      key === "z" &&
      (ctrlKey || metaKey) &&
      !shiftKey &&
      target instanceof Element &&
      !target.closest("dialog, [type=number]")
    ) {
      commands.undo();
    }
  });
  board.addEventListener("click", (event) => {
    const p = placeOf(event);
    const hadNoPointer = event.detail === 0;
    if (p && hadNoPointer) commands.click(p);
  });
}
