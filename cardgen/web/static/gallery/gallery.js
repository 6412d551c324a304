// The tab of a deck's cards. What it shows is worked out from the deck, the ticks and the address.

import { element, fill, uniqueId } from "../dom.js";
import { _ } from "../language.js";
import { onAddress, param, setParams } from "../router.js";
import { button, emptyState } from "../ui/controls.js";
import { announce } from "../ui/toasts.js";
import { canMove } from "./card_changes.js";
import { listenForDrags } from "./dragging.js";
import { enlargement } from "./enlargement.js";
import { currentFilters, filtered } from "./filters.js";
import { Grid } from "./grid.js";
import { followLooseRows, itemsOf, titleOf } from "./items.js";
import { keysHint, listenForKeys } from "./keys.js";
import { findingsPanel, generalFindings, remarksPanel } from "./notes.js";
import { tickedBar } from "./ticked_bar.js";
import { toolbar } from "./toolbar.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

/** @type {import("../deck/page.js").View} */
export function mountGallery(root, session, signal) {
  const gallery = new Gallery(root, session, signal);
  let isMounted = false;
  const update = () => isMounted && gallery.update();
  session.ticks.subscribe(update, signal); // The ticks are told of each change of the deck too.
  onAddress(update, signal);
  isMounted = true;
  update();
}

class Gallery {
  #filters = "";
  /** The editor shows this item. */
  #opened = "";
  /** The opened item stays in the grid when an edit takes it out of the filters, until they are changed. */
  #kept = "";
  /** This item has a ring: it is the opened one, or the one that the search for findings has reached. */
  #ringed = "";
  #lastTicked = "";

  /**
   * @param {HTMLElement} root
   * @param {DeckSession} session
   * @param {AbortSignal} signal
   */
  constructor(root, session, signal) {
    /** @type {import("./tile.js").TileActions} */
    const actions = {
      open: (item) => this.#open(item),
      enlarge: (item) => this.enlargement.open(item),
      tick: (item, isRange) => this.#tick(item, isRange),
    };
    this.root = root;
    this.session = session;
    this.rows = followLooseRows(session, () => this.update(), signal);
    this.grid = new Grid(session, actions, signal);
    this.toolbar = toolbar(session, (step) => this.#goToFinding(step), signal);
    this.general = findingsPanel(session, signal);
    this.enlargement = enlargement(session, (id) => this.grid.reveal(this.grid.tile(id), { focus: !param("card") }), signal);
    this.nothingFound = emptyState("search", _("No card matches"), _("Try another word, or show all the cards."));
    this.invitation = invitation(session);
    listenForKeys(this.grid, session, actions);
    listenForDrags(this.grid, session, signal);

    const keys = Object.assign(keysHint(session), { id: uniqueId() });
    this.grid.element.setAttribute("aria-describedby", keys.id);
    this.grid.element.classList.toggle("read-only", !session.editable);
    const ticked = tickedBar(session, () => this.grid.active?.button.focus({ preventScroll: true }), signal);
    const notes = [this.general, remarksPanel(session, signal)];
    const foot = element("div", { class: "gallery-foot" }, keys, ticked);
    const heading = element("h2", { class: "unseen" }, _("Cards"));
    fill(root, heading, notes, this.toolbar.element, this.toolbar.summary, this.grid.element, this.nothingFound, this.invitation, foot);

    const observer = new ResizeObserver(() => root.style.setProperty("--toolbar-height", `${this.toolbar.element.offsetHeight}px`));
    observer.observe(this.toolbar.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  update() {
    const { session, grid } = this;
    const { deck } = session;
    const filters = currentFilters();
    const items = itemsOf(deck, this.rows);
    const [wasOpened, formerFilters] = [this.#opened, this.#filters];
    this.#opened = openedAmong(items)?.id ?? "";
    this.#filters = JSON.stringify(filters);
    const areFiltersNew = formerFilters !== "" && formerFilters !== this.#filters;
    if (areFiltersNew) this.#kept = "";
    if (this.#opened !== wasOpened) this.#kept = this.#ringed = this.#opened;

    const isEmpty = (deck.isEmpty || deck.cards.length === 0) && deck.looseRows.length === 0;
    const matches = filtered(isEmpty ? [] : items, session);
    const shown = withKept([...matches.keys()], isEmpty ? [] : items, this.#kept, grid.tiles.findIndex(({ item }) => item.id === this.#kept));
    this.toolbar.element.hidden = this.toolbar.summary.hidden = isEmpty;
    this.invitation.hidden = !isEmpty || deck.failure.length > 0;
    this.nothingFound.hidden = isEmpty || shown.length > 0;
    this.toolbar.update(items, shown, generalFindings(deck).length > 0);

    grid.element.style.setProperty("--face-ratio", String(deck.cardSize[0] / deck.cardSize[1]));
    grid.element.classList.toggle("two-sided", items.some((item) => item.faces.length > 1));
    grid.element.classList.toggle("wordy", items.some((item) => item.texts.length > 2));
    grid.element.classList.toggle("searched", filters.query !== "");
    const isMovable = (/** @type {Item} */ { card }) => !filters.areSet && Boolean(card && canMove(session, card));
    grid.show(shown.map((item) => ({ item, match: matches.get(item), isTicked: session.ticks.has(item.id), isMovable: isMovable(item) })));
    this.#ring(this.#ringed);

    if (areFiltersNew) this.#showFirstResults();
    if (this.#opened !== wasOpened) this.#followEditor(wasOpened);
    this.enlargement.update(items, shown);
  }

  #showFirstResults() {
    this.grid.activate(this.grid.tiles[0]);
    const hiddenBy = this.toolbar.element.getBoundingClientRect().bottom - this.toolbar.summary.getBoundingClientRect().top;
    if (hiddenBy > 0) scrollBy(0, -hiddenBy);
  }

  /**
   * Scroll to the card that the editor shows. When the editor closes, its card takes the focus back.
   * @param {string} former
   */
  #followEditor(former) {
    if (this.#opened) return this.grid.reveal(this.grid.tile(this.#opened));
    if (param("card") || param("row")) return;
    // The editor hears of the address after the gallery does.
    queueMicrotask(() => {
      const focused = document.activeElement;
      const isLost = !focused || focused === document.body || focused.getClientRects().length === 0;
      if (isLost) this.grid.reveal(this.grid.tile(former) ?? this.grid.active, { focus: true });
    });
  }

  /** @param {string} id */
  #ring(id) {
    const { button } = this.grid.tile((this.#ringed = id)) ?? {};
    const former = this.grid.element.querySelector("[aria-current]");
    if (former === button) return;
    former?.removeAttribute("aria-current");
    button?.setAttribute("aria-current", "true");
  }

  /** @param {Item} item */
  #open(item) {
    if (!this.session.editable || item.kind === "back") this.enlargement.open(item);
    else setParams(item.kind === "row" ? { row: item.id, card: null } : { card: item.id, row: null });
  }

  /**
   * With Shift, all the cards from the one that was ticked last are ticked too.
   * @param {Item} item
   * @param {boolean} isRange
   */
  #tick({ id }, isRange) {
    const ids = this.grid.tiles.map((tile) => tile.item.id);
    const [from, to] = [ids.indexOf(this.#lastTicked), ids.indexOf(id)];
    const chosen = isRange && from >= 0 ? ids.slice(Math.min(from, to), Math.max(from, to) + 1) : [id];
    this.#lastTicked = id;
    this.session.ticks.set(chosen, !this.session.ticks.has(id));
  }

  /**
   * Go round the tiles that have findings, and the findings above them.
   * @param {1 | -1} step
   */
  #goToFinding(step) {
    const { tiles } = this.grid;
    const general = generalFindings(this.session.deck);
    const stops = tiles.flatMap(({ item }, place) => (item.findings.length > 0 ? [place] : []));
    if (general.length > 0) stops.unshift(-1);
    const here = tiles.findIndex(({ item }) => item.id === this.#ringed);
    const next = step > 0 ? (stops.find((place) => place > here) ?? stops[0]) : (stops.findLast((place) => place < here) ?? stops.at(-1));
    if (next === undefined) return announce(_("There is nothing left to look at."));
    const tile = tiles[next];
    if (tile && this.session.editable) this.#open(tile.item);
    this.#ring(tile?.item.id ?? "");
    if (tile) this.grid.reveal(tile);
    else this.general.scrollIntoView({ block: "nearest" });
    const messages = (tile?.item.findings ?? general.slice(0, 1)).map(({ message }) => message);
    announce([tile && `${titleOf(tile.item)}.`, ...messages].filter(Boolean).join(" "));
  }
}

/**
 * Return the item that the address opens in the editor. A row may be on a card.
 * @param {Item[]} items
 */
function openedAmong(items) {
  const [card, row] = [param("card"), param("row")];
  if (card) return items.find((item) => item.id === card);
  return row ? items.find((item) => item.id === row || item.card?.rows.includes(row)) : undefined;
}

/**
 * @param {Item[]} shown
 * @param {Item[]} items
 * @param {string} id
 * @param {number} place Where its tile stands now, or -1.
 */
function withKept(shown, items, id, place) {
  const kept = items.find((item) => item.id === id);
  return !kept || shown.includes(kept) ? shown : shown.toSpliced(Math.max(0, place), 0, kept);
}

/** @param {DeckSession} session */
function invitation({ editable }) {
  if (!editable) return emptyState("table", _("There is no card yet"), _("Fill in your spreadsheet and save it: its cards will appear here."));
  const add = button(_("Write the first card"), () => setParams({ card: "new", row: null }), { icon: "add", kind: "primary large" });
  return emptyState("cards", _("Your deck is waiting for its first card"), _("Type its words, and see it take shape. cardgen checks it as you write."), add);
}
