// The game's clock, which runs only while the game can be seen and played.
//
// The tab whose clock runs stores each reading, and every tab goes on from the highest that it knows. So a tab that
// comes into view needs no message from the one that has just left it.

import { setText } from "./dom.js";
import { duration } from "./names.js";
import { state } from "./state.js";
import { load, store } from "./storage.js";

export const clockKey = "clock";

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
  const reading = load(clockKey, { id: "", elapsed: 0 });
  if (game?.id === reading.id) game.elapsed = Math.max(game.elapsed, reading.elapsed);
  if (running) store(clockKey, { id: running.game.id, elapsed: running.game.elapsed });

  const isPlayable = !aside && !offline && !document.hidden;
  running = isPlayable && game?.outline?.view.state === "playing" ? { game, since: now } : null;
  setText("timer", duration(game?.elapsed ?? 0));
}
