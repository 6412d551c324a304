// The controls read and write the deck's settings through this.

import { call, encoded } from "../api.js";

/** @typedef {import("./types.js").Setting} Setting */
/** @typedef {import("../types.js").Change} Change */

export class Values {
  /** @type {import("./types.js").Waiver[]} */
  waived = [];
  /** The form that the controls hold describes this version of the deck. */
  formVersion = "";

  /**
   * @param {import("../deck/session.js").DeckSession} session
   * @param {() => void} showAll It makes every control show the deck again.
   */
  constructor(session, showAll) {
    this.session = session;
    this.showAll = showAll;
  }

  /** Tell whether the form is as recent as the deck, with no edit on its way. */
  get isSettled() {
    return this.session.saving === "saved" && this.formVersion === this.session.deck.version;
  }

  /** @param {Setting} setting */
  of(setting) {
    return setting.imposed ?? this.session.deck.settings[setting.name] ?? setting.default;
  }

  /**
   * Save one setting. Values that follow one another faster than the deck is checked are saved as one.
   * @param {string} name
   * @param {unknown} value Null goes back to the usual one.
   */
  set(name, value) {
    return this.edit([{ do: "settings", values: { [name]: value } }], { typing: name });
  }

  /**
   * @param {Change[]} changes
   * @param {{typing?: string, done?: string}} [options]
   */
  async edit(changes, options) {
    // A change that is refused, or declined for a deck that cannot be edited, must leave its control.
    if (!(await this.session.edit(changes, options))) this.showAll();
  }

  /**
   * Keep a file in the deck for a setting. This is refused if the setting cannot use it.
   * @param {string} setting
   * @param {File} file
   */
  async useFile(setting, file) {
    const content = await encoded(file);
    const { name, values } = await call("settings_file", { key: this.session.key, setting, name: file.name, content });
    await this.edit([{ do: "file", name, content }, { do: "settings", values }]);
  }

  /**
   * On a deck that cannot be edited, the first key offers a copy, and changes nothing in it.
   * @param {HTMLElement} input
   */
  guardTyping(input) {
    input.addEventListener("beforeinput", (event) => {
      if (this.session.editable) return;
      event.preventDefault();
      this.edit([]);
    });
  }
}
