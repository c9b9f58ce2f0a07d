// The dialog in which a new game is chosen.

import { button, find, messageOf, setText } from "./dom.js";
import { start } from "./game.js";
import { enqueue, state } from "./state.js";

export function setUpDialog() {
  const dialog = find("setup", HTMLDialogElement), form = find("setup-form", HTMLFormElement), custom = find("custom", HTMLFieldSetElement);
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement | RadioNodeList} */ (form.elements.namedItem(name));
  const showCustom = () => { custom.hidden = custom.disabled = field("level").value !== ""; };

  button("choose").addEventListener("click", () => {
    for (const [name, value] of Object.entries({ ...state.settings.size, deal: state.settings.deal ?? "" })) field(name).value = `${value}`;
    showCustom();
    setText("setup-error", "");
    dialog.showModal();
  });
  button("setup-cancel").addEventListener("click", () => dialog.close());
  form.addEventListener("change", showCustom);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const whole = (/** @type {string} */ name) => Math.trunc(Number(field(name).value));
    const size = { level: field("level").value, rows: whole("rows"), cols: whole("cols"), mines: whole("mines") };
    enqueue(() => start(size, field("deal").value || null).then(() => dialog.close(), (error) => setText("setup-error", messageOf(error))));
  });
}
