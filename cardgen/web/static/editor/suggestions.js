// Words that could stand in a field. They are asked for only when she wants them.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { button } from "../ui/controls.js";

export class Suggestions {
  #seed = 0;
  #label = element("span");
  #ask;
  #session;
  element = element("div", { class: "editor-suggestions row", role: "group", "aria-label": _("Suggestions"), hidden: true });

  /**
   * @param {string} row
   * @param {string} field
   * @param {import("./types.js").Context} context
   */
  constructor(row, field, { session, suggest }) {
    this.#session = session;
    this.#ask = () => suggest(row, field, this.#seed++);
    this.opener = button("", () => (this.element.hidden ? this.#open() : this.#close()), { icon: "sparkle", kind: "plain small", "aria-expanded": "false" });
    this.opener.append(this.#label);
    this.element.onkeydown = (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.#close();
    };
  }

  /** @param {string} label */
  setLabel(label) {
    this.#label.textContent = label;
  }

  async #open() {
    const options = await this.#ask();
    const choices = options.map(({ label, hint, changes }) => {
      const onclick = () => {
        this.#close();
        this.#session.edit(changes);
      };
      return element("button", { type: "button", class: "chip info", lang: "fr", onclick }, label, hint && element("span", { class: "hint" }, hint));
    });
    const none = element("p", { class: "quiet", role: "status" }, _("No other word suits this deck."));
    fill(this.element, options.length > 0 ? [...choices, button(_("More ideas"), () => this.#open(), { kind: "plain small" })] : none);
    this.element.hidden = false;
    this.opener.ariaExpanded = "true";
    choices[0]?.focus();
  }

  #close() {
    if (this.element.contains(document.activeElement)) this.opener.focus();
    this.element.hidden = true;
    this.opener.ariaExpanded = "false";
  }
}
