// A picture, a font or a spreadsheet is chosen or dropped, and kept in the deck.

import { Refusal } from "../api.js";
import { element, fill } from "../dom.js";
import { _ } from "../language.js";
import { button, chooseFiles, notice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { Picture } from "../ui/pictures.js";

/** @typedef {import("./types.js").FileSetting} FileSetting */
/** @typedef {import("./values.js").Values} Values */

const MOST_REASONS = 5;

/**
 * Make a place to drop a setting's file on. A file that is refused changes nothing, and the reason stands here.
 * @param {FileSetting} setting
 * @param {Values} values
 * @param {{symbol: Element, choose: string, actions: HTMLElement[]}} parts
 */
export function fileChooser(setting, values, { symbol, choose, actions }) {
  const name = element("span", { class: "truncated" });
  const problem = element("div", { role: "alert", class: "stack tight", hidden: true });
  /** @param {File | undefined} file */
  async function use(file) {
    if (!file) return;
    problem.hidden = true;
    try {
      await values.useFile(setting.name, file);
    } catch (failure) {
      if (!(failure instanceof Refusal)) throw failure;
      const reasons = failure.findings.slice(0, MOST_REASONS).map((found) => {
        const { cell } = /** @type {{cell?: string}} */ (found);
        return element("p", {}, cell && `${_("Cell {cell}", { cell })} · `, found.message);
      });
      const lead = element("strong", {}, _("“{name}” was not used.", { name: file.name }));
      problem.hidden = false;
      fill(problem, notice("error", [lead, ...(reasons.length > 0 ? reasons : [element("p", {}, failure.message)])]));
    }
  }
  const chooser = button(choose, async () => use((await chooseFiles({ accept: setting.accept }))[0]), { kind: "small" });
  const words = element("div", { class: "grow stack tight" }, name, element("div", { class: "row" }, chooser, actions));
  const zone = element("div", { class: "settings-drop" }, element("div", { class: "settings-symbol" }, symbol), words);
  zone.ondragover = (event) => {
    event.preventDefault();
    zone.classList.add("over");
  };
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    event.preventDefault();
    event.stopPropagation();
    zone.classList.remove("over");
    use(event.dataTransfer?.files[0]);
  };
  /** @param {FileSetting} now */
  function show({ file }) {
    name.textContent = file ?? _("You can also drop the file here.");
    name.classList.toggle("quiet", !file);
    zone.classList.toggle("filled", Boolean(file));
    chooser.textContent = file ? _("Replace") : choose;
  }
  return { element: element("div", { class: "stack tight" }, zone, problem), show, chooser };
}

/**
 * @param {FileSetting} setting
 * @param {Values} values
 */
export function fileControl(setting, values) {
  const isPicture = setting.type === "picture";
  const [thumbnail, blank] = [new Picture({ sheet: true }), element("span", {}, icon(isPicture ? "image" : "letters"))];
  const done = isPicture ? _("The picture is removed.") : _("The font is removed.");
  const drop = () => {
    made.chooser.focus();
    return values.edit([{ do: "settings", values: { [setting.name]: null } }], { done });
  };
  const remove = button(_("Remove"), drop, { kind: "small plain" });
  const symbol = element("div", {}, blank, thumbnail.element);
  const made = fileChooser(setting, values, { symbol, choose: isPicture ? _("Choose a picture") : _("Choose a font"), actions: [remove] });
  /** @param {FileSetting} now */
  function show(now) {
    made.show(now);
    remove.hidden = !now.file;
    blank.hidden = Boolean(now.picture);
    thumbnail.element.hidden = !now.picture;
    if (!now.picture) return;
    const args = { key: values.session.key, setting: now.name, digest: now.picture.digest };
    thumbnail.show({ operation: "settings_picture", args }, { size: [1, 1], alt: now.label });
  }
  return { element: labelled(setting, made.element), show };
}

/**
 * Put a setting's label and its hint above several parts.
 * @param {import("./types.js").Setting} setting
 * @param {...HTMLElement} parts
 */
export function labelled({ label, hint }, ...parts) {
  return element("fieldset", { class: "stack tight" }, element("legend", {}, label), element("p", { class: "hint" }, hint), parts);
}
