// The game's clock, which runs only while the game can be seen and played.

import { setText } from "./dom.js";
import { duration } from "./names.js";
import { state } from "./state.js";

/**
 * The game that the clock runs for, and since when.
 * @type {{game: import("./shelf.js").Record, since: number} | null}
 */
let running = null;

/** Adds the time that has passed to the game's, and starts or stops the clock. */
export function tick() {
  const { game, aside, offline } = state;
  const now = performance.now();
  if (running) running.game.elapsed += now - running.since;
  const isPlayable = !aside && !offline && !document.hidden;
  running = isPlayable && game?.outline?.view.state === "playing" ? { game, since: now } : null;
  setText("timer", duration(game?.elapsed ?? 0));
}
