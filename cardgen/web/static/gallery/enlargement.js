// The address names the enlarged card by its id, so the enlargement follows it when it is edited or renumbered.

import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { param, setParams } from "../router.js";
import { button, iconButton, notice } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { findingList } from "../ui/findings.js";
import { Picture } from "../ui/pictures.js";
import { announce } from "../ui/toasts.js";
import { titleOf } from "./items.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../deck/session.js").DeckSession} DeckSession */

/**
 * @param {DeckSession} session
 * @param {(id: string) => void} onClose It is given the item that was shown last.
 * @param {AbortSignal} signal
 */
export function enlargement(session, onClose, signal) {
  /** @type {ReturnType<typeof openView> | null} */
  let view = null;
  let hasOwnStep = false;

  // The address closes the dialog, so that Back and Escape do the same.
  function dismiss() {
    if (hasOwnStep) history.back();
    else setParams({ zoom: null }, { replace: true });
    hasOwnStep = false;
  }
  function close() {
    const closing = view;
    view = null;
    hasOwnStep = false;
    return closing?.close();
  }
  signal.addEventListener("abort", close);

  return {
    /** @param {Item} item */
    open({ id }) {
      setParams({ zoom: id });
      hasOwnStep = true;
    },
    /**
     * @param {Item[]} items
     * @param {Item[]} shown The arrows go through these.
     */
    update(items, shown) {
      const id = param("zoom");
      if (id) (view ??= openView(session, dismiss)).show(items.find((item) => item.id === id), shown.filter(({ kind }) => kind !== "new"));
      else if (view) onClose(close() ?? "");
    },
  };
}

/**
 * @param {DeckSession} session
 * @param {() => void} dismiss
 */
function openView(session, dismiss) {
  /** @type {Item | undefined} This stays while its card is gone, since the next save may bring it back. */
  let item;
  /** @type {(Item | undefined)[]} */
  let neighbours = [];
  /** @type {Picture[]} */
  let pictures = [];
  let [place, drawnNotes] = [0, ""];

  const faces = element("div", { class: "gallery-large-faces" });
  const notes = element("div", { class: "stack tight gallery-large-notes" });
  const content = element("div", { class: "gallery-large", tabindex: -1, autofocus: true, "data-deck-undo": true }, faces, notes);
  const where = element("p", { class: "quiet grow" });
  const position = element("span", { class: "quiet" });
  const arrows = [iconButton("left", _("Previous card"), () => step(0)), iconButton("right", _("Next card"), () => step(1))];
  const tick = element("input", { type: "checkbox", onchange: () => item && session.ticks.set([item.id], tick.checked) });
  const tickLabel = element("label", { class: "choice" }, tick, _("Ticked"));
  const edit = button(_("Edit"), () => setParams({ zoom: null, row: null, card: item?.id }, { replace: true }), { icon: "edit" });
  const stepper = element("div", { class: "gallery-stepper" }, arrows[0], position, arrows[1]);
  const dialog = openDialog({ title: "", body: content, actions: [where, tickLabel, edit, stepper], wide: true, inAddress: true });
  const heading = /** @type {HTMLElement} */ (dialog.querySelector("h2"));
  dialog.classList.add("gallery-enlargement");
  dialog.onclose = dismiss;
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  dialog.onkeydown = (event) => {
    const side = { ArrowLeft: 0, ArrowRight: 1, PageUp: 0, PageDown: 1 }[event.key];
    if (side === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(side);
  };

  /** @param {number} side */
  function step(side) {
    const next = neighbours[side];
    if (!next) return;
    setParams({ zoom: next.id }, { replace: true });
    announce([titleOf(next), ...next.words].join(", "));
  }

  /** @param {Item} next */
  function drawFaces(next) {
    const size = session.deck.cardSize;
    if (next.id !== item?.id || next.faces.length !== pictures.length) {
      // The small picture is at hand, and stands in until the sharp one comes.
      pictures = next.faces.map((digest) => new Picture({ urgent: true }).show(session.pictureOf(digest), { size }));
      fill(faces, pictures.map((picture) => picture.element));
    }
    if (next.kind === "row") fill(faces, element("p", { class: "gallery-blank" }, next.words.map((text) => element("span", {}, text))));
    const alt = next.words.map((word, at) => [next.texts[at], word].filter(Boolean).join(" ")).join(", ") || next.label;
    pictures.forEach((picture, side) => picture.show(session.pictureOf(next.faces[side], "medium"), { size, alt: side > 0 ? "" : alt }));
    dialog.style.setProperty("--face-ratio", String(size[0] / size[1]));
    dialog.style.setProperty("--faces", String(next.faces.length || 1));
  }

  /** @param {Item | undefined} present */
  function drawNotes(present) {
    const findings = [...session.deck.failure, ...(present?.findings ?? [])];
    if (drawnNotes === (drawnNotes = JSON.stringify([!present, findings]))) return;
    if (notes.contains(document.activeElement)) content.focus();
    const gone = !present && notice("info", _("This card is no longer in the deck."));
    fill(notes, gone, findings.length > 0 && findingList(findings, { session }));
  }

  return {
    /**
     * @param {Item | undefined} present
     * @param {Item[]} shown
     */
    show(present, shown) {
      const at = present ? shown.indexOf(present) : -1;
      // A card that has left the list leaves its place to the next one.
      neighbours = at < 0 ? [shown[place - 1], shown[place]] : [shown[at - 1], shown[at + 1]];
      if (at >= 0) place = at;
      arrows.forEach((arrow, side) => arrow.setAttribute("aria-disabled", String(!neighbours[side])));
      position.textContent = at < 0 ? "" : `${at + 1} / ${shown.length}`;
      if (present) drawFaces(present);
      item = present ?? item;
      drawNotes(present);
      heading.textContent = item ? titleOf(item) : _("Cards");
      where.textContent = present?.place ?? "";
      faces.classList.toggle("gone", !present);
      tick.checked = Boolean(present && session.ticks.has(present.id));
      tickLabel.hidden = !present?.card;
      edit.hidden = !present?.card || !session.editable;
    },
    close() {
      dialog.onclose = null;
      dialog.close();
      return item?.id;
    },
  };
}
