// The app has two addresses, / and /decks/NAME. Everything else that Back should restore is in the query.

import { element } from "./dom.js";
import { currentAddress, hrefOf } from "./host.js";
import { Listeners } from "./listeners.js";

/** @typedef {Record<string, string | null | undefined>} Params An empty value removes its parameter. */

const listeners = new Listeners();
/** While the present step of the history is a dialog's, this is its address. */
let dialogStep = history.state?.isDialog ? currentAddress() : null;

addEventListener("popstate", () => {
  const dialogs = /** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open][data-in-address=false]"));
  // The step of a dialog that was closed by hand would otherwise swallow one press of Back.
  if (dialogStep === currentAddress() && dialogs.length === 0) history.back();
  dialogStep = history.state?.isDialog ? currentAddress() : null;
  for (const dialog of dialogs) dialog.close();
  listeners.notify();
});

/** Let Back close the dialog that is opening, rather than leave the page under it. */
export function addDialogStep() {
  if (dialogStep === null) history.pushState({ isDialog: true }, "");
  dialogStep = currentAddress();
}

/** @param {string} address */
function parts(address) {
  const [path, ...query] = address.split("?");
  return { path, query: new URLSearchParams(query.join("?")) };
}

/**
 * @param {string} address
 * @param {Params} params
 */
function withParams(address, params) {
  const { path, query } = parts(address);
  for (const [name, value] of Object.entries(params)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  return String(query) ? `${path}?${query}` : path;
}

/** Return the key of the deck in the address, or null on the home page. */
export function routedDeck() {
  const written = parts(currentAddress()).path.match(/^\/decks\/([^/]+)/)?.[1];
  try {
    return written ? decodeURIComponent(written) : null;
  } catch {
    return written ?? null;
  }
}

/**
 * Return a parameter of the address, or "" if it has none.
 * @param {string} name
 */
export function param(name) {
  return parts(currentAddress()).query.get(name) ?? "";
}

export function homeAddress() {
  return withParams("/", { lang: param("lang") });
}

/**
 * @param {string} key
 * @param {Params} [params]
 */
export function deckAddress(key, params = {}) {
  return withParams(`/decks/${encodeURIComponent(key)}`, { lang: param("lang"), ...params });
}

/**
 * Return the present address with some parameters changed.
 * @param {Params} params
 */
export function addressWith(params) {
  return withParams(currentAddress(), params);
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options] With `replace`, Back skips the present address.
 */
export function go(address, { replace = false } = {}) {
  if (address === currentAddress()) return;
  if (replace || dialogStep !== null) history.replaceState(null, "", hrefOf(address));
  else history.pushState(null, "", hrefOf(address));
  dialogStep = null;
  listeners.notify();
}

/**
 * @param {Params} params
 * @param {{replace?: boolean}} [options]
 */
export function setParams(params, options) {
  go(addressWith(params), options);
}

/**
 * Call a function now, and whenever the address changes, by Back too.
 * @param {() => void} listener
 * @param {AbortSignal} signal
 */
export function onAddress(listener, signal) {
  listeners.add(listener, signal);
}

/**
 * Make a link lead to one of the app's addresses. It can still be opened in a new tab.
 * @param {HTMLAnchorElement} anchor
 * @param {string} address
 */
export function pointLink(anchor, address) {
  anchor.setAttribute("href", hrefOf(address));
  anchor.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(address);
  };
  return anchor;
}

/**
 * @param {string} address
 * @param {Record<string, any>} properties
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} children
 */
export function link(address, properties, ...children) {
  return pointLink(element("a", properties, ...children), address);
}
