// Modal dialogs. The browser keeps the focus inside one, and gives it back when the dialog closes.

import { Refusal } from "../api.js";
import { element, fill, uniqueId } from "../dom.js";
import { _ } from "../language.js";
import { addDialogStep } from "../router.js";
import { button, field, iconButton, notice } from "./controls.js";
import { findingList } from "./findings.js";
import { placeMessages } from "./toasts.js";

/** @typedef {import("../dom.js").Child} Child */

/**
 * Open a dialog, which is removed once closed. Give `autofocus` to the control that should have the focus.
 * A wide one looks like a page, so it has its own step for Back, unless the address already names it.
 * @param {{title: string, body: Child | Child[], actions?: Child[], wide?: boolean, inAddress?: boolean}} parts
 */
export function openDialog({ title, body, actions = [], wide = false, inAddress = false }) {
  if (wide && !inAddress) addDialogStep();
  const heading = element("h2", { id: uniqueId() }, title);
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: wide ? "dialog wide" : "dialog", "aria-labelledby": heading.id, "data-in-address": String(inAddress) },
    element("header", {}, heading, iconButton("close", _("Close"), () => dialog.close())),
    element("div", { class: "stack" }, body),
    actions.length > 0 && element("footer", { class: "row" }, actions),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    placeMessages();
  });
  document.body.appendChild(dialog).showModal();
  placeMessages();
  return dialog;
}

/**
 * Ask a question, and return the value of the chosen answer, or "" if the dialog is dismissed.
 * @param {string} title
 * @param {string | Node} body
 * @param {{value: string, label: string, kind?: string}[]} answers The primary one has the focus.
 * @returns {Promise<string>}
 */
export function ask(title, body, answers) {
  const actions = answers.map(({ value, label, kind }) =>
    button(label, () => dialog.close(value), { kind, autofocus: kind === "primary" }),
  );
  const dialog = openDialog({ title, body: body instanceof Node ? body : element("p", {}, body), actions });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * Ask for one line of text. If `submit` is refused, the dialog stays open and says why.
 * @param {{title: string, label: string, value: string, action: string, hint?: string}} words
 * @param {(text: string) => Promise<unknown>} submit
 */
export function askText({ title, label, value, action, hint }, submit) {
  const input = element("input", { value, required: true, autofocus: true, autocomplete: "off" });
  const problem = element("div", { role: "alert", hidden: true });
  const confirm = button(action, send, { kind: "primary" });
  async function send() {
    input.value = input.value.trim();
    if (!input.reportValidity()) return;
    try {
      await submit(input.value);
      dialog.close();
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      problem.hidden = false;
      fill(problem, notice("error", failure.message));
    }
  }
  input.onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    confirm.click();
  };
  const actions = [button(_("Cancel"), () => dialog.close()), confirm];
  const dialog = openDialog({ title, body: [field(label, input, hint), problem], actions });
  input.select();
}

/**
 * Say why something could not be done. The app does this for every refusal that nothing catches.
 * @param {Refusal} refusal
 */
export function showRefusal(refusal) {
  const body = refusal.findings.length > 0 ? findingList(refusal.findings) : refusal.message;
  return ask(_("This could not be done"), body, [{ value: "", label: _("I understand"), kind: "primary" }]);
}
