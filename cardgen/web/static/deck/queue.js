// Edits wait here until they are saved. They are sent one at a time, in order, and none is ever dropped in silence.

import { call, Refusal } from "../api.js";
import { remember, remembered } from "../storage.js";

/** @typedef {import("../types.js").Change} Change */
/** @typedef {import("../types.js").Saved} Saved */

/**
 * @typedef {object} Step
 * @property {"edit" | "undo" | "redo"} operation
 * @property {Change[]} [changes]
 * @property {string} [typing] The name of the field that it comes from.
 * @property {boolean} [sent] The host may have it already, so it must be sent again exactly as it is.
 * @property {(saved: Saved | null) => void} [settle]
 */

// These refusals are about the change itself, so sending it again would not help.
const BAD_CHANGES = new Set(["bad-request", "cell-too-long", "file-too-large", "invalid-name", "not-editable"]);

export class EditQueue {
  /** @type {Step[]} */
  steps;
  /** The first step applies to this version of the deck. */
  version;
  #key;
  #isStored;

  /**
   * Take up whatever an earlier visit left unsaved.
   * @param {string} key
   */
  constructor(key) {
    const left = remembered(`unsaved.${key}`, { version: "", steps: /** @type {Step[]} */ ([]) });
    this.#key = key;
    this.version = left.version;
    this.steps = left.steps;
    this.#isStored = left.steps.length > 0;
  }

  get isEmpty() {
    return this.steps.length === 0;
  }

  /**
   * Add a step. What is typed replaces what was typed just before in the same field, if that still waits.
   * @param {Step} step
   * @returns {Promise<Saved | null>}
   */
  add(step) {
    const last = this.steps.at(-1);
    const replaced = step.typing && last?.typing === step.typing && !last.sent ? this.steps.pop() : undefined;
    return new Promise((resolve) => {
      /** @param {Saved | null} saved */
      const settle = (saved) => {
        replaced?.settle?.(saved);
        resolve(saved);
      };
      this.steps.push({ ...step, settle });
      if (this.#isStored) this.store();
    });
  }

  /**
   * Send the first step. It stays in the queue if it meets a conflict, or if it throws and may yet be saved.
   * @returns {Promise<Saved | Refusal>} A refusal that is returned is final.
   */
  async sendFirst() {
    const step = this.steps[0];
    step.sent = true;
    try {
      const saved = await call(step.operation, { key: this.#key, version: this.version, changes: step.changes });
      if (!saved.conflict) this.version = saved.version;
      if (!saved.conflict || !step.changes) this.remove(1);
      return saved;
    } catch (failure) {
      if (!(failure instanceof Refusal && failure.findings.some(({ code }) => BAD_CHANGES.has(code)))) throw failure;
      this.remove(1);
      return failure;
    }
  }

  /**
   * Remove the first steps, and return them.
   * @param {number} count
   */
  remove(count) {
    const removed = this.steps.splice(0, count);
    if (this.#isStored) this.store();
    return removed;
  }

  /** Have the browser keep the steps until they are saved, in case the page is closed first. */
  store() {
    if (this.isEmpty && !this.#isStored) return;
    this.#isStored = !this.isEmpty;
    remember(`unsaved.${this.#key}`, this.isEmpty ? null : { version: this.version, steps: this.steps });
  }
}
