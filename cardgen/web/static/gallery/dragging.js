// A card is dragged by its picture with a mouse, and by its grip with a finger, which must still scroll the page.

import { element } from "../dom.js";
import { _ } from "../language.js";
import { announce } from "../ui/toasts.js";
import { canMove, moveBeside } from "./card_changes.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./tile.js").Tile} Tile */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

const SLACK_PX = 8; // A click may slip by this much.
const EDGE_PX = 70;
const SCROLL_PX = 14;

/**
 * @param {Grid} grid
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
export function listenForDrags(grid, session, signal) {
  grid.element.addEventListener("pointerdown", (down) => {
    const tile = grid.tileAt(down.target);
    const handles = down.pointerType === "mouse" ? ".gallery-grip, .gallery-faces" : ".gallery-grip";
    if (down.button !== 0 || !tile?.state.isMovable || !(/** @type {Element} */ (down.target).closest(handles))) return;
    const held = new AbortController();
    const whileHeld = { signal: held.signal, capture: true };
    /** @type {ReturnType<typeof startDrag> | undefined} */
    let drag;

    addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLACK_PX) drag ??= startDrag(grid, session, tile);
      drag?.moveTo(clientX, clientY);
    }, whileHeld);
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !drag) return;
      event.stopPropagation();
      drag.end(false);
    }, whileHeld);
    /** @param {boolean} isDropped */
    function release(isDropped) {
      drag?.end(isDropped);
      setTimeout(() => held.abort()); // The click that follows a drag must not open the card.
    }
    addEventListener("click", (event) => drag && event.stopPropagation(), whileHeld);
    addEventListener("pointerup", () => release(true), whileHeld);
    addEventListener("pointercancel", () => release(false), whileHeld);
    signal.addEventListener("abort", () => release(false), whileHeld);
  });
}

/**
 * A ticked card takes the other ticked ones with it.
 * @param {Grid} grid
 * @param {DeckSession} session
 * @param {Tile} source
 */
function startDrag(grid, session, source) {
  const tiles = source.state.isTicked ? grid.tiles.filter(({ state }) => state.isTicked && state.isMovable) : [source];
  const ghost = element("div", { class: "gallery-ghost", "data-count": tiles.length > 1 && tiles.length }, source.button.firstChild?.cloneNode(true));
  /** @type {Tile | undefined} */
  let target;
  let [x, y, isAfter, isOver] = [0, 0, false, false];
  document.body.append(ghost);
  for (const tile of tiles) tile.element.classList.add("dragged");
  let frame = requestAnimationFrame(scrollAtEdges);

  function scrollAtEdges() {
    const top = parseFloat(getComputedStyle(source.element).scrollMarginTop) + EDGE_PX;
    if (y < top || y > innerHeight - EDGE_PX) {
      scrollBy(0, y < top ? -SCROLL_PX : SCROLL_PX);
      aim();
    }
    frame = requestAnimationFrame(scrollAtEdges);
  }
  function aim() {
    const under = document.elementFromPoint(x, y);
    if (under === grid.element) return; // Between two cards, the last place stands.
    const tile = grid.tileAt(under);
    delete target?.element.dataset.drop;
    target = tile?.state.isMovable && !tiles.includes(tile) ? tile : undefined;
    if (!target) return;
    const { left, width } = target.element.getBoundingClientRect();
    isAfter = x > left + width / 2;
    target.element.dataset.drop = isAfter ? "after" : "before";
  }
  return {
    /** @type {(left: number, top: number) => void} */
    moveTo(left, top) {
      if (isOver) return;
      [x, y] = [left, top];
      ghost.style.setProperty("translate", `${x}px ${y}px`);
      aim();
    },
    /** @param {boolean} isDropped */
    async end(isDropped) {
      if (isOver) return;
      isOver = true;
      cancelAnimationFrame(frame);
      ghost.remove();
      delete target?.element.dataset.drop;
      for (const tile of tiles) tile.element.classList.remove("dragged");
      // The deck may have changed during the drag.
      const cards = tiles.flatMap(({ item }) => (item.card && canMove(session, item.card) ? [item.card] : []));
      if (!isDropped || !target?.item.card || cards.length === 0) return;
      if (await moveBeside(session, cards, target.item.card, isAfter)) announce(_("The order of the cards is changed."));
    },
  };
}
