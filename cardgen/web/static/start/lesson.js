// cardgen chooses the words itself, for a week of the progression or for some graphemes.

import { call, download, encoded } from "../api.js";
import { element, fill, uniqueId } from "../dom.js";
import { _, counted } from "../language.js";
import { remember, remembered } from "../storage.js";
import { button, chooseFiles, field, folded, notice, select, waiting } from "../ui/controls.js";
import { outcomeParts, refill, remarksPart, Review } from "./review.js";

/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").TeachingChoices} TeachingChoices */
/** @typedef {(change: Partial<Lesson>) => void} Change */

const TYPING_PAUSE_MS = 600;
const CARD_COUNTS = [12, 18, 24, 36, 48];

export async function startFromWeek() {
  const choices = await call("teaching_choices");
  await reviewLesson(_("A deck for a week of your progression"), _("Choose the week that your class has reached."), (change) => weekChooser(choices, change));
}

export async function startFromGraphemes() {
  const choices = await call("teaching_choices");
  await reviewLesson(_("A deck for the graphemes that you choose"), _("Tick at least two sounds."), (change) => graphemeChooser(choices, change));
}

/**
 * @param {string} heading
 * @param {string} invitation It is shown until enough is chosen.
 * @param {(change: Change) => HTMLElement} chooser
 */
function reviewLesson(heading, invitation, chooser) {
  /** @type {Lesson} */
  const lesson = { seed: 0 };
  const [top, result] = [element("div"), element("div", { class: "stack" })];
  const review = new Review(heading, [top, ownWords(lesson, change), result], (title) => call("make_from_lesson", { lesson, title }));

  /** @type {Change} */
  function change(changed) {
    Object.assign(lesson, changed);
    if (lesson.week === undefined && (lesson.graphemes ?? []).length < 2) {
      review.update(async () => null, () => fill(result, notice("info", invitation)));
      return;
    }
    if (!result.querySelector("section")) fill(result, waiting(_("Choosing the words…")));
    review.update(() => call("preview_lesson", { lesson }), show);
  }

  /** @param {(import("./types.js").Outcome & {unlisted: string[]}) | null} preview */
  function show(preview) {
    review.sumUp(preview);
    if (!preview) return fill(result);
    const again = button(_("Other words"), () => change({ seed: lesson.seed + 1 }), { kind: "small plain", icon: "swap", "data-part": "again" });
    const rare = preview.unlisted.length > 0 && notice("info", _("Children may not know these words. You can swap them in the deck: {words}.", { words: preview.unlisted.join(", ") }));
    refill(result, outcomeParts(preview, lesson, again), rare, remarksPart(preview));
  }

  fill(top, chooser(change));
  change({});
  return review.closed;
}

/**
 * @param {Lesson} lesson
 * @param {Change} change
 */
function ownWords(lesson, change) {
  let pause = 0;
  /** @param {"words" | "names"} name */
  const area = (name) => {
    const made = element("textarea", { rows: 3, spellcheck: "false" });
    made.oninput = () => {
      lesson[name] = made.value;
      clearTimeout(pause);
      pause = setTimeout(() => change({}), TYPING_PAUSE_MS);
    };
    return made;
  };
  const counts = CARD_COUNTS.map((count) => ({ value: String(count), label: counted("{count} card", "{count} cards", count) }));
  const size = select([{ value: "", label: _("As many as the words allow") }, ...counts], "", (count) => change({ cards: Number(count) || undefined }));
  return folded(
    _("Your own words, first names, number of cards"),
    element(
      "div",
      { class: "columns" },
      field(_("Your own words"), area("words"), _("They are placed first. Separate them with commas.")),
      field(_("Your pupils’ first names"), area("names"), _("They are kept even if the class cannot decode them yet.")),
      field(_("Number of word cards"), size),
    ),
  );
}

/**
 * @param {TeachingChoices} first
 * @param {Change} change
 */
function weekChooser(first, change) {
  const root = element("div", { class: "stack" });

  /** @param {File} [file] Without one, the usual progression is taken again. */
  async function use(file) {
    await call("use_progression", file ? { name: file.name, content: await encoded(file) } : {});
    show(await call("teaching_choices"));
  }

  async function chooseOwn() {
    const [file] = await chooseFiles();
    if (file) await use(file);
  }

  /** @param {TeachingChoices} choices */
  function show({ progression, weeks }) {
    const last = remembered("week", 0);
    const [name, week] = [uniqueId(), weeks.find(({ number }) => number === last)?.number];
    const tiles = weeks.map(({ number, graphemes }) => {
      const onchange = () => {
        remember("week", number);
        change({ week: number });
      };
      const input = element("input", { type: "radio", name, checked: number === week, onchange });
      const title = element("span", { class: "quiet" }, _("Week {week}", { week: number }));
      return element("label", {}, input, title, " ", element("strong", {}, graphemes.join(" · ") || _("review")));
    });
    const source = progression ? _("These weeks come from your file “{name}”.", { name: progression }) : _("These weeks follow a common order in CP.");
    const grid = element("div", { class: "start-weeks", role: "radiogroup", "aria-label": _("Week") }, tiles);
    refill(
      root,
      element(
        "div",
        { class: "row" },
        element("p", { class: "grow start-source" }, source),
        progression && button(_("Go back to the common order"), () => use(), { kind: "small plain" }),
        button(progression ? _("Choose another file") : _("Use my own progression"), chooseOwn, { kind: "small", icon: "upload", "data-part": "own" }),
        !progression && button(_("Template to fill in"), () => download("template", { kind: "progression" }), { kind: "small plain", icon: "download" }),
      ),
      grid,
    );
    queueMicrotask(() => grid.querySelector(":checked")?.scrollIntoView({ block: "nearest" }));
    change({ week });
  }

  show(first);
  return root;
}

/**
 * The spellings that are ticked under one sound count as one grapheme.
 * @param {TeachingChoices} choices
 * @param {Change} change
 */
function graphemeChooser({ families }, change) {
  const root = element("div", { class: "stack" });
  function read() {
    const sounds = [...root.querySelectorAll(".start-sound")].map((sound) => [...sound.querySelectorAll("input")].filter((box) => box.checked));
    change({ graphemes: sounds.filter((boxes) => boxes.length > 0).map((boxes) => boxes.map((box) => box.value).join("/")) });
  }
  /** @param {{value: string, label: string}} spelling */
  const box = ({ value, label }) => element("label", {}, element("input", { type: "checkbox", value, onchange: read }), label);
  fill(
    root,
    element("p", { class: "quiet" }, _("Spellings that touch make the same sound. If you tick several of them, they match each other in the game.")),
    families.map(({ title, sounds }) => {
      const groups = sounds.map((spellings) => element("span", { class: "start-sound" }, spellings.map(box)));
      return element("fieldset", {}, element("legend", {}, title), element("div", { class: "row start-sounds" }, groups));
    }),
  );
  return root;
}
