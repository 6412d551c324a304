// The ways to start a deck, at the top of the home page.

import { fill } from "../dom.js";
import { _ } from "../language.js";
import { notice } from "../ui/controls.js";

/** @type {(root: HTMLElement, signal: AbortSignal) => void} */
export const mountStart = (root) => {
  fill(root, notice("info", _("Open one of the decks below, and edit a copy of it.")));
};
