// A deck's settings.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { field } from "../ui/controls.js";

/** @type {import("../deck/page.js").View} */
export function mountSettings(root, session, signal) {
  const title = element("input", { readonly: !session.editable });
  title.oninput = () => session.edit([{ do: "settings", values: { title: title.value } }], { typing: "title" });
  session.subscribe(() => {
    if (!session.isTyping("title")) title.value = session.deck.settings.title ?? "";
  }, signal);
  fill(root, element("div", { class: "panel", "data-deck-undo": true }, field(_("Title"), title)));
}
