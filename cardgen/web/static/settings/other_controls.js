// The groups of graphemes that count as one, the text of the rules, and the waived warnings.

import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { button, field, folded } from "../ui/controls.js";
import { labelled } from "./file_controls.js";
import { whenChanged } from "./when_changed.js";

/** @typedef {import("./types.js").Setting} Setting */
/** @typedef {import("./values.js").Values} Values */

/**
 * @param {Setting & import("./types.js").Sounds} setting
 * @param {Values} values
 */
export function soundsControl(setting, values) {
  let { same } = setting;
  const [groups, choices] = [element("ul", { class: "stack tight" }), element("div", { class: "settings-chips" })];
  const pressed = () => [...choices.querySelectorAll("button")].filter((each) => each.ariaPressed === "true");
  const enable = () => (join.disabled = pressed().length < 2);
  const join = button(_("Count them as one sound"), () => {
    const group = pressed();
    group.forEach((each) => (each.ariaPressed = "false"));
    group[0].focus();
    enable();
    same = [...same, group.map((each) => each.value)];
    return values.set(setting.name, same);
  }, { kind: "small", disabled: true });

  const showChoices = whenChanged((/** @type {Setting["choices"]} */ all) => {
    fill(choices, all.map(({ value, label }) => {
      const made = element("button", { type: "button", class: "chip", value, "aria-pressed": "false" }, label);
      made.onclick = () => {
        made.ariaPressed = String(made.ariaPressed !== "true");
        enable();
      };
      return made;
    }));
    enable();
  });
  const showGroups = whenChanged((/** @type {typeof setting.sounds} */ all) => {
    groups.hidden = all.length === 0;
    fill(groups, all.map(({ label, without }) => {
      const split = () => without && values.edit([{ do: "settings", values: without }], { done: _("These graphemes now count apart.") });
      const action = without && button(_("Separate them"), split, { kind: "small plain" });
      return element("li", { class: "settings-item" }, element("strong", { class: "grow" }, label), action);
    }));
  });
  /** @param {typeof setting} now */
  function show(now) {
    if (values.isSettled) same = now.same;
    showChoices(now.choices);
    showGroups(now.sounds);
  }
  return { element: labelled(setting, groups, element("div", { class: "row" }, choices, join)), show };
}

/**
 * @param {import("./types.js").RulesSetting} setting
 * @param {Values} values
 */
export function rulesControl(setting, values) {
  let { file } = setting;
  const input = element("textarea", { class: "settings-rules", rows: 18, lang: "fr", maxlength: setting.max, value: setting.text });
  values.guardTyping(input);
  input.oninput = () => values.edit([{ do: "file", name: file, text: input.value }], { typing: setting.name });
  const usual = button(_("Go back to the usual text"), () => {
    input.focus();
    return values.edit([{ do: "file", name: file, content: null }], { done: _("The rules have their usual text again.") });
  }, { kind: "small", icon: "undo" });
  /** @param {typeof setting} now */
  function show(now) {
    if (!values.isSettled) return;
    file = now.file;
    usual.hidden = !now.isOwn;
    if (input.value.normalize() !== now.text) input.value = now.text;
  }
  const signs = setting.legend.flatMap(([sign, meaning]) => [element("dt", { lang: "fr" }, sign), element("dd", {}, meaning)]);
  const legend = folded(_("What the signs mean"), element("dl", { class: "settings-legend" }, signs));
  // The help comes first, since the box is too tall for anything under it to be seen.
  const parts = [element("p", {}, setting.hint), legend, field(setting.label, input), element("div", { class: "row" }, usual)];
  return { element: element("div", { class: "stack tight" }, parts), show };
}

/**
 * @param {Setting} setting
 * @param {Values} values
 */
export function waiversControl(setting, values) {
  const list = element("ul", { class: "stack tight" });
  const show = whenChanged((/** @type {Values["waived"]} */ waived) =>
    fill(list, waived.map(({ message, count, without }) => {
      const others = count > 1 && counted("And {count} other like it.", "And {count} others like it.", count - 1);
      const words = [element("p", {}, message || _("A warning that nothing in this deck calls for at present.")), others && element("p", { class: "quiet" }, others)];
      const restore = () => values.edit([{ do: "settings", values: without }], { done: _("This will be pointed out again.") });
      return element("li", { class: "settings-item" }, element("div", { class: "grow" }, words), button(_("Warn me again"), restore, { kind: "small" }));
    })),
  );
  return { element: labelled(setting, list), show: () => show(values.waived) };
}
