// The cards that are ticked for printing. The browser remembers them for each deck.

import { Listeners } from "../listeners.js";
import { remember, remembered } from "../storage.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {{id: string, words: string}} Tick */

/** @param {Card} card */
function tickOf(card) {
  return { id: card.id, words: card.words.join("\n") };
}

/**
 * Carry the ticks over to a deck's new key.
 * @param {string} key
 * @param {string} newKey
 */
export function moveTicks(key, newKey) {
  const ticks = remembered(`ticks.${key}`, null);
  remember(`ticks.${key}`, null);
  if (ticks) remember(`ticks.${newKey}`, ticks);
}

export class Ticks {
  #listeners = new Listeners();
  /** @type {Card[]} */
  #cards = [];
  /** @type {Map<string, Tick>} */
  #ticked = new Map();
  /** @type {Tick[]} Their cards are gone for now, but an undo or a mended file may bring them back. */
  #absent;
  #name;

  /** @param {string} key */
  constructor(key) {
    this.#name = `ticks.${key}`;
    this.#absent = remembered(this.#name, []);
  }

  /** @param {string} id */
  has(id) {
    return this.#ticked.has(id);
  }

  /** Return the ticked cards, in the deck's order. */
  cards() {
    return this.#cards.filter((card) => this.has(card.id));
  }

  /**
   * @param {string[]} ids
   * @param {boolean} ticked
   */
  set(ids, ticked) {
    const chosen = new Set(ids);
    for (const card of this.#cards.filter(({ id }) => chosen.has(id))) {
      if (ticked) this.#ticked.set(card.id, tickOf(card));
      else this.#ticked.delete(card.id);
    }
    this.#store();
    this.notify();
  }

  clear() {
    this.#ticked.clear();
    this.#absent = [];
    this.#store();
    this.notify();
  }

  /**
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  subscribe(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  /**
   * Find each ticked card again: by its id, or else by its words, as in a spreadsheet that was rewritten.
   * @param {Card[]} cards
   */
  follow(cards) {
    const free = new Map(cards.map((card) => [card.id, tickOf(card)]));
    /** @type {((tick: Tick) => Tick | undefined)[]} */
    const searches = [
      (tick) => free.get(tick.id),
      (tick) => [...free.values()].find((each) => each.words === tick.words),
    ];
    let sought = [...this.#ticked.values(), ...this.#absent];
    this.#ticked = new Map();
    for (const search of searches) {
      sought = sought.filter((tick) => {
        const found = search(tick);
        if (found && free.delete(found.id)) this.#ticked.set(found.id, found);
        return !found;
      });
    }
    this.#cards = cards;
    this.#absent = sought;
    if (this.#ticked.size > 0) this.#store();
  }

  notify() {
    this.#listeners.notify();
  }

  #store() {
    const all = [...this.#ticked.values(), ...this.#absent];
    remember(this.#name, all.length > 0 ? all : null);
  }
}
