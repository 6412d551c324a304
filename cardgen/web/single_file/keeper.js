// The keeper stands between Python's files and the database. It holds on to whatever the database will not take.

import { commit, NOTHING, readSince, troubleOf } from "./database.js";

/** @typedef {import("./database.js").Files} Files */

const RETRY_MS = 3000;

/**
 * A deck is a folder, and so is each entry of the app's bin and notes.
 * @param {string} path
 */
function folderOf(path) {
  return path.split("/", path.startsWith(".cardgen/") ? 3 : 1).join("/");
}

export class Keeper {
  /** @type {import("./database.js").Trouble | ""} Why files are not being kept. */
  trouble = "";
  /** @type {Files} These writes are in this tab's memory alone. */
  #unkept = new Map();
  /** @type {Set<string>} These are the paths in the database, at the revision that Python has. */
  #paths = new Set();
  #revision = NOTHING;
  #triedAt = 0;
  #hasAskedToPersist = false;

  get hasUnkept() {
    return this.#unkept.size > 0;
  }

  /**
   * Return what other tabs have changed since the last time, or every file for a Python that has none yet.
   * @param {boolean} everything
   * @returns {Promise<Files>}
   */
  async changes(everything) {
    /** @type {Files} */
    let changed = new Map();
    try {
      changed = await this.#read(everything);
      if (!this.hasUnkept) this.trouble = "";
    } catch (failure) {
      this.trouble = troubleOf(failure);
    }
    return everything ? new Map([...changed, ...this.#unkept]) : changed;
  }

  /**
   * Commit what a call wrote. Return false if another tab came first, so that the call must be made again.
   * @param {Files} writes
   */
  async keep(writes) {
    const isRetryDue = this.hasUnkept && performance.now() - this.#triedAt > RETRY_MS;
    if (writes.size === 0 && !isRetryDue) return true;
    this.#triedAt = performance.now();
    const all = new Map([...this.#unkept, ...writes]);
    try {
      if (this.trouble !== "overtaken") {
        const revision = await commit(all, this.#revision);
        if (revision) this.#committed(all, revision);
        // If the database could not be read, making the call again would come to the same.
        else if (this.trouble !== "refused") return false;
      }
    } catch (failure) {
      this.trouble = troubleOf(failure);
    }
    if (this.trouble) this.#unkept = all;
    return true;
  }

  /** @param {boolean} everything */
  async #read(everything) {
    const news = await readSince(everything ? NOTHING : this.#revision);
    if (!news) return new Map();
    const changed = news.written;
    for (const path of this.#paths) if (!news.paths.has(path)) changed.set(path, undefined);
    // A deck that another tab changed while this one could not save it stays apart, and neither is overwritten.
    const unkept = new Set([...this.#unkept.keys()].map(folderOf));
    const recent = everything && this.hasUnkept ? (await readSince(this.#revision))?.written : changed;
    if ([...(recent?.keys() ?? [])].some((path) => unkept.has(folderOf(path)))) this.trouble = "overtaken";
    if (this.trouble === "overtaken") return everything ? changed : new Map();
    this.#revision = news.revision;
    this.#paths = news.paths;
    return changed;
  }

  /**
   * @param {Files} writes
   * @param {import("./database.js").Revision} revision
   */
  #committed(writes, revision) {
    for (const [path, content] of writes) {
      if (content) this.#paths.add(path);
      else this.#paths.delete(path);
    }
    this.#revision = revision;
    this.#unkept = new Map();
    this.trouble = "";
    // Firefox puts this question to the user, so it waits until she has something to keep.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }
}
