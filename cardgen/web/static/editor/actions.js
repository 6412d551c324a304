// Python works out what a button of the form changes. The changes are then saved like any other edit.

import { call } from "../api.js";
import { element, isTextField } from "../dom.js";
import { _ } from "../language.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";

/** @typedef {import("./types.js").Outcome} Outcome */

export class Actions {
  /** An action is changing the deck, and will show the form itself. */
  isChanging = false;
  #editor;
  #turn = Promise.resolve(false);
  #waiting = 0;
  #typedAhead = "";

  /** @param {import("./editor.js").Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    // What is typed while a new row is being added is meant for that row.
    editor.root.addEventListener("beforeinput", (event) => {
      if (this.#waiting === 0 || event.inputType !== "insertText") return;
      event.preventDefault();
      this.#typedAhead += event.data ?? "";
    });
    editor.root.addEventListener("keydown", (event) => {
      if (this.#waiting === 0 || event.key !== "Enter" || !isTextField(event.target)) return;
      event.preventDefault();
      this.#typedAhead += "\n";
    }, { capture: true });
  }

  /** @returns {import("../ui/menus.js").MenuItem[]} */
  ofCard() {
    const { form, row } = this.#editor;
    return (form?.actions ?? []).map(({ name, label, icon }) => ({ label, icon, danger: icon === "bin", action: () => this.run(name, row) }));
  }

  /**
   * Each action waits for the one before it, since it starts from what that one left.
   * @type {import("./types.js").Context["act"]}
   */
  run(action, row, more = {}) {
    this.#waiting += 1;
    const work = async () => {
      try {
        const { outcome, options } = await this.#ask({ action, row, ...more });
        const chosen = options ? await chooseAmong(options) : outcome;
        if (chosen) await this.#take(chosen, row);
        return Boolean(chosen);
      } finally {
        this.#waiting -= 1;
        if (this.#waiting === 0) this.#typeAhead();
      }
    };
    return (this.#turn = this.#turn.then(work, work));
  }

  /** @type {import("./types.js").Context["suggest"]} */
  async suggestions(row, field, seed) {
    return (await this.#ask({ action: "suggest", row, field, seed })).options ?? [];
  }

  /**
   * @param {object} request
   * @returns {Promise<{outcome?: Outcome | null, options?: Outcome[]}>}
   */
  async #ask(request) {
    const { session } = this.#editor;
    if (session.saving !== "saved") await session.saved();
    return call("form_action", { key: session.key, look: session.look, ...request });
  }

  /**
   * @param {Outcome} outcome
   * @param {string | null} from The action was asked of this row.
   */
  async #take({ changes, row, done }, from) {
    const editor = this.#editor;
    this.isChanging = true;
    try {
      const saved = changes.length === 0 || (await editor.session.edit(changes, { done }));
      if (editor.signal.aborted) return;
      await (saved && row && row !== from ? editor.show(row, editor.card) : editor.reload());
      if (saved && row === from && changes.length === 0 && row) editor.view.focus(row);
    } finally {
      this.isChanging = false;
    }
  }

  #typeAhead() {
    // An Enter may add one more row, and the rest then waits again.
    while (this.#typedAhead && this.#waiting === 0) {
      const text = this.#typedAhead.split("\n")[0] || "\n";
      const input = /** @type {HTMLInputElement} */ (document.activeElement);
      this.#typedAhead = this.#typedAhead.slice(text.length);
      if (text === "\n") input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
      else if (isTextField(input)) insertText(input, text);
    }
  }
}

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 * @param {string} text
 */
export function insertText(input, text) {
  input.setRangeText(text, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * @param {Outcome[]} options
 * @returns {Promise<Outcome | undefined>}
 */
function chooseAmong(options) {
  const choices = options.map(({ label, hint }, index) => {
    const choice = button(label, () => dialog.close(String(index)), { autofocus: index === 0 });
    choice.append(element("span", { class: "hint" }, hint));
    return choice;
  });
  const body = options.length > 0 ? element("div", { class: "editor-targets" }, choices) : element("p", {}, _("No other card can take it yet."));
  const dialog = openDialog({ title: _("Move to which card?"), body });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue ? options[Number(dialog.returnValue)] : undefined)));
}
