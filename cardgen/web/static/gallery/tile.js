// One tile of the grid. Far from the window it is only a labelled button, of the height that it will have.

import { element, fill } from "../dom.js";
import { _, counted } from "../language.js";
import { iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Picture } from "../ui/pictures.js";
import { titleOf } from "./items.js";
import { runsOf } from "./search.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("./search.js").Match} Match */

/**
 * @typedef {object} TileActions
 * @property {(item: Item) => void} open
 * @property {(item: Item) => void} enlarge
 * @property {(item: Item, isRange: boolean) => void} tick
 */

/** @typedef {{item: Item, match?: Match, isTicked: boolean, isMovable: boolean}} TileState */

const LETTERS_BEFORE_MATCH = 24;

export class Tile {
  /** @type {Picture[]} */
  #pictures = [];
  /** @type {ReturnType<typeof partsAround> | null} */
  #parts = null;
  #session;
  #actions;

  /**
   * @param {TileState} state
   * @param {import("../deck/session.js").DeckSession} session
   * @param {TileActions} actions
   */
  constructor(state, session, actions) {
    this.state = state;
    this.#session = session;
    this.#actions = actions;
    this.button = element("button", { type: "button", class: "gallery-faces", tabindex: -1, onclick: () => actions.open(this.item) });
    this.element = element("li", { class: "gallery-tile", "data-kind": state.item.kind }, this.button);
    this.#draw();
  }

  get item() {
    return this.state.item;
  }

  /** @param {TileState} state */
  update(state) {
    const { item, match, isTicked, isMovable } = this.state;
    if (item === state.item && match === state.match && isTicked === state.isTicked && isMovable === state.isMovable) return;
    this.state = state;
    this.#draw();
  }

  /** @param {boolean} isNear */
  setNear(isNear) {
    if (isNear === Boolean(this.#parts)) return;
    if (isNear) {
      this.#parts = partsAround(this, this.#actions);
      this.element.append(this.#parts.below);
      this.#draw();
    } else {
      this.#parts?.below.remove();
      this.button.replaceChildren();
      this.#parts = null;
      this.#pictures = [];
    }
  }

  #draw() {
    const { item, match, isTicked, isMovable } = this.state;
    const { classList } = this.element;
    classList.toggle("ticked", isTicked);
    classList.toggle("movable", isMovable);
    classList.toggle("has-findings", item.findings.length > 0);
    this.button.setAttribute("aria-label", spoken(this.state));
    if (!this.#parts) return;

    const { tick, label, copies, place, found, findings } = this.#parts;
    if (item.faces.length > 0) this.#drawPictures();
    else if (item.kind === "new") fill(this.button, element("span", { class: "gallery-blank" }, icon("add"), item.label));
    else fill(this.button, element("span", { class: "gallery-blank" }, rowLines(item, match)));
    tick.checked = isTicked;
    tick.setAttribute("aria-label", _("Tick card {label}", { label: item.label }));
    fill(label, item.kind !== "new" && (match?.texts.length === 0 ? element("mark", {}, item.label) : item.label));
    copies.textContent = item.card && item.card.copies > 1 ? `× ${item.card.copies}` : "";
    place.firstChild?.replaceWith(element("bdi", {}, (place.title = item.place)));
    fill(found, item.card && match && excerpt(item, match));
    fill(findings, item.findings.map((finding) => findingLines(finding, !this.#session.editable)));
    findings.dataset.more = item.findings.length > 1 ? `+${item.findings.length - 1}` : "";
  }

  #drawPictures() {
    const { faces, words, label } = this.item;
    if (this.#pictures.length !== faces.length) {
      this.#pictures = faces.map(() => new Picture());
      fill(this.button, this.#pictures.map((picture) => picture.element));
    }
    faces.forEach((digest, side) => {
      const alt = side > 0 ? "" : words.join(", ") || label;
      this.#pictures[side].show(this.#session.pictureOf(digest), { size: this.#session.deck.cardSize, alt });
    });
  }
}

/**
 * These parts are made once, so that a redrawn tile never takes a control from under the pointer.
 * @param {Tile} tile
 * @param {TileActions} actions
 */
function partsAround(tile, actions) {
  const { kind } = tile.item;
  const tick = element("input", { type: "checkbox", tabindex: -1 });
  tick.onclick = (event) => actions.tick(tile.item, event.shiftKey);
  const label = element("strong", { class: "truncated" });
  const copies = element("span", { class: "quiet" });
  const place = element("p", { class: "gallery-place quiet truncated" }, "\u00a0");
  const found = element("p", { class: "gallery-found" });
  const findings = element("div", { class: "gallery-findings", onclick: () => actions.open(tile.item) });
  const name = kind === "card" ? element("label", { class: "gallery-name" }, tick, label, copies) : element("p", { class: "gallery-name" }, label);
  const grip = element("span", { class: "gallery-grip", title: _("Drag to move the card") }, icon("grip"));
  const enlarge = iconButton("enlarge", _("Enlarge"), () => actions.enlarge(tile.item), { tabindex: -1 });
  const caption = element("div", { class: "gallery-caption" }, name, kind === "card" && [grip, enlarge]);
  return { below: element("div", { class: "gallery-below" }, caption, place, found, findings), tick, label, copies, place, found, findings };
}

/**
 * Say in one go all that a tile shows.
 * @param {TileState} state
 */
function spoken({ item, isTicked }) {
  const errors = item.findings.filter(({ severity }) => severity === "error").length;
  const warnings = item.findings.length - errors;
  const parts = [
    titleOf(item),
    item.words.join(", "),
    item.place,
    errors > 0 && counted("{count} to correct", "{count} to correct", errors),
    warnings > 0 && counted("{count} to check", "{count} to check", warnings),
    isTicked && _("Ticked"),
  ];
  return parts.filter(Boolean).join(". ");
}

/**
 * @param {Item} item
 * @param {Match} [match]
 */
function rowLines({ words }, match) {
  if (words.length === 0) return [icon("edit")];
  return words.map((text) => element("span", {}, match ? runsOf(text, match).map(markedRun) : text));
}

/** @param {{text: string, isMarked: boolean}} run */
function markedRun({ text, isMarked }) {
  return isMarked ? element("mark", {}, text) : text;
}

/**
 * Show what matched. A clue is given from a little before the match, after its answer.
 * @param {Item} item
 * @param {Match} match
 */
function excerpt({ words, texts }, match) {
  const runs = runsOf(match.texts.join(", "), match);
  const [first] = runs;
  if (first && !first.isMarked && first.text.length > LETTERS_BEFORE_MATCH) {
    first.text = first.text.slice(-LETTERS_BEFORE_MATCH).replace(/^\S*\s?/, "… ");
  }
  const answer = words[texts.indexOf(match.texts[0])];
  return [answer && element("span", { class: "quiet" }, answer, " · "), ...runs.map(markedRun)];
}

/**
 * @param {import("../types.js").Finding} finding
 * @param {boolean} namesCell
 */
function findingLines({ severity, message, place }, namesCell) {
  const kind = element("span", { class: "unseen" }, severity === "error" ? _("To correct:") : _("To check:"));
  const cell = namesCell && place && element("p", { class: "gallery-place quiet truncated" }, element("bdi", {}, place));
  return element("div", { class: severity, title: message }, element("p", {}, icon(severity), kind, " ", message), cell);
}
