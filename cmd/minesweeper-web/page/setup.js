// The dialog in which a new game is chosen.

import { runDialog } from "./dialog.js";
import { button, element, find, make, radios, setText } from "./dom.js";
import { currentRules, fetchNew } from "./game.js";
import { capital } from "./names.js";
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
function fillIn({ size, deal, luck, lives = 1 }) {
  const custom = size.level ? state.settings.size : size;
  const values = { ...custom, level: size.level || "custom", deal: deal ?? "off", luck, lives };
  for (const added of element("setup-form").querySelectorAll(".added")) added.remove();
  for (const [name, value] of Object.entries(values)) {
    field(name).value = `${value}`;
    if (field(name).value !== `${value}`) addChoice(name, `${value}`);
  }
  for (const level of element("setup-form").querySelectorAll("[name=level]")) {
    level.toggleAttribute("autofocus", level.matches(":checked"));
  }
  draw();
}

/**
 * Adds a radio button for a rule that the dialog does not offer. A game from another program may have one.
 * @param {string} name
 * @param {string} value
 */
function addChoice(name, value) {
  const radio = make("input", { type: "radio", name, value, checked: "" });
  const group = element("setup-form").querySelector(`fieldset:has([name="${name}"])`);
  group?.append(make("label", { class: "added" }, radio, capital(value)));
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
  button("choose").addEventListener("click", () => fillIn(currentRules()));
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
