// The fields that take text or a choice. Every key is saved, and Python turns it into cells.

import { element, fill, uniqueId } from "../dom.js";
import { insertText } from "./actions.js";
import { FindingsView } from "./findings.js";
import { Letters } from "./letters.js";
import { Suggestions } from "./suggestions.js";

/** @typedef {import("../types.js").Finding} Finding */
/** @typedef {import("./types.js").Context} Context */
/** @typedef {import("./types.js").Field} Field */

// After this long without a key, a word is taken to be finished.
const PAUSE_MS = 1500;

/** @template {HTMLElement} Control */
export class FieldView {
  /** This many of its changes are not yet shown by the deck. */
  unsaved = 0;

  /**
   * @param {string} row
   * @param {Field} field
   * @param {Context} context
   * @param {Control} control
   */
  constructor(row, field, context, control) {
    this.row = row;
    this.field = field;
    this.context = context;
    this.control = control;
    this.findings = new FindingsView(context.session);
    this.element = element("div", { class: "editor-field", "data-kind": field.kind });
    control.id = uniqueId();
    control.setAttribute("aria-describedby", this.findings.element.id);
    this.label = element("label", { for: control.id }, field.label);
  }

  /**
   * @param {{text?: string, letter?: number, grey?: number, span?: number[]}} given
   * @param {import("../types.js").Change[]} [before] These are made first, in the same step.
   */
  async save(given, before = []) {
    const { row, field } = this;
    const typing = "text" in given && before.length === 0 ? `${row} ${field.name}` : undefined;
    this.unsaved += 1;
    await this.context.session.edit([...before, { do: "fill", row, field: field.name, ...given }], { typing });
    this.unsaved -= 1;
  }

  /** @param {Finding[]} findings */
  showFindings(findings) {
    this.findings.show(findings);
    if (!(this.control instanceof HTMLButtonElement)) this.control.ariaInvalid = String(findings.some(({ severity }) => severity === "error"));
  }
}

/** @extends {FieldView<HTMLInputElement | HTMLTextAreaElement>} */
export class TextField extends FieldView {
  /** She has typed in it. */
  isTouched = false;
  #pause = 0;
  #isComposing = false;
  #hint = element("span", { class: "hint" });

  /**
   * @param {string} row
   * @param {Field} field
   * @param {Context} context
   * @param {() => void} onPause
   */
  constructor(row, field, context, onPause) {
    const isProse = field.kind === "prose";
    const attributes = { lang: "fr", autocomplete: "off", spellcheck: "false", enterkeyhint: "next", value: field.value };
    super(row, field, context, isProse ? element("textarea", { ...attributes, rows: 2 }) : element("input", { ...attributes, autocapitalize: "off", autocorrect: "off" }));
    const { control } = this;
    this.letters = field.kind === "word" ? new Letters((given) => this.save(given)) : null;
    this.suggestions = field.suggests ? new Suggestions(row, field.name, context) : null;
    const top = element("div", { class: "editor-label" }, this.label, this.#hint, this.suggestions?.opener);
    fill(this.element, top, control, this.suggestions?.element, this.letters?.element, this.findings.element);

    control.oninput = () => {
      this.isTouched = true;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => {
        this.#pause = 0;
        onPause();
      }, PAUSE_MS);
      this.save({ text: control.value });
    };
    control.onpaste = (event) => this.#paste(event);
    control.addEventListener("compositionstart", () => (this.#isComposing = true));
    control.addEventListener("compositionend", () => (this.#isComposing = false));
  }

  /**
   * @param {Field} field
   * @param {boolean} isCurrent If not, the deck has changed since this was described.
   */
  show(field, isCurrent) {
    const { control } = this;
    this.field = field;
    this.#hint.textContent = field.hint;
    this.letters?.show(field);
    this.suggestions?.setLabel(field.suggests);
    if (!isCurrent || this.unsaved > 0 || this.#isComposing || control.value === field.value) return;
    const fromEnd = control.value.length - (control.selectionEnd ?? 0);
    control.value = field.value;
    const caret = Math.max(0, field.value.length - fromEnd);
    if (document.activeElement === control) control.setSelectionRange(caret, caret);
  }

  /**
   * A new finding about the word that she is in the middle of waits until she pauses or leaves.
   * @override
   * @param {Finding[]} findings
   */
  showFindings(findings) {
    const { control } = this;
    const isTyping = this.#pause !== 0 && document.activeElement === control;
    const word = /[\p{L}\p{M}]*$/u.exec(control.value.slice(0, control.selectionEnd ?? 0))?.[0].toLowerCase() ?? "";
    const isUnfinished = (/** @type {Finding} */ { message }) =>
      this.field.kind !== "prose" || (word !== "" && message.toLowerCase().split(/[^\p{L}\p{M}]+/u).includes(word));
    const isShown = (/** @type {Finding} */ { message }) => this.findings.shown.some((shown) => shown.message === message);
    super.showFindings(findings.filter((found) => !isTyping || isShown(found) || !isUnfinished(found)));
  }

  /**
   * Several lines or cells may be several rows, which Python decides.
   * @param {ClipboardEvent} event
   */
  async #paste(event) {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    if (await this.context.act("paste", this.row, { field: this.field.name, text })) return;
    insertText(this.control, this.field.kind === "prose" ? text : text.replace(/\s+/g, " "));
  }
}

/** @extends {FieldView<HTMLSelectElement>} */
export class ChoiceField extends FieldView {
  #options = "";

  /**
   * @param {string} row
   * @param {Field} field
   * @param {Context} context
   */
  constructor(row, field, context) {
    super(row, field, context, element("select"));
    this.control.onchange = () => this.save({ text: this.control.value });
    fill(this.element, this.label, this.control, this.findings.element);
  }

  /**
   * @param {Field} field
   * @param {boolean} isCurrent
   */
  show(field, isCurrent) {
    this.field = field;
    if (this.#options && (!isCurrent || this.unsaved > 0)) return;
    if (this.#options !== JSON.stringify(field.options)) {
      this.#options = JSON.stringify(field.options);
      fill(this.control, field.options.map(([value, label]) => Object.assign(element("option", {}, label), { value })));
    }
    this.control.value = field.value;
  }
}
