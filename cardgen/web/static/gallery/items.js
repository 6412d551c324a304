// The grid shows a deck's cards, the rows that are on no card, the common back, and a place for a new card.

import { call, Refusal } from "../api.js";
import { _ } from "../language.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("../types.js").Deck} Deck */
/** @typedef {import("../types.js").Row} Row */

/**
 * @typedef {object} Item
 * @property {"card" | "row" | "back" | "new"} kind
 * @property {string} id That of its card or its row.
 * @property {string} label
 * @property {string} place
 * @property {string[]} faces The digests of its pictures.
 * @property {string[]} words
 * @property {string[]} texts
 * @property {import("../types.js").Finding[]} findings
 * @property {Card} [card]
 */

const BLANK = { place: "", faces: [], words: [], texts: [], findings: [] };

/** @type {WeakMap<Card, Item>} An unchanged card keeps its item, so its tile has nothing to do. */
const itemOfCard = new WeakMap();

/**
 * @param {Deck} deck
 * @param {Map<string, Row>} rows What is known of the loose rows.
 * @returns {Item[]}
 */
export function itemsOf(deck, rows) {
  const back = commonBack(deck.cards);
  const items = [...deck.cards.map((card) => cardItem(card, back)), ...rowItems(deck, rows)];
  if (deck.origin === "app") items.push({ ...BLANK, kind: "new", id: "new", label: _("New card") });
  if (back) items.push({ ...BLANK, kind: "back", id: "back", label: _("Back of the cards"), faces: [back] });
  return items;
}

/** @param {Item} item */
export function titleOf({ kind, label }) {
  return kind === "card" ? _("Card {label}", { label }) : label;
}

/** @param {import("../types.js").Finding[]} findings */
export function errorsFirst(findings) {
  return findings.toSorted((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
}

/**
 * Return the back that most of the cards share, if there is one.
 * @param {Card[]} cards
 */
function commonBack(cards) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const { back } of cards) if (back) uses.set(back, (uses.get(back) ?? 0) + 1);
  return [...uses].find(([, count]) => count > 1 && count > cards.length / 2)?.[0];
}

/**
 * @param {Card} card
 * @param {string | undefined} sharedBack
 */
function cardItem(card, sharedBack) {
  const { id, label, place, words, texts, front, back } = card;
  const faces = back && back !== front && back !== sharedBack ? [front, back] : [front];
  let item = itemOfCard.get(card);
  if (item?.faces.length !== faces.length) {
    item = { kind: "card", id, label, place, faces, words, texts, findings: errorsFirst(card.findings), card };
    itemOfCard.set(card, item);
  }
  return item;
}

/**
 * @param {Deck} deck
 * @param {Map<string, Row>} rows
 * @returns {Item[]}
 */
function rowItems(deck, rows) {
  const unfinished = new Set(deck.unfinishedRows);
  const findingsOn = new Map(deck.looseRows.map((id) => [id, /** @type {Item["findings"]} */ ([])]));
  for (const finding of errorsFirst(deck.findings)) findingsOn.get(finding.rowId ?? "")?.push(finding);
  return [...findingsOn].map(([id, findings]) => {
    const words = rows.get(id)?.texts ?? [];
    const label = unfinished.has(id) ? _("To finish") : _("On no card");
    return { ...BLANK, kind: "row", id, label, place: findings[0]?.place ?? "", words, findings };
  });
}

/**
 * Keep the text of the rows that are on no card, and call `onChange` once it has been read.
 * @param {import("../deck/session.js").DeckSession} session
 * @param {() => void} onChange
 * @param {AbortSignal} signal
 */
export function followLooseRows(session, onChange, signal) {
  /** @type {Map<string, Row>} */
  const rows = new Map();
  let readVersion = "";
  let isReading = false;
  async function read() {
    const { version, looseRows, failure } = session.deck;
    if (isReading || version === readVersion || looseRows.length === 0 || failure.length > 0) return;
    isReading = true;
    try {
      const answer = await call("rows", { key: session.key, ids: looseRows });
      rows.clear();
      for (const row of answer.rows) rows.set(row.id, row);
      readVersion = version;
    } catch (refusal) {
      if (refusal instanceof Refusal) return; // The header says what is wrong, and the next change asks again.
      throw refusal;
    } finally {
      isReading = false;
    }
    if (signal.aborted) return;
    onChange();
    read();
  }
  session.subscribe(read, signal);
  return rows;
}
