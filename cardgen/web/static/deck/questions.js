// What the user is asked when an edit cannot simply be saved.

import { element, uniqueId } from "../dom.js";
import { _ } from "../language.js";
import { ask } from "../ui/dialogs.js";
import { editCopy, whyNotEditable } from "./actions.js";

/** @typedef {import("../types.js").Deck} Deck */

/**
 * Return "both", "mine" or "theirs", or "" if the user puts off choosing.
 * @param {Deck} deck
 */
export async function askWhatToKeep({ title }) {
  const choices = [
    ["both", _("Keep both"), _("Your changes go into a copy of the deck.")],
    ["mine", _("Keep my version"), _("The other version goes to the bin, where you can find it again.")],
    ["theirs", _("Keep the other version"), _("What you have just changed here is given up.")],
  ];
  const name = uniqueId();
  const body = element(
    "fieldset",
    { class: "stack" },
    element("p", {}, _("“{title}” was changed in another tab or another program while you were working. Nothing has been overwritten.", { title })),
    choices.map(([value, label, hint]) => {
      const input = element("input", { type: "radio", name, value, checked: value === "both" });
      const words = element("span", {}, element("strong", {}, label), element("span", { class: "hint" }, hint));
      return element("label", { class: "choice" }, input, words);
    }),
  );
  const answer = await ask(_("Which version do you want to keep?"), body, [
    { value: "", label: _("Later") },
    { value: "chosen", label: _("Continue"), kind: "primary" },
  ]);
  return answer && ([...body.querySelectorAll("input")].find((input) => input.checked)?.value ?? "");
}

/**
 * Offer to make some changes in a copy of a deck that the app may not rewrite.
 * @param {Deck} deck
 * @param {import("../types.js").Change[]} changes
 */
export async function offerCopy(deck, changes) {
  const answer = await ask(_("Edit a copy?"), whyNotEditable(deck), [
    { value: "", label: _("Cancel") },
    { value: "copy", label: _("Edit a copy"), kind: "primary" },
  ]);
  if (answer) await editCopy(deck, changes);
}

/** @param {import("./session.js").DeckSession} session */
export async function confirmDiscard(session) {
  const answer = await ask(_("Give up your latest changes?"), _("The deck will stay as it was last saved."), [
    { value: "", label: _("Keep them"), kind: "primary" },
    { value: "discard", label: _("Give them up"), kind: "danger" },
  ]);
  if (answer) await session.discardUnsaved();
}
