// The dialog in which a deck is shown before it is made. A list and a lesson each bring their own controls.

import { Refusal } from "../api.js";
import { element, fill, withMarks } from "../dom.js";
import { _, counted } from "../language.js";
import { deckAddress, go } from "../router.js";
import { button, field, notice, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { findingList } from "../ui/findings.js";
import { icon } from "../ui/icons.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {import("./types.js").Outcome} Outcome */

const LONGEST_TITLE = 80;
const MOST_LOOSE_SHOWN = 30;

export class Review {
  #asked = 0;
  /** @type {Promise<unknown>} */
  #updating = Promise.resolve();
  #canMake = false;
  #hasOwnTitle = false;

  /**
   * @param {string} heading
   * @param {Child[]} body
   * @param {(title: string) => Promise<{key: string}>} make It makes the deck, which is then opened.
   */
  constructor(heading, body, make) {
    this.title = element("input", { maxlength: LONGEST_TITLE, autocomplete: "off" });
    this.title.oninput = () => (this.#hasOwnTitle = this.title.value !== "");
    this.title.onkeydown = (event) => event.key === "Enter" && !event.isComposing ? this.confirm.click() : undefined;
    this.count = element("p", { class: "start-count", role: "status" });
    // What is left aside is told below the cards, where a small screen does not show it.
    this.loose = button("", () => this.dialog.querySelector(".start-loose")?.scrollIntoView({ block: "center" }), { kind: "small plain", hidden: true });
    this.problem = element("div", { role: "alert", hidden: true });
    const action = async () => {
      await this.#updating;
      if (!this.#canMake) return;
      const { key } = await make(this.title.value);
      this.dialog.close();
      go(deckAddress(key));
    };
    this.confirm = button(_("Make my deck"), action, { kind: "primary", disabled: true });
    const actions = [field(_("Title printed on the cards"), this.title), this.loose, this.count, this.confirm];
    this.dialog = openDialog({ title: heading, body: [...body, this.problem], actions, wide: true });
    this.dialog.classList.add("start-review");
    this.closed = new Promise((resolve) => this.dialog.addEventListener("close", resolve));
  }

  /**
   * Ask for a preview, and show it unless a later one has been asked for meanwhile.
   * @template Preview
   * @param {() => Promise<Preview>} ask
   * @param {(preview: Preview | null) => void} show It is given null after a refusal.
   */
  update(ask, show) {
    const turn = ++this.#asked;
    const isLatest = () => turn === this.#asked && this.dialog.open;
    this.dialog.classList.add("start-busy");
    // One request at a time, so that quick changes do not pile up work that nobody will see.
    this.#updating = this.#updating.then(async () => {
      if (!isLatest()) return;
      try {
        const preview = await ask();
        if (isLatest()) this.#show(() => show(preview));
      } catch (failure) {
        if (!(failure instanceof Refusal)) reportError(failure);
        else if (isLatest()) this.#show(() => show(null), failure);
      }
    });
  }

  /**
   * @param {() => void} draw
   * @param {Refusal} [refusal]
   */
  #show(draw, refusal) {
    this.dialog.classList.remove("start-busy");
    this.sumUp(null);
    draw();
    this.problem.hidden = !refusal;
    if (!refusal) return;
    fill(this.problem, refusal.findings.length > 0 ? findingList(refusal.findings.slice(0, 5)) : notice("error", refusal.message));
    this.problem.scrollIntoView({ block: "nearest" });
  }

  /**
   * Say how large the deck would be. Null tells that none can be made.
   * @param {Outcome | null} outcome
   */
  sumUp(outcome) {
    this.#canMake = outcome !== null;
    this.confirm.disabled = !outcome;
    this.loose.hidden = !outcome?.loose.length;
    if (!outcome) return fill(this.count);
    fill(this.loose, icon("warning"), counted("{count} on no card", "{count} on no card", outcome.loose.length));
    const { cards, items, pairs } = outcome;
    const content = pairs.length > 0 ? counted("{count} word", "{count} words", items) : counted("{count} riddle", "{count} riddles", items);
    const total = cards > 0 ? counted("{count} card", "{count} cards", cards) : _("No card yet");
    fill(this.count, element("strong", {}, total), " ", cards > 0 && element("span", { class: "quiet" }, content));
    this.suggestTitle(outcome.title);
  }

  /** @param {string} title It does not replace one that the user has typed. */
  suggestTitle(title) {
    if (!this.#hasOwnTitle) this.title.value = title;
  }
}

/**
 * Replace an element's content, and keep the focus and the scroll of the parts that have a `data-part`.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function refill(parent, ...children) {
  const parts = () => [...parent.querySelectorAll("[data-part]")];
  const before = new Map(
    parts().map((part) => [part.getAttribute("data-part"), { top: part.scrollTop, left: part.scrollLeft, hasFocus: part === document.activeElement }]),
  );
  fill(parent, ...children);
  for (const part of parts()) {
    const { top, left, hasFocus } = before.get(part.getAttribute("data-part")) ?? {};
    part.scrollTo({ top, left });
    if (hasFocus && part instanceof HTMLElement) part.focus({ preventScroll: true });
  }
}

/**
 * Name the controls in an element for `refill`.
 * @template {HTMLElement} Made
 * @param {string} name
 * @param {Made} made
 */
export function named(name, made) {
  const controls = made.matches("button, select") ? [made] : made.querySelectorAll("input");
  controls.forEach((control, index) => control.setAttribute("data-part", `${name} ${index}`));
  return made;
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} content
 */
export function section(title, ...content) {
  return element("section", { class: "stack tight" }, element("h3", {}, title), ...content);
}

/**
 * Show the cards' words, and what was left aside.
 * @param {Outcome} outcome
 * @param {{keepsLoose?: boolean}} choices The switch for the loose rows writes here.
 * @param {Child} [action] It stands beside the cards.
 */
export function outcomeParts({ pairs, loose, faultyRows }, choices, action) {
  const cards = pairs.map((words) => element("li", {}, words.map((word) => element("span", {}, withMarks(word)))));
  const strip = element("ol", { class: "start-cards", tabindex: 0, "aria-label": _("The cards’ words"), "data-part": "cards" }, cards);
  const names = loose.slice(0, MOST_LOOSE_SHOWN).join(", ") + (loose.length > MOST_LOOSE_SHOWN ? "…" : "");
  const leftAside = counted("This is on no card: {names}.", "These are on no card: {names}.", loose.length, { names });
  const keep = toggle(_("Keep them aside, unprinted"), choices.keepsLoose ?? true, (keeps) => (choices.keepsLoose = keeps));
  return [
    cards.length > 0 && element("section", { class: "stack tight" }, element("div", { class: "row spread" }, element("h3", {}, _("The cards’ words")), action), strip),
    loose.length > 0 && element("div", { class: "start-loose" }, notice("warning", leftAside, named("loose", keep))),
    faultyRows > 0 && notice("warning", counted("{count} row needs mending. It stays in the deck, where you can mend it.", "{count} rows need mending. They stay in the deck, where you can mend them.", faultyRows)),
  ];
}

/** @param {Outcome} outcome */
export function remarksPart({ remarks }) {
  const items = remarks.map((remark) => element("li", {}, withMarks(remark)));
  return items.length > 0 && section(_("What cardgen worked out"), element("ul", { class: "start-remarks" }, items));
}
