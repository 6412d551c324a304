// The pieces to choose from, and the buttons that give their files.

import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { addressWith, link, param, setParams } from "../router.js";
import { button, chip, waiting } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { livePart } from "./parts.js";
import { extent, formTitle, howToPrint, pieceTitle } from "./words.js";

/** @typedef {import("./state.js").PrintState} PrintState */
/** @typedef {import("./types.js").Piece} Piece */

/**
 * @param {PrintState} state
 * @param {string} name
 */
function formsOf(state, name) {
  const forms = state.plan?.pieces.filter(({ piece }) => piece === name) ?? [];
  // Only a shop can print the board on one sheet.
  return name === "board" && state.plan?.values.route !== "pages" ? forms.reverse() : forms;
}

/** @param {string} name */
function show(name) {
  setParams({ piece: name === "cards" ? null : name }, { replace: true });
}

/** @param {PrintState} state */
export function piecePicker(state) {
  const inputs = () => [state.plan?.pieces, state.plan?.lastPrint?.pieces, param("piece")];
  return livePart(state, "print-picker", inputs, () => {
    const names = new Set(state.plan?.pieces.map(({ piece }) => piece));
    if (names.size === 0) return [];
    const tiles = [...names.add("listing")].map((name) => {
      const isShown = name === (state.piece?.piece ?? "listing");
      const form = isShown ? state.piece : formsOf(state, name)[0];
      const flag = form?.errors.length ? chip(_("To mend"), "error") : state.plan?.lastPrint?.pieces[name] && chip(_("Changed"), "info");
      return element(
        "button",
        { type: "button", "aria-pressed": String(isShown), "data-name": name, onclick: () => show(form?.name ?? name) },
        element("strong", {}, pieceTitle(name)),
        element("span", { class: "quiet" }, form ? extent(form) : _("For a colleague")),
        flag,
      );
    });
    return [element("div", { role: "group", "aria-label": _("Pieces of the game") }, tiles)];
  });
}

/** @param {PrintState} state */
export function downloadPanel(state) {
  const inputs = () => [state.piece, state.plan?.failure, state.planned, state.plan?.values, state.plan?.lastPrint?.pieces];
  const panel = livePart(state, "panel print-download stack", inputs, () => {
    const { piece, plan } = state;
    if (!plan || plan.failure.length > 0) return [];
    if (!piece) return [waiting(_("Laying out the sheets…"))];
    const title = element("h2", {}, piece.piece === "cards" ? cardsTitle(state) : pieceTitle(piece.piece));
    if (piece.sheets === 0) return [title, piece.errors.length === 0 && nothingChosen(state)];
    const counts = [piece.cards > 0 && counted("{count} card", "{count} cards", piece.cards), extent(piece)];
    const reasons = plan.lastPrint?.pieces[piece.piece];
    const steps = howToPrint(piece, plan.values).map((step) => element("li", {}, step));
    return [
      element(
        "div",
        { class: "row spread" },
        element("div", {}, title, element("p", { class: "lead" }, [...new Set(counts)].filter(Boolean).join(" · "))),
        element("div", { class: "row" }, buttonsOf(state, piece)),
      ),
      formPicker(state, piece),
      reasons && element("p", {}, _("Changed since you printed it: {what}.", { what: reasons.join(", ") })),
      element("ol", { class: "print-steps", "aria-label": _("How to print it") }, steps),
    ];
  });
  const pending = livePart(state, "print-pending", () => state.downloads, () =>
    state.downloads.map((name) => waiting(_("Preparing the file: {name}…", { name }))),
  );
  return [panel, pending];
}

/** @param {PrintState} state */
function cardsTitle(state) {
  /** @type {Record<string, string>} */
  const titles = { ticked: _("The ticked cards"), series: _("Some of the cards"), changed: _("Only what changed") };
  return titles[state.planned.what] ?? _("All the cards");
}

/** @param {PrintState} state */
function nothingChosen(state) {
  const { what } = state.planned;
  const hasTicks = state.tickedIds.length > 0;
  /** @type {Record<string, string>} */
  const reasons = {
    ticked: hasTicks ? _("The ticked cards have errors, and are left out.") : _("No card is ticked. Tick some among the cards, or print them all."),
    series: _("Choose which ones to print."),
    changed: state.plan?.lastPrint?.at ? _("There is no card to print again.") : _("No card of this size has been printed yet."),
  };
  const all = button(_("Choose all the cards"), () => state.choose({ what: "all" }), { "data-name": "all" });
  const toCards = what === "ticked" && link(addressWith({ tab: null }), { class: "button" }, _("Go to the cards"));
  return [element("p", {}, reasons[what]), element("div", { class: "row" }, toCards, all)];
}

/**
 * @param {PrintState} state
 * @param {Piece} piece
 */
function formPicker(state, piece) {
  const forms = formsOf(state, piece.piece).map((form) => {
    const properties = { type: "button", class: "chip", "aria-pressed": String(form === piece), "data-name": form.name };
    return element("button", { ...properties, onclick: () => show(form.name) }, `${formTitle(form.name)} · ${extent(form)}`);
  });
  return forms.length > 1 && element("div", { class: "row" }, forms);
}

/**
 * @param {PrintState} state
 * @param {Piece} piece
 */
function buttonsOf(state, piece) {
  const { route, sides } = state.plan?.values ?? {};
  /**
   * @param {string} label
   * @param {string} kind
   * @param {string} [half]
   */
  const make = (label, kind, half) =>
    button(label, () => state.download(pieceTitle(piece.piece), "print_piece", { piece: piece.name, sides: half }), {
      icon: "download",
      kind: `${kind} large`,
      disabled: piece.isBlocked,
      "data-name": half ?? "whole",
    });
  if (piece.printing === "by-hand" && sides !== "fronts-then-backs") {
    return [make(_("Download the fronts"), "primary", "fronts"), make(_("Download the backs"), "", "backs")];
  }
  const usual = route === "images" && piece.cards > 0 ? _("Download the pictures") : _("Download the PDF");
  return [make(piece.isDraft ? _("Download the draft") : usual, "primary")];
}

/** @param {PrintState} state */
export function otherFiles(state) {
  const isBlocked = () => state.plan?.pieces.some((piece) => piece.isBlocked);
  return livePart(state, "panel stack tight", () => [state.plan?.pieces.length === 0, isBlocked(), state.planned], () => {
    const isFollowed = state.session.deck.origin === "editor";
    const box = _("The whole game, as a zip");
    const workbook = _("Annotated spreadsheet");
    /**
     * @param {string} label
     * @param {string} operation
     * @param {string} hint
     * @param {boolean} [disabled]
     */
    const offer = (label, operation, hint, disabled) => [
      button(label, () => state.download(label, operation), { icon: "download", disabled, "data-name": operation }),
      element("p", { class: "hint" }, hint),
    ];
    const hasPieces = Boolean(state.plan?.pieces.length);
    if (!hasPieces && !isFollowed) return [];
    return [
      element("h3", {}, icon("box"), " ", _("Other files")),
      hasPieces && offer(box, "print_box", _("All the cards and every piece of the box."), isBlocked()),
      isFollowed && offer(workbook, "annotated_workbook", _("A copy of your spreadsheet, with each remark written on its cell.")),
    ];
  });
}
