// A word's letters are buttons. Clicking one marks the grapheme, or greys a silent letter.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { placeChildren } from "./parts.js";

/** @typedef {{letter?: number, grey?: number, span?: number[]}} Click */

export class Letters {
  #isGreying = false;
  /** @type {import("./types.js").Field | undefined} */
  #field;
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  /** @type {HTMLButtonElement[]} */
  #offers = [];
  #send;
  #row = element("div", { class: "editor-letters", role: "toolbar", lang: "fr" });
  #offered = element("span", { class: "row" });
  #hint = element("span", { class: "hint grow" });
  #greying = element("button", { type: "button", class: "chip", onclick: () => this.#toggleGreying() }, _("Silent letters"));
  element = element("div", { class: "stack tight" }, this.#row, element("div", { class: "editor-marks row" }, this.#offered, this.#hint, this.#greying));

  /** @param {(click: Click) => unknown} send */
  constructor(send) {
    this.#send = send;
    this.#row.onkeydown = (event) => {
      const usable = this.#buttons.filter((letter) => !letter.disabled);
      const at = usable.findIndex((letter) => letter === event.target);
      const next = { ArrowLeft: Math.max(0, at - 1), ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
      if (next === undefined || event.altKey) return;
      event.preventDefault();
      usable.at(next)?.focus();
    };
    this.#row.addEventListener("focusin", ({ target }) => this.#makeReachable(target));
  }

  /** @param {import("./types.js").Field} field */
  show(field) {
    this.#field = field;
    const { letters, offers } = field;
    this.#buttons = letters.map(([letter, state], index) => {
      const onclick = () => this.#send(this.#isGreying ? { grey: index } : { letter: index });
      const made = this.#buttons[index] ?? element("button", { type: "button", onclick });
      made.textContent = letter;
      made.className = state;
      made.disabled = !/\p{L}/u.test(letter);
      made.ariaPressed = String(state.includes(this.#isGreying ? "grey" : "marked"));
      return made;
    });
    placeChildren(this.#row, this.#buttons);
    const isMarked = (/** @type {number} */ index) => Boolean(letters[index]?.[1].includes("marked"));
    const first = this.#buttons.find((_letter, index) => isMarked(index)) ?? this.#buttons.find((letter) => !letter.disabled);
    this.#makeReachable(this.#row.contains(document.activeElement) ? document.activeElement : first);

    this.#offers = offers.map(([grapheme, start, end], index) => {
      const made = this.#offers[index] ?? element("button", { type: "button", class: "chip" });
      fill(made, grapheme);
      made.ariaLabel = _("Mark {marked}", { marked: grapheme });
      made.ariaPressed = String(letters.every((_letter, at) => isMarked(at) === (start <= at && at < end)));
      made.onclick = () => this.#send({ span: [start, end] });
      return made;
    });
    placeChildren(this.#offered, this.#offers);
    this.#offered.hidden = offers.length === 0 || this.#isGreying;
    this.element.classList.toggle("editor-wordless", letters.length === 0);
    this.#greying.ariaPressed = String(this.#isGreying);
    const hint = this.#isGreying ? _("Click the letters to print in grey.") : _("Click the letters that make the sound.");
    this.#row.ariaLabel = `${field.label}. ${hint}`;
    this.#hint.textContent = this.#isGreying || (offers.length === 0 && !letters.some((_letter, index) => isMarked(index))) ? hint : "";
  }

  #toggleGreying() {
    this.#isGreying = !this.#isGreying;
    if (this.#field) this.show(this.#field);
  }

  /**
   * Tab stops at one letter, and the arrow keys reach the others.
   * @param {unknown} reachable
   */
  #makeReachable(reachable) {
    for (const letter of this.#buttons) letter.tabIndex = letter === reachable ? 0 : -1;
  }
}
