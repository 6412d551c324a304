// The panel that edits one card, beside the gallery. It is hidden until the address names a card or a row.
// It follows a row rather than a card, since an edit may take the row to another card.

import { call, Refusal } from "../api.js";
import { element, fill, uniqueId } from "../dom.js";
import { _ } from "../language.js";
import { onAddress, param, setParams } from "../router.js";
import { button, iconButton } from "../ui/controls.js";
import { menuButton } from "../ui/menus.js";
import { announce } from "../ui/toasts.js";
import { Actions } from "./actions.js";
import { Faces } from "./faces.js";
import { FormView } from "./form.js";
import { listenForKeys } from "./keys.js";
import { withoutForm } from "./without_form.js";

/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

/** An address may give one of these in place of a card's id. @type {Record<string, string | undefined>} */
const OPENING_ACTIONS = { new: "add-card", "secret-words": "secret-words" };

/** @type {import("../deck/page.js").View} */
export function mountEditor(root, session, signal) {
  const editor = new Editor(root, session, signal);
  session.subscribe(() => editor.followDeck(), signal);
  onAddress(() => editor.followAddress(), signal);
}

export class Editor {
  /** @type {import("./types.js").Form | null} */
  form = null;
  row = "";
  card = "";
  #address = "";
  /** The card stood at this place in the deck, where its neighbour stands once it is removed. */
  #place = 0;
  #loads = 0;
  #wantsFocus = false;
  /** Another card was asked for, so the rows in the form no longer say where she is. */
  #isLeaving = false;
  #sheet = matchMedia("(max-width: 56rem)");

  /**
   * @param {HTMLElement} root
   * @param {DeckSession} session
   * @param {AbortSignal} signal
   */
  constructor(root, session, signal) {
    this.root = root;
    this.session = session;
    this.signal = signal;
    this.actions = new Actions(this);
    this.view = new FormView({
      session,
      act: (action, row, more) => this.actions.run(action, row, more),
      suggest: (row, field, seed) => this.actions.suggestions(row, field, seed),
      choose: (row) => (this.row = row),
    });
    this.faces = new Faces(session, (row, column) => this.view.focus(row, column));
    this.title = element("h2", { id: uniqueId(), class: "grow truncated", tabindex: -1 });
    this.previous = iconButton("left", _("Previous card"), () => this.step(-1), { "aria-keyshortcuts": "PageUp" });
    this.next = iconButton("right", _("Next card"), () => this.step(1), { "aria-keyshortcuts": "PageDown" });
    this.menu = menuButton(_("More for this card"), () => this.actions.ofCard());
    this.content = element("div", { class: "editor-content" });
    this.body = element("div", { class: "editor-body" }, this.faces.element, this.content);
    this.add = button(_("Add a card"), () => this.actions.run("add-card", this.row || null), { icon: "add", kind: "plain small" });
    const header = element("header", {}, this.title, this.add, this.previous, this.next, this.menu, iconButton("close", _("Close the card"), () => this.close()));
    fill(root, element("section", { "aria-labelledby": this.title.id, "data-deck-undo": true }, header, this.body));
    root.hidden = true;
    root.onclick = (event) => event.target === root && this.close();
    this.#sheet.addEventListener("change", () => this.#setOpen(!root.hidden), { signal });
    listenForKeys(this);
  }

  followAddress() {
    const [card, row] = [param("card"), param("row")];
    if (`${card} ${row}` === this.#address) return;
    this.#address = `${card} ${row}`;
    this.#loads += 1;
    const action = Object.hasOwn(OPENING_ACTIONS, card) && OPENING_ACTIONS[card];
    if (action && this.session.editable) {
      // The address is put right first, so that a reload adds no second card.
      queueMicrotask(() => this.#writeAddress());
      this.actions.run(action, null);
      return;
    }
    [this.card, this.row] = [card, row];
    if (card || row) this.show(row, card);
    else this.#setOpen(false);
  }

  followDeck() {
    if (this.root.hidden) return;
    this.#showCard();
    if (!this.actions.isChanging) this.#load(true);
  }

  /**
   * Show a row, or else a card.
   * @param {string} row
   * @param {string} card
   * @param {boolean} [focus]
   */
  show(row, card, focus = true) {
    [this.row, this.card, this.#wantsFocus] = [row, card, focus];
    this.#isLeaving = true;
    const faulty = this.session.card(card)?.findings.find(({ rowId }) => rowId);
    this.row ||= faulty?.rowId ?? "";
    return this.#load(false);
  }

  /**
   * An edit that is under way may add or remove the neighbour, so the step waits for it.
   * @param {1 | -1} by
   */
  async step(by) {
    await this.session.settled();
    const { cards } = this.session.deck;
    const place = cards.findIndex(({ id }) => id === this.card);
    const card = cards[(place < 0 ? this.#place : place) + by];
    if (card && this.card) this.show("", card.id, this.content.contains(document.activeElement));
  }

  close() {
    setParams({ card: null, row: null });
  }

  reload() {
    return this.#load(true);
  }

  /** @param {boolean} isSame If so, and the row is gone, what is left of its card is shown. */
  async #load(isSame) {
    const { session } = this;
    const load = ++this.#loads;
    const rows = [this.row, ...(isSame && !this.#isLeaving ? this.view.rows() : [])].filter(Boolean);
    /** @type {{version: string, form: import("./types.js").Form | null, row: string | null, card: string | null}} */
    let reply = { version: session.deck.version, form: null, row: null, card: null };
    try {
      if (session.editable) reply = await call("form", { key: session.key, rows, card: this.card, look: session.look });
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      // The frame says what is wrong, and what she types meanwhile waits in its queue.
      if (isSame || this.form) return;
    }
    if (load !== this.#loads || this.signal.aborted) return;
    if (reply.form) return this.#showForm(reply.form, reply.row ?? "", reply.card ?? "", reply.version);
    const { cards, looseRows } = session.deck;
    const card = session.card(this.card) ?? cards.find((each) => each.rows.includes(this.row));
    if (card || (!session.editable && looseRows.includes(this.row))) return this.#showWithoutForm(card);
    const written = cards.filter((each) => each.rows.length > 0);
    const neighbour = isSame && this.card && written[Math.min(this.#place, written.length - 1)];
    if (neighbour) await this.show("", neighbour.id, this.root.contains(document.activeElement));
    else setParams({ card: null, row: null }, { replace: true });
  }

  /**
   * @param {import("./types.js").Form} form
   * @param {string} row
   * @param {string} card
   * @param {string} version
   */
  #showForm(form, row, card, version) {
    // She may have gone on to another row of the card while the form was asked for.
    const isThere = form.sections.some(({ items }) => items.some((item) => item.row === this.row));
    [this.form, this.row, this.card] = [form, isThere ? this.row : row, card];
    if (this.content.firstChild !== this.view.element) fill(this.content, this.view.element);
    this.view.show(form, this.row, version);
    this.#finishShowing();
  }

  /** @param {import("../types.js").Card | undefined} card */
  #showWithoutForm(card) {
    [this.form, this.card] = [null, card?.id ?? ""];
    const hadFocus = this.content.contains(document.activeElement);
    fill(this.content, withoutForm(this.session, card, this.row));
    this.#wantsFocus ||= hadFocus;
    this.#finishShowing();
  }

  #finishShowing() {
    const [formerTitle, wasHidden] = [this.title.textContent, this.root.hidden];
    this.#isLeaving = false;
    this.#setOpen(true);
    this.#showCard();
    this.#writeAddress();
    if (!wasHidden && formerTitle !== this.title.textContent) announce(this.title.textContent ?? "");
    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    // On a tablet, a field would bring up the keyboard over a card that she may only want to see.
    const isOnlyLooking = matchMedia("(pointer: coarse)").matches && !this.actions.isChanging;
    if (this.form && !isOnlyLooking) this.view.focus(this.row);
    else this.title.focus({ preventScroll: true });
  }

  #showCard() {
    const { deck } = this.session;
    const place = deck.cards.findIndex(({ id }) => id === this.card);
    const card = deck.cards[place];
    // The card is about to be found under another id.
    if (this.card && !card) return;
    if (card) this.#place = place;
    this.title.textContent = card ? _("Card {label}", { label: card.label }) : (this.form?.title ?? _("Row"));
    this.previous.setAttribute("aria-disabled", String(place === 0));
    this.next.setAttribute("aria-disabled", String(place === deck.cards.length - 1));
    this.previous.hidden = this.next.hidden = !card;
    this.add.hidden = !this.session.editable || (!card && this.form?.faces === 0);
    this.menu.hidden = !this.form?.actions.length;
    this.faces.show(card, this.form?.faces ?? 2);
    if (this.form) this.view.showFindings(card);
  }

  #writeAddress() {
    const [card, row] = [this.card, this.card ? "" : this.row];
    this.#address = `${card} ${row}`;
    setParams({ card, row }, { replace: true });
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.root.hidden = !isOpen;
    if (!isOpen) [this.form, this.card, this.row] = [null, "", ""];
    // As a sheet, the panel covers the gallery, which the keyboard must then not reach.
    this.root.previousElementSibling?.toggleAttribute("inert", isOpen && this.#sheet.matches);
  }
}
