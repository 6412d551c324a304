// The card's picture. Its parts are asked for only when it is pointed at, so that typing does not wait for them.

import { call, Refusal } from "../api.js";
import { element } from "../dom.js";
import { _ } from "../language.js";
import { Picture } from "../ui/pictures.js";

/** @typedef {import("../types.js").Card} Card */
/** @typedef {import("../types.js").Region} Region */

export class Faces {
  /** @type {Card | undefined} */
  #card;
  /** @type {{card: Card, version: string, regions: Promise<Region[][]>} | undefined} */
  #asked;
  #session;
  #pictures = [new Picture({ urgent: true }), new Picture({ urgent: true })];
  #frames;
  #blank = element("p", { class: "editor-blank quiet" }, _("The card will appear here."));

  /**
   * @param {import("../deck/session.js").DeckSession} session
   * @param {(row: string, column: string | null) => void} onChoice
   */
  constructor(session, onChoice) {
    this.#session = session;
    this.#frames = this.#pictures.map((picture, face) => {
      const outline = element("span", { class: "editor-outline", hidden: true });
      const frame = element("div", { class: "editor-face" }, picture.element, outline);
      frame.onpointermove = async (event) => {
        const region = await this.#regionAt(event, frame, face);
        outline.hidden = !region || !frame.matches(":hover");
        ["left", "top", "width", "height"].forEach((side, index) => outline.style.setProperty(side, `${100 * (region?.box[index] ?? 0)}%`));
      };
      frame.onpointerleave = () => (outline.hidden = true);
      frame.onclick = async (event) => {
        const region = await this.#regionAt(event, frame, face);
        if (region?.rowId) onChoice(region.rowId, region.column);
      };
      return frame;
    });
    this.element = element("div", { class: "editor-faces" }, this.#frames, this.#blank);
  }

  /**
   * @param {Card | undefined} card
   * @param {number} count This many of its faces are shown.
   */
  show(card, count) {
    const size = this.#session.deck.cardSize;
    this.#card = card;
    this.element.hidden = count === 0;
    this.element.style.setProperty("--ratio", size.join(" / "));
    this.#blank.hidden = Boolean(card);
    [card?.front, count > 1 && card?.back].forEach((digest, face) => {
      this.#frames[face].hidden = !digest;
      const alt = face === 0 ? _("The front of the card") : _("The back of the card");
      if (digest) this.#pictures[face].show(this.#session.pictureOf(digest), { size, alt });
    });
  }

  /**
   * @param {MouseEvent} event
   * @param {HTMLElement} frame
   * @param {number} face
   */
  async #regionAt({ clientX, clientY }, frame, face) {
    const [card, session] = [this.#card, this.#session];
    if (!card || !session.editable) return undefined;
    if (this.#asked?.card !== card || this.#asked.version !== session.deck.version) {
      const regions = call("regions", { key: session.key, card: card.id, ...session.look }).then(
        ({ front, back }) => [front, back],
        (failure) => (failure instanceof Refusal ? [[], []] : Promise.reject(failure)),
      );
      this.#asked = { card, version: session.deck.version, regions };
    }
    const box = frame.getBoundingClientRect();
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    const holds = (/** @type {Region} */ { box: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height;
    return (await this.#asked.regions)[face].findLast(holds);
  }
}
