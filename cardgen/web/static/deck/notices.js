// What a deck's page says about the deck as a whole: failures, findings, and who may edit it.

import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button, emptyState, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { findingList, mendingPlaceButton } from "../ui/findings.js";
import { editCopy, whyNotEditable } from "./actions.js";
import { confirmDiscard } from "./questions.js";

/** @typedef {import("./session.js").DeckSession} DeckSession */
/** @typedef {import("../types.js").Finding} Finding */

const CARDS_AT_ONCE = 40;

/**
 * Keep in the header whatever must not be missed, however far the page is scrolled.
 * @param {HTMLElement} root
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
export function followNotices(root, session, signal) {
  let said = "";
  function update() {
    const all = noticesOf(session);
    const text = all.map((each) => each.textContent).join();
    if (text !== said) fill(root, all); // An alert that is written again is read aloud again.
    said = text;
  }
  session.subscribe(update, signal);
  session.subscribeToSaving(update, signal);
}

/** @param {DeckSession} session */
function noticesOf(session) {
  const { saving, problem, deck } = session;
  const small = { kind: "small" };
  /** @type {(lead: string, rest: string) => HTMLElement} */
  const words = (lead, rest) => element("p", {}, element("strong", {}, lead), " ", rest);
  const details = () => button(_("See the details"), () => showFindings(session), small);
  const all = [];

  if (saving === "conflict") {
    const choose = button(_("Choose what to keep"), () => void session.resolveConflict(), small);
    all.push(notice("error", words(_("Your latest changes are not saved."), _("This deck was changed elsewhere.")), choose));
  } else if (saving === "failed") {
    const why = `${problem} ${_("They are kept here, and will be saved as soon as possible.")}`;
    const retry = button(_("Try again"), () => session.refresh(), small);
    const discard = button(_("Give them up"), () => confirmDiscard(session), { kind: "small plain" });
    all.push(notice("error", words(_("Your latest changes are not saved."), why), retry, discard));
  } else if (problem) {
    all.push(notice("warning", words(_("This page is no longer up to date."), problem)));
  }

  if (deck.failure.length > 0) {
    const lead = deck.cards.length > 0 ? _("This deck can no longer be read: these are its former cards.") : _("This deck cannot be read.");
    all.push(notice("error", words(lead, deck.failure[0].message), details()));
  } else {
    // The errors of a row or of the rules are shown where they are edited. Here they would move the page at every key.
    const errors = deck.findings.filter((each) => each.severity === "error" && !(session.editable && (each.rowId || each.setting === "rules")));
    const lead = counted("{count} thing to correct:", "{count} things to correct:", errors.length);
    if (errors.length > 0) all.push(notice("error", words(lead, errors[0].message), details()));
  }
  return all;
}

/**
 * Say why a deck cannot be edited here, and offer a copy.
 * @param {DeckSession} session
 */
export function originNotice(session) {
  if (session.editable) return null;
  const copy = button(_("Edit a copy"), () => editCopy(session.deck), { icon: "edit", kind: "small" });
  return notice("info", whyNotEditable(session.deck), copy);
}

/**
 * List every finding of the deck in a dialog, which follows the deck as they are cured.
 * @param {DeckSession} session
 */
export function showFindings(session) {
  const body = element("div", { class: "stack", tabindex: -1, "data-deck-undo": true });
  const dialog = openDialog({ title: _("What cardgen has noticed"), body });
  const open = new AbortController();
  dialog.addEventListener("close", () => open.abort());
  let limit = CARDS_AT_ONCE;

  /** @param {import("../router.js").Params} params */
  function goTo(params) {
    dialog.close();
    setParams({ tab: null, card: null, row: null, ...params });
  }
  /** @param {Finding} finding */
  const action = (finding) => mendingPlaceButton(finding, session, goTo);
  /** @param {import("../types.js").Card} card */
  function cardSection(card) {
    const heading = element("h3", { class: "grow truncated" }, [card.label, ...card.words.slice(0, 2)].join(" · "));
    const see = button(_("See the card"), () => goTo({ card: card.id }), { kind: "small plain" });
    return element("section", { class: "stack tight" }, element("div", { class: "row" }, heading, see), findingList(card.findings, { session }));
  }
  function update() {
    const { failure, findings, cards, remarks } = session.deck;
    const general = [...failure, ...findings].sort((a, b) => Number(isError(b)) - Number(isError(a)));
    const faulty = cards.filter((card) => card.findings.length > 0);
    faulty.sort((a, b) => Number(b.findings.some(isError)) - Number(a.findings.some(isError)));
    const showMore = () => {
      limit += CARDS_AT_ONCE;
      update();
    };
    const hadFocus = body.contains(document.activeElement);
    fill(
      body,
      general.length > 0 && findingList(general, { session, action }),
      faulty.slice(0, limit).map(cardSection),
      faulty.length > limit && button(_("Show more"), showMore),
      general.length + faulty.length === 0 && emptyState("success", _("Ready to print"), _("cardgen has checked every card, and found nothing to correct.")),
      remarks.map((remark) => notice("info", remark)),
    );
    if (hadFocus) body.focus({ preventScroll: true });
  }
  session.subscribe(update, open.signal);
}

/** @param {Finding} finding */
function isError(finding) {
  return finding.severity === "error";
}
