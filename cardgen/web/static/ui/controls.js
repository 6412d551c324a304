// Buttons, fields and the other small parts of a view. Their look is in app.css.

import { element, uniqueId } from "../dom.js";
import { icon } from "./icons.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./icons.js").IconName} IconName */
/** @typedef {"error" | "warning" | "success" | "info"} Tone */

/**
 * Make a button. While the promise of its action is pending, it shows that it is busy and ignores clicks.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} action
 * @param {{icon?: IconName, kind?: string} & Record<string, any>} [options] The kind holds any of primary,
 *   plain, danger, small and large. Other options are attributes.
 */
export function button(label, action, { icon: name, kind = "", ...attributes } = {}) {
  const made = element("button", { type: "button", class: `button ${kind}`, ...attributes }, name && icon(name), label);
  made.onclick = async (event) => {
    if (made.hasAttribute("aria-busy")) return;
    const result = action(event);
    if (!(result instanceof Promise)) return;
    made.setAttribute("aria-busy", "true");
    await result.finally(() => made.removeAttribute("aria-busy"));
  };
  return made;
}

/**
 * @param {IconName} name
 * @param {string} label It is read aloud, and shown as a tooltip.
 * @param {(event: MouseEvent) => unknown} action
 * @param {Record<string, any>} [attributes]
 */
export function iconButton(name, label, action, attributes = {}) {
  return button("", action, { icon: name, kind: "plain icon-only", "aria-label": label, title: label, ...attributes });
}

/**
 * Put a label above an input, a select or a textarea, and a hint below it.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= uniqueId();
  const below = hint ? element("p", { class: "hint", id: uniqueId() }, hint) : null;
  if (below) control.setAttribute("aria-describedby", below.id);
  return element("div", { class: "field" }, element("label", { for: control.id }, label), control, below);
}

/** @typedef {{value: string, label: string, icon?: IconName, disabled?: boolean}} Option */

/**
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function select(options, value, onChange) {
  const items = options.map((each) => element("option", { value: each.value, disabled: each.disabled }, each.label));
  const made = element("select", { value }, items);
  made.onchange = () => onChange(made.value);
  return made;
}

/**
 * Make a switch. Its `control` property is the input.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {string} [hint]
 */
export function toggle(label, checked, onChange, hint) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  input.onchange = () => onChange(input.checked);
  const words = element("span", {}, label, hint && element("span", { class: "hint" }, hint));
  return element("label", { class: "choice" }, input, words);
}

/**
 * Show a few exclusive choices side by side. The result's `choose` method changes the value from outside.
 * @param {string} legend
 * @param {Option[]} options
 * @param {string} value
 * @param {(value: string) => unknown} onChange
 */
export function segmented(legend, options, value, onChange) {
  const name = uniqueId();
  const inputs = options.map(({ value, disabled }) =>
    element("input", { type: "radio", name, value, disabled, onchange: () => onChange(value) }),
  );
  const labels = options.map((each, index) => element("label", {}, inputs[index], each.icon && icon(each.icon), each.label));
  /** @param {string} chosen */
  const choose = (chosen) => inputs.forEach((input) => (input.checked = input.value === chosen));
  choose(value);
  const group = element("fieldset", {}, element("legend", {}, legend), element("div", { class: "segmented" }, labels));
  return Object.assign(group, { choose });
}

/**
 * @param {string} words
 * @param {Tone} [tone]
 */
export function chip(words, tone) {
  return element("span", { class: `chip ${tone ?? ""}` }, tone && tone !== "info" && icon(tone), words);
}

/**
 * Make a section that is closed until it is asked for.
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function folded(title, ...children) {
  const summary = element("summary", {}, icon("right"), title);
  return element("details", { class: "folded" }, summary, element("div", { class: "stack" }, ...children));
}

/**
 * @param {Tone} tone
 * @param {Child | Child[]} words
 * @param {...Child} actions
 */
export function notice(tone, words, ...actions) {
  return element("div", { class: `notice ${tone}` }, icon(tone), element("div", { class: "grow" }, words), actions);
}

/**
 * Say why there is nothing to show, and what to do next.
 * @param {IconName} name
 * @param {string} title
 * @param {string} words
 * @param {...Child} actions
 */
export function emptyState(name, title, words, ...actions) {
  const parts = [icon(name), element("h2", {}, title), element("p", {}, words)];
  return element("div", { class: "empty" }, parts, actions.length > 0 && element("div", { class: "row" }, actions));
}

/** @param {string} words */
export function waiting(words) {
  return element("p", { class: "waiting", role: "status" }, element("span", { class: "spinner" }), words);
}

/** @type {HTMLInputElement} A browser may drop an input that nothing holds, and with it the files that were chosen. */
let fileInput;

/**
 * Open the browser's file chooser. The list is empty if it is cancelled.
 * @param {{accept?: string, multiple?: boolean, webkitdirectory?: boolean}} [attributes]
 * @returns {Promise<File[]>}
 */
export function chooseFiles(attributes = {}) {
  return new Promise((resolve) => {
    fileInput = element("input", { type: "file", ...attributes });
    fileInput.onchange = fileInput.oncancel = () => resolve([...(fileInput.files ?? [])]);
    fileInput.click();
  });
}
