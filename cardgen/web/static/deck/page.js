// A deck's page: its header, and under it the views of the tab that the address names.

import { NoAnswer, Refusal } from "../api.js";
import { element, fill, isTextField } from "../dom.js";
import { mountEditor } from "../editor/editor.js";
import { mountGallery } from "../gallery/gallery.js";
import { _ } from "../language.js";
import { mountPrint } from "../print/print.js";
import { homeAddress, link, onAddress } from "../router.js";
import { mountSettings } from "../settings/settings.js";
import { button, emptyState } from "../ui/controls.js";
import { announce } from "../ui/toasts.js";
import { followRenaming } from "./actions.js";
import { currentTab, deckHeader, tabLabels } from "./header.js";
import { originNotice } from "./notices.js";
import { openSession } from "./session.js";

/** @typedef {import("./session.js").DeckSession} DeckSession */

/**
 * A view fills its root. The signal aborts when the view leaves the page.
 * @typedef {(root: HTMLElement, session: DeckSession, signal: AbortSignal) => void} View
 */

/** @type {Record<import("./header.js").Tab, Record<string, View>>} Each root has its view's name as a class. */
const VIEWS = {
  cards: { gallery: mountGallery, editor: mountEditor },
  settings: { settings: mountSettings },
  print: { print: mountPrint },
};

const RETRY_MS = 1500;

/**
 * @param {HTMLElement} root
 * @param {string} key
 * @param {AbortSignal} leaving
 */
export async function showDeck(root, key, leaving) {
  const life = new AbortController();
  const { signal } = life;
  leaving.addEventListener("abort", () => life.abort());
  const header = deckHeader(signal);
  const main = element("main", { class: "deck-body", tabindex: -1 }, skeleton());
  fill(root, button(_("Skip to the content"), () => main.focus(), { class: "button primary skip" }), header.element, main);

  while (!signal.aborted) {
    try {
      const session = await openSession(key, signal);
      if (signal.aborted) return;
      const { origin } = session.deck;
      session.subscribe(() => {
        followRenaming(key, session.deck.key);
        if (session.deck.origin === origin || signal.aborted) return;
        // Who may edit the deck has changed, and every view depends on that.
        life.abort();
        showDeck(root, key, leaving);
      }, signal);
      if (signal.aborted) return;
      header.follow(session);
      listenForShortcuts(session, signal);
      return showViews(main, session, signal);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (signal.aborted) return;
      header.showFailure(key);
      const home = link(homeAddress(), { class: "button primary" }, _("See my decks"));
      fill(main, emptyState("folder", _("This deck cannot be opened"), failure.message, home));
      if (!(failure instanceof NoAnswer)) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

function skeleton() {
  const cards = Array.from({ length: 12 }, () => element("div", { class: "deck-tile skeleton" }));
  const words = element("p", { class: "unseen", role: "status" }, _("Opening the deck…"));
  return element("div", { class: "deck-views" }, element("div", { class: "deck-tiles" }, cards), words);
}

/**
 * @param {HTMLElement} main
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
function showViews(main, session, signal) {
  /** @type {{tab: string, life: AbortController} | null} */
  let shown = null;
  /** @type {Map<string, number>} */
  const scrolled = new Map();
  signal.addEventListener("abort", () => shown?.life.abort());

  const entitle = () => (document.title = `${session.deck.title} · ${tabLabels()[currentTab()]} · cardgen`);
  session.subscribe(entitle, signal);
  onAddress(() => {
    const tab = currentTab();
    if (tab === shown?.tab) return;
    const former = shown;
    const hadFocus = main.contains(document.activeElement);
    const { life } = (shown = { tab, life: new AbortController() });
    if (former) scrolled.set(former.tab, scrollY);
    former?.life.abort();

    const views = Object.entries(VIEWS[tab]).map(([name, mount]) => ({ mount, root: element("div", { class: name }) }));
    const roots = element("div", { class: "deck-views" }, views.map((view) => view.root));
    fill(main, tab !== "print" && originNotice(session), roots);
    main.setAttribute("aria-label", tabLabels()[tab]);
    if (hadFocus) main.focus({ preventScroll: true });
    for (const { mount, root } of views) mount(root, session, life.signal);
    entitle();
    if (!former) return;
    scrollTo(0, scrolled.get(tab) ?? 0);
    announce(tabLabels()[tab]);
  }, signal);
}

/**
 * A text field keeps its own undo, unless it is inside an element marked data-deck-undo.
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
function listenForShortcuts(session, signal) {
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented || !session.editable) return;
    const key = event.key.toLowerCase();
    if (key === "s") {
      event.preventDefault();
      session.refresh();
    }
    if (key !== "z" && key !== "y") return;
    if ((isTextField(target) || target.closest("dialog:modal")) && !target.closest("[data-deck-undo]")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  }
  addEventListener("keydown", onKey, { signal });
}
