// Whole cards are moved and removed through their rows.

import { _, counted } from "../language.js";
import { ask } from "../ui/dialogs.js";
import { announce } from "../ui/toasts.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

const MOST_NAMED = 12;

/** @type {WeakMap<Card[], Set<Card>>} */
const movable = new WeakMap();
let lastMove = Promise.resolve();

/**
 * A card that is one row, and has that row to itself, stands where the row does. The others are placed by cardgen.
 * @param {DeckSession} session
 */
function movableCards({ deck: { cards } }) {
  if (!movable.has(cards)) {
    /** @type {Map<string, number>} */
    const uses = new Map();
    for (const row of cards.flatMap((card) => card.rows)) uses.set(row, (uses.get(row) ?? 0) + 1);
    const found = cards.filter(({ rows }) => rows.length === 1 && uses.get(rows[0]) === 1);
    movable.set(cards, new Set(found.length > 1 ? found : []));
  }
  return /** @type {Set<Card>} */ (movable.get(cards));
}

/**
 * @param {DeckSession} session
 * @param {Card} card
 */
export function canMove(session, card) {
  return session.editable && movableCards(session).has(card);
}

/**
 * Move a card by some places, backwards if they are negative. Each move waits to see where the last one led.
 * @param {DeckSession} session
 * @param {Card} card
 * @param {number} places
 */
export function moveBy(session, { id }, places) {
  return (lastMove = lastMove.then(async () => {
    const cards = [...movableCards(session)];
    const from = cards.findIndex((card) => card.id === id);
    const to = Math.max(0, Math.min(cards.length - 1, from + places));
    if (from < 0 || !(await moveBeside(session, [cards[from]], cards[to], to > from))) return;
    announce(_("The card is now number {place} of {count}.", { place: to + 1, count: cards.length }));
  }));
}

/**
 * @param {DeckSession} session
 * @param {Card[]} cards
 * @param {Card} target
 * @param {boolean} after
 */
export async function moveBeside(session, cards, target, after) {
  if (cards.some((card) => card.id === target.id)) return null;
  const rows = cards.flatMap((card) => card.rows);
  /** @type {import("../types.js").Change[]} */
  const changes = [{ do: "move", rows, before: target.rows[0] }];
  // Rows can only be put before another, and the target may be the last of its table.
  if (after) changes.push({ do: "move", rows: target.rows, before: rows[0] });
  return session.edit(changes);
}

/**
 * Remove cards, with a way back. A card that has no row, such as a chance card, stays.
 * @param {DeckSession} session
 * @param {Card[]} cards
 */
export async function removeCards(session, cards) {
  const removed = new Set(cards.filter((card) => card.rows.length > 0).map((card) => card.id));
  const rows = new Set(cards.flatMap((card) => card.rows));
  const others = session.deck.cards.filter((card) => !removed.has(card.id) && card.rows.some((row) => rows.has(row)));
  if (rows.size === 0 || (others.length > 0 && !(await agreesToChange(others)))) return null;
  // A card that cardgen deals again from the remaining rows must not take over a removed card's tick.
  session.ticks.set([...removed], false);
  const done = counted("{count} card is removed.", "{count} cards are removed.", removed.size);
  return session.edit([{ do: "remove", rows: [...rows] }], { done });
}

/** @param {Card[]} others */
function agreesToChange(others) {
  const named = others.slice(0, MOST_NAMED).map((card) => card.words.join(" – "));
  const words = counted(
    "These words share their rows with {count} other card, which will change too: {cards}.",
    "These words share their rows with {count} other cards, which will change too: {cards}.",
    others.length,
    { cards: [...named, ...(others.length > MOST_NAMED ? ["…"] : [])].join(", ") },
  );
  return ask(_("Remove these words from the deck?"), words, [
    { value: "", label: _("Cancel"), kind: "primary" },
    { value: "remove", label: _("Remove"), kind: "danger" },
  ]);
}
