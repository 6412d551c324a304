// Pictures are fetched when they come near the window, a few at a time, and kept as blob: URLs.

import { callForFile, NoAnswer, Refusal } from "../api.js";
import { element } from "../dom.js";

/**
 * An operation that returns an image, and its arguments. Equal sources must give the same image.
 * @typedef {{operation: string, args: object}} PictureSource
 */

// The host runs one call at a time, so each request in flight is one more that an edit may wait for.
const MOST_REQUESTS = 2;
const MOST_BYTES = 32_000_000;
const RETRY_MS = 1500;

/** @type {Map<string, {url: string, bytes: number}>} The least recently used comes first. */
const cache = new Map();
let cachedBytes = 0;
/** @type {Set<string>} */
const requested = new Set();
/** @type {Set<Picture>} These are in or near the window. */
const near = new Set();
/** @type {WeakMap<Element, Picture>} */
const pictureOf = new WeakMap();
let pauses = 0;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const picture = /** @type {Picture} */ (pictureOf.get(target));
      if (isIntersecting) near.add(picture);
      else near.delete(picture);
    }
    fetchNext();
  },
  { rootMargin: "500px" },
);

export class Picture {
  /** @type {PictureSource | null} This is what is still to be fetched. */
  wanted = null;
  identity = "";

  /** @param {{urgent?: boolean, sheet?: boolean}} [options] An urgent picture goes before all the others. */
  constructor({ urgent = false, sheet = false } = {}) {
    this.urgent = urgent;
    this.image = element("img", { alt: "", draggable: "false" });
    this.element = element("span", { class: sheet ? "picture sheet" : "picture" }, this.image);
    pictureOf.set(this.element, this);
    observer.observe(this.element);
  }

  /**
   * Show a picture. The former one stays until this one is ready, so nothing flickers.
   * @param {PictureSource} source
   * @param {{size: [number, number], alt?: string}} shape Only the proportions of the size count.
   */
  show(source, { size, alt = "" }) {
    this.element.style.setProperty("--ratio", size.join(" / "));
    this.image.alt = alt;
    const identity = JSON.stringify(source);
    if (identity === this.identity && (this.wanted || this.image.dataset.shown === "current")) return this;
    this.identity = identity;
    this.wanted = source;
    this.image.dataset.shown = "former";
    // Waiting for the other pictures of this change lets the most urgent of them go first.
    if (!this.takeFromCache() && near.has(this)) queueMicrotask(fetchNext);
    return this;
  }

  takeFromCache() {
    const kept = cache.get(this.identity);
    if (!kept) return false;
    cache.delete(this.identity);
    cache.set(this.identity, kept);
    this.wanted = null;
    this.image.src = kept.url;
    this.image.dataset.shown = "current";
    return true;
  }

  /** The lowest rank is fetched first: urgent pictures, then those in the window from the top, then the rest. */
  rank() {
    if (this.urgent) return -Infinity;
    const { top, bottom } = this.element.getBoundingClientRect();
    return bottom < 0 ? innerHeight - bottom : top;
  }
}

/**
 * Ask for no new picture until the returned function is called.
 * @returns {() => void}
 */
export function pausePictures() {
  pauses += 1;
  return () => {
    pauses -= 1;
    fetchNext();
  };
}

function fetchNext() {
  const lacking = [...near].filter((picture) => picture.wanted && !picture.takeFromCache());
  if (pauses > 0 || requested.size >= MOST_REQUESTS) return;
  const ranked = lacking.map((picture) => ({ picture, rank: picture.rank() })).sort((a, b) => a.rank - b.rank || 0);
  for (const { picture } of ranked) {
    if (requested.size >= MOST_REQUESTS) break;
    if (picture.wanted && !requested.has(picture.identity)) fetchPicture(picture.identity, picture.wanted);
  }
}

/**
 * @param {string} identity
 * @param {PictureSource} source
 */
async function fetchPicture(identity, { operation, args }) {
  requested.add(identity);
  try {
    const file = await callForFile(operation, args);
    const url = URL.createObjectURL(file);
    await Object.assign(new Image(), { src: url }).decode().catch(() => {});
    keep(identity, url, file.size);
  } catch (failure) {
    if (failure instanceof NoAnswer) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    else {
      // The card has changed since it was asked for. The next call of `show` asks again.
      for (const picture of near) if (picture.identity === identity) picture.wanted = null;
      if (!(failure instanceof Refusal)) throw failure;
    }
  } finally {
    requested.delete(identity);
    fetchNext();
  }
}

/**
 * An image that has loaded stays on the page even once its URL is revoked.
 * @param {string} identity
 * @param {string} url
 * @param {number} bytes
 */
function keep(identity, url, bytes) {
  for (const [oldest, kept] of cache) {
    if (cachedBytes + bytes <= MOST_BYTES) break;
    URL.revokeObjectURL(kept.url);
    cache.delete(oldest);
    cachedBytes -= kept.bytes;
  }
  cache.set(identity, { url, bytes });
  cachedBytes += bytes;
}
