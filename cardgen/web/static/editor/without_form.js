// What the panel says of a card that has no row, or of a deck that cannot be edited.

import { call } from "../api.js";
import { editCopy, whyNotEditable } from "../deck/actions.js";
import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { setParams } from "../router.js";
import { button } from "../ui/controls.js";
import { findingList } from "../ui/findings.js";

/**
 * @param {import("../deck/session.js").DeckSession} session
 * @param {import("../types.js").Card | undefined} card
 * @param {string} row It is shown if there is no card.
 */
export function withoutForm(session, card, row) {
  const { deck } = session;
  if (session.editable) {
    const settings = button(_("Open the settings"), () => setParams({ tab: "settings" }), { icon: "settings" });
    return element("div", { class: "stack" }, element("p", {}, _("cardgen makes this card from the deck’s settings.")), element("div", {}, settings));
  }
  const findings = card?.findings ?? deck.findings.filter(({ rowId }) => rowId === row);
  const texts = element("dl", { class: "editor-texts", lang: "fr" });
  /** @param {[string, string | undefined][]} pairs */
  const write = (pairs) => fill(texts, pairs.flatMap(([term, text]) => [element("dt", {}, term), element("dd", {}, text)]));
  if (card) write(card.words.map((word, index) => [word, card.texts[index]]));
  else call("rows", { key: session.key, ids: [row] }).then(({ rows }) => write(Object.entries(rows[0]?.cells ?? {})));
  return element(
    "div",
    { class: "stack" },
    card?.place && element("p", { class: "quiet" }, card.place),
    findings.length > 0 && findingList(findings),
    element("p", {}, whyNotEditable(deck)),
    element("div", {}, button(_("Edit a copy"), () => editCopy(deck), { icon: "edit" })),
    texts,
  );
}
