/** The functions to call when something changes. */
export class Listeners {
  /** @type {Set<() => void>} */
  #all = new Set();

  /**
   * Call a function now, and after each change until the signal aborts.
   * @param {() => void} listener
   * @param {AbortSignal} signal
   */
  add(listener, signal) {
    if (signal.aborted) return;
    this.#all.add(listener);
    signal.addEventListener("abort", () => this.#all.delete(listener));
    listener();
  }

  /** A listener that fails is reported, and stops neither the others nor the saving of an edit. */
  notify() {
    for (const listener of [...this.#all]) {
      try {
        if (this.#all.has(listener)) listener();
      } catch (failure) {
        reportError(failure);
      }
    }
  }
}
