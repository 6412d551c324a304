// The choices of printing. The rare ones are folded away, and those that the layout ignores are hidden.

import { call, encoded } from "../api.js";
import { element } from "../dom.js";
import { _, counted } from "../language.js";
import { button, chip, chooseFiles, field, folded, select, toggle } from "../ui/controls.js";
import { calibrationControl } from "./calibration.js";
import { livePart } from "./parts.js";
import { whichCards } from "./what.js";
import { layoutTitle, number, paperTitle, styleTitle } from "./words.js";

/** @typedef {import("./state.js").PrintState} PrintState */

const MOST_SETS = 12;
const BLEEDS = [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5];
const RARE = "size flip marks bleed icc_profile style font per_card script silent_letters syllables header_graphemes draft".split(" ");
const LAYOUT_ORDER = ["home", "fold", "shop"];

/** @param {PrintState} state */
export function choicesPanel(state) {
  const { layouts, styles, sizes, takesProfiles } = state.setup;
  const { list, onOff, upload, when } = controlsOf(state);
  const isPhonics = state.session.deck.kind === "phonics";
  const route = () => state.plan?.values.route;
  const hasBacks = () => route() === "duplex" && (state.plan?.pieces[0]?.printing !== "one-side" || state.piece?.flip !== null);
  /** @type {Record<string, string>} */
  const sizeTitles = { mini: _("Mini"), bridge: _("Bridge"), standard: _("Standard"), poker: _("Poker"), tarot: _("Tarot") };
  const sets = Array.from({ length: MOST_SETS }, (_unset, index) => index + 1);

  const usual = [
    list("layout", _("Kind of print"), [...new Set([...LAYOUT_ORDER, ...layouts])].map((name) => [name, layoutTitle(name)])),
    when(hasBacks, list("sides", _("Fronts and backs"), [
      ["both", _("My printer prints both sides")],
      ["fronts", _("I turn the pile: two files")],
      ["fronts-then-backs", _("I turn the pile: one file")],
    ])),
    list("paper", _("Paper"), ["a4", "letter", "a3"].map((name) => [name, paperTitle(name)])),
    isPhonics && list("sets", _("Sets for the class"), sets.map((count) => [count, counted("{count} set", "{count} sets", count)]), _("Each set has its own colour and symbol.")),
    onOff("little_ink", _("Little ink"), _("Black lines on white")),
  ];
  const rare = [
    list("size", _("Size of the cards"), Object.entries(sizes).map(([name, size]) => [name, `${sizeTitles[name] ?? name} · ${size.map(number).join(" × ")} mm`])),
    when(() => route() === "duplex", list("flip", _("Edge on which the sheet turns"), [["long", _("Long edge")], ["short", _("Short edge")]], _("Change it if the backs come out upside down."))),
    when(() => route() === "duplex", calibrationControl(state)),
    list("marks", _("Marks for cutting"), [["crop", _("Marks in the margins")], ["lines", _("Lines along the whole cut")], ["none", _("No marks")]]),
    list("bleed", _("Colour past the cut"), BLEEDS.map((length) => [length, `${number(length)} mm`]), _("It forgives a cut that is a little off.")),
    takesProfiles && upload("icc_profile", _("The shop’s colour profile"), ".icc,.icm"),
    // Little ink takes the place of the style, except on sheets to cut.
    when(() => state.value("layout") === "home" || !state.value("little_ink"), list("style", _("Look of the cards"), styles.map((name) => [name, styleTitle(name)]))),
    upload("font", _("A font of your own"), ".ttf,.otf"),
    !isPhonics && list("per_card", _("Riddles on a card"), [[6, _("Six")], [1, _("One, with its answer on the back")]]),
    ...(isPhonics ? readingAids(list, onOff) : []),
    onOff("draft", _("Draft"), _("Every card says BROUILLON")),
    button(_("Go back to the usual choices"), () => state.choose(Object.fromEntries(resettable(state))), { kind: "plain small", icon: "undo" }),
  ];
  const more = folded(_("More choices"), element("p", { class: "hint" }, _("These change the print, and leave the deck as it is.")), element("div", { class: "print-fields" }, rare));
  // A choice that is folded away still outranks the deck's settings, so it must not go unnoticed.
  const inUse = more.querySelector("summary")?.appendChild(chip("", "info"));
  state.subscribe(() => {
    const count = RARE.filter((name) => name in state.choices && !state.plan?.unused.includes(name)).length;
    Object.assign(inUse ?? {}, { hidden: count === 0, textContent: counted("{count} chosen", "{count} chosen", count) });
  }, state.signal);
  return element("section", { class: "panel print-choices", "aria-label": _("Choices of printing") }, whichCards(state), element("div", { class: "print-fields" }, usual), more);
}

/**
 * Which cards to print is left alone, so that a selection never becomes the whole deck unasked.
 * @param {PrintState} state
 */
function resettable(state) {
  return Object.keys(state.choices).filter((name) => name !== "what" && name !== "series").map((name) => [name, null]);
}

/**
 * @param {ReturnType<typeof controlsOf>["list"]} list
 * @param {ReturnType<typeof controlsOf>["onOff"]} onOff
 */
function readingAids(list, onOff) {
  return [
    list("script", _("How the words are written"), [["print", _("Printed letters")], ["cursive", _("Joined handwriting")], ["capitals", _("Capital letters")], ["both", _("Printed and joined")]]),
    onOff("silent_letters", _("Silent letters in grey")),
    onOff("syllables", _("Show the syllables")),
    onOff("header_graphemes", _("Graphemes at the top of the card")),
  ];
}

/**
 * Each control is made once, and then follows the choice that it is named after.
 * @param {PrintState} state
 */
function controlsOf(state) {
  /**
   * @param {() => boolean} isShown
   * @param {HTMLElement} control
   */
  function when(isShown, control) {
    const frame = element("div", {}, control);
    state.subscribe(() => (frame.hidden = !isShown() || Boolean(control.hidden)), state.signal);
    return frame;
  }
  /** @param {string} name */
  const isUsed = (name) => () => !state.plan?.unused.includes(name);

  /**
   * @param {string} name
   * @param {string} label
   * @param {(string | number)[][]} options Each has a value and a label.
   * @param {string} [hint]
   */
  function list(name, label, options, hint) {
    const items = options.map(([value, words]) => ({ value: String(value), label: String(words) }));
    const control = select(items, "", (chosen) => state.choose({ [name]: options.find(([value]) => String(value) === chosen)?.[0] ?? null }));
    // A deck may have a layout, a style or a size of its own.
    const own = element("option", { value: "" }, _("As the deck says"));
    state.subscribe(() => {
      const value = String(state.value(name));
      const isListed = items.some((item) => item.value === value);
      if (isListed) own.remove();
      else control.prepend(own);
      if (control.value !== (isListed ? value : "")) control.value = isListed ? value : "";
    }, state.signal);
    return when(isUsed(name), field(label, control, hint));
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} [hint]
   */
  function onOff(name, label, hint) {
    const made = toggle(label, false, (checked) => state.choose({ [name]: checked || (name === "draft" ? null : false) }), hint);
    const input = /** @type {HTMLInputElement} */ (made.querySelector("input"));
    state.subscribe(() => (input.checked = Boolean(state.value(name))), state.signal);
    return made;
  }

  /**
   * @param {string} option
   * @param {string} label
   * @param {string} accept
   */
  function upload(option, label, accept) {
    const choose = async () => {
      const [file] = await chooseFiles({ accept });
      if (!file) return;
      await call("keep_print_file", { key: state.session.key, option, name: file.name, content: await encoded(file) });
      await state.choose({ [option]: file.name });
    };
    const chosen = livePart(state, "row", () => state.choices[option], () => {
      const name = state.choices[option];
      if (!name) return [button(_("Choose a file…"), choose, { icon: "upload", kind: "small", "data-name": option })];
      const remove = button(_("Do without it"), () => state.choose({ [option]: null }), { kind: "plain small", "data-name": option });
      return [element("span", { class: "grow truncated" }, name), remove];
    });
    return when(isUsed(option), element("fieldset", {}, element("legend", {}, label), chosen));
  }

  return { list, onOff, upload, when };
}
