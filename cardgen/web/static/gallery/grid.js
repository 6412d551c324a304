// The grid keeps one tile for each item, in place, and draws only those that are near the window.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { Tile } from "./tile.js";

/** @typedef {import("./tile.js").TileState} TileState */

const NEAR_PX = 1200;
// Tiles that have left the window stay drawn up to this many, so that scrolling back shows them at once.
const MOST_DRAWN = 120;

export class Grid {
  element = element("ul", { class: "gallery-grid", "aria-label": _("Cards") });
  /** @type {Tile[]} These are in the order shown. */
  tiles = [];
  /** @type {Tile | undefined} This is the grid's one tab stop. */
  active;
  /** @type {Map<string, Tile>} */
  #byId = new Map();
  /** @type {Set<Tile>} */
  #drawn = new Set();
  #activeWasInSight = false;
  #session;
  #actions;

  /**
   * @param {import("../deck/session.js").DeckSession} session
   * @param {import("./tile.js").TileActions} actions
   * @param {AbortSignal} signal
   */
  constructor(session, actions, signal) {
    this.#session = session;
    this.#actions = actions;
    this.element.addEventListener("focusin", (event) => this.activate(this.tileAt(event.target)));
    for (const name of ["scroll", "resize"]) addEventListener(name, () => this.#drawNear(), { signal, passive: true });

    // The cards flow anew when the editor opens beside them, and the one in use must stay in sight.
    let width = 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      if (width && width !== contentRect.width && this.#activeWasInSight) this.reveal(this.active);
      width = contentRect.width;
      requestAnimationFrame(() => this.#drawNear());
    });
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get columns() {
    return getComputedStyle(this.element).gridTemplateColumns.split(" ").length;
  }

  /** @param {string} id */
  tile(id) {
    return this.#byId.get(id);
  }

  /** @param {EventTarget | null} target */
  tileAt(target) {
    const found = target instanceof Element && target.closest(".gallery-tile");
    return found ? this.tiles.find((tile) => tile.element === found) : undefined;
  }

  /** @param {TileState[]} states */
  show(states) {
    const hadFocus = this.element.contains(document.activeElement);
    const place = this.active ? this.tiles.indexOf(this.active) : 0;
    const former = this.#byId;
    this.tiles = states.map((state) => {
      const tile = former.get(state.item.id) ?? new Tile(state, this.#session, this.#actions);
      former.delete(state.item.id);
      tile.update(state);
      return tile;
    });
    this.#byId = new Map(this.tiles.map((tile) => [tile.item.id, tile]));
    for (const gone of former.values()) {
      gone.element.remove();
      this.#drawn.delete(gone);
    }
    let next = this.element.firstElementChild;
    for (const tile of this.tiles) {
      if (tile.element === next) next = next.nextElementSibling;
      else this.element.insertBefore(tile.element, next);
    }

    if (!this.active || former.has(this.active.item.id)) this.activate(this.tiles[Math.max(0, place)] ?? this.tiles.at(-1));
    if (hadFocus && !this.element.contains(document.activeElement)) this.active?.button.focus({ preventScroll: true });
    this.#drawNear();
  }

  /** @param {Tile | undefined} tile */
  activate(tile) {
    if (this.active) this.active.button.tabIndex = -1;
    this.active = tile;
    if (tile) tile.button.tabIndex = 0;
    this.#noteActive();
  }

  /**
   * Make a tile the tab stop, and scroll to it.
   * @param {Tile | undefined} tile
   * @param {{focus?: boolean}} [options]
   */
  reveal(tile, { focus = false } = {}) {
    if (!tile) return;
    this.activate(tile);
    tile.element.scrollIntoView({ block: "nearest" });
    if (focus) tile.button.focus({ preventScroll: true });
    this.#drawNear();
  }

  #noteActive() {
    const box = this.active?.element.getBoundingClientRect();
    this.#activeWasInSight = Boolean(box && box.bottom > 0 && box.top < innerHeight);
  }

  #drawNear() {
    const near = new Set(this.tiles.slice(this.#firstBelow(-NEAR_PX), this.#firstBelow(innerHeight + NEAR_PX)));
    this.#noteActive();
    for (const tile of near) {
      tile.setNear(true);
      this.#drawn.add(tile);
    }
    for (const tile of this.#drawn) {
      if (this.#drawn.size <= MOST_DRAWN) break;
      if (near.has(tile) || tile === this.active) continue;
      tile.setNear(false);
      this.#drawn.delete(tile);
    }
  }

  /**
   * Find by halving the first tile that starts below a height in the window.
   * @param {number} y
   */
  #firstBelow(y) {
    let [low, high] = [0, this.tiles.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.tiles[middle].element.getBoundingClientRect().top < y) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
