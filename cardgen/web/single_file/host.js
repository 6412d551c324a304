// In cardgen.html this module takes the place of static/host.js. All that differs in the page starts here.
//
// - There is no server: operations run in a worker, and what they write is committed to the browser's storage.
// - A file has only one path, so the app's addresses follow a #.
// - Nothing can be fetched, so the fonts come from the file itself.

import { Keeper } from "./keeper.js";
import { showTrouble, showWorker } from "./notices.js";
import { packedPart, plainPart, unpacked } from "./parts.js";
import { Python } from "./python.js";

export { keepingNotes } from "./notes.js";

// After this long without an answer, the user is offered a way to stop the work.
const LONG_MS = 30_000;
// Python refuses any file that is too large, but one far larger would use up its memory first.
const LARGEST_REQUEST = 70_000_000;

const opening = /** @type {HTMLElement} */ (document.getElementById("opening"));
if (opening.className === "stopped") await new Promise(() => {}); // The browser is too old, and has been told.

const keeper = new Keeper();
let python = startPython();
/** @type {Python | null} This is the Python that has been given the decks. */
let loaded = null;
/** @type {Promise<unknown>} */
let turn = applyStyles();

addEventListener("beforeunload", (event) => keeper.hasUnkept && event.preventDefault());
// The tests and the benchmark run operations through this.
Object.assign(window, { cardgen: { send } });

/**
 * Run one of the app's operations. Its reply waits until what it wrote is committed.
 * @param {string} name
 * @param {string} request The arguments, as JSON.
 * @param {string} language
 * @returns {Promise<{status: number, content: Blob, fileName: string}>}
 */
export function send(name, request, language) {
  if (request.length > LARGEST_REQUEST) return Promise.resolve({ status: 413, content: new Blob(["{}"]), fileName: "" });
  const reply = turn.then(() => run(name, request, language));
  turn = reply.catch(() => {});
  return reply;
}

/** Tell whether all that the operations wrote is in storage. If not, it lasts only as long as this tab. */
export function isKept() {
  return !keeper.hasUnkept;
}

/** Return the app's current address, such as /decks/sons?tab=print. */
export function currentAddress() {
  return location.hash.startsWith("#/") ? location.hash.slice(1) : "/";
}

/**
 * Return what a link or the browser's history must hold to lead to one of the app's addresses.
 * @param {string} address
 */
export function hrefOf(address) {
  return `#${address}`;
}

/** @type {typeof send} */
async function run(name, request, language) {
  if (!python.isAlive && !opening.isConnected) python = startPython();
  const running = python;
  await running.started;
  const timer = setTimeout(() => showWorker("slow", () => running.stop("The user stopped the work.")), LONG_MS);
  try {
    for (;;) {
      const stored = await keeper.changes(loaded !== running);
      loaded = running;
      const { reply, writes } = await running.call(name, request, language, stored);
      if (await keeper.keep(writes)) {
        if (name === "messages") opening.remove(); // The app draws itself as soon as it has its words.
        return reply;
      }
      // Once Python has the other tab's changes, the operation either succeeds or reports a conflict.
      await running.takeBack();
    }
  } finally {
    clearTimeout(timer);
    showTrouble(keeper.trouble);
    if (running.isAlive) showWorker("working");
  }
}

function startPython() {
  /** @param {number} loaded */
  const advance = (loaded) => opening.dispatchEvent(new ProgressEvent("progress", { loaded }));
  advance(10);
  return new Python(advance, (failure) => {
    if (opening.isConnected) reportError(failure); // The opening screen then says that it has failed.
    else showWorker("stopped");
  });
}

async function applyStyles() {
  const fonts = [...(await unpacked(await packedPart("fonts")))];
  const styles = plainPart("styles").replace(/url\(\/fonts\/(.+?)\)/g, (_whole, name) => {
    const content = fonts.find(([path]) => path.endsWith(`/${name}`))?.[1] ?? "";
    return `url(${URL.createObjectURL(new Blob([content]))})`;
  });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);
  document.adoptedStyleSheets = [sheet];
}
