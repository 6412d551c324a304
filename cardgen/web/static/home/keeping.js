// Where the user's decks are kept, how to save them all and bring them back, and the bin.

import { call, download, encoded } from "../api.js";
import { deckListChanged, restore } from "../deck/actions.js";
import { element } from "../dom.js";
import { keepingNotes } from "../host.js";
import { _, counted, language } from "../language.js";
import { button, chooseFiles, folded } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { toast } from "../ui/toasts.js";

/** @typedef {{binId: string, title: string, deletedAt: number}} BinnedDeck */

/**
 * @param {{folder: string | null}} storage The host keeps the decks in this folder, or else in the browser.
 * @param {BinnedDeck[]} binned
 * @param {boolean} hasDecks
 */
export function keepingPanel({ folder }, binned, hasDecks) {
  const where = folder
    ? _("Each change is saved at once on this computer, in the folder {folder}.", { folder })
    : _("Each change is saved at once in this browser, on this computer only. Clearing the browser’s data erases your decks, so keep a backup.");
  const words = element(
    "div",
    { class: "stack tight grow" },
    element("h2", {}, _("Where your decks are kept")),
    element("p", { class: "quiet" }, where),
    keepingNotes(),
  );
  const actions = element(
    "div",
    { class: "row" },
    hasDecks && button(_("Back up all my decks"), () => download("all_decks_zip", {}), { icon: "download" }),
    button(_("Bring back a backup"), bringBack, { icon: "upload" }),
  );
  return element("section", { class: "panel stack keeping" }, element("div", { class: "row" }, words, actions), bin(binned));
}

async function bringBack() {
  const [file] = await chooseFiles({ accept: ".zip" });
  if (!file) return;
  /** @type {{existed: boolean}[]} */
  const decks = await call("bring_back", { name: file.name, content: await encoded(file) });
  const added = decks.filter((deck) => !deck.existed).length;
  deckListChanged();
  if (added > 0) toast(counted("{count} deck was brought back.", "{count} decks were brought back.", added));
  else toast(_("You already have everything that is in this backup."));
}

/** @param {BinnedDeck[]} binned */
function bin(binned) {
  if (binned.length === 0) return null;
  const dates = new Intl.DateTimeFormat(language(), { dateStyle: "long", timeStyle: "short" });
  const items = binned.map(({ binId, title, deletedAt }) =>
    element(
      "li",
      { class: "row" },
      element("span", { class: "grow" }, element("strong", {}, title), " ", element("span", { class: "quiet" }, dates.format(deletedAt))),
      button(_("Put back"), () => restore(binId), { kind: "small", icon: "undo", "aria-label": _("Put back “{title}”", { title }) }),
    ),
  );
  return folded(
    counted("Bin ({count} deck)", "Bin ({count} decks)", binned.length),
    element("ul", { class: "bin" }, items),
    element("div", {}, button(_("Empty the bin"), emptyBin, { kind: "small plain", icon: "bin" })),
  );
}

async function emptyBin() {
  const answer = await ask(_("Empty the bin?"), _("The decks in it will be erased for good."), [
    { value: "", label: _("Cancel"), kind: "primary" },
    { value: "empty", label: _("Erase for good"), kind: "danger" },
  ]);
  if (!answer) return;
  await call("empty_bin");
  deckListChanged();
}
