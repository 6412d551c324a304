// What can be done with a whole deck, from its own menu or from its tile on the home page.

import { call, download } from "../api.js";
import { element } from "../dom.js";
import { _ } from "../language.js";
import { addressWith, deckAddress, go, homeAddress, routedDeck } from "../router.js";
import { ask, askText } from "../ui/dialogs.js";
import { findingList } from "../ui/findings.js";
import { toast } from "../ui/toasts.js";
import { moveTicks } from "./ticks.js";

/** @typedef {Pick<import("../types.js").Deck, "key" | "title" | "origin"> & {canDelete?: boolean}} NamedDeck */

/** The home page listens here for "change", which tells that the list of decks is out of date. */
export const deckList = new EventTarget();

export function deckListChanged() {
  deckList.dispatchEvent(new Event("change"));
}

/**
 * @param {NamedDeck} deck
 * @param {import("./session.js").DeckSession} [session] Its edits are saved before any action.
 * @returns {(import("../ui/menus.js").MenuItem | false)[]}
 */
export function deckActions(deck, session) {
  const isOwn = deck.origin === "app";
  /** @param {() => Promise<unknown> | void} action */
  const onceSaved = (action) => async () => {
    await session?.saved();
    await action();
  };
  const { key } = deck;
  return [
    isOwn && { label: _("Rename"), icon: "edit", action: onceSaved(() => rename(deck)) },
    { label: isOwn ? _("Make a copy") : _("Edit a copy"), icon: "copy", action: onceSaved(() => editCopy(deck)) },
    { label: _("Download a backup (zip)"), icon: "download", action: onceSaved(() => download("deck_zip", { key })) },
    { label: _("Download for Excel"), icon: "table", action: onceSaved(() => download("deck_workbook", { key })) },
    (deck.canDelete ?? isOwn) && { label: _("Delete"), icon: "bin", danger: true, action: onceSaved(() => remove(deck)) },
  ];
}

/** @param {NamedDeck} deck */
export function whyNotEditable(deck) {
  return deck.origin === "shipped"
    ? _("This deck comes with cardgen. Print it as it is, or make it your own in a copy.")
    : _("These cards follow your spreadsheet each time you save it. cardgen never writes in it.");
}

/**
 * Copy a deck, and open the copy where the original was open.
 * @param {NamedDeck} deck
 * @param {import("../types.js").Change[]} [changes] They are made in the copy.
 */
export async function editCopy({ key }, changes = []) {
  const copy = await call("copy_deck", { key });
  if (changes.length > 0) await call("edit", { key: copy.key, version: copy.version, changes });
  if (copy.doubts.length > 0) {
    const why = element("p", {}, _("cardgen noticed these points in the spreadsheet, and can no longer show them in the copy. Check them on its cards."));
    const body = element("div", { class: "stack" }, why, findingList(copy.doubts));
    await ask(_("Before you go on"), body, [{ value: "", label: _("I understand"), kind: "primary" }]);
  }
  go(routedDeck() === key ? sameViewOf(copy.key) : deckAddress(copy.key));
  toast(_("You are now editing “{title}”.", { title: copy.title }));
}

/**
 * Go on with a deck under its new key.
 * @param {string} key
 * @param {string} newKey
 */
export function followRenaming(key, newKey) {
  if (newKey === key) return;
  moveTicks(key, newKey);
  if (routedDeck() === key) go(sameViewOf(newKey), { replace: true });
}

/** @param {string} binId */
export async function restore(binId) {
  const { title } = await call("restore_deck", { binId });
  deckListChanged();
  toast(_("“{title}” is back among your decks.", { title }));
}

/** @param {string} key */
function sameViewOf(key) {
  return deckAddress(key, Object.fromEntries(new URLSearchParams(addressWith({}).split("?")[1])));
}

/** @param {NamedDeck} deck */
function rename({ key, title }) {
  const words = { title: _("Rename the deck"), label: _("Title"), hint: _("The title is printed with the deck."), value: title, action: _("Rename") };
  askText(words, async (title) => {
    followRenaming(key, (await call("rename_deck", { key, title })).key);
    deckListChanged();
  });
}

/** @param {NamedDeck} deck */
async function remove({ key }) {
  const { binId, title } = await call("delete_deck", { key });
  if (routedDeck() === key) go(homeAddress(), { replace: true });
  else deckListChanged();
  toast(_("“{title}” is in the bin.", { title }), { undo: () => restore(binId) });
}
