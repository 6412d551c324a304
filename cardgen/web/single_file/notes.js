// What the home page says of this host: what the decks are tied to, and the licences.

import { element } from "../static/dom.js";
import { _ } from "../static/language.js";
import { button, folded } from "../static/ui/controls.js";
import { openDialog } from "../static/ui/dialogs.js";
import { packedPart, unpacked } from "./parts.js";

/** @returns {Node[]} */
export function keepingNotes() {
  return [
    element("p", { class: "quiet" }, tie()),
    element("p", { class: "quiet" }, _("Your decks are not inside this file. A private window, or a school computer that is wiped at each logout, does not keep them.")),
    element("div", {}, button(_("Licences"), showLicences, { kind: "small plain" })),
  ];
}

/** Chromium has one storage for all local files, and Firefox has one for each path. */
function tie() {
  if (location.protocol !== "file:") return _("This browser ties your decks to this site’s address. To take them to another one, make a backup and bring it back there.");
  if (navigator.userAgent.includes("Chrome/")) return _("In this browser, a newer or moved copy of this file finds the same decks. To take them to another browser or computer, make a backup and bring it back there.");
  return _("This browser ties your decks to this file’s name and folder. Put a newer cardgen in the same place, under the same name. Make a backup before you move or rename it.");
}

async function showLicences() {
  const texts = [...(await unpacked(await packedPart("licences")))].map(([name, text]) =>
    folded(name, element("pre", { class: "licence", lang: "en" }, new TextDecoder().decode(text))),
  );
  const lead = element("p", {}, _("cardgen is free software. This file also holds the works below, each under its own licence."));
  openDialog({ title: _("Licences"), body: [lead, ...texts], wide: true });
}
