// The choices of printing, the plan that they give, and the downloads under way.

import { call, download, NoAnswer, Refusal } from "../api.js";
import { _ } from "../language.js";
import { Listeners } from "../listeners.js";
import { param } from "../router.js";
import { pausePictures } from "../ui/pictures.js";
import { announce } from "../ui/toasts.js";

/** @typedef {import("./types.js").Choices} Choices */
/** @typedef {import("./types.js").Plan} Plan */

const LETTER_REGIONS = "US CA MX PH CL CO VE CR GT PA PR SV NI DO BZ".split(" ");
const RETRY_MS = 1500;

function usualPaper() {
  const region = navigator.languages.map((tag) => tag.match(/-([A-Z]{2})\b/i)?.[1]).find(Boolean);
  return LETTER_REGIONS.includes(region?.toUpperCase() ?? "") ? "letter" : null;
}

export class PrintState {
  /** @type {Plan | null} */
  plan = null;
  /** @type {Choices} These gave the plan, which a newer choice has not reached yet. */
  planned = {};
  isPlanning = false;
  /** @type {string[]} These name the files that are being made. */
  downloads = [];
  #listeners = new Listeners();
  #isOutdated = false;
  #keeping = Promise.resolve();

  /**
   * @param {import("../deck/session.js").DeckSession} session
   * @param {import("./types.js").Setup} setup
   * @param {AbortSignal} signal
   */
  constructor(session, setup, signal) {
    this.session = session;
    this.setup = setup;
    this.signal = signal;
    this.choices = setup.choices;
  }

  /** @type {Listeners["add"]} */
  subscribe = (listener, signal) => this.#listeners.add(listener, signal);

  get what() {
    return this.choices.what ?? "all";
  }

  get tickedIds() {
    return this.session.ticks.cards().map((card) => card.id);
  }

  /** Return the form of the piece that the address names. */
  get piece() {
    const pieces = this.plan?.pieces ?? [];
    return pieces.find(({ name }) => name === param("piece")) ?? (param("piece") === "listing" ? undefined : pieces[0]);
  }

  /** Return the arguments that every operation of printing takes. */
  get request() {
    return { key: this.session.key, choices: { ...this.choices, cards: this.tickedIds, usual_paper: usualPaper() } };
  }

  /**
   * Return the user's choice, or else what the deck and the layout make of it.
   * @param {string} name
   */
  value(name) {
    return (this.plan?.unused.includes(name) ? null : this.choices[name]) ?? this.plan?.values[name];
  }

  /** @param {Choices} changes Null gives a choice back to the deck. */
  choose(changes) {
    const merged = Object.entries({ ...this.choices, ...changes, cards: this.tickedIds });
    this.choices = Object.fromEntries(merged.filter(([, value]) => value !== null));
    // The cards may still be drawn for the choices that gave an error.
    if (["layout", "size", "style"].some((name) => name in changes)) this.session.lookAs({});
    const args = { key: this.session.key, choices: this.choices };
    // Choices that cannot be kept still serve for this visit.
    this.#keeping = this.#keeping.then(() => call("keep_print_choices", args)).catch(() => {});
    return this.replan();
  }

  /** Ask for the plan again. Changes that come meanwhile make one more request between them. */
  async replan() {
    this.#isOutdated = true;
    if (this.isPlanning) return this.notify();
    this.isPlanning = true;
    this.notify();
    // A picture of the former choices would make the deck be checked for those again.
    const resumePictures = pausePictures();
    try {
      while (this.#isOutdated && !this.signal.aborted) await this.#fetchPlan();
    } finally {
      this.isPlanning = false;
      this.notify();
      resumePictures();
    }
  }

  notify() {
    this.#listeners.notify();
  }

  /**
   * Download a file with the choices of this moment. Several downloads wait their turn.
   * @param {string} label
   * @param {string} operation
   * @param {object} [args]
   */
  async download(label, operation, args = {}) {
    const { request } = this;
    this.downloads.push(label);
    this.notify();
    try {
      await this.session.saved();
      await download(operation, { ...request, ...args });
      announce(_("Downloaded: {name}", { name: label }));
    } finally {
      this.downloads.splice(this.downloads.indexOf(label), 1);
      this.replan();
    }
  }

  /**
   * Run an operation that changes what the plan says.
   * @param {string} operation
   * @param {object} [args]
   */
  async run(operation, args = {}) {
    await call(operation, { ...this.request, ...args });
    await this.replan();
  }

  async #fetchPlan() {
    this.#isOutdated = false;
    const { request } = this;
    try {
      await this.#keeping;
      this.plan = await call("print_plan", { ...request, listing: param("piece") === "listing" });
      this.planned = request.choices;
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      if (failure instanceof NoAnswer) {
        this.#isOutdated = true;
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return;
      }
      const reason = /** @type {const} */ ({ code: "", severity: "error", message: failure.message });
      this.plan = { values: {}, unused: [], offset: [0, 0], failure: [reason], pieces: [] };
    }
  }
}
