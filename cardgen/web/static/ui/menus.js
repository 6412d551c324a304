// A button that opens a list of actions, worked by pointer or by the arrow keys.

import { element } from "../dom.js";
import { button, iconButton } from "./controls.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} MenuItem
 * @property {string} label
 * @property {() => unknown} action
 * @property {import("./icons.js").IconName} [icon]
 * @property {boolean} [danger] It is red, and set apart.
 * @property {boolean} [disabled]
 */

const MARGIN = 8;

/**
 * @param {string} label
 * @param {() => (MenuItem | false)[]} items They are asked for each time that the menu opens.
 * @param {{icon?: import("./icons.js").IconName, kind?: string}} [look] Without it, the button is three dots.
 */
export function menuButton(label, items, look) {
  /** @type {(() => void) | null} */
  let close = null;
  const toggle = () => {
    if (close) close();
    else close = openMenu(opener, label, items().filter((item) => item !== false), () => (close = null));
  };
  const attributes = { "aria-haspopup": "menu", "aria-expanded": "false" };
  const opener = look ? button(label, toggle, { ...look, ...attributes }) : iconButton("more", label, toggle, attributes);
  return opener;
}

/**
 * @param {HTMLElement} opener
 * @param {string} label
 * @param {MenuItem[]} items
 * @param {() => void} onClose
 */
function openMenu(opener, label, items, onClose) {
  const open = new AbortController();
  const { signal } = open;
  const menu = element("div", { class: "menu", role: "menu", "aria-label": label });
  function close() {
    open.abort();
    if (menu.contains(document.activeElement)) opener.focus({ preventScroll: true });
    menu.remove();
    opener.setAttribute("aria-expanded", "false");
    onClose();
  }
  for (const item of items) {
    const onclick = () => {
      close();
      item.action();
    };
    const attributes = { role: "menuitem", tabindex: -1, class: item.danger && "error", disabled: item.disabled, onclick };
    if (item.danger && menu.children.length > 0) menu.append(element("hr"));
    menu.append(element("button", attributes, item.icon && icon(item.icon), item.label));
  }
  const choices = [...menu.querySelectorAll("button")].filter((choice) => !choice.disabled);
  menu.onkeydown = (event) => {
    const at = choices.findIndex((choice) => choice === document.activeElement);
    const next = { ArrowDown: (at + 1) % choices.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next !== undefined) choices.at(next)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.stopPropagation();
    if (event.key !== "Tab") event.preventDefault();
  };
  /** @param {Event} event */
  const closeIfOutside = (event) => event.composedPath().some((part) => part === menu || part === opener) || close();
  addEventListener("pointerdown", closeIfOutside, { signal });
  addEventListener("popstate", close, { signal });
  addEventListener("resize", () => place(menu, opener), { signal });
  addEventListener("scroll", () => place(menu, opener), { signal, capture: true });

  (opener.closest("dialog") ?? document.body).append(menu);
  opener.setAttribute("aria-expanded", "true");
  place(menu, opener);
  choices[0]?.focus({ preventScroll: true });
  return close;
}

/**
 * Put a menu under its button, or above it where there is no room below.
 * @param {HTMLElement} menu
 * @param {HTMLElement} opener
 */
function place(menu, opener) {
  const { top, right, bottom } = opener.getBoundingClientRect();
  const fitsBelow = bottom + menu.offsetHeight + MARGIN < innerHeight;
  menu.style.top = `${Math.max(MARGIN, fitsBelow ? bottom + 4 : top - menu.offsetHeight - 4)}px`;
  menu.style.left = `${Math.max(MARGIN, right - menu.offsetWidth)}px`;
}
