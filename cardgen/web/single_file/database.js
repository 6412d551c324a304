// The decks' files are kept in IndexedDB. Every commit has a number, and names the one that it must follow.

/** @typedef {Map<string, Uint8Array | undefined>} Files Contents by path. A removed file has none. */
/** @typedef {{id: string, number: number}} Revision The id changes if the browser's data is cleared. */
/** @typedef {"refused" | "full" | "newer" | "overtaken"} Trouble */

const NAME = "cardgen";
// Raise this with any change to the stores or their records. The browser then keeps older copies of cardgen out.
const VERSION = 1;
// Some browsers neither open their storage nor refuse it.
const PATIENCE_MS = 10_000;

/** @type {Revision} */
export const NOTHING = { id: "", number: 0 };

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function open() {
  const request = indexedDB.open(NAME, VERSION);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("files", { keyPath: "path" }).createIndex("revision", "revision");
    request.result.createObjectStore("state");
  };
  return resultOf(request).then((database) => {
    // A newer cardgen can upgrade the database only once this one lets go of it.
    database.onversionchange = database.onclose = () => {
      database.close();
      connection = null;
    };
    return database;
  });
}

/** A refusal is tried again at the next call, and a database that opens late is used from then on. */
function connected() {
  if (connection) return connection;
  const opening = open();
  /** @type {Promise<never>} */
  const tooLong = new Promise((_resolve, reject) => setTimeout(reject, PATIENCE_MS, new Error("No answer.")));
  opening.then(
    () => (connection = opening),
    () => (connection = null),
  );
  return (connection = Promise.race([opening, tooLong]));
}

/** @param {IDBTransactionMode} mode */
async function begin(mode) {
  const transaction = (await connected()).transaction(["files", "state"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  ended.catch(() => {}); // A reader hears of a failure from its requests.
  const state = transaction.objectStore("state");
  /** @type {Revision} */
  const revision = (await resultOf(state.get("revision"))) ?? NOTHING;
  return { transaction, files: transaction.objectStore("files"), state, revision, ended };
}

/**
 * @param {Revision} one
 * @param {Revision} other
 */
function isSame(one, other) {
  return one.id === other.id && one.number === other.number;
}

/**
 * Return the files that were written since a revision, and the paths of all files. Return null if none was.
 * @param {Revision} since
 */
export async function readSince(since) {
  const { files, revision } = await begin("readonly");
  if (isSame(revision, since)) return null;
  const later = IDBKeyRange.lowerBound(revision.id === since.id ? since.number : 0, true);
  const [records, paths] = await Promise.all([resultOf(files.index("revision").getAll(later)), resultOf(files.getAllKeys())]);
  /** @type {Files} */
  const written = new Map(records.map(({ path, content }) => [path, content]));
  return { revision, written, paths: new Set(paths.map(String)) };
}

/**
 * Write all the files or none, and return the new revision once it is on disk.
 * Return null, and write nothing, if another tab has committed since the `expected` revision.
 * @param {Files} writes
 * @param {Revision} expected
 */
export async function commit(writes, expected) {
  const { transaction, files, state, revision, ended } = await begin("readwrite");
  if (!isSame(revision, expected)) return null;
  const next = { id: revision.id || crypto.getRandomValues(new Uint32Array(2)).join("-"), number: revision.number + 1 };
  try {
    for (const [path, content] of writes) {
      if (content) files.put({ path, content, revision: next.number });
      else files.delete(path);
    }
    state.put(next, "revision");
  } catch (failure) {
    transaction.abort();
    throw failure;
  }
  await ended;
  return next;
}

/**
 * @param {any} failure
 * @returns {Trouble}
 */
export function troubleOf(failure) {
  if (failure?.name === "VersionError") return "newer";
  return failure?.name === "QuotaExceededError" ? "full" : "refused";
}
