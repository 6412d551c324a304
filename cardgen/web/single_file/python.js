// The page's end of the worker that runs Python.

import { packedPart, plainPart } from "./parts.js";

/** @typedef {import("./database.js").Files} Files */

export class Python {
  isAlive = true;
  /** @type {{resolve: (result: any) => void, reject: (failure: Error) => void} | null} */
  #waiting = null;
  #worker;
  #onDeath;

  /**
   * @param {(percent: number) => void} onProgress
   * @param {(failure: Error) => void} onDeath
   */
  constructor(onProgress, onDeath) {
    this.#onDeath = onDeath;
    // Pyodide needs a module worker, and under file:// such a worker can come only from a data: URL.
    this.#worker = new Worker(`data:text/javascript;base64,${plainPart("worker")}`, { type: "module" });
    this.#worker.onmessage = ({ data }) => {
      if (data.progress) onProgress(data.progress);
      else if (data.failure) this.stop(data.failure);
      else this.#waiting?.resolve(data.result);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.stop(event.message);
    };
    const parts = Promise.all(["runtime", "packages", "fonts"].map(packedPart));
    this.started = parts.then(([runtime, ...packages]) => this.#ask({ start: { runtime, packages } }));
    this.started.catch((failure) => this.stop(String(failure))); // The next call meets the failure too.
  }

  /**
   * Run an operation, once Python has taken in the files that changed in storage.
   * @param {string} name
   * @param {string} request
   * @param {string} language
   * @param {Files} stored
   */
  async call(name, request, language, stored) {
    const { status, type, content, fileName, writes } = await this.#ask({ call: [name, request, language, [...stored]] });
    return { reply: { status, content: new Blob([content], { type }), fileName }, writes: /** @type {Files} */ (new Map(writes)) };
  }

  /** Have Python forget the last call and what it wrote. */
  takeBack() {
    return this.#ask({ takeBack: true });
  }

  /** @param {string} reason */
  stop(reason) {
    if (!this.isAlive) return;
    this.isAlive = false;
    this.#worker.terminate();
    const failure = new Error(reason);
    this.#waiting?.reject(failure);
    this.#onDeath(failure);
  }

  /**
   * @param {object} message
   * @returns {Promise<any>}
   */
  #ask(message) {
    return new Promise((resolve, reject) => {
      if (!this.isAlive) throw new Error("The worker has stopped.");
      this.#waiting = { resolve, reject };
      this.#worker.postMessage(message);
    });
  }
}
