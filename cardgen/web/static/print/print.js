// The Print tab: the pieces of the game, the file to download, the choices, and the sheets as they will print.

import { call, NoAnswer } from "../api.js";
import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { addressWith, link, onAddress, param, setParams } from "../router.js";
import { emptyState, waiting } from "../ui/controls.js";
import { changesPart } from "./changes.js";
import { choicesPanel } from "./choices.js";
import { downloadPanel, otherFiles, piecePicker } from "./downloads.js";
import { errorsPart } from "./errors.js";
import { sheetsPart } from "./sheets.js";
import { PrintState } from "./state.js";

const RETRY_MS = 1500;
let isReloaded = param("tab") === "print";

/** @type {import("../deck/page.js").View} */
export async function mountPrint(root, session, signal) {
  const keepsWhat = isReloaded;
  isReloaded = false;
  fill(root, waiting(_("Laying out the sheets…")));
  const setup = await setupOf(session.key, signal);
  if (!setup || signal.aborted) return;
  const state = new PrintState(session, setup, signal);
  // Someone who comes with ticked cards means to print those. A reload keeps what she chose since.
  const ticked = state.tickedIds.join();
  const isKept = keepsWhat && ticked === setup.choices.cards?.join();
  if (param("which") === "ticked" || (ticked && !isKept)) state.choose({ what: "ticked" });
  if (param("which")) setParams({ which: null, piece: null }, { replace: true });

  const whole = element(
    "div",
    { class: "print-page" },
    element("div", { class: "print-top stack" }, piecePicker(state), errorsPart(state), downloadPanel(state)),
    element("div", { class: "print-side stack" }, choicesPanel(state), otherFiles(state)),
    element("div", { class: "print-below stack loose" }, changesPart(state), sheetsPart(state)),
  );
  const toCards = link(addressWith({ tab: null }), { class: "button primary" }, _("Go to the cards"));
  const empty = emptyState("print", _("Nothing to print yet"), _("Write a first card, and its sheet will appear here."), toCards);
  state.subscribe(() => {
    whole.classList.toggle("planning", state.isPlanning);
    const shown = session.deck.isEmpty ? empty : state.plan && whole;
    if (shown && root.firstChild !== shown) fill(root, shown);
  }, signal);

  let planned = "";
  const follow = () => {
    const now = JSON.stringify([session.deck.version, state.tickedIds, param("piece") === "listing"]);
    if (now === planned) return state.notify();
    planned = now;
    state.replan();
  };
  session.subscribe(follow, signal);
  session.ticks.subscribe(follow, signal);
  onAddress(follow, signal);
}

/**
 * @param {string} key
 * @param {AbortSignal} signal
 * @returns {Promise<import("./types.js").Setup | null>}
 */
async function setupOf(key, signal) {
  while (!signal.aborted) {
    try {
      return await call("print_setup", { key });
    } catch (failure) {
      if (!(failure instanceof NoAnswer)) throw failure;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  return null;
}
