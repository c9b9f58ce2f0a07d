// The dialog in which a new game is chosen.

import { button, find, messageOf, radios, setText } from "./dom.js";
import { start } from "./game.js";
import { enqueue } from "./queue.js";
import { state } from "./state.js";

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
  const dialog = find("setup", HTMLDialogElement), form = find("setup-form", HTMLFormElement), custom = find("custom", HTMLFieldSetElement);
  const field = (/** @type {string} */ name) => radios("setup-form", name);
  const luck = () => /** @type {Luck} */ (field("luck").value);
  function draw() {
    custom.hidden = custom.disabled = field("level").value !== "custom";
    setText("luck-note", luckNotes[luck()]);
    setText("setup-error", "");
  }

  // Each radio button has a word for its value: Chrome and Safari do not select one whose value is empty.
  button("choose").addEventListener("click", () => {
    const { size, deal, luck: chosen } = state.settings;
    for (const [name, value] of Object.entries({ ...size, level: size.level || "custom", deal: deal ?? "off", luck: chosen })) field(name).value = `${value}`;
    draw();
    dialog.showModal();
  });
  button("setup-cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("input", draw);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const whole = (/** @type {string} */ name) => Math.trunc(Number(field(name).value));
    const size = custom.hidden ? { ...state.settings.size, level: field("level").value } : { level: "", rows: whole("rows"), cols: whole("cols"), mines: whole("mines") };
    const rules = { size, deal: field("deal").value === "off" ? null : field("deal").value, luck: luck() };
    setText("setup-start", "Dealing…");
    enqueue(() => start(rules).then(() => { dialog.close(); started(); }, (error) => setText("setup-error", messageOf(error))))
      .then(() => setText("setup-start", "Start"));
  });
}
