// The dialog in which a new game is chosen.

import { runDialog } from "./dialog.js";
import { button, element, find, radios, setText } from "./dom.js";
import { fetchNew } from "./game.js";
import { choose, state } from "./state.js";

/** @import {Luck} from "./api.js" */

/** @type {Record<Luck, string>} */
const luckNotes = {
  plain: "The mines stay where they are, so any guess may lose.",
  merciful: "A guess that you cannot avoid is always safe. Any other takes its chance.",
  strict: "A guess that you cannot avoid is always safe. Any other always hits a mine.",
  lucky: "Every guess is safe. Only a cell that is certainly a mine ends the game.",
};

/** @param {() => void} started */
export function setUpDialog(started) {
  const custom = find("custom", HTMLFieldSetElement);
  const field = (/** @type {string} */ name) => radios("setup-form", name);
  const luck = () => /** @type {Luck} */ (field("luck").value);
  function draw() {
    custom.hidden = custom.disabled = field("level").value !== "custom";
    setText("luck-note", luckNotes[luck()]);
  }

  // Each radio button has a word for its value: Chrome and Safari do not select one whose value is empty.
  button("choose").addEventListener("click", () => {
    const { size, deal, luck: chosen, lives } = state.settings;
    for (const [name, value] of Object.entries({ ...size, level: size.level || "custom", deal: deal ?? "off", luck: chosen, lives })) field(name).value = `${value}`;
    draw();
  });
  element("setup-form").addEventListener("input", draw);
  runDialog("setup", "choose", async (cancel) => {
    const whole = (/** @type {string} */ name) => Math.trunc(Number(field(name).value));
    const size = custom.hidden ? { ...state.settings.size, level: field("level").value } : { level: "", rows: whole("rows"), cols: whole("cols"), mines: whole("mines") };
    const rules = { size, deal: field("deal").value === "off" ? null : field("deal").value, luck: luck(), lives: whole("lives") };
    const begin = await fetchNew(rules, cancel);
    return () => { choose(rules); begin(); started(); };
  });
}
