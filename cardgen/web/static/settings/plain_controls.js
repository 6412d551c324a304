// These controls each show one plain value: a text, a number, a switch, a choice or a colour.

import { element, fill, uniqueId } from "../dom.js";
import { _, language } from "../language.js";
import { field, notice, segmented, select, toggle } from "../ui/controls.js";

/** @typedef {import("./types.js").Setting} Setting */
/** @typedef {(setting: Setting, values: import("./values.js").Values) => import("./types.js").Control} Maker */

// The cards are in French, whatever the language of the page.
const SAMPLE = "mouton";

/** @type {Maker} */
export function textControl(setting, values) {
  const shared = { maxlength: setting.max, placeholder: setting.default, autocomplete: "off" };
  const input = setting.type === "lines" ? element("textarea", { ...shared, rows: 2 }) : element("input", shared);
  const typed = () => (input.value.trim() ? input.value : "");
  values.guardTyping(input);
  input.oninput = () => values.set(setting.name, typed() || null);
  const show = () => {
    const saved = String(values.session.deck.settings[setting.name] ?? "");
    if (saved !== typed()) input.value = saved;
  };
  return { element: field(setting.label, input, setting.hint), show };
}

/** @type {Maker} */
export function numberControl(setting, values) {
  const { min, max, isWhole } = setting;
  const input = element("input", { type: "number", min, max, step: isWhole ? 1 : "any", placeholder: setting.default ?? _("usual") });
  const problem = element("div", { role: "alert", hidden: true });
  const range = { min: min?.toLocaleString(language()), max: max?.toLocaleString(language()) };
  const expected = isWhole ? _("Write a whole number from {min} to {max}.", range) : _("Write a number from {min} to {max}.", range);
  /** @param {boolean} isWrong */
  function tell(isWrong) {
    problem.hidden = !isWrong;
    input.ariaInvalid = String(isWrong);
    fill(problem, isWrong && notice("error", expected));
  }
  values.guardTyping(input);
  // A number on its way to being right, such as the 0 of 0.4, is neither saved nor called wrong.
  input.oninput = () => {
    if (!input.validity.valid) return;
    tell(false);
    values.set(setting.name, input.value ? input.valueAsNumber : null);
  };
  input.onchange = () => tell(!input.validity.valid);
  let shown = "";
  function show() {
    const saved = values.session.deck.settings[setting.name];
    const isNew = shown !== (shown = String(saved));
    const isUnfinished = !input.validity.valid || (!input.value && saved === undefined);
    if (isUnfinished && (document.activeElement === input || (!isNew && !problem.hidden))) return;
    if (input.valueAsNumber !== values.of(setting)) input.value = String(values.of(setting) ?? "");
    tell(false);
  }
  return { element: element("div", { class: "stack tight" }, field(setting.label, input, setting.hint), problem), show };
}

/** @type {Maker} */
export function switchControl(setting, values) {
  const on = setting.choices[0]?.value ?? true;
  const made = toggle(setting.label, false, (checked) => values.set(setting.name, checked ? on : null), setting.hint);
  const input = /** @type {HTMLInputElement} */ (made.control);
  /** @param {Setting} now */
  function show(now) {
    input.checked = values.of(now) === on;
    input.disabled = now.imposed !== null;
    made.querySelector(".hint")?.replaceChildren(now.hint);
  }
  return { element: made, show };
}

/** @type {Maker} */
export function choiceControl(setting, values) {
  const options = setting.choices.map(({ value, label }) => ({ value: String(value), label }));
  /** @param {string} chosen */
  const choose = (chosen) => values.set(setting.name, setting.choices.find(({ value }) => String(value) === chosen)?.value);
  if (setting.type === "list") {
    const list = select(options, "", choose);
    return { element: field(setting.label, list, setting.hint), show: () => (list.value = values.of(setting)) };
  }
  const group = segmented(setting.label, options, "", choose);
  return { element: group, show: () => group.choose(String(values.of(setting))) };
}

/**
 * Make radio buttons that are shown by what they choose.
 * @param {Setting} setting
 * @param {import("./values.js").Values} values
 * @param {(choice: import("./types.js").Choice, input: HTMLElement) => HTMLElement} tile
 */
function tiles(setting, values, tile) {
  const name = uniqueId();
  const inputs = setting.choices.map(({ value }) =>
    element("input", { type: "radio", name, value, onchange: () => values.set(setting.name, value) }),
  );
  const row = element("div", { class: "settings-tiles" }, setting.choices.map((choice, index) => tile(choice, inputs[index])));
  /** @param {string} chosen */
  const choose = (chosen) => inputs.filter((input) => (input.checked = input.value.toLowerCase() === chosen.toLowerCase()));
  return { element: element("fieldset", {}, element("legend", {}, setting.label), row), row, choose };
}

/** @type {Maker} */
export function scriptControl(setting, values) {
  const made = tiles(setting, values, ({ value, label }, input) => {
    const words = (value === "both" ? ["print", "cursive"] : [value]).map((script) => element("span", { class: script }, SAMPLE));
    const sample = element("span", { class: "settings-sample", "aria-hidden": "true" }, words);
    return element("label", { class: "settings-tile" }, input, sample, label);
  });
  return { element: made.element, show: () => made.choose(values.of(setting)) };
}

/** @type {Maker} */
export function colourControl(setting, values) {
  const made = tiles(setting, values, ({ value, label }, input) => {
    const swatch = element("label", { class: "settings-swatch", title: label }, input, element("span", { class: "unseen" }, label));
    swatch.style.setProperty("--swatch", value);
    return swatch;
  });
  const free = element("input", { type: "color" });
  // A copy is offered once the colour is chosen, and not while the picker is open.
  free.addEventListener(values.session.editable ? "input" : "change", () => values.set(setting.name, free.value.toUpperCase()));
  const other = element("label", { class: "choice settings-free-colour" }, free, _("Another colour"));
  made.row.append(other);
  /** @param {Setting} now */
  function show(now) {
    const colour = String(values.of(now) ?? now.choices[0].value);
    other.classList.toggle("chosen", made.choose(colour).length === 0);
    if (/^#[\da-f]{6}$/i.test(colour)) free.value = colour;
  }
  return { element: made.element, show };
}
