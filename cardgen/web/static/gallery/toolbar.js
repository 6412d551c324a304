// The toolbar stays in sight above the cards.

import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button, iconButton } from "../ui/controls.js";
import { clearFilters, currentFilters, filterChip, searchField, seriesMenu } from "./filters.js";

/** @typedef {import("./items.js").Item} Item */

/**
 * @param {import("../deck/session.js").DeckSession} session
 * @param {(step: 1 | -1) => void} goToFinding
 * @param {AbortSignal} signal
 */
export function toolbar(session, goToFinding, signal) {
  /** @type {string[]} */
  let shownIds = [];
  const search = searchField(signal);
  const withFindings = filterChip("findings", "warning", _("To review"));
  const ticked = filterChip("ticked", "check", _("Ticked cards"));
  const stepper = element(
    "div",
    { class: "gallery-stepper" },
    iconButton("up", _("Previous point to look at"), () => goToFinding(-1)),
    iconButton("down", _("Next point to look at"), () => goToFinding(1)),
  );
  const addLook = { kind: "gallery-add", title: _("Add a card") };
  const add = session.editable && button(_("Add a card"), () => setParams({ card: "new", row: null }), { icon: "add", ...addLook });
  const findings = element("div", { class: "gallery-stepper" }, withFindings.element, stepper);
  const bar = element("div", { class: "toolbar row gallery-toolbar" }, search, seriesMenu(session, signal), findings, add);

  const tickAll = element("input", { type: "checkbox", onchange: () => session.ticks.set(shownIds, tickAll.checked) });
  const tickWords = element("span");
  const tickLabel = element("label", { class: "choice" }, tickAll, tickWords);
  const count = element("p", { role: "status" });
  const showAll = button(_("Show all the cards"), () => showAllCards(search), { kind: "small plain" });
  const secretWords = button(_("Secret words"), () => setParams({ card: "secret-words", row: null }), { icon: "lock", kind: "small plain" });
  const summary = element("div", { class: "row gallery-summary" }, tickLabel, ticked.element, count, showAll, element("span", { class: "grow" }), secretWords);

  return {
    element: bar,
    summary,
    /**
     * @param {Item[]} items
     * @param {Item[]} shown
     * @param {boolean} hasGeneralFindings
     */
    update(items, shown, hasGeneralFindings) {
      const { areSet } = currentFilters();
      const faulty = (/** @type {Item[]} */ among) => among.filter((item) => item.findings.length > 0).length;
      withFindings.update(faulty(items));
      ticked.update(session.ticks.cards().length);
      stepper.hidden = faulty(shown) === 0 && !hasGeneralFindings && !stepper.contains(document.activeElement);
      findings.hidden = stepper.hidden && withFindings.element.hidden;

      shownIds = shown.filter((item) => item.card).map((item) => item.id);
      const tickedCount = shownIds.filter((id) => session.ticks.has(id)).length;
      tickAll.checked = tickedCount > 0 && tickedCount === shownIds.length;
      tickAll.indeterminate = tickedCount > 0 && !tickAll.checked;
      tickWords.textContent = areSet ? _("Tick all those shown") : _("Tick all");
      tickLabel.hidden = shownIds.length === 0;
      const rows = shown.filter((item) => item.kind === "row").length;
      const said = [
        areSet && counted("{count} card out of {total}", "{count} cards out of {total}", shownIds.length, { total: session.deck.cards.length }),
        areSet && rows > 0 && counted("{count} row on no card", "{count} rows on no card", rows),
      ].filter(Boolean).join(", ");
      if (count.textContent !== said) count.textContent = said;
      showAll.hidden = !areSet;
      secretWords.hidden = !session.editable || session.deck.kind !== "riddles";
    },
  };
}

/** @param {HTMLElement} search The button that was used goes away, so the search takes the focus. */
function showAllCards(search) {
  clearFilters();
  if (matchMedia("(hover: hover)").matches) search.querySelector("input")?.focus();
}
