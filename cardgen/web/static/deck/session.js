// The open deck's session keeps the deck up to date, and saves the edits that the views make.

import { call, Refusal } from "../api.js";
import { _ } from "../language.js";
import { Listeners } from "../listeners.js";
import { deckAddress, go } from "../router.js";
import { showRefusal } from "../ui/dialogs.js";
import { pausePictures } from "../ui/pictures.js";
import { announce, toast } from "../ui/toasts.js";
import { askWhatToKeep, offerCopy } from "./questions.js";
import { EditQueue } from "./queue.js";
import { Ticks } from "./ticks.js";

/** @typedef {import("../types.js").Deck} Deck */
/** @typedef {import("./queue.js").Step} Step */

const POLL_MS = 700;

/** @type {Map<string, DeckSession>} A session lasts while its page shows, and then until its edits are saved. */
const sessions = new Map();

addEventListener("beforeunload", (event) => {
  for (const session of sessions.values()) {
    if (session.saving === "saved") continue;
    session.keepUnsaved();
    event.preventDefault();
  }
});
// A tablet closes a page without asking.
addEventListener("pagehide", () => sessions.forEach((session) => session.keepUnsaved()));

/**
 * @param {string} key
 * @param {AbortSignal} signal It aborts when the deck's page is left.
 */
export async function openSession(key, signal) {
  const session = sessions.get(key) ?? new DeckSession(await call("deck", { key }), key);
  if (!signal.aborted) session.showUntil(signal);
  return session;
}

export class DeckSession {
  /** Why the last call failed, or "". */
  problem = "";
  #queue;
  #changes = new Listeners();
  #savings = new Listeners();
  /** These choices of printing change how the cards look. */
  look = {};
  /** @type {Step[]} These steps are saved, but the deck does not show them yet. */
  #unshown = [];
  #pages = 0;
  #inConflict = false;
  #turn = Promise.resolve();
  #timer = 0;
  #dismissToast = () => {};

  /**
   * @param {Deck} deck
   * @param {string} key
   */
  constructor(deck, key) {
    this.key = key;
    this.deck = deck;
    this.ticks = new Ticks(key);
    this.ticks.follow(deck.cards);
    this.#queue = new EditQueue(key);
    if (this.#queue.isEmpty) this.#queue.version = deck.version;
  }

  get editable() {
    return this.deck.origin === "app";
  }

  /** @returns {"saved" | "saving" | "failed" | "conflict"} */
  get saving() {
    if (this.#queue.isEmpty) return "saved";
    return this.#inConflict ? "conflict" : this.problem ? "failed" : "saving";
  }

  /** @param {string} id */
  card(id) {
    return this.deck.cards.find((card) => card.id === id);
  }

  /**
   * @param {string} digest
   * @param {"small" | "medium" | "large"} [size]
   * @returns {import("../ui/pictures.js").PictureSource}
   */
  pictureOf(digest, size = "small") {
    return { operation: "picture", args: { key: this.key, digest, size } };
  }

  /** @type {Listeners["add"]} Call a function now, and whenever the deck changes. */
  subscribe = (listener, signal) => this.#changes.add(listener, signal);

  /** @type {Listeners["add"]} Call a function now, and whenever `saving` or `problem` may have changed. */
  subscribeToSaving = (listener, signal) => this.#savings.add(listener, signal);

  /**
   * Save changes as one step. The promise settles once the deck shows them, or with null if they are given up.
   * @param {import("../types.js").Change[]} changes
   * @param {{typing?: string, done?: string}} [options] `typing` names the field whose whole text the changes
   *   give. `done` is said in a toast that offers to undo them.
   */
  async edit(changes, { typing, done } = {}) {
    if (!this.editable) return offerCopy(this.deck, changes).then(() => null);
    const saved = await this.#take({ operation: "edit", changes, typing });
    if (saved && done && this.#queue.isEmpty) this.#dismissToast = toast(done, { undo: () => this.undo() });
    return saved;
  }

  async undo() {
    if (!this.deck.canUndo && this.#queue.isEmpty) return;
    if (await this.#take({ operation: "undo" })) announce(_("The change is undone."));
  }

  async redo() {
    if (!this.deck.canRedo && this.#queue.isEmpty) return;
    if (await this.#take({ operation: "redo" })) announce(_("The change is made again."));
  }

  /**
   * Tell whether a field holds newer text than the deck does.
   * @param {string} name
   */
  isTyping(name) {
    return [...this.#unshown, ...this.#queue.steps].some((step) => step.typing === name);
  }

  /** Wait until the deck shows what was asked for so far. This never fails. */
  settled() {
    return this.#turn;
  }

  /** Wait until every edit is saved. If one cannot be, this is refused. */
  async saved() {
    await this.refresh();
    if (!this.#queue.isEmpty) throw new Refusal([], `${_("Your latest changes are not saved.")} ${this.problem}`);
  }

  /**
   * Draw the cards for other choices of printing.
   * @param {{layout?: string, size?: string, style?: string}} look
   */
  lookAs(look) {
    this.look = look;
    return this.refresh();
  }

  /** Save what waits, and bring the deck up to date. This never fails: it sets `problem`, and tries again later. */
  refresh() {
    return this.#inTurn(async () => {
      if (this.#queue.isEmpty) await this.#fetchDeck();
      else await this.#saveAll();
    });
  }

  /** Ask what to keep of a deck that was changed both here and elsewhere. */
  async resolveConflict() {
    const choice = await askWhatToKeep(this.deck);
    if (!choice) return;
    await this.#inTurn(async () => {
      const { steps, version } = this.#queue;
      const count = steps.length;
      const changes = steps.flatMap((step) => step.changes ?? []);
      const saved = await call("resolve", { key: this.key, version, changes, choice });
      if (saved.conflict) return;
      this.#inConflict = false;
      await this.#finish(this.#queue.remove(count), choice === "mine" ? saved : null);
      if (choice === "both") go(deckAddress(saved.key));
    });
  }

  /** Give up the edits that could not be saved. */
  discardUnsaved() {
    return this.#inTurn(() => this.#finish(this.#queue.remove(Infinity), null));
  }

  keepUnsaved() {
    this.#queue.store();
  }

  /** @param {AbortSignal} signal */
  showUntil(signal) {
    this.#pages += 1;
    sessions.set(this.key, this);
    signal.addEventListener("abort", () => {
      this.#pages -= 1;
      this.#dismissToast();
      if (this.saving === "failed" || this.saving === "conflict") {
        toast(_("Your latest changes to “{title}” are not saved yet.", { title: this.deck.title }));
      }
      this.#planNextTurn();
    });
    this.refresh();
  }

  /** @param {Step} step */
  #take(step) {
    this.#dismissToast();
    const wasEmpty = this.#queue.isEmpty;
    const settled = this.#queue.add(step);
    this.#savings.notify();
    if (wasEmpty) this.#inTurn(() => this.#saveAll());
    return settled;
  }

  /**
   * The session's calls never overlap, so an answer is never older than the one before it.
   * @param {() => Promise<void>} work
   */
  #inTurn(work) {
    return (this.#turn = this.#turn.then(async () => {
      try {
        await work();
      } catch (failure) {
        if (!(failure instanceof Refusal)) reportError(failure);
        this.problem = /** @type {Error} */ (failure).message;
      }
      if (this.problem || this.#inConflict) this.keepUnsaved();
      this.#savings.notify();
      this.#planNextTurn();
    }));
  }

  #planNextTurn() {
    clearTimeout(this.#timer);
    if (this.#pages === 0 && this.#queue.isEmpty) {
      if (sessions.get(this.key) === this) sessions.delete(this.key);
      return;
    }
    const poll = () => (document.hidden && this.#queue.isEmpty ? this.#planNextTurn() : this.refresh());
    this.#timer = setTimeout(poll, POLL_MS);
  }

  async #saveAll() {
    while (!this.#queue.isEmpty && !this.#inConflict) {
      const [step] = this.#queue.steps;
      const resumePictures = pausePictures();
      try {
        const saved = await this.#queue.sendFirst();
        const isTaken = !(saved instanceof Refusal || saved.conflict);
        if (isTaken) this.#unshown.push(step);
        this.problem = "";
        this.#savings.notify(); // The host answers again, though it may take a while to check the deck.
        if (saved instanceof Refusal) showRefusal(saved);
        else if (saved.conflict && step.changes) {
          this.#inConflict = true;
          if (this.#pages > 0) this.resolveConflict();
          return;
        }
        await this.#finish([step], isTaken ? saved : null);
      } finally {
        resumePictures();
      }
    }
  }

  /**
   * Show the deck as it is after some steps. If they came to nothing, the views must drop what was typed.
   * @param {Step[]} steps
   * @param {import("./queue.js").Saved | null} saved
   */
  async #finish(steps, saved) {
    const before = this.deck;
    try {
      await this.#fetchDeck();
    } finally {
      if (!saved && this.deck === before) this.#changes.notify();
      for (const step of steps) step.settle?.(saved);
    }
  }

  async #fetchDeck() {
    const answer = await call("deck", { key: this.key, since: this.deck.stamp, ...this.look });
    this.problem = "";
    this.#unshown = [];
    if (!answer.unchanged) this.deck = merged(this.deck, answer);
    // An edit that waits was made to the earlier version, and must meet any change made since.
    if (this.#queue.isEmpty) this.#queue.version = this.deck.version;
    if (answer.unchanged) return;
    this.ticks.follow(this.deck.cards);
    this.#changes.notify();
    this.ticks.notify();
  }
}

/**
 * An answer that has an order holds only the cards that are new or changed.
 * @param {Deck} deck
 * @param {Deck & {order?: string[]}} answer
 * @returns {Deck}
 */
function merged(deck, { order, ...answer }) {
  if (!order) return answer;
  const cards = new Map([...deck.cards, ...answer.cards].map((card) => [card.id, card]));
  return { ...answer, cards: order.flatMap((id) => cards.get(id) ?? []) };
}
