// One row of the form: its fields, its findings, and the line that stands for it while it is folded.

import { element, fill, uniqueId } from "../dom.js";
import { _, counted } from "../language.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { menuButton } from "../ui/menus.js";
import { ChoiceField, TextField } from "./fields.js";
import { FindingsView } from "./findings.js";
import { keptParts, placeChildren } from "./parts.js";
import { PictureField } from "./picture_field.js";

/** @typedef {import("../types.js").Finding} Finding */
/** @typedef {import("./types.js").Item} Item */

const FIELD_VIEWS = { line: TextField, prose: TextField, word: TextField, choice: ChoiceField, picture: PictureField };

export class ItemView {
  /** @type {Map<string, TextField | ChoiceField | PictureField>} */
  #fields = new Map();
  /** @type {Item | undefined} */
  #item;
  #row;
  #context;
  #onPause;
  #findings;
  #badge = element("span", { class: "editor-badge" });
  #words = element("span", { class: "grow truncated" });
  #flag = element("span", { class: "editor-flag" });
  #list = element("div", { class: "editor-fields" });
  #waived = element("span", { class: "quiet grow" });

  /**
   * @param {string} row
   * @param {import("./types.js").Context} context
   * @param {() => void} onPause It is called when findings that were held back may be shown.
   */
  constructor(row, context, onPause) {
    this.#row = row;
    this.#context = context;
    this.#onPause = onPause;
    this.#findings = new FindingsView(context.session);
    const again = button(_("Check again"), () => context.act("check-again", row), { kind: "plain small" });
    this.waivers = element("div", { class: "editor-waived row" }, icon("check"), this.#waived, again);
    this.body = element("div", { class: "editor-open stack tight", id: uniqueId() }, this.#list, this.#findings.element, this.waivers);
    const open = () => {
      context.choose(row);
      this.focus();
    };
    this.summary = element("button", { type: "button", class: "editor-summary", "aria-controls": this.body.id, onclick: open }, this.#badge, " ", this.#words, this.#flag);
    this.head = element("div", { class: "editor-head" }, this.summary);
    this.element = element("li", { class: "editor-item" }, this.head, this.body);
    this.body.addEventListener("focusin", () => context.choose(row));
    // A finding that appeared under the pointer, between its press and its release, would take the click.
    this.element.addEventListener("focusout", () => setTimeout(onPause, 250));
  }

  /**
   * @param {Item} item
   * @param {boolean} isCurrent
   */
  show(item, isCurrent) {
    this.#item = item;
    const make = (/** @type {string} */ _key, /** @type {number} */ index) =>
      new FIELD_VIEWS[item.fields[index].kind](this.#row, item.fields[index], this.#context, this.#onPause);
    this.#fields = keptParts(this.#fields, item.fields.map(({ name }) => name), make);
    for (const field of item.fields) this.#fields.get(field.name)?.show(field, isCurrent);
    placeChildren(this.#list, [...this.#fields.values()].map((field) => field.element));

    const [title, text] = item.summary;
    this.element.classList.toggle("folding", item.summary.length > 0);
    this.summary.hidden = item.summary.length === 0;
    this.#badge.textContent = item.badge;
    fill(this.#words, element("strong", {}, title || (!text && _("To be written"))), " ", element("span", { class: "quiet" }, text));
    this.summary.ariaLabel = `${item.label}, ${title}. ${text}`;
    if (item.actions.length > 0 && this.head.children.length === 1) this.head.append(this.#makeTools(item));
    this.head.hidden = item.actions.length === 0;
    this.waivers.hidden = item.waivers === 0;
    this.#waived.textContent = counted("{count} point is ignored here.", "{count} points are ignored here.", item.waivers);
  }

  /** @param {Item} item */
  #makeTools({ actions: [first, ...others], label }) {
    const run = (/** @type {string} */ name) => this.#context.act(name, this.#row);
    if (others.length === 0 && !label) return iconButton(first.icon, first.label, () => run(first.name));
    return menuButton(_("More for this riddle"), () =>
      (this.#item?.actions ?? []).map(({ name, label, icon }) => ({ label, icon, danger: icon === "bin", action: () => run(name) })),
    );
  }

  /** @param {boolean} isChosen */
  setChosen(isChosen) {
    this.body.hidden = !isChosen && !this.summary.hidden;
    this.element.classList.toggle("chosen", isChosen);
    this.summary.ariaExpanded = String(isChosen);
  }

  /** @param {Finding[]} findings */
  showFindings(findings) {
    const fields = [...this.#fields.values()];
    const fieldOf = (/** @type {Finding} */ { column }) => fields.find(({ field }) => field.columns.includes(column ?? ""));
    // While she writes a row, what it still lacks is no fault.
    const isHere = this.body.contains(document.activeElement);
    const isUnderWay = isHere && fields.some((field) => field instanceof TextField && field.isTouched);
    const isBlank = isHere && this.texts().every((text) => !text.value);
    const due = findings.filter((found) => !isBlank && !(isUnderWay && found.code === "missing-value"));
    for (const field of fields) field.showFindings(due.filter((found) => fieldOf(found) === field));
    this.#findings.show(due.filter((found) => !fieldOf(found)));

    const tone = ["error", "warning"].find((severity) => findings.some((found) => found.severity === severity));
    this.#flag.className = `editor-flag ${tone ?? ""}`;
    fill(this.#flag, tone && icon(tone === "error" ? "error" : "warning"));
    this.summary.ariaDescription = tone ? findings[0].message : null;
  }

  texts() {
    return [...this.#fields.values()].flatMap((field) => (field instanceof TextField ? [field.control] : []));
  }

  /** @param {string | null} [column] */
  focus(column) {
    const fields = [...this.#fields.values()];
    const named = fields.find(({ field }) => field.columns.includes(column ?? ""));
    const needy = fields.find((field) => field instanceof TextField && !field.control.value) ?? fields.find(({ findings }) => findings.shown.length > 0);
    (named ?? needy ?? fields[0])?.control.focus({ preventScroll: true });
    this.element.scrollIntoView({ block: "nearest" });
  }
}
