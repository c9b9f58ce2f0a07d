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

/** @param {string} name */
const field = (name) => radios("setup-form", name);

const chosenLuck = () => /** @type {Luck} */ (field("luck").value);

const isCustom = () => field("level").value === "custom";

function draw() {
  const custom = find("custom", HTMLFieldSetElement);
  custom.hidden = !isCustom();
  custom.disabled = !isCustom();
  setText("luck-note", luckNotes[chosenLuck()]);
}

/**
 * Each radio button has a word for its value: Chrome and Safari do not select one whose value is empty.
 * @param {import("./game.js").Rules} rules
 */
function fillIn({ size, deal, luck, lives }) {
  const values = { ...size, level: size.level || "custom", deal: deal ?? "off", luck, lives };
  for (const [name, value] of Object.entries(values)) field(name).value = `${value}`;
  draw();
}

function chosenRules() {
  /** @param {string} name */
  const whole = (name) => Math.trunc(Number(field(name).value));
  const custom = { level: "", rows: whole("rows"), cols: whole("cols"), mines: whole("mines") };
  return {
    size: isCustom() ? custom : { ...state.settings.size, level: field("level").value },
    deal: field("deal").value === "off" ? null : field("deal").value,
    luck: chosenLuck(),
    lives: whole("lives"),
  };
}

/** @param {() => void} started */
export function setUpDialog(started) {
  button("choose").addEventListener("click", () => fillIn(state.settings));
  element("setup-form").addEventListener("input", draw);
  runDialog("setup", "choose", async (cancel) => {
    const rules = chosenRules();
    const begin = await fetchNew(rules, cancel);
    return () => {
      choose(rules);
      begin();
      started();
    };
  });
}
