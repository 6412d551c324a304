// What the pieces and the choices are called, and how each piece is printed.

import { _, counted, language } from "../language.js";

/** @typedef {import("./types.js").Piece} Piece */

/** @param {string} name */
export function pieceTitle(name) {
  /** @type {Record<string, string>} */
  const titles = {
    cards: _("Cards"),
    board: _("Game board"),
    letters: _("Letter cards"),
    rulebook: _("Rules of the game"),
    "take-home": _("Sheet to take home"),
    extras: _("Pawns and dividers"),
    box: _("Box to fold"),
    sleeve: _("Reader’s sleeve"),
    listing: _("List to proofread"),
  };
  return titles[name] ?? name;
}

/** @param {string} name */
export function formTitle(name) {
  /** @type {Record<string, string>} */
  const titles = {
    board: _("One large sheet"),
    "board-tiled": _("In parts to assemble"),
    rulebook: _("Full pages"),
    "rulebook-booklet": _("Folded booklet"),
  };
  return titles[name] ?? name;
}

/** @param {string} name */
export function layoutTitle(name) {
  /** @type {Record<string, string>} */
  const titles = {
    home: _("Sheets to cut"),
    fold: _("Sheets to fold, glue and cut"),
    shop: _("File for a print shop"),
    drivethrucards: "DriveThruCards",
    gamecrafter: "The Game Crafter",
    makeplayingcards: "MakePlayingCards",
  };
  return titles[name] ?? name;
}

/** @param {string} name */
export function styleTitle(name) {
  return { classic: _("Classic"), dys: _("Large and calm, for dyslexic readers") }[name] ?? name;
}

/** @param {string} name */
export function paperTitle(name) {
  return name === "letter" ? _("US Letter") : name.toUpperCase();
}

/** @param {number} value */
export function number(value) {
  return value.toLocaleString(language(), { maximumFractionDigits: 1 });
}

/** @param {number} time */
export function moment(time) {
  return new Date(time).toLocaleString(language(), { dateStyle: "long", timeStyle: "short" });
}

/** @param {Piece} piece */
export function extent(piece) {
  if (piece.printing === "shop" && piece.cards) return counted("{count} card", "{count} cards", piece.cards);
  return counted("{count} sheet", "{count} sheets", piece.sheets);
}

/**
 * Name the paper that a piece takes, which is not always the chosen one.
 * @param {Piece} piece
 */
function paperOf({ shapes: [[width, height]] }) {
  const size = [width, height].sort((a, b) => a - b).join();
  const known = { "210,297": "a4", "216,279": "letter", "297,420": "a3" }[size];
  return known ? paperTitle(known) : `${width} × ${height} mm`;
}

/**
 * Return the steps of printing a piece.
 * @param {Piece} piece
 * @param {import("./types.js").Choices} values
 */
export function howToPrint(piece, values) {
  if (piece.printing === "shop") {
    return values.route === "images"
      ? [_("Unzip the file, and send its pictures to the shop: one for each side of a card."), _("Check their size against the shop’s template before you order.")]
      : [_("Give this file to the print shop as it is."), _("Very bright colours print duller than on a screen: ask for a proof.")];
  }
  const size = _("Print at actual size (100%), on {paper} paper.", { paper: paperOf(piece) });
  const isLong = piece.flip === "long";
  if (piece.printing === "duplex") {
    return [size, isLong ? _("Choose two-sided printing, flipped on the long edge.") : _("Choose two-sided printing, flipped on the short edge.")];
  }
  if (piece.printing === "fold") return [size, _("Print on one side. Fold on the dashes with the cards outside, glue, then cut.")];
  if (piece.printing === "one-side") return [size, _("Print on one side only.")];
  const { sheets } = piece;
  return [
    size,
    values.sides === "fronts-then-backs" ? counted("Print the fronts: page 1.", "Print the fronts: pages 1 to {count}.", sheets) : _("Print the fronts."),
    isLong ? _("Turn the pile over on its long edge, put it back, and print the backs.") : _("Turn the pile over on its short edge, put it back, and print the backs."),
    _("If your printer now takes the last sheet first, choose “reverse order”. Try one sheet first."),
  ];
}
