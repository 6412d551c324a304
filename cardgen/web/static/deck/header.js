// A deck's header stays in sight. It holds the title, the tabs, the state of saving and whatever is wrong.

import { element, fill } from "../dom.js";
import { isKept } from "../host.js";
import { _, counted } from "../language.js";
import { otherLanguage } from "../preferences.js";
import { addressWith, homeAddress, link, onAddress, param, pointLink } from "../router.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { menuButton } from "../ui/menus.js";
import { deckActions } from "./actions.js";
import { followNotices, showFindings } from "./notices.js";

/** @typedef {import("./session.js").DeckSession} DeckSession */
/** @typedef {"cards" | "settings" | "print"} Tab */

/** @type {Tab[]} */
const TABS = ["cards", "settings", "print"];

export function tabLabels() {
  return { cards: _("Cards"), settings: _("Settings"), print: _("Print") };
}

export function currentTab() {
  return TABS.find((tab) => tab === param("tab")) ?? "cards";
}

/**
 * Make the header. It shows before the deck has opened, and is then told to follow it.
 * @param {AbortSignal} signal
 */
export function deckHeader(signal) {
  const title = element("h1", { class: "truncated", tabindex: -1 }, _("Opening the deck…"));
  const facts = element("p", { class: "deck-facts" });
  const backWords = { "aria-label": _("My decks"), title: _("My decks") };
  const back = link(homeAddress(), { class: "button plain icon-only", ...backWords }, icon("back"));
  const name = element("div", { class: "deck-name" }, back, element("div", { class: "grow" }, title, facts));
  const bar = element("div", { class: "deck-bar" }, name);
  const notices = element("div", { class: "deck-notices", role: "alert" });
  const header = element("header", { class: "deck-header" }, bar, notices);
  publishHeight(header, signal);

  return {
    element: header,
    /** @param {string} key */
    showFailure(key) {
      title.textContent = key;
      document.title = `${key} · cardgen`;
    },
    /** @param {DeckSession} session */
    follow(session) {
      const count = element("span");
      fill(facts, count, session.editable && saveState(session, signal));
      bar.append(tabs(signal), tools(session, signal));
      followNotices(notices, session, signal);
      session.subscribe(() => {
        title.textContent = title.title = session.deck.title;
        count.textContent = counted("{count} card", "{count} cards", session.deck.counts.cards);
      }, signal);
    },
  };
}

/**
 * Whatever else is sticky stays under the header, by --header-height.
 * @param {HTMLElement} header
 * @param {AbortSignal} signal
 */
function publishHeight(header, signal) {
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => {
    const isSticky = getComputedStyle(header).position === "sticky";
    style.setProperty("--header-height", `${isSticky ? header.offsetHeight : 0}px`);
  });
  observer.observe(header);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    style.removeProperty("--header-height");
  });
}

/** @param {AbortSignal} signal */
function tabs(signal) {
  const links = TABS.map((tab) => element("a", {}, icon(tab), tabLabels()[tab]));
  onAddress(() => {
    TABS.forEach((tab, index) => {
      pointLink(links[index], addressWith({ tab: tab === "cards" ? null : tab }));
      if (tab === currentTab()) links[index].setAttribute("aria-current", "page");
      else links[index].removeAttribute("aria-current");
    });
  }, signal);
  return element("nav", { class: "tabs", "aria-label": _("Parts of the deck") }, links);
}

/**
 * This is not read aloud, since it changes at every key. A failure is, by the notices.
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
function saveState(session, signal) {
  const state = element("span");
  session.subscribeToSaving(() => {
    const saving = isKept() ? session.saving : "failed";
    const tone = saving === "saved" ? "success" : saving === "saving" ? "" : "error";
    state.className = `save-state ${tone}`;
    if (saving === "saved") fill(state, icon("check"), _("Saved"));
    else if (saving === "saving") fill(state, icon("more"), _("Saving…"));
    else fill(state, icon("error"), _("Not saved"));
  }, signal);
  return state;
}

/**
 * @param {DeckSession} session
 * @param {AbortSignal} signal
 */
function tools(session, signal) {
  const health = button("", () => showFindings(session));
  const undo = iconButton("undo", _("Undo"), () => void session.undo(), { "aria-keyshortcuts": "Control+Z" });
  const redo = iconButton("redo", _("Redo"), () => void session.redo(), { "aria-keyshortcuts": "Control+Y" });
  const menu = menuButton(_("More actions"), () =>
    deckActions(session.deck, session).toSpliced(-1, 0, { ...otherLanguage(), icon: "globe" }),
  );
  session.subscribe(() => {
    const { canUndo, canRedo, counts, failure } = session.deck;
    // A disabled button would drop the keyboard's focus at the last undo.
    undo.setAttribute("aria-disabled", String(!canUndo));
    redo.setAttribute("aria-disabled", String(!canRedo));
    const errors = failure.length || counts.errors;
    const tone = errors ? "error" : counts.warnings ? "warning" : "success";
    const words = {
      error: counted("{count} to correct", "{count} to correct", errors),
      warning: counted("{count} to check", "{count} to check", counts.warnings),
      success: _("Ready to print"),
    }[tone];
    health.className = `chip ${tone}`;
    health.hidden = tone === "success" && counts.cards === 0;
    fill(health, icon(tone), element("span", { class: "words" }, words));
  }, signal);
  return element("div", { class: "deck-tools" }, health, session.editable && [undo, redo], menu);
}
