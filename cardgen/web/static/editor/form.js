// Shows the form that Python describes. Its parts are kept and updated, so that the focus and the caret stay.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { button } from "../ui/controls.js";
import { FindingsView } from "./findings.js";
import { ItemView } from "./item.js";
import { keptParts, placeChildren } from "./parts.js";

/** @typedef {import("./types.js").Context} Context */
/** @typedef {import("./types.js").Section} Section */

export class FormView {
  /** @type {Map<string, SectionView>} */
  #sections = new Map();
  /** @type {Map<string, ItemView>} */
  #items = new Map();
  /** @type {string[]} */
  #cardColumns = [];
  /** @type {import("../types.js").Card | undefined} */
  #card;
  #row = "";
  #context;
  #findings;
  #list = element("div", { class: "stack" });
  #note = element("p", { class: "quiet" });

  /** @param {Context} context */
  constructor(context) {
    this.#context = { ...context, choose: (/** @type {string} */ row) => this.#choose(row) };
    this.tellChoice = context.choose;
    this.#findings = new FindingsView(context.session);
    this.element = element("div", { class: "stack" }, this.#list, this.#findings.element, this.#note);
  }

  rows() {
    return [...this.#items.keys()];
  }

  /**
   * @param {import("./types.js").Form} form
   * @param {string} row
   * @param {string} version The form describes this version of the deck.
   */
  show(form, row, version) {
    this.#keepingFocus(() => {
      const items = form.sections.flatMap((section) => section.items);
      const isCurrent = version === this.#context.session.deck.version;
      const onPause = () => this.showFindings(this.#card);
      this.#items = keptParts(this.#items, items.map((item) => item.row), (id) => new ItemView(id, this.#context, onPause));
      for (const item of items) this.#items.get(item.row)?.show(item, isCurrent);
      this.#sections = keptParts(this.#sections, form.sections.map(({ name }) => name), (name) => new SectionView(name));
      for (const section of form.sections) {
        const add = () => section.add && this.#context.act(section.add.name, this.#row);
        this.#sections.get(section.name)?.show(section, section.items.flatMap((item) => this.#items.get(item.row)?.element ?? []), add);
      }
      placeChildren(this.#list, [...this.#sections.values()].map((section) => section.element));
      this.#cardColumns = form.columns;
      this.#note.textContent = form.note;
      this.#note.hidden = !form.note;
      this.#choose(row);
    });
  }

  /** @param {import("../types.js").Card | undefined} card */
  showFindings(card) {
    this.#card = card;
    const loose = this.#context.session.deck.findings.filter(({ rowId }) => this.#items.has(rowId ?? ""));
    const all = [...(card?.findings ?? []), ...loose];
    const ofCard = all.filter(({ rowId, column }) => !this.#items.has(rowId ?? "") || this.#cardColumns.includes(column ?? ""));
    this.#keepingFocus(() => {
      for (const [row, item] of this.#items) item.showFindings(all.filter((found) => found.rowId === row && !ofCard.includes(found)));
      this.#findings.show(ofCard);
    });
  }

  /**
   * Open a row, and give the focus to the field of a column, or else to the first that needs it.
   * @param {string} row
   * @param {string | null} [column]
   */
  focus(row, column) {
    this.#choose(row);
    this.#items.get(row)?.focus(column);
  }

  /**
   * Return the text field that follows another in one row.
   * @param {Element} input
   * @param {string} row
   */
  textAfter(input, row) {
    const texts = this.#items.get(row)?.texts() ?? [];
    return texts[texts.findIndex((text) => text === input) + 1];
  }

  /** @param {Element} input */
  focusTextAfter(input) {
    const [text, rows] = [this.textAfter(input, this.#row), this.rows()];
    if (text) text.focus();
    else this.focus(rows[rows.indexOf(this.#row) + 1] ?? this.#row);
  }

  /** @param {string} row */
  #choose(row) {
    this.#row = row;
    this.tellChoice(row);
    for (const [id, item] of this.#items) item.setChosen(id === row);
  }

  /**
   * An element that is moved loses the focus, and one that is removed hands it to its field or its row.
   * @param {() => void} change
   */
  #keepingFocus(change) {
    const focused = document.activeElement;
    const around = focused?.closest(".editor-field");
    const field = around?.querySelector("input, textarea, select") ?? around?.querySelector("button");
    const hadFocus = this.element.contains(focused);
    change();
    if (!hadFocus || document.activeElement === focused) return;
    const left = [focused, field].find((each) => each?.isConnected && each.getClientRects().length > 0);
    if (left instanceof HTMLElement) left.focus();
    else this.#items.get(this.#row)?.focus();
  }
}

class SectionView {
  #title = element("h3", { class: "grow" });
  #meter = element("meter", { min: 0, max: 1, high: 0.9, optimum: 0, "aria-label": _("Room used on the card") });
  #words = element("span");
  #room = element("span", { class: "editor-room quiet" }, this.#words, this.#meter);
  #head = element("div", { class: "row" }, this.#title, this.#room);
  #items = element("ul", { class: "editor-items" });
  /** @type {() => unknown} */
  #onAdd = () => null;
  /** @type {HTMLButtonElement | undefined} */
  #add;

  /** @param {string} name */
  constructor(name) {
    this.element = element("div", { class: "editor-section stack tight", role: "group", "data-name": name }, this.#head, this.#items);
  }

  /**
   * @param {Section} section
   * @param {HTMLElement[]} items
   * @param {() => unknown} onAdd
   */
  show({ title, room, add }, items, onAdd) {
    this.#title.textContent = title;
    this.#title.hidden = !title;
    this.element.ariaLabel = title || null;
    this.#head.hidden = !title && !room;
    this.#room.hidden = !room;
    this.#room.classList.toggle("error", (room?.share ?? 0) > 1);
    this.#words.textContent = room?.words ?? "";
    this.#meter.value = room?.share ?? 0;
    placeChildren(this.#items, items);
    this.#onAdd = onAdd;
    if (add) this.#add ??= this.element.appendChild(button(add.label, () => this.#onAdd(), { icon: add.icon, kind: "plain small" }));
    if (this.#add) this.#add.hidden = !add;
  }
}
