// The findings under a field. The list is left alone while its words stay the same, so that it does not flicker.

import { element, fill, uniqueId } from "../dom.js";
import { findingList } from "../ui/findings.js";

/** @typedef {import("../types.js").Finding} Finding */

export class FindingsView {
  /** @type {Finding[]} */
  shown = [];
  element = element("div", { class: "editor-findings", id: uniqueId(), "aria-live": "polite" });
  #session;

  /** @param {import("../deck/session.js").DeckSession} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Finding[]} findings */
  show(findings) {
    const wording = (/** @type {Finding[]} */ list) => JSON.stringify(list.map(({ message, cure, waiver }) => [message, cure?.label, !waiver]));
    if (wording(findings) !== wording(this.shown)) {
      this.shown = structuredClone(findings);
      fill(this.element, findings.length > 0 && findingList(this.shown, { session: this.#session }));
    }
    // A cure holds the whole text of its cell, so its button must be given the latest one.
    this.shown.forEach(({ cure, waiver }, index) => {
      cure?.changes.splice(0, Infinity, ...(findings[index].cure?.changes ?? []));
      waiver?.splice(0, Infinity, ...(findings[index].waiver ?? []));
    });
  }
}
