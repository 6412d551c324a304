// A picture for a word or an answer. The browser makes it a PNG or a JPEG of a size that suits a card.

import { Refusal } from "../api.js";
import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { button, chooseFiles } from "../ui/controls.js";
import { FieldView } from "./fields.js";

// This gives 300 dots an inch on the largest card.
const LONGEST_SIDE = 1400;

/** @extends {FieldView<HTMLButtonElement>} */
export class PictureField extends FieldView {
  #words = element("span");

  /**
   * @param {string} row
   * @param {import("./types.js").Field} field
   * @param {import("./types.js").Context} context
   */
  constructor(row, field, context) {
    super(row, field, context, button("", () => this.#choose(), { icon: "image", kind: "plain small" }));
    this.control.append(this.#words);
    this.remove = button(_("Take the picture off"), () => this.save({ text: "" }), { icon: "bin", kind: "plain small" });
    fill(this.element, element("div", { class: "row", role: "group", "aria-label": field.label }, this.control, this.remove), this.findings.element);
  }

  /** @param {import("./types.js").Field} field */
  show(field) {
    this.field = field;
    this.#words.textContent = field.value ? _("Change the picture") : _("Add a picture");
    this.remove.hidden = !field.value;
  }

  async #choose() {
    const [file] = await chooseFiles({ accept: "image/*" });
    if (!file) return;
    const { suffix, content } = await printable(file);
    const name = `images/carte-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}.${suffix}`;
    await this.save({ text: name }, [{ do: "file", name, content }]);
  }
}

/** @param {File} file */
async function printable(file) {
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Refusal([], _("“{name}” cannot be read as a picture. Choose a PNG or a JPEG.", { name: file.name }));
  });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = element("canvas", { width, height });
  const drawing = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  drawing.imageSmoothingQuality = "high";
  drawing.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  const isPhoto = file.type === "image/jpeg";
  return { suffix: isPhoto ? "jpg" : "png", content: canvas.toDataURL(isPhoto ? "image/jpeg" : "image/png", 0.92).split(",")[1] };
}
