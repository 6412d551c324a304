// How a list was understood, which the user can correct before her deck is made.

import { call } from "../api.js";
import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { notice, segmented } from "../ui/controls.js";
import { findingList } from "../ui/findings.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toasts.js";
import { named, outcomeParts, refill, remarksPart, Review, section } from "./review.js";
import { worksheetView } from "./table.js";

/** @typedef {import("./types.js").ListPreview} ListPreview */

/**
 * Show a list until its dialog is closed, and tell whether a deck was made of it.
 * @param {import("./types.js").Source} source
 * @param {ListPreview} first Its preview with nothing corrected.
 */
export async function reviewList(source, first) {
  /** @type {import("./types.js").Choices} */
  const choices = { worksheets: first.worksheets.map(() => ({})) };
  if (first.earlier && first.perCard) choices.perCard = first.perCard; // It is that of the earlier deck.
  let shown = first;
  let sheetIndex = Math.max(0, first.worksheets.findIndex((sheet) => sheet.isUsed));
  let updates = true;
  let isMade = false;

  const body = element("div", { class: "stack" });
  const origin = source.name && element("p", { class: "quiet start-origin" }, icon(source.isFolder ? "folder" : "file"), " ", source.name);
  const review = new Review(_("Here is how your list was understood"), [origin, body], async (title) => {
    const update = updates && shown.earlier ? shown.earlier.key : "";
    const deck = await call("make_from_list", { source, choices, title, update });
    isMade = true;
    if (update) toast(_("“{title}” has been updated.", { title: deck.title }));
    return deck;
  });

  /** @param {Partial<import("./types.js").Choices>} change */
  function choose(change) {
    Object.assign(choices, change);
    review.update(() => call("preview_list", { source, choices }), (preview) => preview && show(preview));
  }

  /** @param {import("./types.js").Correction} correction */
  function correct(correction) {
    Object.assign(choices.worksheets[sheetIndex], correction);
    choose(correction.isUsed === undefined ? { kind: shown.kind } : {}); // A role belongs to one game.
  }

  /** @param {string} kind */
  function chooseGame(kind) {
    choose({ kind, perCard: undefined, worksheets: choices.worksheets.map(({ isUsed }) => ({ isUsed })) });
  }

  function controls() {
    const counts = [
      { value: "6", label: _("Six") },
      { value: "1", label: _("One, answer on the back") },
    ];
    return element(
      "div",
      { class: "row start-controls" },
      named("game", segmented(_("Kind of game"), shown.games, shown.kind, chooseGame)),
      shown.perCard && named("count", segmented(_("Riddles on a card"), counts, String(shown.perCard), (count) => choose({ perCard: Number(count) }))),
    );
  }

  function updateOffer() {
    if (!shown.earlier) return null;
    const ways = [
      { value: "update", label: _("Update it") },
      { value: "", label: _("Make another deck") },
    ];
    const legend = _("You have already made “{title}” from a file of this name.", { title: shown.earlier.title });
    const offer = segmented(legend, ways, updates ? "update" : "", (way) => {
      updates = way !== "";
      show(shown);
    });
    const hint = updates && element("p", { class: "hint" }, _("Its cards are replaced by these, and its settings are kept. Undo brings the former cards back."));
    return notice("info", element("div", { class: "stack tight" }, named("update", offer), hint));
  }

  function worksheetChoice() {
    const buttons = shown.worksheets.map(({ name, isUsed }, index) => {
      const onclick = () => {
        sheetIndex = index;
        show(shown);
      };
      const label = isUsed ? name : _("{name} (not used)", { name });
      return named(`sheet ${index}`, element("button", { class: "chip", "aria-pressed": String(index === sheetIndex), onclick }, isUsed && icon("check"), label));
    });
    return buttons.length > 1 && element("div", { class: "row", role: "group", "aria-label": _("Worksheets") }, buttons);
  }

  /** @param {ListPreview} preview */
  function show(preview) {
    shown = preview;
    const { isUnderstood, findings, moreFindings, earlier } = preview;
    const more = moreFindings > 0 && element("p", { class: "quiet" }, counted("and {count} other", "and {count} others", moreFindings));
    const advice = preview.perCard
      ? _("No riddle was found yet. Above the columns, choose which one holds the riddles and which one their answers, or choose the other game.")
      : _("No word was found yet. Above the columns, choose which one holds your words, or choose the other game.");
    refill(
      body,
      updateOffer(),
      controls(),
      !isUnderstood && notice("warning", advice),
      element("div", { class: "stack tight" }, worksheetChoice(), worksheetView(preview, sheetIndex, correct)),
      isUnderstood && outcomeParts(preview, choices),
      findings.length > 0 && section(_("To look at"), findingList(findings), more),
      isUnderstood && remarksPart(preview),
    );
    review.sumUp(isUnderstood ? preview : null);
    if (earlier && !updates) review.suggestTitle(preview.newTitle);
    review.confirm.textContent = earlier && updates ? _("Update my deck") : _("Make my deck");
  }

  show(first);
  await review.closed;
  return isMade;
}
