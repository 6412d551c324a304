// The grid is one tab stop, and the keyboard can do in it all that the pointer can.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { announce } from "../ui/toasts.js";
import { moveBy, removeCards } from "./card_changes.js";

/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

/**
 * @param {import("./grid.js").Grid} grid
 * @param {DeckSession} session
 * @param {import("./tile.js").TileActions} actions
 */
export function listenForKeys(grid, session, actions) {
  grid.element.addEventListener("keydown", (event) => {
    const tile = grid.active;
    if (!tile || event.metaKey) return;
    const { item, isMovable } = tile.state;
    const step = stepOf(event.key, grid, tile.element.offsetHeight);
    if (step && event.altKey) {
      if (!item.card || !session.editable) return;
      if (isMovable) moveBy(session, item.card, step).then(() => grid.reveal(grid.tile(item.id)));
      else announce(_("This card cannot be moved here."));
    } else if (step) {
      const to = grid.tiles.indexOf(tile) + step;
      if (event.key === "ArrowUp" && to < 0) return;
      grid.reveal(grid.tiles[Math.max(0, Math.min(grid.tiles.length - 1, to))], { focus: true });
    } else if (event.ctrlKey || event.altKey) {
      return;
    } else if (event.key === " " && item.card && event.target === tile.button) {
      actions.tick(item, event.shiftKey);
      announce(session.ticks.has(item.id) ? _("Ticked") : _("Not ticked"));
    } else if (event.key === "+" && item.kind !== "new") {
      actions.enlarge(item);
    } else if (event.key === "Delete" && item.card && session.editable) {
      removeCards(session, [item.card]);
    } else {
      return;
    }
    event.preventDefault();
  });
  // Firefox would click the card when Space is released.
  grid.element.addEventListener("keyup", (event) => {
    if (event.key === " " && grid.active?.item.card && event.target === grid.active.button) event.preventDefault();
  });
}

/**
 * Return by how many tiles a key moves, if it moves at all.
 * @param {string} key
 * @param {import("./grid.js").Grid} grid
 * @param {number} tileHeight
 */
function stepOf(key, { columns, tiles }, tileHeight) {
  const page = columns * Math.max(1, Math.floor(innerHeight / tileHeight) - 1);
  const all = tiles.length;
  return { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns, PageUp: -page, PageDown: page, Home: -all, End: all }[key];
}

/**
 * The keys are told while the keyboard is in the grid.
 * @param {DeckSession} session
 */
export function keysHint(session) {
  const moving = element("span", { class: "gallery-move-keys" }, _("Alt and an arrow move it."));
  const words = [_("Arrows go from card to card. Enter opens one, Space ticks it, and + enlarges it."), " "];
  return element("p", { class: "gallery-keys quiet" }, words, session.editable && [_("Delete removes it."), " ", moving]);
}
