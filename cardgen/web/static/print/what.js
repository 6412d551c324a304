// Which cards to print: all of them, the ticked ones, some series, or only what changed.

import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { setParams } from "../router.js";
import { button } from "../ui/controls.js";
import { livePart } from "./parts.js";
import { moment } from "./words.js";

/** @typedef {import("./state.js").PrintState} PrintState */

/** @param {PrintState} state */
export function whichCards(state) {
  /** @param {import("./types.js").Choices} changes */
  const choose = (changes) => {
    state.choose(changes);
    setParams({ piece: null }, { replace: true });
  };
  /**
   * @param {string} value
   * @param {string} label
   * @param {() => string} hint
   * @param {() => boolean} [isOffered]
   */
  const option = (value, label, hint, isOffered = () => true) => {
    const input = element("input", { type: "radio", name: "print-what", onchange: () => choose({ what: value }) });
    const below = element("span", { class: "hint" });
    state.subscribe(() => {
      input.checked = state.what === value;
      input.disabled = !input.checked && !isOffered();
      below.textContent = hint();
    }, state.signal);
    return element("label", { class: "choice" }, input, element("span", {}, label, below));
  };
  /** @param {number} count */
  const cards = (count) => counted("{count} card", "{count} cards", count);
  const ticked = () => state.session.ticks.cards().reduce((sum, card) => sum + card.copies, 0);
  const last = () => state.plan?.lastPrint;

  const series = livePart(state, "row print-series", () => state.what === "series" && [state.plan?.series, state.choices.series], () => {
    /** @type {string[]} */
    const chosen = state.choices.series ?? [];
    return (state.what === "series" ? (state.plan?.series ?? []) : []).map((name) => {
      const isChosen = chosen.includes(name);
      const onclick = () => choose({ series: isChosen ? chosen.filter((each) => each !== name) : [...chosen, name] });
      return element("button", { type: "button", class: "chip", "aria-pressed": String(isChosen), "data-name": name, onclick }, state.session.deck.seriesLabels[name] ?? name);
    });
  });
  const lastPrint = livePart(state, "print-last", () => [last()?.at, last()?.canUndo], () => {
    const { at, canUndo } = last() ?? {};
    if (!at) return [];
    const undo = canUndo && button(_("I did not print it"), () => state.run("forget_last_print"), { kind: "plain small" });
    return [element("p", { class: "hint" }, _("Last download of cards: {date}.", { date: moment(at) })), undo];
  });
  const isPhonics = state.session.deck.kind === "phonics";
  return element(
    "fieldset",
    {},
    element("legend", {}, _("Which cards?")),
    option("all", _("All the cards"), () => cards(state.plan?.cardCount ?? state.session.deck.counts.cards)),
    option("ticked", _("The ticked cards"), () => (ticked() ? cards(ticked()) : _("None is ticked")), () => ticked() > 0),
    option("series", isPhonics ? _("Some graphemes") : _("Some series"), () => "", () => Boolean(state.plan?.series?.length)),
    series,
    option("changed", _("Only what changed"), () => changesHint(last()), () => Boolean(last()?.at)),
    lastPrint,
  );
}

/** @param {import("./types.js").LastPrint | undefined} last */
function changesHint(last) {
  if (!last?.at) return _("Possible after a first print");
  const pieces = Object.keys(last.pieces).length;
  const parts = [
    !last.isRepeated && last.cardCount > 0 && counted("{count} card to print", "{count} cards to print", last.cardCount),
    !last.isRepeated && last.gone.length > 0 && counted("{count} card to take out", "{count} cards to take out", last.gone.length),
    pieces > 0 && counted("{count} other piece", "{count} other pieces", pieces),
  ];
  return parts.filter(Boolean).join("\n") || _("Your box is up to date");
}
