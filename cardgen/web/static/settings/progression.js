// What the class has been taught: a week of a progression, or ticked graphemes.

import { download } from "../api.js";
import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { button, chip, field, iconButton, segmented, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { fileChooser } from "./file_controls.js";
import { whenChanged } from "./when_changed.js";

/** @typedef {import("./types.js").FileSetting & import("./types.js").Progression} Progression */
/** @typedef {import("./values.js").Values} Values */

const MOST_WORDS = 12;

/**
 * @param {Progression} setting
 * @param {Values} values
 */
export function progressionControl(setting, values) {
  let now = setting;
  // Her own progression cannot be saved before she has given its file.
  let awaitsFile = false;
  const sources = [
    { value: "none", label: _("No check") },
    { value: "usual", label: _("Usual order") },
    { value: "own", label: _("My progression") },
    { value: "ticked", label: _("Ticked graphemes") },
  ];
  const source = segmented(setting.label, sources, setting.source, (chosen) => {
    awaitsFile = chosen === "own";
    if (awaitsFile || (chosen === now.source && values.isSettled)) show(now);
    else values.edit(now.changes[chosen], { typing: "progression" });
  });
  const template = button(_("Download the template"), () => download("template", { kind: "progression" }), { kind: "small plain", icon: "download" });
  const file = fileChooser(setting, values, { symbol: icon("table"), choose: _("Choose my spreadsheet"), actions: [template] });
  const [week, ticks, share] = [weekChooser(values), graphemeTicks(values), decodableShare()];
  const note = element("p", { class: "hint" });

  /** @param {Progression} described */
  function show(described) {
    now = described;
    if (now.source === "own") awaitsFile = false;
    const shown = awaitsFile ? "own" : now.source;
    if (awaitsFile || values.isSettled) source.choose(shown);
    file.element.hidden = shown !== "own";
    file.show({ ...now, file: now.source === "own" ? now.file : null });
    week.element.hidden = awaitsFile || (shown !== "usual" && shown !== "own");
    week.show(now.weeks);
    ticks.element.hidden = shown !== "ticked";
    ticks.show(now);
    note.textContent = now.note;
    note.hidden = awaitsFile || !now.note;
    share.element.hidden = awaitsFile || now.words === 0;
    share.show([now.words, now.unreadable]);
  }
  const top = element("div", { class: "stack tight" }, source, element("p", { class: "hint" }, setting.hint));
  return { element: element("div", { class: "stack" }, top, file.element, week.element, ticks.element, note, share.element), show };
}

/** @param {Values} values */
function weekChooser(values) {
  /** @type {Progression["weeks"]} */
  let weeks = [];
  const list = select([], "", choose);
  const lesson = element("dl", { class: "settings-lesson" });
  function choose() {
    showLesson();
    values.set("week", Number(list.value));
  }
  /** @param {number} by */
  function step(by) {
    if (!list.options[list.selectedIndex + by]) return;
    list.selectedIndex += by;
    choose();
  }
  function showLesson() {
    const own = weeks.filter(({ number }) => String(number) === list.value);
    /** @type {[string, string[]][]} */
    const parts = [
      [_("This week’s graphemes"), own.flatMap((each) => each.graphemes)],
      [_("Silent letters"), own.flatMap((each) => each.silent)],
      [_("Words learnt by heart"), own.flatMap((each) => each.byHeart)],
    ];
    const filled = parts.filter(([, items]) => items.length > 0);
    fill(lesson, filled.map(([title, items]) =>
      element("div", {}, element("dt", { class: "quiet" }, title), element("dd", {}, items.map((item) => chip(item, "info")))),
    ));
  }
  const showOptions = whenChanged((/** @type {number[]} */ numbers) =>
    fill(list, numbers.map((number) => element("option", { value: number }, _("Week {number}", { number })))),
  );
  /** @param {Progression["weeks"]} given */
  function show(given) {
    weeks = given;
    if (values.session.isTyping("week")) return;
    const { week } = values.session.deck.settings;
    showOptions([...new Set([...weeks.map(({ number }) => number), week])].filter(Number.isInteger).sort((a, b) => a - b));
    list.value = String(week);
    showLesson();
  }
  const steps = [iconButton("left", _("The week before"), () => step(-1)), iconButton("right", _("The week after"), () => step(1))];
  const row = element("div", { class: "settings-week" }, field(_("Week reached"), list), steps);
  return { element: element("div", { class: "stack" }, row, lesson), show };
}

/** @param {Values} values */
function graphemeTicks(values) {
  const root = element("div", { class: "stack" });
  /** @type {Set<string>} */
  let ticked = new Set();
  const press = () => root.querySelectorAll("button").forEach((each) => (each.ariaPressed = String(ticked.has(each.value))));
  /** @param {import("./types.js").Choice} choice */
  function tick({ value, label }) {
    const onclick = () => {
      if (!ticked.delete(value)) ticked.add(value);
      press();
      values.set("known", [...ticked]);
    };
    return element("button", { type: "button", class: "chip", value, onclick }, label);
  }
  const showFamilies = whenChanged((/** @type {Progression["families"]} */ families) =>
    fill(root, families.map(({ title, choices }) =>
      element("fieldset", {}, element("legend", {}, title), element("div", { class: "settings-chips" }, choices.map(tick))),
    )),
  );
  /** @type {Progression["families"]} */
  let offered = [];
  /** @param {Progression} described */
  function show({ families, implied }) {
    // A grapheme that only this deck lists stays on offer once it is unticked.
    const all = new Set(offered.flatMap(({ choices }) => choices.map(({ value }) => value)));
    if (families.some(({ choices }) => choices.some(({ value }) => !all.has(value)))) offered = families;
    showFamilies(offered);
    const { known } = values.session.deck.settings;
    if (!values.session.isTyping("known")) ticked = new Set(Array.isArray(known) ? known : []);
    press();
    if (!values.isSettled) return;
    for (const each of root.querySelectorAll("button")) each.classList.toggle("implied", implied.includes(each.value) && !ticked.has(each.value));
  }
  return { element: root, show };
}

function decodableShare() {
  const root = element("div", { class: "settings-share stack tight", role: "status" });
  const show = whenChanged((/** @type {[number, string[]]} */ [total, unreadable]) => {
    const count = total - unreadable.length;
    const percent = Math.floor((100 * count) / (total || 1));
    const figure = counted("{count} word in {total} can be read ({percent}%).", "{count} words in {total} can be read ({percent}%).", count, { total, percent });
    const words = unreadable.slice(0, MOST_WORDS).join(", ") + (unreadable.length > MOST_WORDS ? "…" : "");
    fill(
      root,
      element("strong", {}, figure),
      element("progress", { max: total || 1, value: count, "aria-hidden": "true" }),
      words && element("p", { class: "quiet" }, _("Not yet: {words}", { words })),
    );
  });
  return { element: root, show };
}
